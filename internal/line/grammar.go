package line

import (
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/names"
)

// A Verb is one kind of line. Its Usage is also its definition: the keyword is the lower-case words
// that open it, after NAME if a character acts.
type Verb[R any] struct {
	Usage string
	Read  R
}

// Keyword returns the words that select the verb.
func (v Verb[R]) Keyword() string {
	usage := strings.TrimPrefix(v.Usage, "NAME ")
	end := strings.IndexFunc(usage, func(r rune) bool { return 'A' <= r && r <= 'Z' || r == '[' || r == '|' })
	if end < 0 {
		return usage
	}
	return usage[:max(0, strings.LastIndexByte(usage[:end], ' '))]
}

// A Grammar is every line of one game: what characters do, and what the GM orders.
type Grammar[Act, Order any] struct {
	Acts   []Verb[Act]
	Orders []Verb[Order]
}

// Usages lists every line, for help.
func (g Grammar[Act, Order]) Usages() []string {
	return append(names.Of(g.Acts, func(v Verb[Act]) string { return v.Usage }),
		names.Of(g.Orders, func(v Verb[Order]) string { return v.Usage })...)
}

// Open reads the start of a line. It returns the position of the actor in the cast, or else -1 and an
// order. An order wins over a name unless an act follows, so a character may be called "Rest".
func (g Grammar[Act, Order]) Open(l *Line, cast []string) (actor int, order Verb[Order]) {
	orders := names.Of(g.Orders, Verb[Order].Keyword)
	start := l.at
	if actor = l.Match(cast); actor >= 0 {
		if act, _ := l.longest(names.Of(g.Acts, Verb[Act].Keyword)); act >= 0 {
			return actor, order
		}
	}
	afterName := l.at
	l.at = start
	if i, words := l.longest(orders); i >= 0 && (actor < 0 || !l.tokens[start].quoted && start+words >= afterName) {
		l.at += words
		return -1, g.Orders[i]
	}
	if l.at = afterName; actor < 0 {
		l.Name("character or command", append(slices.Clone(cast), orders...))
	}
	return actor, order
}

// Act reads the verb that follows an actor's name.
func (g Grammar[Act, Order]) Act(l *Line) Verb[Act] {
	return Pick(l, "action", g.Acts, Verb[Act].Keyword)
}
