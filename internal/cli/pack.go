package cli

import "github.com/spf13/cobra"

func packCommands() []*cobra.Command { return nil }
