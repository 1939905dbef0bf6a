package tabletest

import (
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

// A Draft is a builder that a seat has open.
type Draft struct {
	view.Builder
	tt   *Table
	seat string
	who  game.ID
}

// Edit opens a character in a seat's builder or, with no name, starts a new one.
func (tt *Table) Edit(seat, name string) *Draft {
	tt.t.Helper()
	d := &Draft{tt: tt, seat: seat}
	if name != "" {
		d.who = tt.Who(name)
	}
	return d.Change(view.Change{})
}

// Change sends a change to the draft, which must be accepted.
func (d *Draft) Change(change view.Change) *Draft {
	d.tt.t.Helper()
	change.Draft = d.Draft
	change.Character = d.who
	var err error
	if d.Builder, err = d.tt.Build(d.seat, change); err != nil {
		d.tt.t.Fatal(err)
	}
	return d
}

// Answer gives an answer some number of times. Each must change the draft.
func (d *Draft) Answer(times int, question, answer string) *Draft {
	d.tt.t.Helper()
	for range times {
		before := d.Draft
		if d.Change(view.Change{Question: question, Answer: answer}).Draft == before {
			d.tt.t.Fatalf("%s: %s changed nothing", question, answer)
		}
	}
	return d
}

// TrySave saves the draft over the character that it is an edit of.
func (d *Draft) TrySave() error {
	sheet, err := pack.Parse(pack.Draft, []byte(d.Draft))
	if err == nil {
		_, err = d.tt.Replace(d.tt.t.Context(), table.Request{Seat: d.seat}, d.who, sheet)
	}
	return err
}

// Save is TrySave for a draft that must be accepted.
func (d *Draft) Save() {
	d.tt.t.Helper()
	if err := d.TrySave(); err != nil {
		d.tt.t.Fatal(err)
	}
	d.tt.Reopen()
}

// WantRefused wants saving refused, for a reason that holds some words.
func (d *Draft) WantRefused(because string) {
	d.tt.t.Helper()
	if err := d.TrySave(); err == nil || !strings.Contains(err.Error(), because) {
		d.tt.t.Fatalf("saving gave %v, want a refusal with %q", err, because)
	}
}

// Bring has a seat add the character in a file. With no seat, it joins a new one, which it returns.
func (tt *Table) Bring(seat, text string) string {
	tt.t.Helper()
	e, err := Encounter(text)
	if err == nil && seat == "" {
		var joined table.Seat
		joined, err = tt.Join(tt.t.Context(), game.Nobody)
		seat = joined.ID
	}
	if err == nil {
		_, err = tt.Add(tt.t.Context(), table.Request{Seat: seat}, e)
	}
	if err != nil {
		tt.t.Fatal(err)
	}
	return seat
}
