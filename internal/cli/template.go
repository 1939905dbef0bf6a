package cli

import "github.com/spf13/cobra"

func intakeCommands() []*cobra.Command { return nil }
