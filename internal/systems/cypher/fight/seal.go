package fight

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A statusAfter is one combatant's status just after a roll.
type statusAfter struct {
	status Status
	gone   bool
}

// seal records the status of everyone that a roll concerns, so that later changes can be noticed. The roll may be nil.
func (f *Fight) seal(r *Roll) *Roll {
	if r == nil {
		return nil
	}
	r.Seal = f.digest(r)
	r.left = make([]statusAfter, len(r.Before))
	for i := range r.Before {
		c := f.Who(r.Before[i].Who)
		status := c.publicStatus()
		r.left[i] = statusAfter{status.copyInto(&Status{}), c.Gone}
		r.Before[i].Left = c.secrets().clone()
	}
	return r
}

// ResealAs is for a copy of the true fight in which some values are masked. It keeps each roll revisable that is so in the
// true fight.
func (f *Fight) ResealAs(truth *Fight) {
	for c := range f.InPlay {
		latest := truth.Who(c.ID).Latest
		if latest == nil || !truth.intact(latest) || c.Latest == latest && f.intact(latest) {
			continue
		}
		roll := *latest
		roll.Before = slices.Clone(roll.Before)
		c.Latest = f.seal(&roll)
	}
}

// intact reports whether everyone that a roll concerns is still as the roll left them. Every screen asks after every
// command, so the slow digest is used only for a roll that was read back from the store.
func (f *Fight) intact(r *Roll) bool {
	if r.left == nil {
		return r.Seal == f.digest(r)
	}
	for i := range r.left {
		c := f.Who(r.Before[i].Who)
		if c.Gone != r.left[i].gone || !c.publicStatusMatches(&r.left[i].status) {
			return false
		}
	}
	return true
}

func (c *Combatant) publicStatusMatches(other *Status) bool {
	if c.PC != nil { // it has no secrets, so it needs no copy
		return c.matches(other)
	}
	status := c.publicStatus()
	return status.matches(other)
}

// digest hashes the status of everyone that a roll concerns, without XP or what changes merely as turns pass.
func (f *Fight) digest(r *Roll) string {
	hash := fnv.New64a()
	for _, found := range r.Before {
		status := f.Who(found.Who).publicStatus()
		status.XP = 0
		status.Turn = Turn{}
		status.Attacker = game.Nobody
		status.Declared = false
		status.Opening = Opening{}
		_ = json.NewEncoder(hash).Encode(status) // plain data always encodes
		_, _ = fmt.Fprint(hash, f.Who(found.Who).Gone)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// matches reports whether two statuses have the same digest. A test holds it to that, field by field.
func (s *Status) matches(other *Status) bool {
	return s.Deeds == other.Deeds && s.Pools == other.Pools && s.Owed == other.Owed && s.Wounds == other.Wounds && s.Recovered == other.Recovered &&
		s.Health == other.Health && s.Wrecked == other.Wrecked && s.Bond == other.Bond && s.Blow == other.Blow &&
		s.Resources == other.Resources && s.CraftPoints == other.CraftPoints && s.Funds == other.Funds && s.Worn == other.Worn &&
		s.Boost == other.Boost && s.Prepaid == other.Prepaid && s.Initiative == other.Initiative && s.Unearned == other.Unearned &&
		slices.Equal(s.Cyphers, other.Cyphers) && slices.Equal(s.Items, other.Items) && slices.Equal(s.Arcs, other.Arcs) &&
		slices.Equal(s.Failed, other.Failed) && slices.Equal(s.Accepted, other.Accepted) &&
		sameActives(s.Active, other.Active) && sameActives(s.Spent, other.Spent) && state.Same(&s.Readied, &other.Readied)
}

func sameActives(a, b []Active) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !reflect.DeepEqual(&a[i], &b[i]) {
			return false
		}
	}
	return true
}
