package verb

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/line"
)

// either reads with each of some ways in a copy of a draft, and keeps the best.
func either[D, W any](l *line.Line, d *D, ways []W, read func(W, *D)) W {
	if len(ways) == 1 {
		read(ways[0], d)
		return ways[0]
	}
	start := *d
	var kept D
	readAfresh := func(i int) {
		*d = start
		read(ways[i], d)
	}
	best := l.EitherKeeping(len(ways), readAfresh, func() { kept = *d })
	*d = kept
	return ways[best]
}

func (s *syntax[D]) isClause() bool { return s.optional && (s.blank.Lead != "" || s.flags != nil) }

func keywordsOf[D any](fields []field[D]) (keywords []string) {
	for _, f := range fields {
		if s := f.about(); s.blank.Lead != "" {
			keywords = append(keywords, s.blank.Lead)
		} else {
			keywords = append(keywords, s.flags...)
		}
	}
	return keywords
}

func readAll[D any](l *line.Line, d *D, fields []field[D]) {
	var clauses []line.Clause
	for i, f := range fields {
		if f.about().isClause() {
			clauses = appendClauses(slices.Grow(clauses, len(fields)-i), l, d, f)
			continue
		}
		l.Clauses(clauses...)
		clauses = nil
		if l.Failed() {
			return
		}
		readInPlace(l, d, f, fields[i+1:])
	}
	l.Clauses(clauses...)
}

func appendClauses[D any](clauses []line.Clause, l *line.Line, d *D, f field[D]) []line.Clause {
	s := f.about()
	if s.flags == nil {
		return append(clauses, line.Clause{Keyword: s.blank.Lead, Repeats: s.repeats, Read: func() { readValue(l, d, f) }})
	}
	for flag := range f.candidates(d) {
		clauses = append(clauses, line.Clause{Keyword: flag.nameIn(d), Read: func() {
			flag.apply(d)
			readAll(l, d, s.then)
		}})
	}
	return clauses
}

// readInPlace reads a field that is no clause. An optional one is left out where the line ends, or goes on with a later field's keyword.
func readInPlace[D any](l *line.Line, d *D, f field[D], later []field[D]) {
	s := f.about()
	read := func(d *D) {
		readOneOf(l, d, f)
		for s.repeats && !l.Ended() {
			readOneOf(l, d, f)
		}
	}
	skip := func(*D) {
		if !l.Ended() && !slices.ContainsFunc(keywordsOf(later), l.Sees) {
			l.Expect()
		}
	}
	switch {
	case s.optional && s.starts == nil:
		either(l, d, []func(*D){read, skip}, func(way func(*D), d *D) { way(d) })
	case !s.optional || s.starts(l):
		read(d)
	}
}

func readOneOf[D any](l *line.Line, d *D, f field[D]) {
	either(l, d, append([]field[D]{f}, f.about().or...), func(f field[D], d *D) {
		if keyword := f.about().blank.Lead; keyword != "" {
			l.Need(keyword)
		}
		readValue(l, d, f)
	})
}

func readValue[D any](l *line.Line, d *D, f field[D]) {
	f.read(l, d)
	readAll(l, d, slices.Concat(f.about().joined, f.about().then))
}

func usageOf[D any](fields []field[D]) string {
	var usages []string
	for _, f := range fields {
		s := f.about()
		if s.unlisted {
			continue
		}
		ways := []string{words(s.blank.Lead, s.usage, usageOf(s.joined), usageOf(s.then))}
		for i := range s.or {
			ways = append(ways, usageOf(s.or[i:i+1]))
		}
		usage := strings.Join(ways, "|")
		if s.repeats && !s.isClause() {
			usage += " ..."
		}
		if s.optional {
			usage = "[" + usage + "]"
		}
		usages = append(usages, usage)
	}
	return words(usages...)
}
