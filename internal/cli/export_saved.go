package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/paper"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export [CHARACTER...]",
		Short:   "Write out a saved campaign's characters as they stand: YAML, Foundry actors or a PDF",
		Example: "  referee export Vex > vex.yaml\n  referee export Vex --as foundry > vex.json\n  referee export --campaign \"Night Shift\" --pdf everyone.pdf",
	}
	e := newExporter(cmd)
	atSavedTable(cmd, func(t *table.Table, wanted []string) error {
		cast, err := chooseCast(castOf(t), wanted)
		if err != nil {
			return err
		}
		if e.pdf == "" && e.as.chosen == "" {
			e.as.chosen = asYAML
		}
		return e.write(cast)
	})
	return cmd
}

// chooseCast returns those that are named, or with no names everyone.
func chooseCast(cast []exported, wanted []string) (chosen []exported, err error) {
	known := names.Of(cast, func(c exported) string { return c.card.Name })
	for n, name := range wanted {
		if i := names.Index(known, name); i < 0 {
			return nil, errors.New(names.Unknown("character", name, known))
		} else if !names.Has(wanted[:n], name) {
			chosen = append(chosen, cast[i])
		}
	}
	switch {
	case len(cast) == 0:
		return nil, errors.New("there is nobody in this campaign; add characters first")
	case len(wanted) == 0:
		return cast, nil
	}
	return chosen, nil
}

func logCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print a saved campaign's log as Markdown",
		Example: "  referee log > log.md\n  referee log --campaign \"Night Shift\" --public > recap.md",
		Args:    cobra.NoArgs,
	}
	public := cmd.Flags().Bool("public", false, "leave out what is secret from the players")
	atSavedTable(cmd, func(t *table.Table, _ []string) error {
		seat := table.GM
		if *public {
			seat = table.Screen
		}
		if wantsJSON(cmd) {
			return printJSON(cmd, map[string][]game.Passage{"log": game.List(t.Transcript(seat))})
		}
		_, err := cmd.OutOrStdout().Write(paper.Markdown(t.Label().Name, t.Transcript(seat)))
		return err
	})
	return cmd
}

// atSavedTable has a command read the campaign that its flags choose, even while that is being served.
func atSavedTable(cmd *cobra.Command, read func(t *table.Table, args []string) error) {
	addData(cmd)
	wanted := cmd.Flags().String("campaign", "", "its name or id, if the folder holds more than one")
	cmd.RunE = besideServer(func(cmd *cobra.Command, db *store.Store, args []string) error {
		hall, err := table.OpenHall(cmd.Context(), db, systemsIn(cmd.Context()))
		if err != nil {
			return err
		}
		var t *table.Table
		switch tables := hall.Tables(); {
		case *wanted != "":
			t, err = chooseTable(hall, *wanted)
		case len(tables) == 1 && len(hall.Closed) == 0:
			t = tables[0]
		case len(tables) == 0:
			err = errors.New("this folder has no campaign to read; choose another with --data")
		default:
			err = fmt.Errorf("say which campaign with --campaign: %s", names.Or(names.Of(hall.Names(), strconv.Quote)))
		}
		if err != nil {
			return errors.Join(append(slices.Clone(hall.Closed), err)...)
		}
		return read(t, args)
	})
}
