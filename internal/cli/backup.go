package cli

import "github.com/spf13/cobra"

func keepCommands() []*cobra.Command { return nil }
