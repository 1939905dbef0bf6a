package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// This file has the powers that give another: a cypher that is prepared or made beforehand, or an ability that is borrowed.

// A making is a cypher, with the ability that it was made by.
type making struct{ maker, cypher *content.Power }

// bestOf returns whichever of some powers does the most in a fight, or nil if none does anything.
func (k *kit) bestOf(powers []*content.Power) (best *content.Power) {
	most := float32(0)
	for _, power := range powers {
		worth := float32(0)
		if power.Attack != nil {
			worth = float32(power.Attack.Damage)
		} else if power.Recurs() {
			worth = k.gainOf(power.Grants.Brought.Effects)
		}
		if worth > most && isUsable(power) {
			best, most = power, worth
		}
	}
	return best
}

// toCome notes in the kit, and lists, the powers that some of a combatant's own would give it.
func (k *kit) toCome(f *fight.Fight, c *fight.Combatant, own []*content.Power) (powers []*content.Power) {
	for _, power := range own {
		if cypher := k.bestToMake(f, c, power); cypher != nil {
			k.made = append(k.made, making{power, cypher})
			powers = append(powers, cypher)
		}
		if power.Supposes(content.Borrow) {
			k.borrowed = k.bestToBorrow(f, c)
		}
	}
	if k.borrowed != nil {
		powers = append(powers, k.borrowed)
	}
	return powers
}

func (k *kit) bestToMake(f *fight.Fight, c *fight.Combatant, maker *content.Power) *content.Power {
	var cyphers []*content.Power
	for _, grade := range maker.Makes {
		for _, cypher := range f.Catalog.Cyphers.All {
			if _, listed := cypher.D100[grade.Table]; listed && c.PC.Tier >= grade.Tier {
				cyphers = append(cyphers, cypher)
			}
		}
	}
	return k.bestToGain(cyphers)
}

// bestToGain returns the power with the best attack or, if none has one, the power whose effects do most whoever the foe is.
// It returns nil if none does anything.
func (k *kit) bestToGain(powers []*content.Power) (best *content.Power) {
	if best = k.bestOf(powers); best != nil && best.Attack != nil {
		return best
	}
	most := float32(0)
	for _, power := range powers {
		if gain := k.steadyGain(power); gain > most {
			best, most = power, gain
		}
	}
	return best
}

// steadyGain returns what a power's effects are worth in each round, if they last and depend on nothing.
func (k *kit) steadyGain(power *content.Power) float32 {
	switch grants := power.Grants; {
	case power.Situational, len(power.Against)+len(power.Suppose) > 0:
		return 0
	case grants == nil || grants.Until.Length() < 0:
		return k.gainOf(power.Effects)
	case drawnOn(power) != nil:
		return k.gainOf(grants.Effects) + k.gainOf(grants.Brought.Effects)
	default:
		return k.gainOf(grants.Effects)
	}
}

// bestToBorrow returns the best ability that a combatant lacks, of those in its focus up to one tier above its own, or nil.
func (k *kit) bestToBorrow(f *fight.Fight, c *fight.Combatant) *content.Power {
	var abilities []*content.Power
	for _, focus := range c.PC.Trees() {
		for _, branch := range focus.Branches() {
			ability := f.Catalog.Abilities.Must(branch.Ability)
			standsAlone := len(ability.Needs)+len(ability.Options) == 0 && ability.Has+ability.During == ""
			if branch.Tier <= c.PC.Tier+1 && c.PC.Copies(ability.Name) == 0 && standsAlone {
				abilities = append(abilities, ability)
			}
		}
	}
	return k.bestToGain(abilities)
}

// borrowingGain returns what the borrowed ability is worth in each round.
func (k *kit) borrowingGain() float32 {
	const opening = 1.5
	if k.borrowed == nil {
		return 0
	}
	return max(opening, k.steadyGain(k.borrowed))
}

// bringMade gives a combatant the cyphers that it would have made, as far as it has room. What costs points to make is outside
// the limit.
func (t *Tactician) bringMade(c *fight.Combatant) {
	for _, m := range t.kits[c.ID-1].made {
		if m.maker.Cost > 0 || len(c.Cyphers) < c.Measure(content.CypherLimit, false).Total {
			t.f.HandOut(c, m.cypher.Name)
			t.ruled(Hand, c, m.cypher.Name)
		}
	}
}

func (t *Tactician) teach(c *fight.Combatant, ability *content.Power) {
	t.f.SetBuild(c, func(b *character.Build) { b.Granted = append(slices.Clip(b.Granted), ability.Name) })
	t.ruled(Teach, c, ability.Name)
}
