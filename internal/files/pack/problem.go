package pack

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// A Path leads to a value in a file, by keys and list positions.
type Path []string

// At starts a path.
func At(keys ...string) Path { return keys }

// Key returns the path to a value inside this one.
func (p Path) Key(key string) Path { return append(p[:len(p):len(p)], key) }

// Item returns the path to a position in this list.
func (p Path) Item(i int) Path { return p.Key(strconv.Itoa(i)) }

// A Severity says what follows from a Problem.
type Severity string

// The severities, from the mildest.
const (
	Missing Severity = "missing" // a choice still to make, which grants nothing meanwhile
	Illegal Severity = "illegal" // against the creation rules, but playable
	Broken  Severity = "broken"  // cannot be used at all
)

// A Problem is something wrong with what a file means, found after it was decoded.
type Problem struct {
	Path     Path
	Severity Severity
	Text     string
}

// Problems collects them, so that a person sees all at once.
type Problems []Problem

// Add records one problem.
func (p *Problems) Add(severity Severity, at Path, format string, args ...any) {
	*p = append(*p, Problem{at, severity, shorten(fmt.Sprintf(format, args...))})
}

// Unknown records as Broken a name that is not among the known ones.
func (p *Problems) Unknown(at Path, kind, name string, known []string) {
	if len(*p) < mostSuggested {
		p.Add(Broken, at, "%s", names.Unknown(kind, name, known))
	} else {
		p.Add(Broken, at, "no %s called %q", kind, name)
	}
}

// Refuse records a fault as Broken, if it holds.
func (p *Problems) Refuse(holds bool, at Path, format string, args ...any) {
	if holds {
		p.Add(Broken, at, format, args...)
	}
}

// Within records a number outside its range as Broken.
func (p *Problems) Within(at Path, what string, n, low, high int) {
	if n < low || n > high {
		p.Add(Broken, at, "%s is %d; it must be from %d to %d", what, n, low, high)
	}
}

// Texts returns what the problems of one severity say.
func (p Problems) Texts(severity Severity) []string {
	var texts []string
	for _, problem := range p {
		if problem.Severity == severity {
			texts = append(texts, problem.Text)
		}
	}
	return texts
}

// Clear reports whether no problem lies under any of these top-level keys.
func (p Problems) Clear(keys ...string) bool {
	return !slices.ContainsFunc(p, func(problem Problem) bool { return len(problem.Path) > 0 && slices.Contains(keys, problem.Path[0]) })
}
