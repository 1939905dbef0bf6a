package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/cypher/character"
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

// near is true too of an action that has no target yet.
func (f *Fight) near(c *Combatant, a *Action) bool {
	return a.Target == game.Nobody || f.Distance(&c.Figure, f.Figure(a.Target)) <= content.Immediate.Metres()
}

func (f *Fight) attackFacts(c *Combatant, a *Action) effect.Tags {
	facts, melee := content.Attack, f.near(c, a)
	if assault := f.assault(a); assault != nil {
		melee = a.Stat != content.Intellect && assault.Range == ""
		facts |= content.ByPower | content.Area.If(assault.Area || len(a.Others) > 0 || a.Area)
	} else if weapon := f.weapon(a); weapon != nil {
		bare := weapon.Name == content.BareHands
		melee = weapon.Range == "" || weapon.Plain && melee
		facts |= weapon.Tags | content.Unarmed.If(bare) | content.Armed.If(!bare) | content.Thrown.If(!melee && weapon.Family != "")
	}
	if foe := f.opponent(a); foe != nil {
		facts |= content.HurtFoe.If(foe.Health < foe.NPC.MaxHealth())
	}
	return facts | content.Melee.If(melee) | content.Ranged.If(!melee)
}

// canTarget refuses what cannot be attacked from where a combatant is. An NPC's reach is the GM's to judge.
func (f *Fight) canTarget(c *Combatant, a *Action, reach content.Range) error {
	if c.Pacified() {
		if err := f.Forbid("Conditions", "%s is kept from attacking by %s", c.Name, c.effects.Source(content.Pacified, effect.Situation{})); err != nil {
			return err
		}
	}
	if c.PC != nil {
		reach = reach.Farther(f.foresee(c, a, content.Reach))
	}
	for i := -1; i < len(a.Others); i++ {
		target := f.Who(a.Target)
		if i >= 0 {
			target = f.Who(a.Others[i])
		}
		switch metres := f.Distance(&c.Figure, &target.Figure); {
		case target == c:
			return game.Refuse("Attacking", "%s needs someone else to attack", c.Name)
		case target.Down() && !target.NPC.Object, target.Destroyed():
			return game.Refuse("Attacking", "%s is already down; choose another target", target.Name)
		case c.PC != nil && target.PC != nil:
			return game.Refuse("Attacking", "the rules do not cover one player character attacking another; use tasks and \"wound\"")
		case f.Walled(c.At, target.At):
			if err := f.Forbid("Cover", "a wall is between %s and %s; move to get a line of sight", c.Name, target.Name); err != nil {
				return err
			}
		case c.PC != nil && metres > reach.Metres():
			if err := f.Forbid("Range", "%s is %d m away; move within %d m first", target.Name, metres, reach.Metres()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Fight) canAttack(c *Combatant, a *Action) error {
	if c.PC == nil {
		return cmp.Or(f.canTarget(c, a, ""), f.heedsLure(c, a), f.canPush(c, a))
	}
	weapon := f.weapon(a)
	switch a.Stat = cmp.Or(a.Stat, content.Speed); {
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
		if f.attempt(c, a); f.weapon(a).Area {
			f.loseItem(c, a.Item)
		}
		return
	}
	f.assail(c, a, f.Who(a.Target))
	for _, other := range a.Others { // each defends in their own time
		f.run()
		f.Agenda.Begin()
		f.assail(c, a, f.Who(other))
	}
}

// assail is an NPC's attack on one target. It never rolls: the target defends, unless a friend is attacking a foe.
func (f *Fight) assail(c *Combatant, a *Action, target *Combatant) {
	if target.PC == nil && (!c.Foe || target.Foe || target.NPC.Object) {
		own := *a
		own.Target, own.Others = target.ID, nil
		f.attempt(c, &own)
		return
	}
	severity := cmp.Or(a.Severity, c.NPC.Inflicts()).Index() + c.Sum(content.WoundDealt, false).Total
	defense := Action{
		Verb: Dodge, Actor: target.ID, Target: c.ID, Difficulty: c.Level(character.AtAttack), Severity: severityAt(severity),
		Area: a.Area || len(a.Others) > 0, Drains: a.Drains, Points: a.Points,
	}
	if a.Stat != "" {
		defense.Verb, defense.Stat, defense.Defends = Try, a.Stat, true
	}
	for _, mod := range a.Mods {
		defense.Mods = append(defense.Mods, Mod{-mod.Steps, mod.Reason})
	}
	for _, name := range a.Given {
		if steps := -f.Catalog.Modifiers.Must(name).Steps; steps > 0 || !f.ignores(target, &defense, name) {
			defense.Mods = append(defense.Mods, Mod{steps, name})
		}
	}
	f.log.Say(game.Plain, "%s attacks %s.", c.Name, target.Name)
	if target.Attacker, target.Blow = c.ID, ""; target.PC == nil && !target.has(content.Helpless) {
		f.attempt(target, &defense)
	} else {
		f.Agenda.Then(Step{Kind: stepDefense, Action: defense})
	}
}

// sure reports whether an attack hits without a roll.
func (f *Fight) sure(a *Action) bool {
	assault, foe := f.assault(a), f.opponent(a)
	return assault != nil && assault.Automatic || a.attacks() && foe != nil && foe.has(content.Helpless)
}
