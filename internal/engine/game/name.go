package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// MaxName is the most characters in a name.
const MaxName = 60

// CheckName refuses a name that lines could not use, or that one of the others has.
func CheckName(name string, others []string) error {
	switch {
	case names.Key(name) == "":
		return Refuse("Names", "a name is missing; give one with a letter or a digit in it")
	case utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl):
		return Refuse("Names", "a name is one line of at most %d characters; shorten it", MaxName)
	case names.Has(others, name):
		return Refuse("Names", "the name %q is already taken; choose another", name)
	}
	return nil
}
