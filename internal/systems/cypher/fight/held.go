package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Held records the circumstances of a roll at the moment when it was asked for. Turns can pass before a player answers,
// and the roll must not change with them. A Held is never modified.
type Held struct {
	// Passing is what was on the roller that ends with a turn. Turn is what the roller had done in that round.
	Passing []Active `json:"passing,omitempty"`
	Turn    Turn     `json:"turn,omitzero"`
	// FoeEase is the steps by which its conditions eased the foe, against a roll from each Pool.
	FoeEase map[content.Stat]int `json:"foe_ease,omitempty"`
	// Near is set if the target was in immediate range, and Screened if cover was in the way.
	Near     bool `json:"near,omitempty"`
	Screened bool `json:"screened,omitempty"`
}

// atTable reports whether people are playing. A simulator answers at once and never rerolls, so it
// needs no record of how things stood.
func (f *Fight) atTable() bool { return f.log != nil }

// hold records in an action the present circumstances of its roll, unless it has them already.
func (f *Fight) hold(c *Combatant, a *Action) {
	if !f.atTable() || a.Held != nil {
		return
	}
	held := &Held{Turn: c.Turn, Near: f.near(c, a), Screened: f.behindCover(c, a)}
	for _, active := range c.Active {
		if needsTurns(active.Until) {
			held.Passing = append(held.Passing, active)
		}
	}
	if foe := f.opponent(a); foe != nil {
		held.FoeEase = f.foesConditionsByPool(c, foe, a)
	}
	a.Held = held
}

// foesConditionsByPool covers every Pool, since a defender has yet to choose one, and none, for an NPC's roll.
func (f *Fight) foesConditionsByPool(c, foe *Combatant, a *Action) map[content.Stat]int {
	byPool := map[content.Stat]int{}
	for _, stat := range [...]content.Stat{"", content.Might, content.Speed, content.Intellect} {
		if steps := f.foesConditions(c, foe, a, f.situation(c, a), stat); steps != 0 {
			byPool[stat] = steps
		}
	}
	return byPool
}

// asAsked returns a roller as it stood when its roll was asked for, to be read and not changed. Its
// wounds, and whatever it or the GM has added since, count as they are now.
func (f *Fight) asAsked(c *Combatant, a *Action) *Combatant {
	if a.Held == nil {
		return c
	}
	then := *c
	then.Turn = a.Held.Turn
	then.Active = slices.DeleteFunc(slices.Clone(c.Active), a.cameTooLate)
	for _, active := range a.Held.Passing {
		if then.Is(active.Name) == nil {
			then.Active = append(then.Active, active)
		}
	}
	then.effects = nil
	f.gather(&then)
	return &then
}

// changedSinceAsked reports whether asAsked would differ from a roller as it is now.
func (a *Action) changedSinceAsked(c *Combatant) bool {
	if a.Held == nil {
		return false
	}
	ended := func(active Active) bool { return c.Is(active.Name) == nil }
	return c.Turn != a.Held.Turn || slices.ContainsFunc(c.Active, a.cameTooLate) || slices.ContainsFunc(a.Held.Passing, ended)
}

// cameTooLate reports whether an ally's help began only after the attack that is being defended against.
func (a *Action) cameTooLate(active Active) bool {
	if !a.defends() || a.Target == game.Nobody || active.By == game.Nobody || !needsTurns(active.Until) {
		return false
	}
	return !slices.ContainsFunc(a.Held.Passing, func(held Active) bool { return held.Name == active.Name && held.By == active.By })
}
