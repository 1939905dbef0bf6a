package game

import "slices"

// A Viewer is whoever is looking or acting. Its zero value sees only what is public.
type Viewer struct {
	GM bool
	// Seat is the table's id for them, which lines and details are addressed to.
	Seat       string
	Characters []ID
	// Borrowed lists those of the Characters that someone else brought to the table.
	Borrowed []ID
	// Watch is set for a screen that is sent a sheet after every command. In a fight, a player's
	// watched sheet leaves out the buttons that must wait for its turn.
	Watch *Watch
}

// A Watch keeps the parts of a sheet that most commands leave as they were. Only package state knows their types.
type Watch struct{ Drawings []any }

// ReadsNotes reports whether the viewer may read a character's notes. A player who takes over someone else's character may
// not.
func (v Viewer) ReadsNotes(who ID) bool { return v.Controls(who) && !slices.Contains(v.Borrowed, who) }

// NotesOn returns a character's notes, or "" if they are not for the viewer.
func (v Viewer) NotesOn(who ID, notes string) string {
	if !v.ReadsNotes(who) {
		return ""
	}
	return notes
}

// Controls reports whether the viewer may act and roll for a character.
func (v Viewer) Controls(who ID) bool { return v.GM || slices.Contains(v.Characters, who) }
