// Package encounter reads the part of encounter and character files that is the same in every game:
// who is on which side, and where they stand.
package encounter

import (
	"errors"
	"fmt"

	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// MaxMembers is the most characters in one file.
const MaxMembers = 500

// An Encounter is characters ready to be added to a game. A character file reads as an encounter of
// one, and a list of characters as an encounter of many.
type Encounter struct {
	Root    pack.Node
	System  string
	Members []Member
	Setting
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

// Parse reads a file. Of several sides the first is the players'; otherwise foes decides.
func Parse(file pack.File, open Opener, foes bool) (*Encounter, error) {
	root, err := pack.Parse(file.Name, []byte(file.Text))
	if err != nil {
		return nil, err
	}
	e := &Encounter{Root: root, System: root.Get("system").Text()}
	if root.Get("sides").Empty() {
		return e, e.readCharacters(foes)
	}
	if err := pack.Decode(root.Without("system"), &e.Setting); err != nil {
		return nil, err
	}
	mistakes := []error{e.checkSetting()}
	sides := e.Sides.Entries()
	for i, side := range sides {
		for _, entry := range side.Value.Items() {
			member := Member{Entry: entry, Side: side.Key.Text(), Foe: i > 0 || len(sides) == 1 && foes}
			mistakes = append(mistakes, e.readEntry(member, open))
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return e, e.checkMembers()
}

func (e *Encounter) readCharacters(foes bool) error {
	for _, sheet := range e.Root.Items() {
		e.Members = append(e.Members, Member{
			Sheet: sheet, Entry: sheet, System: sheet.Get("system").Text(), Name: sheet.Get("name").Text(), Foe: foes,
		})
		if e.System == "" {
			e.System = sheet.Get("system").Text()
		}
	}
	return e.checkMembers()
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

func (e *Encounter) readEntry(m Member, open Opener) error {
	count := 1
	err := errors.Join(
		pack.Decode(m.Entry.Get("count"), &count),
		pack.Decode(m.Entry.Get("at"), &m.At),
		pack.Decode(m.Entry.Get("hidden"), &m.Hidden),
		pack.Decode(m.Entry.Get("tactic"), &m.Tactic))
	if err != nil {
		return err
	}
	if count < 1 || len(e.Members)+count > MaxMembers {
		return m.Entry.Errorf("a count is at least 1, and an encounter holds at most %d characters", MaxMembers)
	}
	m.Sheet, m.Name = m.Entry.Without("count", "at", "tactic", "hidden"), m.Entry.Get("name").Text()
	if file := m.Entry.Get("file"); !file.Empty() {
		if extra := m.Sheet.Without("file", "name").Entries(); len(extra) > 0 {
			return extra[0].Key.Errorf("%q cannot stand beside \"file\"; put it in %s", extra[0].Key.Text(), file.Text())
		}
		opened, err := open(file.Text())
		if err != nil {
			return file.Errorf("%v", err)
		}
		if m.Sheet, err = pack.Parse(opened.Name, []byte(opened.Text)); err != nil {
			return err
		}
	}
	if m.Name == "" {
		m.Name = m.Sheet.Get("name").Text()
	}
	if m.System = m.Sheet.Get("system").Text(); m.System == "" {
		m.System = e.System
	}
	for n := 1; n <= count; n++ {
		numbered := m
		if count > 1 && m.Name != "" {
			numbered.Name = fmt.Sprintf("%s %d", m.Name, n)
		}
		e.Members = append(e.Members, numbered)
	}
	return nil
}

func (e *Encounter) checkMembers() error {
	switch {
	case len(e.Members) == 0:
		return e.Root.Errorf("there is nobody in this file; list characters under a side, as in \"sides: {crew: [{file: vex.yaml}]}\"")
	case len(e.Members) > MaxMembers:
		return e.Root.Errorf("a file holds at most %d characters; split it", MaxMembers)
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
