package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// A Note is a few words on the scene, for the GM and the players of some characters, or for everyone.
type Note struct {
	Text   string    `json:"text"`
	For    []game.ID `json:"for,omitempty"`
	Public bool      `json:"public,omitempty"`
}

const mostNotes = 50

func playsAny(v game.Viewer, characters []game.ID) bool {
	return v.GM || slices.ContainsFunc(characters, v.Controls)
}

// Audience implements game.Game.
func (s *Stage) Audience(v game.Viewer) string {
	if v.GM {
		return "GM"
	}
	var private []byte
	for i, note := range s.Pinned {
		if playsAny(v, note.For) {
			private = fmt.Append(private, " note ", i)
		}
	}
	for _, f := range s.glimpsed(v) {
		private = fmt.Append(private, " figure ", f.ID)
	}
	return string(private)
}

// glimpsed lists the hidden figures that a viewer is shown.
func (s *Stage) glimpsed(v game.Viewer) []*Figure {
	return s.those(func(f *Figure) bool { return f.Hidden && playsAny(v, f.SeenBy) })
}

// Notes returns those that a viewer may read. The GM is told whom each is for.
func (s *Stage) Notes(v game.Viewer) (entries []game.Entry) {
	for _, note := range s.Pinned {
		switch {
		case v.GM && !note.Public:
			entries = append(entries, game.Entry{Label: "Note for " + s.readers(note.For), Value: note.Text})
		case note.Public || playsAny(v, note.For):
			entries = append(entries, game.Entry{Label: "Note", Value: note.Text})
		}
	}
	return entries
}

func (s *Stage) readers(characters []game.ID) string {
	return cmp.Or(names.And(names.Of(characters, s.NameOf)), "the GM")
}

// characters reads one or more names from the players' side, joined by "and".
func (c *Cue) characters() (who []game.ID) {
	friends := slices.DeleteFunc(c.Present(), func(f *Figure) bool { return f.Foe })
	for more := true; more; more = c.Take("and") {
		if f := line.Pick(c.Line, "character on the players' side", friends, func(f *Figure) string { return f.Name }); f != nil {
			who = append(who, f.ID)
		}
	}
	return who
}

func readNote(c *Cue) game.Deed {
	var note Note
	switch {
	case c.Take("for everyone"):
		note.Public = true
	case c.Take("for"):
		note.For = c.characters()
	}
	note.Text = c.Text("the note")
	return func() error {
		if len(c.Pinned) >= mostNotes {
			return game.Refuse("Notes", "a scene has at most %d notes; erase one first", mostNotes)
		}
		c.Pinned = append(slices.Clip(c.Pinned), note)
		c.Log.Note(!note.Public, "A note: %s", note.Text)
		c.Log.Address(note.For...)
		return nil
	}
}

func readEraseNote(c *Cue) game.Deed {
	i := c.Name("note", names.Of(c.Pinned, func(n Note) string { return n.Text }))
	return game.Surely(func() {
		note := c.Pinned[i]
		c.Pinned = slices.Delete(slices.Clone(c.Pinned), i, i+1)
		c.Log.Note(!note.Public, "A note is erased: %s", note.Text)
		c.Log.Address(note.For...)
	})
}

// readGlimpse shows a hidden foe to some players. It stays out of the fight.
func readGlimpse(c *Cue) game.Deed {
	f := line.Pick(c.Line, "hidden foe", c.hidden(), func(f *Figure) string { return f.Name })
	c.Need("to")
	var who []game.ID
	if !c.Take("nobody") {
		who = c.characters()
	}
	return game.Surely(func() {
		f.SeenBy = who
		if len(who) == 0 {
			c.Log.Note(true, "No player sees %s now.", f.Name)
			return
		}
		c.Log.Note(true, "%s is seen by %s.", Kind(f.Name), c.readers(who))
		c.Log.Address(who...)
	})
}
