package stage

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// MaxName is the most characters in a name.
const MaxName = 60

// CheckName refuses a name that lines could not use, or that one of the others has.
func CheckName(name string, others []string) error {
	switch {
	case names.Key(name) == "":
		return game.Refuse("Names", "a name is missing; give one with a letter or a digit in it")
	case utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl):
		return game.Refuse("Names", "a name is one line of at most %d characters; shorten it", MaxName)
	case names.Has(others, name):
		return game.Refuse("Names", "the name %q is already taken; choose another", name)
	}
	return nil
}

// checkCharacterName is CheckName for someone whose name will stand before what they say.
func checkCharacterName(name string, others []string) error {
	speaker, _, _ := strings.Cut(name, ":")
	if names.Has([]string{"GM", "The GM", "Game Master", "The Game Master"}, speaker) {
		return game.Refuse("Names", "%q would pass for the GM; choose another name", name)
	}
	return CheckName(name, others)
}

// Rename gives a figure a name that nobody else has.
func (s *Stage) Rename(f *Figure, name string) error {
	if name == f.Name {
		return nil
	}
	s.yield(f, name)
	others := slices.DeleteFunc(s.Taken(), func(other string) bool { return other == f.Name })
	if err := checkCharacterName(name, others); err != nil {
		return err
	}
	f.Name = name
	return nil
}

// unseen reports whether the players have never seen a figure.
func (f *Figure) unseen() bool { return f.Alias == game.Nobody }

// takenFor lists the names that a new foe is numbered past. One that comes in the open passes only
// those that the players have seen, or its number would tell them how many are hidden.
func (s *Stage) takenFor(m encounter.Member) []string {
	return namesOf(s.those(func(f *Figure) bool { return !f.Departed() && (m.Hidden || !f.unseen()) }))
}

// yield renumbers a hidden foe whose name is wanted in the open, since a refusal would give it away.
func (s *Stage) yield(to *Figure, name string) {
	for _, f := range s.hidden() {
		if !to.Hidden && (!to.Foe || f.unseen()) && names.Same(f.Name, name) {
			f.Name = nextCopy(f.Name, s.Taken())
		}
	}
}

// takeLowestNumber swaps the name of a foe that is about to be seen for the lowest of its unseen kind.
func (s *Stage) takeLowestNumber(f *Figure) {
	lowest := f
	for _, other := range s.Figures {
		usable := other.Hidden || !names.Has(s.Taken(), other.Name)
		if other.unseen() && names.Same(Kind(other.Name), Kind(f.Name)) && numberOf(other.Name) < numberOf(lowest.Name) && usable {
			lowest = other
		}
	}
	own := f.Name
	f.Name = lowest.Name
	if lowest.Hidden && lowest != f {
		lowest.Name = own
	}
}

var numbered = regexp.MustCompile(` \d+$`)

// Kind returns a name without the number that a copy has.
func Kind(name string) string { return numbered.ReplaceAllString(name, "") }

// numberOf returns a copy's number, or 0 for a name with none.
func numberOf(name string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(numbered.FindString(name)))
	return n
}

// nextCopy returns the first name of a kind, numbered from 2, that is free.
func nextCopy(name string, taken []string) string {
	return names.Unique(Kind(name), append(taken, Kind(name)))
}
