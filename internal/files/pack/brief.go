package pack

import (
	"fmt"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// mostShown is how many mistakes a person is given, outside a check of packs.
const mostShown = 20

// shorten leaves out the middle of a long message. The middle is usually a quoted value, and the ends give the cause and
// the remedy.
func shorten(sentence string) string {
	const endBytes, gap = 300, " … "
	if len(sentence) <= 2*endBytes+len(gap) {
		return sentence
	}
	return strings.ToValidUTF8(sentence[:endBytes]+gap+sentence[len(sentence)-endBytes:], "")
}

// Brief returns an error's text at a length that can be read, however large its cause: the first lines, each shortened.
func Brief(err error) string { return shortenLines(err.Error()) }

func shortenLines(text string) string {
	lines := strings.SplitN(text, "\n", mostShown+2)
	if len(lines) == mostShown+2 {
		lines = append(lines[:mostShown], tooManyMistakes(mostShown))
	}
	return strings.Join(names.Of(lines, shorten), "\n")
}

func tooManyMistakes(listed int) string {
	return fmt.Sprintf("there are more mistakes than these %d; mend them, and check again", listed)
}
