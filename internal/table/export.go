package table

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// Printout returns a character that a seat plays, for paper.
func (t *Table) Printout(seat string, who game.ID) (game.Printout, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	who, err := t.exportable(seat, who)
	if err != nil {
		return game.Printout{}, err
	}
	return t.printout(t.viewer(seat), who), nil
}

// Printouts returns every character that a seat plays, in the order that they came in. The GM plays all.
func (t *Table) Printouts(seat string) (printouts []game.Printout) {
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(seat)
	for _, member := range t.cast {
		if by.Controls(member.ID) && (by.GM || !member.Hidden) {
			printouts = append(printouts, t.printout(by, member.ID))
		}
	}
	return printouts
}

func (t *Table) printout(by game.Viewer, who game.ID) game.Printout {
	p := sheetFor(t.gameFor(by), by, who).Printout(t.system.Title())
	if printer, ok := t.gameFor(by).(game.Printer); ok {
		printer.Print(&p)
	}
	return p
}

// CharacterFile returns a character that a seat plays as it stands, in Referee's own format.
func (t *Table) CharacterFile(seat string, who game.ID) (json.RawMessage, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	who, err := t.exportable(seat, who)
	if err != nil {
		return nil, err
	}
	by := t.viewer(seat)
	filer, ok := t.gameFor(by).(game.Filer)
	if !ok {
		return nil, game.Refuse("Exports", "characters of %s cannot be written as files; print a PDF", t.system.Title())
	}
	return filer.File(by, who)
}

// Actor returns a character that a seat plays as a Foundry actor.
func (t *Table) Actor(seat string, who game.ID) (json.RawMessage, error) {
	file, err := t.CharacterFile(seat, who)
	if err != nil {
		return nil, err
	}
	exchanger, ok := t.system.(game.Exchanger)
	if !ok {
		return nil, game.Refuse("Exports", "characters of %s cannot be written for Foundry; export YAML", t.system.Title())
	}
	_, packs := t.Content()
	translator, err := exchanger.Translator(packs)
	if err != nil {
		return nil, err
	}
	return translator.Foundry(file)
}

func (t *Table) exportable(seat string, sent game.ID) (game.ID, error) {
	by := t.viewer(seat)
	member, err := t.member(by, sent)
	if err == nil && !by.Controls(member.ID) {
		err = game.Refuse(game.Seats, "you do not play %s; export your own character, or ask the GM", member.Name)
	}
	return member.ID, err
}

// Transcript returns the whole log as a seat may read it, oldest first. Play goes on between its pages.
func (t *Table) Transcript(seat string) (passages []game.Passage) {
	for before, more := math.MaxInt, true; more; {
		page := t.Log(seat, before)
		for _, told := range slices.Backward(page.Entries) {
			passages, before = append(passages, game.Passage{Lines: told.Lines, Undone: told.Retracted}), told.Seq
		}
		more = page.More
	}
	slices.Reverse(passages)
	return passages
}
