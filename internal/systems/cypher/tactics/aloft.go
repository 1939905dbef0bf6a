package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// addFlight also makes a ward of one that has to be started.
func (k *kit) addFlight(tq *technique) {
	k.flights = append(k.flights, tq)
	if tq.power.Use == content.Action {
		tq.occasion = asTheAction
		k.wards = append(k.wards, tq)
	}
}

// canFly reports whether a combatant could be aloft now, without starting a power.
func (t *Tactician) canFly(c *fight.Combatant) bool {
	return slices.ContainsFunc(t.kits[c.ID-1].flights, func(tq *technique) bool {
		return (tq.power.Use != content.Action || c.Is(tq.power.Name) != nil) && t.supposes(tq.power, c, c, nil)
	})
}

// hasWallAtHand is true without a map, which would say otherwise.
func (t *Tactician) hasWallAtHand(c *fight.Combatant) bool {
	if !t.f.Mapped() {
		return true
	}
	for at := range t.f.Size.Around(c.At, content.Immediate.Metres()/grid.Metres) {
		if t.f.IsWall(at) || t.f.Parted(c.At, at) {
			return true
		}
	}
	return false
}

// flyOrLand starts a turn with a combatant aloft, if it can fly and fights well enough from there.
func (t *Tactician) flyOrLand(c *fight.Combatant) {
	t.memoryOf(c).aloft = false
	if target := t.target(c); target != nil && t.canFly(c) && t.flightWorth(c, target, fightsOnFoot) > 0 {
		t.memoryOf(c).aloft = true
	}
}

// takeOffWorth counts only the foes who are making for a combatant, since it takes an action. Those foes would turn on its allies,
// so it is worth nothing unless they are less hurt.
func (t *Tactician) takeOffWorth(c, target *fight.Combatant) float32 {
	if !t.isAlone(c) && !t.isMostHurt(c) {
		return 0
	}
	return t.flightWorth(c, target, func(foe *fight.Combatant) bool { return fightsOnFoot(foe) && !t.isNearerToAlly(c, foe, 0) })
}

// flightWorth returns what being aloft is worth in each round: the attacks that it is spared from some of the foes, less what it
// gives up of its own. That is nothing without an attack that reaches from there.
func (t *Tactician) flightWorth(c, target *fight.Combatant, escapes func(foe *fight.Combatant) bool) (worth float32) {
	m := t.memoryOf(c)
	if m.aloft || c.Tactic == encounter.Charge {
		return 0
	}
	gap := t.gap(c, target)
	below := t.best(c, target, gap, 0)
	m.aloft = true
	above := t.best(c, target, gap, 0)
	m.aloft = false
	if above.worth == 0 {
		return 0
	}
	for _, foe := range t.f.Combatants {
		if isFoeOf(c, foe) && escapes(foe) {
			worth += game.Times(threatOf(foe), 0.5)
		}
	}
	return max(0, worth+above.worth-below.worth)
}

// fightsOnFoot reports whether an NPC can attack only in immediate range.
func fightsOnFoot(c *fight.Combatant) bool {
	reach := c.LongestReach()
	return reach <= content.Immediate.Metres() && (reach > 0 || c.Tactic != encounter.Hold)
}

func (t *Tactician) isAloft(c *fight.Combatant) bool { return t.hasMemory(c) && t.memoryOf(c).aloft }

// isBeyond reports whether a combatant leaves an opponent alone for now: one who is cut off, or a flyer whom it cannot reach. That
// holds only while it has another to fight, so that no fight is endless.
func (t *Tactician) isBeyond(c, other *fight.Combatant) bool {
	if t.isCutOff(other) {
		return t.anyone(func(third *fight.Combatant) bool {
			return c.Opposes(&third.Token) && third.Able() && !t.isCutOff(third)
		})
	}
	if !t.isAloft(other) || !fightsOnFoot(c) {
		return false
	}
	nearest, _ := t.nearestOnFoot(c)
	return nearest != nil
}

// nearestOnFoot returns an NPC's nearest opponent who is not aloft, with the metres between them, or nil.
func (t *Tactician) nearestOnFoot(c *fight.Combatant) (nearest *fight.Combatant, metres int) {
	for _, other := range t.f.Combatants {
		if t.isAloft(other) || !t.mayFight(c, other) {
			continue
		}
		if apart := t.f.Distance(&c.Token, &other.Token); nearest == nil || apart < metres {
			nearest, metres = other, apart
		}
	}
	return nearest, metres
}

// aimUp changes an NPC's attack on a flyer to one with the range for that. For want of any it throws something, which is hindered.
func (t *Tactician) aimUp(c, target *fight.Combatant, a *fight.Action) {
	switch {
	case !t.isAloft(target):
	case fightsOnFoot(c):
		*a = t.f.AttackWith(c, nil, target, nil)
		a.Mods = []fight.Mod{{Steps: -1}}
	default:
		*a = t.f.AttackWith(c, t.f.BestAttack(c, target, max(t.gap(c, target), content.Immediate.Metres()+1)), target, t.caught)
	}
}
