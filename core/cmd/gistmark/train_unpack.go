package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/lexdata/model/pack"
)

func init() {
	trainCommand.AddCommand(&cobra.Command{
		Use:   "unpack FILE EXPORT",
		Short: "Unpack a language model's file into a folder like the trainer's export",
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			contents, err := pack.Unpack(file)
			if err != nil {
				return err
			}
			return pack.WriteExport(args[1], contents)
		},
	})
}
