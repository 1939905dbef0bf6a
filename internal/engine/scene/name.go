package scene

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/encounter"
)

// checkCharacterName is CheckName for someone whose name will stand before what they say.
func checkCharacterName(name string, others []string) error {
	speaker, _, _ := strings.Cut(name, ":")
	if names.Has([]string{"GM", "The GM", "Game Master", "The Game Master"}, speaker) {
		return game.Refuse("Names", "%q would pass for the GM; choose another name", name)
	}
	return game.CheckName(name, others)
}

// Rename gives a token a name that nobody else has.
func (b *Board) Rename(t *Token, name string) error {
	if name == t.Name {
		return nil
	}
	b.yield(t, name)
	others := slices.DeleteFunc(b.Taken(), func(other string) bool { return other == t.Name })
	if err := checkCharacterName(name, others); err != nil {
		return err
	}
	t.Name = name
	return nil
}

// unseen reports whether the players have never seen a token.
func (t *Token) unseen() bool { return t.Alias == game.Nobody }

// takenFor lists the names that a new foe is numbered past. One that comes in the open passes only
// those that the players have seen, or its number would tell them how many are hidden.
func (b *Board) takenFor(m encounter.Member) []string {
	return namesOf(b.those(func(t *Token) bool { return !t.Departed() && (m.Hidden || !t.unseen()) }))
}

// yield renumbers a hidden foe whose name is wanted in the open, since a refusal would give it away.
func (b *Board) yield(to *Token, name string) {
	for _, t := range b.hidden() {
		if !to.Hidden && (!to.Foe || t.unseen()) && names.Same(t.Name, name) {
			t.Name = nextCopy(t.Name, b.Taken())
		}
	}
}

// takeLowestNumber swaps the name of a foe that is about to be seen for the lowest of its unseen kind.
func (b *Board) takeLowestNumber(t *Token) {
	lowest := t
	for _, other := range b.Tokens {
		usable := other.Hidden || !names.Has(b.Taken(), other.Name)
		if other.unseen() && names.Same(names.Unnumbered(other.Name), names.Unnumbered(t.Name)) && names.CopyNumber(other.Name) < names.CopyNumber(lowest.Name) && usable {
			lowest = other
		}
	}
	own := t.Name
	t.Name = lowest.Name
	if lowest.Hidden && lowest != t {
		lowest.Name = own
	}
}

// nextCopy returns the first name of a kind, numbered from 2, that is free.
func nextCopy(name string, taken []string) string {
	return names.Unique(names.Unnumbered(name), append(taken, names.Unnumbered(name)))
}
