package cli

import (
	"encoding/json"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/referee-rpg/referee/internal/files/pack"
)

func wantsJSON(cmd *cobra.Command) bool {
	wanted, _ := cmd.Flags().GetBool("json")
	return wanted
}

// fileOutput is standard output, for a file or JSON. That is exact in a pipe or a redirection, and escaped on a terminal.
func fileOutput(cmd *cobra.Command) io.Writer {
	if isTerminal(cmd.OutOrStdout()) {
		return escapingWriter{cmd.OutOrStdout()}
	}
	return cmd.OutOrStdout()
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// An escapingWriter takes whole characters in each write.
type escapingWriter struct{ terminal io.Writer }

func (w escapingWriter) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.terminal, string(escape(string(text))))
	return len(text), err
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(fileOutput(cmd))
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printResult prints a result for scripts, or a sentence about it for people.
func printResult[T any](cmd *cobra.Command, result T, format string, args ...any) error {
	if wantsJSON(cmd) {
		return printJSON(cmd, result)
	}
	stdout(cmd).printf(format+"\n", args...)
	return nil
}

func printYAML(cmd *cobra.Command, file json.RawMessage) error {
	text, err := pack.YAML(file)
	if err == nil {
		_, err = fileOutput(cmd).Write(text)
	}
	return err
}
