package line

import (
	"github.com/referee-rpg/referee/internal/engine/names"
)

// A Clause is an optional part of a line.
type Clause struct {
	Keyword string
	Read    func()
	// Repeats is set for a clause that may be given more than once.
	Repeats bool
}

// Clauses reads the rest of the line as any of these clauses, in any order.
func (l *Line) Clauses(clauses ...Clause) {
	keywords := names.Of(clauses, func(c Clause) string { return c.Keyword })
	given := make([]bool, len(clauses))
	defer func() {
		if l.completing {
			l.longest(keywords)
		}
	}()
	for !l.Ended() {
		i, words := l.longest(keywords)
		if i < 0 || l.SeesQuoted() {
			return
		}
		if given[i] && !clauses[i].Repeats {
			l.Fail("%q is given twice; keep one", keywords[i])
			return
		}
		given[i], l.at = true, l.at+words
		clauses[i].Read()
	}
}
