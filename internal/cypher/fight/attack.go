package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/game"
)

// weapon returns what a player character's attack is made with, or nil.
func (f *Fight) weapon(a *Action) *content.Item {
	if a.Verb != Attack {
		return nil
	}
	return f.Who(a.Actor).Item(a.Item)
}

// assault returns the attack of the power that an action uses, or nil.
func (f *Fight) assault(a *Action) *content.Assault {
	if a.Verb != Use || !a.rolls() {
		return nil
	}
	return f.Who(a.Actor).Power(a.Item).Attack
}

// canTarget refuses what cannot be attacked from where a combatant is. An NPC's reach is the GM's to judge.
func (f *Fight) canTarget(c *Combatant, a *Action, reach content.Range) error {
	if c.Pacified() {
		if err := f.Forbid("Conditions", "%s is kept from attacking by %s", c.Name, c.effects.Source(content.Pacified, effect.Situation{})); err != nil {
			return err
		}
	}
	if c.PC != nil {
		reach = reach.Farther(f.totalWithPowers(c, a, content.Reach))
	}
	if err := f.canReach(c, f.Who(a.Target), reach); err != nil {
		return err
	}
	for _, other := range a.Others {
		if err := f.canReach(c, f.Who(other), reach); err != nil {
			return err
		}
	}
	return nil
}

func (f *Fight) canReach(c, target *Combatant, reach content.Range) error {
	switch metres := f.Distance(&c.Figure, &target.Figure); {
	case target == c:
		return game.Refuse("Attacking", "%s needs someone else to attack", c.Name)
	case target.Down() && !target.NPC.Object, target.Destroyed():
		return game.Refuse("Attacking", "%s is already down; choose another target", target.Name)
	case c.PC != nil && target.PC != nil:
		return game.Refuse("Attacking", "the rules do not cover one player character attacking another; use tasks and \"wound\"")
	case f.Walled(c.At, target.At):
		return f.Forbid("Cover", "a wall is between %s and %s; move to get a line of sight", c.Name, target.Name)
	case c.PC != nil && metres > reach.Metres():
		return f.Forbid("Range", "%s is %d m away; move within %d m first", target.Name, metres, reach.Metres())
	}
	return nil
}

func (f *Fight) canAttack(c *Combatant, a *Action) error {
	if c.PC == nil {
		return cmp.Or(f.canTarget(c, a, ""), f.heedsDrawnAttack(c, a), f.canPush(c, a))
	}
	weapon := f.weapon(a)
	a.Stat = cmp.Or(a.Stat, content.Speed)
	switch {
	case weapon == nil || weapon.Weapon == "" || weapon.Name != content.BareHands && !c.Owns(weapon.Name):
		return game.Refuse("Weapons", "%s has no %s; attack with something that they have, or unarmed", c.Name, a.Item)
	case a.Stat == content.Might && !f.attackFacts(c, a).Has(content.Melee):
		return game.Refuse("Attacking", "only a melee attack can use Might; leave it out")
	case len(a.Others) > 0 && !weapon.Area:
		return game.Refuse("Attacking", "%s attacks one target at a time; name only one", weapon.Name)
	}
	return cmp.Or(f.canTarget(c, a, weapon.Range), f.canPush(c, a))
}

func (f *Fight) attack(c *Combatant, a *Action) {
	if c.PC != nil {
		f.attempt(c, a)
		if f.weapon(a).Area {
			f.loseItem(c, a.Item)
		}
		return
	}
	f.npcAttack(c, a, f.Who(a.Target))
	for _, other := range a.Others { // each defends in their own time
		f.run()
		f.Agenda.Begin()
		f.npcAttack(c, a, f.Who(other))
	}
}

// hitsWithoutRoll is true of an automatic attack, and of any on the helpless.
func (f *Fight) hitsWithoutRoll(a *Action) bool {
	assault, foe := f.assault(a), f.opponent(a)
	return assault != nil && assault.Automatic || a.attacks() && foe != nil && foe.has(content.Helpless)
}
