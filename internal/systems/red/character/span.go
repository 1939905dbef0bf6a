package character

import (
	"regexp"
	"strconv"

	"github.com/referee-rpg/referee/internal/files/pack"
)

// A Span is a length of time in the game, as in "6d 23h 30m 3s". The empty Span never ends.
type Span string

var (
	spanForm    = regexp.MustCompile(`^(?:(\d{1,4})d)? ?(?:(\d{1,4})h)? ?(?:(\d{1,4})m)? ?(?:(\d{1,4})s)?$`)
	unitSeconds = [...]int{24 * 60 * 60, 60 * 60, 60, 1}
)

// SpanOf writes some seconds.
func SpanOf(seconds int) (s Span) {
	for i, unit := range unitSeconds {
		if seconds >= unit && s != "" {
			s += " "
		}
		if seconds >= unit {
			s += Span(strconv.Itoa(seconds/unit) + "dhms"[i:i+1])
		}
		seconds %= unit
	}
	return s
}

// Seconds is the reverse of SpanOf. It returns 0 for what cannot be read.
func (s Span) Seconds() (seconds int) {
	if parts := spanForm.FindStringSubmatch(string(s)); parts != nil {
		for i, unit := range unitSeconds {
			n, _ := strconv.Atoi(parts[i+1]) // a unit that is left out counts for 0
			seconds += n * unit
		}
	}
	return seconds
}

func (s Span) check(at pack.Path, problems *pack.Problems) {
	if s != "" && s.Seconds() == 0 {
		problems.Add(pack.Broken, at, "%q is not a length of time; write one such as \"2d 3h 30m 6s\"", s)
	}
}
