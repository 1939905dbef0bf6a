package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
)

// A Turn is what a combatant has done with its one action.
type Turn struct {
	Acted bool `json:"acted,omitempty"`
	// Attacks counts those of this turn, all of them with Weapon if there are to be extra ones.
	Attacks int    `json:"attacks,omitempty"`
	Weapon  string `json:"weapon,omitempty"`
	Moved   int    `json:"moved,omitempty"`
}

// A cost is what a verb takes out of a turn.
type cost uint8

const (
	anAnswer      cost = iota // only to a prompt
	anyTime                   // free, on anyone's turn
	onOwnTurn                 // free
	betweenFights             // takes too long for a fight
	anAction
	anAttack // the action, unless an ability gives an extra one
)

// costOf adds the exceptions to a verb's usual cost.
func (f *Fight) costOf(c *Combatant, r rule, a *Action) cost {
	if a.Verb == Recover && a.Recovery != content.OneAction {
		return betweenFights
	}
	if a.Verb != Use {
		return r.cost
	}
	switch power := f.Catalog.Power(a.Item); {
	case power.Use == content.Lengthy:
		return betweenFights
	case c.sustains(a), power.Use == content.Enabler && (power.Attack != nil || power.Grants != nil && power.Grants.Until == content.TurnEnds):
		return onOwnTurn
	case power.Use == content.Action && (a.rolls() || !power.Enables()):
		return anAction
	}
	return anyTime
}

func (f *Fight) canAfford(c *Combatant, cost cost, a *Action) error {
	switch {
	case c.Down() && c.PC == nil:
		return game.Refuse("NPCs", "%s is defeated; only the GM can change that", c.Name)
	case c.Down():
		return game.Refuse("Wounds", "%s is dead; only the GM can change that", c.Name)
	case cost == anyTime:
		return nil
	case !f.Fighting():
		return f.Idle(c.ID)
	case cost == betweenFights:
		return game.Refuse("Actions", "there is no time for that in a fight; use \"end\" first")
	}
	if err := cmp.Or(f.Idle(c.ID), f.CheckTurn(&c.Figure)); err != nil || cost == onOwnTurn || !c.Turn.Acted {
		return err
	}
	if cost == anAttack && c.Turn.Attacks > 0 && c.Turn.Weapon == a.Item && c.Turn.Attacks <= f.foresee(c, a, content.ExtraAttacks) {
		return nil
	}
	return game.Refuse("Actions", "%s has already taken this turn's action; end the turn", c.Name)
}

func (f *Fight) pay(c *Combatant, cost cost, a *Action) {
	if cost < anAction {
		return
	}
	if c.Attacker = game.Nobody; !f.Fighting() {
		return
	}
	if c.Is(content.Guarding) != nil {
		f.clear(c, content.Guarding)
	}
	if c.Turn.Acted = true; cost == anAttack {
		c.Turn.Attacks, c.Turn.Weapon = c.Turn.Attacks+1, a.Item
	}
	if f.foresee(c, a, content.Swiftness) == 0 {
		f.hurry(c)
	}
}

// TurnLeft says what a combatant can still do in its turn.
func (f *Fight) TurnLeft(c *Combatant) string {
	switch {
	case !c.Turn.Acted:
		return "Action left"
	case c.Turn.Attacks > 0 && c.Turn.Attacks <= f.foresee(c, &Action{Verb: Attack, Item: c.Turn.Weapon}, content.ExtraAttacks):
		return "Extra attack left"
	}
	return "No action left"
}

// CanPassTurn refuses while whoever has the turn is in the middle of something. Defenses do not hold
// up the turns, so several players can be answering at once.
func (f *Fight) CanPassTurn() error {
	if !f.Fighting() {
		return f.Idle(game.Nobody)
	}
	return f.Idle(f.Turn())
}

// Next ends the current turn and starts the next one of anyone who is still up.
func (f *Fight) Next() error {
	if err := cmp.Or(f.CheckFighting(), f.CanPassTurn()); err != nil {
		return err
	}
	f.Who(f.Turn()).Attacker = game.Nobody
	f.expire(f.Who(f.Turn()), content.TurnEnds)
	if !slices.ContainsFunc(f.Order, func(id game.ID) bool { return !f.Who(id).Gone && !f.Who(id).Down() }) {
		return f.End()
	}
	for f.Advance(); f.Who(f.Turn()).Gone || f.Who(f.Turn()).Down(); {
		f.expire(f.Who(f.Turn()), content.NextTurn)
		f.Advance()
	}
	f.startTurn()
	return nil
}

func (f *Fight) startTurn() {
	c := f.Who(f.Turn())
	c.Turn = Turn{}
	f.log.Say(game.Turn, "Round %d: %s's turn.", f.Round, c.Name)
	f.expire(c, content.NextTurn)
	for i := range c.Active {
		if c.Active[i].Until == content.AfterNext {
			c.Active[i].Until = content.TurnEnds
		}
	}
}

// End stops the fight, and all that lasts no longer than it.
func (f *Fight) End() error {
	if err := cmp.Or(f.CheckFighting(), f.Idle(game.Nobody)); err != nil {
		return err
	}
	f.Disband()
	f.log.Say(game.Turn, "The fight is over.")
	for _, c := range f.Combatants {
		c.Turn, c.Attacker = Turn{}, game.Nobody
		f.expire(c, content.TurnEnds, content.NextTurn, content.AfterNext, content.FightEnds)
	}
	return nil
}
