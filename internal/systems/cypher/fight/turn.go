package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// A Turn is what a combatant has done in this round.
type Turn struct {
	Timing content.Timing `json:"timing,omitempty"`
	Begun  bool           `json:"begun,omitempty"`
	// Delayed lets it act at any moment in the rest of the round.
	Delayed bool `json:"delayed,omitempty"`
	Acted   bool `json:"acted,omitempty"`
	// Over is set once its turn has been passed on, whatever it did.
	Over bool `json:"over,omitempty"`
	// Barred is the latest foe that it has tried to bar.
	Barred game.ID `json:"barred,omitempty"`
	// Extra counts the actions beyond its one.
	Extra   int  `json:"extra,omitempty"`
	Hit     bool `json:"hit,omitempty"`
	Felled  bool `json:"felled,omitempty"`
	Rerolls int  `json:"rerolls,omitempty"`
	// Attacks counts those of its latest action, the last of them with Weapon.
	Attacks int    `json:"attacks,omitempty"`
	Weapon  string `json:"weapon,omitempty"`
	Moved   int    `json:"moved,omitempty"`
}

// A cost is what a verb takes out of a turn.
type cost uint8

const (
	anAnswer      cost = iota // only to a prompt
	aRevision                 // of a roll, even by someone whom it has killed
	anyTime                   // free, on anyone's turn
	onOwnTurn                 // free
	betweenFights             // takes too long for a fight
	anAction
	anAttack // the action, unless an ability gives an extra one
)

// costOf adds the exceptions to a verb's usual cost.
func (f *Fight) costOf(c *Combatant, r *action, a *Action) cost {
	if a.Verb == Recover && !c.RecoversInAnAction(a.Recovery) {
		return betweenFights
	}
	if a.Verb == Attack && c.PC != nil && a.Target == c.Attacker && f.totalWithPowers(c, a, content.Counterattack) > 0 {
		return anyTime
	}
	if a.Verb == Move && f.sidestep(c) > 0 {
		return anyTime
	}
	if a.Verb != Use {
		return r.Cost
	}
	switch power := c.Power(a.Item); {
	case f.Invoking(c, power):
		return anAction
	case a.drawsOn(power):
		return anAttack
	case power.Use == content.Lengthy:
		return betweenFights
	case power.Attack != nil && power.Attack.Redirects:
		return anyTime
	case f.sustains(c, a), power.Use == content.Enabler && (power.Attack != nil && !power.Arms() || power.Grants != nil && power.Grants.Until == content.TurnEnds):
		return onOwnTurn
	case power.Use == content.Action && a.rolls():
		return anAttack
	case power.Use == content.Action && !power.Enables():
		return anAction
	}
	return anyTime
}

func (f *Fight) canSpendTurn(c *Combatant, cost cost, a *Action) error {
	switch {
	case c.Down() && c.PC == nil:
		return game.Refuse("NPCs", "%s is defeated; only the GM can change that", c.Name)
	case c.Down():
		return game.Refuse("Wounds", "%s is dead; only the GM can change that", c.Name)
	case cost == anyTime:
		return nil
	case !f.Fighting() && cost != betweenFights && a.Verb != Recover && c.has(content.Helpless) && c.has(content.Stunned):
		return f.canAct(c)
	case !f.Fighting():
		return f.Idle(c.ID)
	case cost == betweenFights:
		return f.Forbid("Actions", "there is no time for that in a fight; use \"end\" first")
	}
	if err := f.Idle(c.ID); err != nil {
		return err
	}
	if !c.Turn.Delayed && f.Turn() != c.ID {
		return f.CheckTurn(&c.Token)
	}
	switch {
	case c.has(content.Stunned) && (a.Verb != Recover || a.Item == ""): // it may still throw that off
		return f.canAct(c)
	case cost == onOwnTurn:
		return nil
	case c.Turn.Acted && !f.isExtraAttack(c, cost, a) && c.Turn.Extra >= f.totalWithPowers(c, a, content.ExtraActions):
		return f.Forbid("Actions", "%s has already taken this turn's action; end the turn", c.Name)
	}
	return f.canTime(c, a)
}

