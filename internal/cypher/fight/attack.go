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
	return f.Catalog.Items.Must(a.Item)
}

func (f *Fight) attackFacts(c *Combatant, a *Action) effect.Tags {
	if a.Verb == Use && (!a.rolls() || f.Catalog.Power(a.Item).Attack == nil) {
		return 0
	}
	near := a.Target == game.Nobody || f.Distance(&c.Figure, f.Figure(a.Target)) <= content.Immediate.Metres()
	weapon := f.weapon(a)
	if weapon == nil {
		return content.Attack | content.Melee.If(a.Verb == Use && a.Stat != content.Intellect && f.Catalog.Power(a.Item).Attack.Range == "")
	}
	bare := weapon.Name == content.BareHands
	return content.Attack | content.Melee.If(weapon.Range == "" || weapon.Plain && near) |
		content.Unarmed.If(bare) | content.Armed.If(!bare) | content.LightWeapon.If(weapon.Weapon == content.Light)
}

// canTarget refuses what cannot be attacked from where a combatant is. An NPC's reach is the GM's to judge.
func (f *Fight) canTarget(c *Combatant, a *Action, reach content.Range) error {
	switch target := f.Who(a.Target); {
	case target == c:
		return game.Refuse("Attacking", "%s needs someone else to attack", c.Name)
	case target.Down():
		return game.Refuse("Attacking", "%s is already down; choose another target", target.Name)
	case c.PC == nil:
		return nil
	case target.PC != nil:
		return game.Refuse("Attacking", "the rules do not cover one player character attacking another; use tasks and \"wound\"")
	case f.Distance(&c.Figure, &target.Figure) > reach.Metres():
		return game.Refuse("Range", "%s is %d m away; move within %d m first", target.Name, f.Distance(&c.Figure, &target.Figure), reach.Metres())
	default:
		a.Difficulty = target.NPC.Level
		return nil
	}
}

func (f *Fight) canAttack(c *Combatant, a *Action) error {
	if c.PC == nil {
		return cmp.Or(f.canTarget(c, a, ""), f.canPush(c, a))
	}
	weapon := f.weapon(a)
	if weapon == nil || weapon.Weapon == "" || weapon.Name != content.BareHands && !c.Owns(weapon.Name) {
		return game.Refuse("Weapons", "%s has no %s; attack with something that they have, or unarmed", c.Name, a.Item)
	}
	if a.Stat = cmp.Or(a.Stat, content.Speed); a.Stat == content.Might && !f.attackFacts(c, a).Has(content.Melee) {
		return game.Refuse("Attacking", "only a melee attack can use Might; leave it out")
	}
	return cmp.Or(f.canTarget(c, a, weapon.Range), f.canPush(c, a))
}

// attack starts an attack. An NPC never rolls: its target defends, unless the NPC is a friend attacking a foe.
func (f *Fight) attack(c *Combatant, a *Action) {
	target := f.Who(a.Target)
	if c.PC != nil || target.PC == nil && (!c.Foe || target.Foe) {
		a.Difficulty = target.NPC.Level
		f.attempt(c, a)
		return
	}
	defense := Action{Verb: Dodge, Actor: target.ID, Target: c.ID, Difficulty: c.NPC.Level, Severity: cmp.Or(a.Severity, c.NPC.Inflicts())}
	for _, mod := range a.Mods {
		defense.Mods = append(defense.Mods, Mod{-mod.Steps, mod.Reason})
	}
	f.log.Say(game.Plain, "%s attacks %s.", c.Name, target.Name)
	if target.Attacker = c.ID; target.PC == nil {
		f.attempt(target, &defense)
	} else {
		f.Agenda.Then(Step{Kind: stepDefense, Action: defense})
	}
}

// BaseDamage returns what an attack does before Effort and the die.
func (f *Fight) BaseDamage(c *Combatant, a *Action, explained bool) effect.Sum {
	const perWeight = 2
	damage := effect.NewSum(explained)
	switch weapon := f.weapon(a); {
	case c.PC == nil:
		damage.Add("its level", c.NPC.Level)
	case weapon != nil:
		damage.Add(weapon.Name, perWeight*weapon.Weapon.Steps())
	case a.Sustained:
		damage.Add(a.Item, f.Catalog.Power(a.Item).Attack.Sustain)
	default:
		damage.Add(a.Item, f.Catalog.Power(a.Item).Attack.Damage)
	}
	if damage.Total > 0 {
		c.effects.Apply(content.Damage, f.situation(c, a), &damage)
	}
	return damage
}

// damage returns what a hit would do. A natural 17 to 20 adds 1 to 4.
func (f *Fight) damage(c *Combatant, a *Action, d d20) effect.Sum {
	const perEffort, highRoll = 3, 16
	if a.Verb != Attack && a.Verb != Use {
		return effect.Sum{}
	}
	damage := f.BaseDamage(c, a, f.log != nil)
	if damage.Total > 0 && c.PC != nil {
		damage.Add("Effort", perEffort*(a.DamageEffort+a.FreeDamage))
		damage.Add("high roll", max(0, d.face-highRoll))
	}
	return damage
}

func (f *Fight) landAttack(c *Combatant, a *Action, hit bool, damage effect.Sum) {
	if hit && damage.Total > 0 {
		if a.Target != game.Nobody {
			f.harm(c, f.Who(a.Target), damage)
		} else if f.log != nil {
			f.log.Show("%s = %d damage", damage.String(), damage.Total)
		}
	}
	if a.Verb == Use {
		f.landPower(c, a, hit)
	}
}

// harm takes damage off an NPC's health, less its Armor.
func (f *Fight) harm(by, npc *Combatant, damage effect.Sum) {
	before, through := npc.Health, max(0, damage.Total-npc.NPC.Armor)
	if npc.Health = max(0, before-through); through > 0 {
		f.log.Say(game.Harm, "%s takes damage.", npc.Name)
	} else {
		f.log.Say(game.Plain, "%s's Armor holds.", npc.Name)
	}
	if f.log != nil {
		f.log.Confide(by.Foe, "%s = %d damage", damage.String(), damage.Total)
		f.log.Confide(by.Foe || npc.Foe, "%d − Armor %d = %d; health %d → %d", damage.Total, npc.NPC.Armor, through, before, npc.Health)
	}
	if before > 0 && npc.Down() {
		f.log.Say(game.Harm, "%s is defeated.", npc.Name)
	}
}
