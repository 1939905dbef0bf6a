package fight

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// A Turn is what a combatant has done with its one Move Action and one Action.
type Turn struct {
	Acted bool `json:"acted,omitempty"`
	// SecondAttack is set between the two attacks of ROF 2.
	SecondAttack bool `json:"second_attack,omitempty"`
	NetActions   int  `json:"net_actions,omitempty"`
	// Moved is the metres of movement spent, and Run how many more running has given.
	Moved  int `json:"moved,omitempty"`
	Run    int `json:"run,omitempty"`
	OnFoot int `json:"on_foot,omitempty"`
	// Rooted is set when the Move Action is lost or over.
	Rooted bool `json:"rooted,omitempty"`
	// Driven is set once it has driven, and Rammed is the pedestrian whom it last drove at.
	Driven bool    `json:"driven,omitempty"`
	Rammed game.ID `json:"rammed,omitempty"`
	// Hits are its latest melee hits, for the combinations of the martial arts.
	Hits [2]Hit `json:"hits,omitzero"`
}

// Between is what carries over from one of a combatant's turns to the next.
type Between struct {
	// Stunned loses the next Action, and Dizzy the next Move Action.
	Stunned bool `json:"stunned,omitempty"`
	Dizzy   bool `json:"dizzy,omitempty"`
	// Struck is set once a melee attack has hit it since its last turn.
	Struck bool `json:"struck,omitempty"`
	// Evaded is set between dodging an area attack and its damage.
	Evaded bool `json:"evaded,omitempty"`
	// These are the latest rounds in which it hit, and was hurt.
	HitIn  int `json:"hit_in,omitempty"`
	HurtIn int `json:"hurt_in,omitempty"`
}

// A cost is what a verb takes out of a turn.
type cost uint8

const (
	anAnswer      cost = iota // only to a prompt
	unwilled                  // happens even to the helpless
	anyTime                   // free, on anyone's turn
	onOwnTurn                 // free
	betweenFights             // takes too long for a fight
	anAction
	anAttack
	aQuickAttack // half of the Action, at ROF 2
	aNetAction
)

// costOf adds the exceptions to a verb's usual cost. While its skill or weapon is still to be chosen, it is the least that it could be.
func (f *Fight) costOf(c *Combatant, r *action, a *Action) cost {
	switch a.Verb {
	case Attack:
		return attackCost(c.Weapon(a.Weapon), a.Aim != "" || a.Autofire)
	case Check:
		if a.Skill == "" {
			return aNetAction
		}
		if skill, _, _ := c.Skill(f.Catalog, a.Skill); skill == nil || skill.Net {
			return aNetAction
		}
	case SpecialMove:
		if a.Item == "" || f.Catalog.Moves.Must(a.Item).Free {
			return onOwnTurn
		}
	case Reload:
		if w := c.Weapon(a.Weapon); w != nil && w.Profile.Capacity == 0 { // only picks the next arrow or grenade
			return onOwnTurn
		}
	case Install, Uninstall:
		if a.Item == "" || f.isChip(a.Item) {
			return anAction
		}
	case Draw, Drop:
		if w := c.Weapon(a.Weapon); w != nil && w.Profile.Shield > 0 && !w.Profile.Innate {
			return anAction
		}
	case Drive, Ramming:
		if f.needsControlCheck(c) {
			return anAction
		}
	case Stow:
		if w := c.Weapon(a.Weapon); w == nil || w.Profile.Innate {
			return onOwnTurn
		}
	default:
	}
	return r.Cost
}

// attackCost returns whether an attack can share the Action with a second one. The weapon is nil until it is chosen.
func attackCost(w *Carried, aimedOrBurst bool) cost {
	if w != nil && w.Profile.ROF >= 2 && !aimedOrBurst {
		return aQuickAttack
	}
	return anAttack
}

func (f *Fight) canAfford(c *Combatant, cost cost, a *Action) error {
	var waiting error
	if f.Fighting() && cost != unwilled {
		waiting = f.Idle()
	} else {
		waiting = f.Idle(a.Actor, a.Target)
	}
	switch {
	case waiting != nil:
		return waiting
	case c.Dead:
		return game.Refuse("Death Saves", "%s is dead; only the GM can change that", c.Name)
	case cost != unwilled && f.Helpless(c):
		return f.Forbid("Unconscious", "%s is unconscious; wait until they come round", c.Name)
	case !f.Fighting() || cost <= anyTime:
		return nil
	case cost == betweenFights:
		return f.Forbid("Actions", "there is no time for that in a fight; use \"end\" first")
	}
	if err := f.CheckTurn(&c.Token); err != nil || cost == onOwnTurn {
		return err
	}
	if !c.Turn.Acted {
		return f.canStayInTheOpen(c, a.Verb)
	}
	switch {
	case cost == aNetAction && c.Turn.NetActions > 0 && c.Turn.NetActions < f.NetActions(c):
		return nil
	case c.Turn.allows(cost):
		return nil
	case cost == anAttack && c.Turn.SecondAttack:
		return f.Forbid("Rate of Fire", "that takes a whole Action, and %s has half of one left; attack with a ROF 2 weapon", c.Name)
	}
	return f.Forbid("Actions", "%s has no Action left this turn; move, or end the turn", c.Name)
}

// allows reports whether enough of the Action is left for something.
func (t *Turn) allows(cost cost) bool { return !t.Acted || t.SecondAttack && cost == aQuickAttack }

func (f *Fight) pay(c *Combatant, cost cost) {
	if !f.Fighting() || cost < anAction {
		return
	}
	if cost == aNetAction {
		c.Turn.NetActions++
	}
	c.Turn.SecondAttack = !c.Turn.Acted && cost == aQuickAttack
	c.Turn.Acted = true
}

// TurnLeft says what a combatant can still do in its turn, to someone who may or may not know its numbers.
func (f *Fight) TurnLeft(c *Combatant, known bool) string {
	action := "Action"
	switch net := f.NetActions(c) - c.Turn.NetActions; {
	case c.Turn.SecondAttack:
		action = "Second attack"
	case c.Turn.NetActions > 0 && net > 0:
		action = fmt.Sprintf("%d NET Actions", net)
	case c.Turn.Acted:
		action = "No Action"
	}
	if !known { // the metres would give away its MOVE
		return action + " left"
	}
	return fmt.Sprintf("%s and %d m left", action, f.MetresLeft(c))
}
