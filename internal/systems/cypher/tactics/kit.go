package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A kit is the weapons and abilities of a player character's that tactics know how to use. No trial changes it.
type kit struct {
	arms []arm
	// Its boosts are enablers, of which an attack or a defense can use one. Its wards are lasting powers that are started by
	// themselves.
	attackBoosts, defenseBoosts []boost
	wards                       []*content.Power
}

// An arm is a weapon or an ability, with a Pool to attack from.
type arm struct {
	name  string
	stat  content.Stat
	reach int
	power *content.Power
}

// A boost is an enabler, or none.
type boost struct {
	power *content.Power
	using []string // its name, made once
	again bool     // it gives an extra attack
}

func (m *arm) action(c *fight.Combatant) fight.Action {
	if m.power != nil {
		return fight.Action{Verb: fight.Use, Actor: c.ID, Item: m.name, Stat: m.stat}
	}
	return fight.Action{Verb: fight.Attack, Actor: c.ID, Item: m.name, Stat: m.stat}
}

func (t *Tactician) pack() {
	for _, c := range t.f.Combatants[len(t.kits):] {
		t.kits = append(t.kits, kitOf(t.f, c))
	}
}

// Plays lists the abilities that a combatant's tactic can use.
func Plays(f *fight.Fight, c *fight.Combatant) []*content.Power {
	k := kitOf(f, c)
	plays := k.wards
	for _, m := range k.arms {
		plays = append(plays, m.power)
	}
	for _, b := range slices.Concat(k.attackBoosts, k.defenseBoosts) {
		plays = append(plays, b.power)
	}
	return slices.DeleteFunc(plays, func(p *content.Power) bool { return p == nil })
}

func kitOf(f *fight.Fight, c *fight.Combatant) kit {
	k := kit{attackBoosts: []boost{{}}, defenseBoosts: []boost{{}}}
	if c.PC == nil || c.Tactic == encounter.Passive {
		return k
	}
	k.arms = armsOf(c)
	for i, power := range c.PC.Abilities {
		if slices.Index(c.PC.Abilities, power) < i || !plain(power) {
			continue
		}
		attacks := slices.ContainsFunc(k.arms, func(m arm) bool { return f.Serves(c, new(m.action(c)), power) })
		defends := slices.ContainsFunc(defenses[:], func(d defense) bool {
			return f.Serves(c, &fight.Action{Verb: d.verb, Actor: c.ID, Stat: d.stat}, power)
		})
		b := boost{power, []string{power.Name}, power.Gives(content.ExtraAttacks)}
		switch until := power.Grants.Until; {
		case !attacks && !defends:
		case until == content.FightEnds || slices.Contains(content.Recoveries[:], until):
			k.wards = append(k.wards, power)
		case !power.Enables():
		case attacks && (until == content.NextRoll || until == content.TurnEnds):
			k.attackBoosts = append(k.attackBoosts, b)
		case defends && until == content.NextRoll:
			k.defenseBoosts = append(k.defenseBoosts, b)
		}
	}
	return k
}

func armsOf(c *fight.Combatant) (arms []arm) {
	add := func(m arm) {
		if !slices.Contains(arms, m) {
			arms = append(arms, m)
		}
	}
	for _, name := range append(c.Possessions(), content.BareHands) {
		if weapon := c.Item(name); weapon != nil && weapon.Weapon != "" && !weapon.Area {
			add(arm{name, content.Speed, weapon.Range.Metres(), nil})
			if weapon.Range == "" {
				add(arm{name, content.Might, weapon.Range.Metres(), nil})
			}
		}
	}
	for _, power := range c.PC.Abilities {
		if a := power.Attack; power.Use == content.Action && a != nil && a.Damage > 0 && !a.Lasting && !a.Area && !power.Situational &&
			len(power.Needs)+len(power.Options)+len(power.Wounds) == 0 && (power.Cost == 0 || slices.Contains(power.Pools, a.Stat)) {
			add(arm{power.Name, a.Stat, a.Range.Metres(), power})
		}
	}
	return arms
}

// plain reports whether a power only helps its user's attacks or defenses, with no condition that the table must judge. A
// power with neither a cost nor a limit is taken to depend on such a condition.
func plain(p *content.Power) bool {
	const unmet = content.Transformed | content.LastAction | content.Struck | content.HasDefended | content.MarkedFoe | content.WithEffort
	if p.Grants == nil || p.Use != content.Action && p.Use != content.Enabler || p.Reminder != "" || p.Cost == 0 && p.OncePer == "" ||
		p.Attack != nil || p.Handler != "" || p.Recurs() || p.To == content.ToAlly || p.Timing != content.Normal || p.Situational ||
		len(p.Options)+len(p.Wounds)+len(p.Grants.With)+len(p.Grants.Reminder) > 0 || p.NeedsTags&unmet != 0 || p.SplitsAttack() {
		return false
	}
	helpful := []effect.Target{content.Ease, content.Assets, content.FreeEffort, content.Damage, content.Piercing, content.ExtraAttacks, content.Thorns}
	return !slices.ContainsFunc(p.Grants.Effects, func(e effect.Effect) bool {
		return !slices.Contains(helpful, e.Target) || e.When&unmet != 0 || e.Amount <= 0 && !p.Gives(content.ExtraAttacks)
	})
}
