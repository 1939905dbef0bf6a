package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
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

// Audience implements contract.Game.
func (b *Board) Audience(v game.Viewer) string {
	if v.GM {
		return "GM"
	}
	var private []byte
	for i, note := range b.Pinned {
		if playsAny(v, note.For) {
			private = fmt.Append(private, " note ", i)
		}
	}
	for _, t := range b.hiddenShownTo(v) {
		private = fmt.Append(private, " token ", t.ID)
	}
	return string(private)
}

// hiddenShownTo lists the hidden tokens that a viewer is shown.
func (b *Board) hiddenShownTo(v game.Viewer) []*Token {
	return b.those(func(t *Token) bool { return t.Hidden && playsAny(v, t.SeenBy) })
}

// Notes returns those that a viewer may read. The GM is told whom each is for.
func (b *Board) Notes(v game.Viewer) (entries []view.Entry) {
	for _, note := range b.Pinned {
		switch {
		case v.GM && !note.Public:
			entries = append(entries, view.Entry{Label: "Note for " + b.readers(note.For), Value: note.Text})
		case note.Public || playsAny(v, note.For):
			entries = append(entries, view.Entry{Label: "Note", Value: note.Text})
		}
	}
	return entries
}

func (b *Board) readers(characters []game.ID) string {
	return cmp.Or(names.And(names.Of(characters, b.NameOf)), "the GM")
}

// everyone is the ID that the word "everyone" has in a list of a note's readers.
const everyone game.ID = -1

// readersField is a list of names joined by "and". The first may instead be one of the special IDs that are given, such as
// everyone.
func readersField(label string, standIns ...game.ID) verb.Field[draft] {
	first := verb.Pick("name", label, (*draft).addReader, func(d *draft) []game.ID { return append(d.friends(), standIns...) }, (*draft).readerName)
	others := verb.Pick("other", "And", (*draft).addReader, (*draft).friends, (*draft).readerName)
	return first.Called("character on the players' side").Then(others.After("and").Shown("NAME").Many())
}

func (d *draft) readerName(who game.ID) string {
	switch who {
	case everyone:
		return "everyone"
	case game.Nobody:
		return "nobody"
	}
	return d.NameOf(who)
}

func (d *draft) addReader(who game.ID) {
	switch {
	case who == everyone:
		d.note.Public = true
	case who != game.Nobody && !slices.Contains(d.note.For, who):
		d.note.For = append(slices.Clip(d.note.For), who)
	}
}

var (
	forWord   = verb.Filler[draft]("for").Then(readersField("For", everyone, game.Nobody))
	noteOrder = order{
		ID: "note", Tab: SceneTab, Hint: "It stays on this scene. You can always read it yourself.", Offer: verb.Button("Pin a note", forWord.Is("for")),
		Fields: fields{forWord, verb.Text("note", "Note", func(d *draft, text string) { d.note.Text = text }).Shown("TEXT")},
		Do:     (*draft).pinNote,
	}
	eraseNoteOrder = order{
		ID: "erase note", Label: "Erase a note", Tab: SceneTab,
		Fields: fields{verb.Name("note", "Note", setWord, (*draft).noteTexts).Shown("TEXT").IfAny()},
		Do:     verb.Surely((*draft).eraseNote),
	}
	exposeOrder = order{
		ID: "expose", Label: "Show to some players", Tab: GMTab, When: (*draft).aboutHidden,
		Fields: fields{hiddenField.Called("hidden foe"), verb.Word[draft]("to"), readersField("Seen by", game.Nobody)},
		Do:     verb.Surely((*draft).expose),
	}
)

func (d *draft) noteTexts() []string {
	return names.Of(d.Pinned, func(n Note) string { return n.Text })
}

func (d *draft) friends() []game.ID {
	return idsOf(d.those(func(t *Token) bool { return !t.Foe && !t.Gone }))
}

func (d *draft) pinNote() error {
	if len(d.Pinned) >= mostNotes {
		return game.Refuse("Notes", "a scene has at most %d notes; erase one first", mostNotes)
	}
	d.Pinned = append(slices.Clip(d.Pinned), d.note)
	d.Log.Note(!d.note.Public, "A note: %s", d.note.Text)
	d.Log.Address(d.note.For...)
	return nil
}

func (d *draft) eraseNote() {
	i := slices.IndexFunc(d.Pinned, func(n Note) bool { return n.Text == d.word })
	note := d.Pinned[i]
	d.Pinned = slices.Delete(slices.Clone(d.Pinned), i, i+1)
	d.Log.Note(!note.Public, "A note is erased: %s", note.Text)
	d.Log.Address(note.For...)
}

// expose shows a hidden foe to some players. It stays out of the fight.
func (d *draft) expose() {
	t := d.subject()
	who := d.note.For
	t.SeenBy = who
	if len(who) == 0 {
		d.Log.Note(true, "No player sees %s now.", t.Name)
		return
	}
	d.Log.Note(true, "%s is seen by %s.", names.Unnumbered(t.Name), d.readers(who))
	d.Log.Address(who...)
}
