// Package audience says which seats may know of something.
package audience

import (
	"slices"
	"strings"
)

// GM is the id of the GM's seat.
const GM = "gm"

// BotPrefix starts the id of a bot's seat, and its name follows.
const BotPrefix = "bot:"

// IsBot reports whether a seat is a program's. It sees and plays as the GM does, in one campaign.
func IsBot(seat string) bool { return strings.HasPrefix(seat, BotPrefix) }

// KnowsAll reports whether a seat is in every audience.
func KnowsAll(seat string) bool { return seat == GM || IsBot(seat) }

// A Set is the ids of some seats, in order. It always has the GM's, unless it is nil, which means everyone.
// Everyone includes those who join later.
type Set []string

// Of returns the set of some seats and the GM's.
func Of(seats ...string) Set {
	return slices.Compact(slices.Sorted(slices.Values(append([]string{GM}, seats...))))
}

// IsEveryone reports whether no seat is left out.
func (s Set) IsEveryone() bool { return s == nil }

// Has reports whether a seat is in the set.
func (s Set) Has(seat string) bool {
	return s.IsEveryone() || KnowsAll(seat) || slices.Contains(s, seat)
}

// Includes reports whether every seat of another set is in this one.
func (s Set) Includes(other Set) bool {
	return s.IsEveryone() || !other.IsEveryone() && !slices.ContainsFunc(other, func(seat string) bool { return !s.Has(seat) })
}

// With returns the seats that are in either set.
func (s Set) With(other Set) Set {
	if s.IsEveryone() || other.IsEveryone() {
		return nil
	}
	return Of(slices.Concat(s, other)...)
}
