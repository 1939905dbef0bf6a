// Package cli is the command line.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/pack"
)

// The exit statuses.
const (
	done       = 0
	refused    = 1
	wrongUsage = 2
)

// Main runs one command, and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:           "referee",
		Short:         "A rules engine and shared table for Cyberpunk RED and Cypher",
		Example:       "  referee serve --demo",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().Bool("json", false, "print the result as JSON, for scripts")
	root.AddCommand(serveCommand(), playCommand(), simCommand(), sheetCommand(), rollCommand(), oddsCommand(), newCommand(), findCommand(), versionCommand())
	root.AddCommand(intakeCommands()...)
	root.AddCommand(exportCommands()...)
	root.AddCommand(packCommands()...)
	root.AddCommand(keepCommands()...)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Whatever goes wrong before a command starts is a matter of usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteC()
	if err == nil {
		return done
	}
	complaints := newPrinter(stderr)
	complaints.problem(err)
	if _, misused := errors.AsType[usageError](err); started && !misused {
		return refused
	}
	complaints.printf("Usage: %s\nSee \"%s --help\".\n", cmd.UseLine(), cmd.CommandPath())
	return wrongUsage
}

type usageError struct{ error }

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

func addSeed(cmd *cobra.Command) {
	cmd.Flags().Int64("seed", 0, "make Referee's own rolls repeatable")
}

// seed returns the --seed flag, and whether it was given.
func seed(cmd *cobra.Command) (uint64, bool) {
	n, _ := cmd.Flags().GetInt64("seed")
	return uint64(n), cmd.Flags().Changed("seed") //nolint:gosec // any bits will do
}

func generator(cmd *cobra.Command) *dice.Generator {
	if n, given := seed(cmd); given {
		return dice.Seeded(n)
	}
	return dice.Random()
}

func readFile(path string) (pack.File, error) {
	file, err := os.Open(filepath.Clean(path))
	if errors.Is(err, os.ErrNotExist) {
		return pack.File{}, fmt.Errorf("there is no file %s; check its name and folder", path)
	} else if err != nil {
		return pack.File{}, err
	}
	text, err := io.ReadAll(io.LimitReader(file, pack.MaxSize+1))
	return pack.File{Name: path, Text: string(text)}, errors.Join(err, file.Close())
}

// readEncounter reads an encounter or a character file, and the files that it names beside it.
func readEncounter(path string) (*encounter.Encounter, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return encounter.Parse(file, func(name string) (pack.File, error) {
		if filepath.IsAbs(name) {
			return readFile(name)
		}
		return readFile(filepath.Join(filepath.Dir(path), filepath.FromSlash(name)))
	}, false)
}
