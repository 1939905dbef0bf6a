package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/table"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play ENCOUNTER",
		Short:   "Run play lines from the terminal or standard input",
		Example: "  referee play examples/alley.yaml\n  echo start | referee play examples/alley.yaml --json",
		Args:    cobra.ExactArgs(1),
	}
	data := cmd.Flags().String("data", "", "a folder to save the table in, from which a later run resumes it")
	addSeed(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if args[0] == standardInput {
			return usageError{errors.New("standard input is for play lines; give the encounter as a file")}
		}
		var kept table.Store
		if *data != "" {
			db, err := store.Open(cmd.Context(), *data)
			if err != nil {
				return err
			}
			defer func() { _ = db.Close() }() // every command is already on the disk
			kept = db
		}
		t, err := openTable(cmd, kept, args[0])
		if err != nil {
			return err
		}
		newPrinter(cmd.ErrOrStderr()).offers(t)
		if n, given := seed(cmd); given {
			t.Seed(n)
		}
		return play(cmd, t)
	}
	return cmd
}

// openTable resumes the campaign that was started from an encounter file, or else starts one.
func openTable(cmd *cobra.Command, kept table.Store, path string) (*table.Table, error) {
	ctx := cmd.Context()
	origin, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if kept != nil {
		if t, err := table.Resume(ctx, kept, systemsIn(ctx), origin); t != nil || err != nil {
			return t, err
		}
	}
	file := encounterReader(cmd)(path)
	if file.err != nil {
		return nil, file.err
	}
	e := file.Encounter
	if len(e.Members) > encounter.MaxMembers {
		return nil, fmt.Errorf("%s has %d characters, and a table takes %d at once; pick some in an encounter, as in \"{file: %s, name: NAME}\"",
			path, len(e.Members), encounter.MaxMembers, filepath.Base(path))
	}
	newPrinter(cmd.ErrOrStderr()).warnings(cautions(path, e))
	system, err := systemsIn(ctx).For(e)
	if err != nil {
		return nil, err
	}
	name := cmp.Or(e.Name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	t, _, err := table.New(ctx, kept, system, name, origin, e) // a build is for "sheet" to judge
	return t, err
}

// cautions names whoever is missing from a scene, and only counts the rest of what "sheet" would say.
func cautions(path string, e *encounter.Encounter) []string {
	warnings := names.Of(e.Skipped, func(s encounter.Skip) string { return s.Err.Error() })
	unsure := 0
	for _, m := range e.Members {
		if len(m.ImportNotes()) > 0 {
			unsure++
		}
	}
	if unsure > 0 {
		warnings = append(warnings, fmt.Sprintf("parts of %s were converted by judgement or not understood; \"referee sheet %s\" lists them", names.Count(unsure, "character"), path))
	}
	return warnings
}

func play(cmd *cobra.Command, t *table.Table) (err error) {
	s := &session{table: t, out: newPrinter(cmd.OutOrStdout())}
	if in, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(in.Fd())) {
		err = s.converse(cmd.Context(), in, cmd.ErrOrStderr())
	} else {
		if wantsJSON(cmd) {
			s.out = newPrinter(io.Discard)
		}
		err = s.runScript(cmd.Context(), cmd.InOrStdin())
	}
	if !wantsJSON(cmd) {
		return err
	}
	report, failed := t.Report()
	return errors.Join(err, cmp.Or(failed, printJSON(cmd, report)))
}

// scanLines ends a line at CR too. Otherwise a comment would swallow the rest of such a file.
func scanLines(data []byte, atEOF bool) (advance int, text []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// runScript does lines until one is refused.
func (s *session) runScript(ctx context.Context, in io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanLines)
	number := 1
	for ; lines.Scan(); number++ {
		err := s.do(ctx, string(pack.ToUTF8(lines.Bytes())), true)
		if mistake, ok := errors.AsType[*line.Error](err); ok {
			return fmt.Errorf("line %d, column %d: %w", number, mistake.Column, err)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	view := s.table.View(table.GM)
	s.out.scene(view)
	s.out.prompts(view.Prompts)
	return nil
}