func (f *Fight) isExtraAttack(c *Combatant, cost cost, a *Action) bool {
	if cost != anAttack || c.Turn.Attacks == 0 {
		return false
	}
	for _, name := range a.Using { // as when it is used by itself, it must suit the attack that it follows
		if power := c.Power(name); power.Gives(content.ExtraAttacks) && power.Grants.Until == content.TurnEnds && !f.followsAttack(c, power) {
			return false
		}
	}
	return c.Turn.Attacks <= f.totalWithPowers(c, a, content.ExtraAttacks)
}

// usesUpExtraAttack reports whether an attack comes from a power that ends with its roll. The turn does not count such an
// attack, or it would take the place of one that another power gives.
func (f *Fight) usesUpExtraAttack(c *Combatant, a *Action) bool {
	givesOne := func(power *content.Power) bool {
		return power != nil && power.Gives(content.ExtraAttacks) && power.Grants.Until == content.NextRoll && f.bearsOn(power.Grants.Effects, c, a)
	}
	return slices.ContainsFunc(a.Using, func(name string) bool { return givesOne(c.Power(name)) }) ||
		slices.ContainsFunc(c.Active, func(active Active) bool { return givesOne(f.powerOf(&active)) })
}

// sameAttack returns an attack like a combatant's latest.
func (f *Fight) sameAttack(c *Combatant) Action {
	if power := c.Power(c.Turn.Weapon); power != nil && power.Attack != nil && c.Item(power.Name) == nil {
		return Action{Verb: Use, Actor: c.ID, Item: power.Name, Stat: power.Attack.Stat, Difficulty: 1}
	}
	return Action{Verb: Attack, Actor: c.ID, Item: c.Turn.Weapon}
}

func (f *Fight) spendTurn(c *Combatant, cost cost, a *Action) {
	if cost > aRevision {
		c.Deeds++
	}
	if cost > anyTime {
		f.closeOpenings()
	}
	if cost < anAction {
		return
	}
	c.Attacker = game.Nobody
	if !f.Fighting() {
		return
	}
	if c.Is(content.Guarding) != nil {
		f.log.Report(game.Plain, game.Result{Kind: text.Stop, Actor: c.Ref(), With: content.Guarding})
		f.clear(c, content.Guarding)
	}
	if c.Turn.Acted && !f.isExtraAttack(c, cost, a) {
		c.Turn.Extra++
		c.Turn.Attacks = 0
		f.useCharges(c, func(power *content.Power, _ *Active) bool { return power.Gives(content.ExtraActions) })
	}
	if f.timing(c, a) == content.Last {
		f.goLast(c)
	}
	c.Turn.Acted = true
	if cost == anAttack {
		c.Turn.Weapon = a.Item
		if c.Turn.Attacks == 0 || !f.usesUpExtraAttack(c, a) {
			c.Turn.Attacks++
		}
	}
	if c.Turn.Moved > 0 && f.totalWithPowers(c, a, content.Swiftness) == 0 {
		f.hurry(c)
	}
}

// TurnLeft says what a combatant can still do in its turn.
func (f *Fight) TurnLeft(c *Combatant) string {
	switch {
	case c.has(content.Stunned):
		return "Turn lost"
	case c.Turn.Timing == content.First && f.Phase == followUps:
		return "Follow-up"
	case c.Turn.Timing == content.First && !c.Turn.Acted && c.Turn.Moved > 0 && !c.has(content.Swiftness):
		return "No action left"
	case !c.Turn.Acted && c.Turn.Timing != content.Normal:
		return names.Capital(c.Turn.Timing) + " action left"
	case !c.Turn.Acted, c.Turn.Extra < c.Sum(content.ExtraActions, false).Total:
		return "Action left"
	case f.isExtraAttack(c, anAttack, new(f.sameAttack(c))):
		return "Extra attack left"
	}
	return "No action left"
}
