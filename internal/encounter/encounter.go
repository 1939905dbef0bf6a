// Package encounter reads the part of encounter and character files that is the same in every game:
// who is on which side, and where they stand.
package encounter

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// MaxMembers is the most characters that come to a table at once, and MaxListed the most in a file to
// choose them from.
const (
	MaxMembers = 500
	MaxListed  = 5000
)

// An Encounter is characters ready to be added to a game. A character file reads as an encounter of
// one, and a list of characters as an encounter of many.
type Encounter struct {
	Root    pack.Node
	System  string
	Members []Member
	// Skipped is the records of a file of many that could not be read.
	Skipped []Skip
	Setting
}

// A Skip is a record that was left out, with its name if that much could be read.
type Skip struct {
	Name string
	Err  error
}

// A Setting is what an encounter says besides who is in it. The game reads Rules and Cover.
type Setting struct {
	Name     string     `json:"name"`
	Size     *grid.Size `json:"size"`
	Distance int        `json:"distance"`
	Rules    pack.Node  `json:"rules"`
	Cover    pack.Node  `json:"cover"`
	Sides    pack.Node  `json:"sides"`
}

// A Member is one character, whose Sheet the game reads.
type Member struct {
	Sheet  pack.Node
	System string
	Name   string
	// Side is empty for a character that was not in an encounter file.
	Side   string
	Foe    bool
	At     *grid.Square
	Tactic Tactic
	// A Hidden member waits out of the players' sight, for an Encounter if that is named.
	Hidden    bool
	Encounter string
	// Entry is where the encounter lists it.
	Entry pack.Node
	// Import is nil for a character that was written for Referee.
	Import *Import
}

// An Import says how a character was made of another tool's record.
type Import struct {
	// Place is the record's file, with its line if it has one.
	Place string
	// Judged is what was converted by judgement, and Unread what was not understood.
	Judged, Unread []string
}

// A Tactic says how a combatant behaves when nobody plays it.
type Tactic string

// The tactics.
const (
	// Skirmish is the default.
	Skirmish Tactic = "skirmish"
	Charge   Tactic = "charge"
	Hold     Tactic = "hold"
	Passive  Tactic = "passive"
)

// Choices lists the tactics.
func (Tactic) Choices() []string { return names.Strings([]Tactic{Skirmish, Charge, Hold, Passive}) }

// An Opener reads a file that an encounter names.
type Opener func(name string) (pack.File, error)

// A Finder returns the characters in a file that an encounter names, whatever its format.
type Finder func(name string) (*Encounter, error)

// Parse is Read for text that is all in Referee's own format.
func Parse(file pack.File, open Opener, foes bool) (*Encounter, error) {
	root, err := pack.Parse(file.Name, []byte(file.Text))
	if err != nil {
		return nil, err
	}
	return Read(root, func(name string) (*Encounter, error) {
		opened, err := open(name)
		if err != nil {
			return nil, err
		}
		listed, err := pack.Parse(opened.Name, []byte(opened.Text))
		if err != nil {
			return nil, err
		}
		return List(listed, false)
	}, foes)
}

// Read reads a file. Of several sides the first is the players'; otherwise foes decides.
func Read(root pack.Node, find Finder, foes bool) (*Encounter, error) {
	if root.Get("sides").Empty() {
		e, err := List(root, foes)
		if err != nil {
			return nil, err
		}
		return e, e.checkMembers()
	}
	e := &Encounter{Root: root, System: root.Get("system").Text()}
	if err := pack.Decode(root.Without("system"), &e.Setting); err != nil {
		return nil, err
	}
	mistakes := []error{e.checkSetting()}
	sides := e.Sides.Entries()
	for i, side := range sides {
		for _, entry := range side.Value.Items() {
			member := Member{Entry: entry, Side: side.Key.Text(), Foe: i > 0 || len(sides) == 1 && foes}
			mistakes = append(mistakes, e.readEntry(member, find))
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return e, e.checkMembers()
}

// List reads a file of one character or many. They need not name their game, since an encounter may.
func List(root pack.Node, foes bool) (*Encounter, error) {
	if !root.Get("sides").Empty() {
		return nil, root.Errorf("this is an encounter; a \"file\" holds only characters")
	}
	if len(root.Items()) > MaxListed {
		return nil, root.Errorf("a file holds at most %d characters; split it", MaxListed)
	}
	e := &Encounter{Root: root}
	for _, sheet := range root.Items() {
		m := Member{Sheet: sheet, Entry: sheet, System: sheet.Get("system").Text(), Name: sheet.Get("name").Text(), Foe: foes}
		e.System, e.Members = cmp.Or(e.System, m.System), append(e.Members, m)
	}
	return e, nil
}

func (e *Encounter) checkSetting() error {
	var problems pack.Problems
	if e.Size != nil {
		problems.Within(pack.At("size"), "the map's width", e.Size[0], 1, grid.MaxSide)
		problems.Within(pack.At("size"), "the map's height", e.Size[1], 1, grid.MaxSide)
	}
	problems.Within(pack.At("distance"), "the distance", e.Distance, 0, grid.MaxSide*grid.Metres)
	return e.Root.Locate(problems)
}

func (e *Encounter) checkMembers() error {
	switch {
	case len(e.Members) == 0:
		return e.Root.Errorf("there is nobody in this file; list characters under a side, as in \"sides: {crew: [{file: vex.yaml}]}\"")
	case e.System == "":
		return e.Root.Errorf(`the file does not say which game it is for; add a line such as "system: red"`)
	}
	return nil
}

// Of returns an encounter of one of the members alone, off any map.
func Of(m Member) *Encounter {
	m.At = nil
	return &Encounter{Root: m.Sheet, System: m.System, Members: []Member{m}}
}

// Check refuses a member that was written for another game.
func (m Member) Check(system string) error {
	if m.System != "" && !names.Same(m.System, system) {
		return m.Sheet.Errorf("%s is written for %q, but this game is %q; add it to a campaign of its own game", m.Name, m.System, system)
	}
	return nil
}

// Prepare hides the foes, to be brought in later under a name.
func (e *Encounter) Prepare(name string) {
	for i := range e.Members {
		if m := &e.Members[i]; m.Foe {
			m.Hidden, m.Encounter = true, name
		}
	}
}

// ImportNotes says what there is to check about a character from another tool.
func (m Member) ImportNotes() (notes []string) {
	if m.Import == nil {
		return nil
	}
	for _, text := range m.Import.Judged {
		notes = append(notes, fmt.Sprintf("%s: %s: by judgement: %s", m.Import.Place, m.Name, text))
	}
	for _, text := range m.Import.Unread {
		notes = append(notes, fmt.Sprintf("%s: %s: not understood: %s", m.Import.Place, m.Name, text))
	}
	return notes
}
