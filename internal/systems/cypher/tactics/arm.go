package tactics

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// An arm is a weapon or a power's attack, with a Pool to attack from.
type arm struct {
	name  string
	stat  content.Stat
	band  content.Range
	reach int
	// technique is nil for a weapon.
	technique *technique
	// several is set if it may take more than one target, and free if it takes no action.
	several, free bool
}

func (m *arm) action(c *fight.Combatant) fight.Action {
	if m.technique != nil {
		return fight.Action{Verb: fight.Use, Actor: c.ID, Item: m.name, Stat: m.stat, Push: fight.Push{As: m.technique.as}}
	}
	return fight.Action{Verb: fight.Attack, Actor: c.ID, Item: m.name, Stat: m.stat}
}

// assault returns a power's attack, or nil for a weapon.
func (m *arm) assault() *content.Assault {
	if m.technique == nil {
		return nil
	}
	return m.technique.power.Attack
}

func (k *kit) longestReach() (metres int) {
	for i := range k.arms {
		metres = max(metres, k.arms[i].reach)
	}
	return metres
}

func (k *kit) addArm(f *fight.Fight, c *fight.Combatant, m arm) {
	m.reach = max(m.reach, m.band.Metres())
	if !slices.Contains(k.arms, m) {
		k.arms = append(k.arms, m)
		a := m.action(c)
		a.Difficulty = 1 // so that a power counts as aimed
		k.facts |= f.Facts(c, &a)
	}
}

func (k *kit) addWeapons(f *fight.Fight, c *fight.Combatant) {
	for _, name := range c.Weapons() {
		weapon := c.Item(name)
		k.weaponKind = cmp.Or(k.weaponKind, weapon.AttackKind())
		k.addArm(f, c, arm{name: name, stat: content.Speed, band: weapon.Range, several: weapon.Area})
		if weapon.Range == "" {
			k.addArm(f, c, arm{name: name, stat: content.Might})
		} else {
			k.facts |= content.Ranged
		}
	}
}

// addArms adds a power's attack, if it does anything to a foe.
func (k *kit) addArms(f *fight.Fight, c *fight.Combatant, power *content.Power) {
	attack := power.Attack
	if attack == nil || k.placeOf(power) != nil || power.Supposes(content.ForFollower) {
		return
	}
	for _, tq := range techniquesOf(f, c, power) {
		marks := power.Grants != nil && power.Grants.OnHit && len(tq.effects) > 0
		leaves := tq.rider != nil && (len(tq.rider.Effects) > 0 || power.Supposes(content.HalfFail))
		if attack.Damage+attack.EffortDamage == 0 && !marks && !leaves && !attack.Redirects && power.Handler != content.Incite {
			continue
		}
		if attack.Lasting {
			tq.drawn = true
			tq.extra = attack.Cost
			tq.loss = 0
		}
		if !marks && !power.FeedsAttack() {
			tq.setEffects(nil)
		}
		m := arm{name: power.Name, stat: attack.Stat, band: attack.Range, technique: tq, free: power.Use == content.Enabler && !attack.Lasting}
		m.several = attack.Area || c.MostTargets(power, 0) > 1
		if attack.Around {
			m.reach = attack.Radius
		}
		k.addArm(f, c, m)
		k.counters = k.counters || attack.Redirects
		k.castsSpells = k.castsSpells || attack.Stat == content.Intellect && c.Price(power) > 0
	}
}
