package main

import (
	"bytes"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"github.com/gistmark/gistmark/lexdata/model/pack"
)

func init() {
	trainCommand.AddCommand(&cobra.Command{
		Use:   "pack EXPORT FILE",
		Short: "Pack the trainer's export into a language model's file",
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			contents, err := pack.ReadExport(args[0])
			if err != nil {
				return err
			}
			file, err := pack.File(contents)
			if err != nil {
				return err
			}
			return atomic.WriteFile(args[1], bytes.NewReader(file))
		},
	})
}
