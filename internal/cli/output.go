package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/pack"
)

func wantsJSON(cmd *cobra.Command) bool {
	wanted, _ := cmd.Flags().GetBool("json")
	return wanted
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// tell prints a result for scripts, or a sentence about it for people.
func tell[T any](cmd *cobra.Command, result T, format string, args ...any) error {
	if wantsJSON(cmd) {
		return printJSON(cmd, result)
	}
	newPrinter(cmd.OutOrStdout()).printf(format+"\n", args...)
	return nil
}

func printYAML(cmd *cobra.Command, file json.RawMessage) error {
	text, err := pack.YAML(file)
	if err == nil {
		_, err = cmd.OutOrStdout().Write(text)
	}
	return err
}
