// Package cli is the command line.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/dice"
)

// The exit statuses.
const (
	done       = 0
	refused    = 1
	wrongUsage = 2
)

// Root returns the tree of commands.
func Root() *cobra.Command {
	root := &cobra.Command{
		Use:           "referee",
		Short:         "A rules engine and shared table for Cyberpunk RED and Cypher",
		Example:       "  referee serve --demo",
		RunE:          start,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().Bool("json", false, "print the result as JSON, for scripts")
	root.PersistentFlags().StringArray("packs", nil, "a folder of homebrew packs, or one pack; may be repeated")
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Play", serveCommand(), playCommand(), simCommand(), rollCommand(), oddsCommand())
	group("Characters and content", sheetCommand(), newCommand(), findCommand(), templateCommand(), packCommand())
	group("Saved campaigns", append(keepCommands(), exportCommand(), logCommand())...)
	root.AddCommand(versionCommand())
	return root
}

// addCompletion has to come after the root is given its output.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = "  source <(referee completion bash)"
	for _, shell := range completion.Commands() {
		shell.Example = "  " + shell.CommandPath() + " > referee." + shell.Name()
	}
}

// Main runs one command, and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := Root()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addCompletion(root)

	// Whatever goes wrong before a command starts is a matter of usage.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		started = true
		return loadHomebrew(cmd)
	}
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

// exemplify gives subcommands their examples, from the arguments of each.
func exemplify(parent *cobra.Command, path string, arguments map[string]string) {
	for _, cmd := range parent.Commands() {
		cmd.Example = cmp.Or(cmd.Example, "  "+path+" "+cmd.Name()+" "+arguments[cmd.Name()])
	}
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
