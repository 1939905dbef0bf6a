package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/paper"
	"github.com/referee-rpg/referee/internal/table"
)

// exportFlags adds the flags with which the sheet command writes characters out. What it returns writes
// those that were read, each alone at a table, and reports whether that takes the place of showing them.
func exportFlags(cmd *cobra.Command) func([]*table.Table) (bool, error) {
	e := newExporter(cmd)
	return func(tables []*table.Table) (bool, error) {
		if !slices.ContainsFunc([]string{"pdf", "paper", "as"}, cmd.Flags().Changed) {
			return false, nil
		}
		var cast []exported
		for _, t := range tables {
			cast = append(cast, castOf(t)...)
		}
		err := e.write(cast)
		return err != nil || e.as.chosen != "" || !wantsJSON(cmd), err
	}
}

// An exported is a character at its table.
type exported struct {
	table *table.Table
	card  game.Card
}

func castOf(t *table.Table) (cast []exported) {
	for _, card := range t.View(table.GM).Scene.Cards {
		cast = append(cast, exported{t, card})
	}
	slices.SortFunc(cast, func(a, b exported) int { return int(a.card.ID - b.card.ID) })
	return cast
}

// A oneOf is a flag that takes one of a few words.
type oneOf struct {
	words  []string
	chosen string
}

func (o *oneOf) String() string { return o.chosen }

func (o *oneOf) Type() string { return strings.Join(o.words, "|") }

func (o *oneOf) Set(word string) error {
	i := names.Index(o.words, word)
	if i < 0 {
		return errors.New("choose " + names.Or(o.words))
	}
	o.chosen = o.words[i]
	return nil
}

// An exporter writes characters as its command's flags ask.
type exporter struct {
	cmd       *cobra.Command
	pdf       string
	paper, as oneOf
}

const (
	asYAML    = "yaml"
	asFoundry = "foundry"
)

func newExporter(cmd *cobra.Command) *exporter {
	e := &exporter{cmd: cmd, paper: oneOf{names.Strings([]paper.Size{paper.A4, paper.Letter}), string(paper.A4)}, as: oneOf{words: []string{asYAML, asFoundry}}}
	cmd.Flags().StringVar(&e.pdf, "pdf", "", "write printable sheets to this `file`, with foes on a page of their own")
	cmd.Flags().Var(&e.paper, "paper", "the size of the PDF's pages")
	cmd.Flags().Var(&e.as, "as", "print the characters as Referee's YAML, or as Foundry actors")
	return e
}

func (e *exporter) write(cast []exported) error {
	if e.pdf != "" {
		if err := e.writePDF(cast); err != nil {
			return err
		}
	} else if flags := e.cmd.Flags(); flags.Changed("pdf") || flags.Changed("paper") {
		return usageError{errors.New("name the file to write, as in --pdf sheets.pdf")}
	}
	if e.as.chosen == "" {
		return nil
	}
	text, err := convert(cast, e.as.chosen)
	if err == nil {
		_, err = e.cmd.OutOrStdout().Write(text)
	}
	return err
}

func (e *exporter) writePDF(cast []exported) (err error) {
	printouts := make([]game.Printout, len(cast))
	for i, c := range cast {
		if printouts[i], err = c.table.Printout(table.GM, c.card.ID); err != nil {
			return err
		}
	}
	pdf, warnings, err := paper.PDF(paper.Size(e.paper.chosen), printouts)
	if err != nil {
		return err
	}
	newPrinter(e.cmd.ErrOrStderr()).warnings(warnings)
	return savePDF(e.pdf, pdf)
}

// convert writes several characters as one file that Referee reads: a YAML list, or an actor to a line.
func convert(cast []exported, format string) (text []byte, err error) {
	write := (*table.Table).CharacterFile
	if format == asFoundry {
		write = (*table.Table).Actor
	}
	files := make([]json.RawMessage, len(cast))
	for i, c := range cast {
		if files[i], err = write(c.table, table.GM, c.card.ID); err != nil {
			return nil, err
		}
	}
	switch {
	case format == asFoundry:
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		if encoder.SetEscapeHTML(false); len(files) == 1 {
			encoder.SetIndent("", "  ")
		}
		for _, file := range files {
			err = errors.Join(err, encoder.Encode(file))
		}
		return out.Bytes(), err
	case len(files) == 1:
		return pack.YAML(files[0])
	}
	list, err := json.Marshal(files)
	if err != nil {
		return nil, err
	}
	return pack.YAML(list)
}
