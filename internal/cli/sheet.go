package cli

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/table"
)

func sheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sheet FILE...",
		Short:   "Show characters, with where each number comes from",
		Example: "  referee sheet vex.yaml\n  referee sheet --strict party/*.yaml",
		Args:    cobra.MinimumNArgs(1),
	}
	strict := cmd.Flags().Bool("strict", false, "refuse a build that breaks the rules of creation")
	export := exportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		s := &sheets{Warnings: []string{}, Characters: []json.RawMessage{}}
		var unreadable []error
		for _, path := range paths {
			unreadable = append(unreadable, s.readFile(cmd.Context(), path))
		}
		if *strict {
			unreadable = append(unreadable, s.illegal...)
		}
		if err := errors.Join(unreadable...); err != nil {
			return err
		}
		if asked, err := export(s.tables); asked {
			newPrinter(cmd.ErrOrStderr()).warnings(s.Warnings)
			return err
		}
		if wantsJSON(cmd) {
			return printJSON(cmd, s)
		}
		for _, sheet := range s.shown {
			newPrinter(cmd.OutOrStdout()).sheet(sheet)
		}
		newPrinter(cmd.ErrOrStderr()).warnings(s.Warnings)
		return nil
	}
	return cmd
}

type sheets struct {
	Characters []json.RawMessage `json:"characters"`
	Warnings   []string          `json:"warnings"`

	shown   []game.Sheet
	tables  []*table.Table
	illegal []error
}

// readFile reads each character of a file. Among many, a bad or repeated one is only a warning.
func (s *sheets) readFile(ctx context.Context, path string) error {
	e, err := readEncounter(path)
	if err != nil {
		return err
	}
	var seen []string
	var skipped []error
	for _, m := range e.Members {
		if names.Has(seen, m.Name) {
			skipped = append(skipped, m.Entry.Errorf("%s is repeated, and only the first is read", m.Name))
		} else if err := s.read(ctx, m); err != nil {
			skipped = append(skipped, err)
		} else {
			seen = append(seen, m.Name)
		}
	}
	if len(seen) == 0 {
		return game.Distinct(skipped)
	}
	s.Warnings, s.illegal = append(s.Warnings, names.Of(skipped, error.Error)...), append(s.illegal, skipped...)
	return nil
}

// read seats one character at a table of its own.
func (s *sheets) read(ctx context.Context, m encounter.Member) error {
	alone := encounter.Of(m)
	system, err := games.All.For(alone)
	if err != nil {
		return err
	}
	t, warnings, err := table.New(ctx, nil, system, m.Name, "", alone)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		if s.Warnings = append(s.Warnings, warning.Text); warning.Illegal {
			s.illegal = append(s.illegal, errors.New(warning.Text))
		}
	}
	s.tables = append(s.tables, t)
	report, err := t.Report()
	if err != nil {
		return err
	}
	sheet, err := t.Sheet(table.GM, t.View(table.GM).Scene.Cards[0].ID)
	s.Characters, s.shown = append(s.Characters, report.Characters...), append(s.shown, sheet)
	return err
}
