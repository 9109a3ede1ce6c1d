// Command gistmark marks short answers, measures the marker and builds its table.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// root gains one command from each file of this package.
var root = &cobra.Command{
	Use:           "gistmark",
	Short:         "Mark short free-text answers against a model answer, on this device",
	SilenceUsage:  true,
	SilenceErrors: true,
}

func main() {
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "gistmark:", err)
		os.Exit(1)
	}
}
