package tactics

import (
	"cmp"
	"iter"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// This file has the powers that waste a foe's turns or attacks: walls, bad ground, illusions and shoves.

// delayedBy yields the foes whom a power would delay: the most dangerous in short range, and those around that one.
func (t *Tactician) delayedBy(c *fight.Combatant, power *content.Power) iter.Seq[*fight.Combatant] {
	suits := func(foe *fight.Combatant) bool {
		return isFoeOf(c, foe) && t.hasMemory(foe) && t.memoryOf(foe).delayed == 0 && power.Reaches(foe.NPC.Level) && t.supposes(power, c, c, foe)
	}
	return func(yield func(*fight.Combatant) bool) {
		var first *fight.Combatant
		for _, foe := range t.f.Combatants {
			if suits(foe) && t.gap(c, foe) <= content.Short.Metres() && (first == nil || threatOf(foe) > threatOf(first)) {
				first = foe
			}
		}
		if first == nil {
			return
		}
		for _, foe := range t.f.Combatants {
			if foe != first && suits(foe) && t.f.Distance(&first.Token, &foe.Token) <= power.Metres && !yield(foe) {
				return
			}
		}
		yield(first)
	}
}

// delayWorth returns that of the attacks which a power would save. Cutting off all the foes only puts the fight off.
func (t *Tactician) delayWorth(c *fight.Combatant, power *content.Power) (worth float32) {
	others := 0
	for _, foe := range t.f.Combatants {
		if isFoeOf(c, foe) && !t.isCutOff(foe) {
			others++
		}
	}
	rounds := min(float32(power.Wastes), max(1, t.roundsLeft(c)/2))
	for foe := range t.delayedBy(c, power) {
		worth += game.Times(threatOf(foe), rounds)
		others--
	}
	if power.Supposes(content.CutOff) && others == 0 {
		return 0
	}
	return worth
}

// bestDelay returns the best of those with one use.
func (t *Tactician) bestDelay(c *fight.Combatant, use content.Use) (best deed) {
	for _, tq := range t.kits[c.ID-1].delays {
		price, affordable := priceOf(c, tq)
		if tq.power.Use != use || !affordable || !t.f.MayUse(c, tq.power) {
			continue
		}
		if worth := t.delayWorth(c, tq.power) - price; worth > best.worth {
			best = deed{tq.use(c), worth}
		}
	}
	return best
}

func (t *Tactician) delayForFree(c *fight.Combatant) {
	if d := t.bestDelay(c, content.Enabler); d.worth > 0 {
		t.try(&d.action)
	}
}

// delay follows the use of a power.
func (t *Tactician) delay(c *fight.Combatant, power *content.Power) {
	for foe := range t.delayedBy(c, power) {
		m := t.memoryOf(foe)
		m.delayed = power.Wastes
		m.cutOff = power.Supposes(content.CutOff)
	}
}

func (t *Tactician) isCutOff(c *fight.Combatant) bool {
	return t.hasMemory(c) && t.memoryOf(c).cutOff
}

// losesTurn counts off a turn of a combatant's delay, and reports whether there was one. One who is cut off is let back into the
// fight once the rest of its side is down.
func (t *Tactician) losesTurn(c *fight.Combatant) bool {
	if !t.hasMemory(c) {
		return false
	}
	m := t.memoryOf(c)
	fightsOn := func(ally *fight.Combatant) bool { return ally.Side == c.Side && ally.Able() && !t.isCutOff(ally) }
	if m.delayed == 0 || m.cutOff && !t.anyone(fightsOn) {
		m.delayed = 0
		m.cutOff = false
		return false
	}
	m.delayed--
	return true
}

// decoyWorth returns that of the attacks which a power's decoys would draw, from the foes who are making for a combatant.
func (t *Tactician) decoyWorth(c, target *fight.Combatant, power *content.Power) float32 {
	attackers := 0
	for _, foe := range t.f.Combatants {
		if isFoeOf(c, foe) && !t.isNearerToAlly(c, foe, 0) {
			attackers++
		}
	}
	drawn := min(float32(power.Wastes), game.Times(float32(attackers), t.roundsLeft(c))/2)
	return game.Times(drawn, threatOf(target))
}

// hitsDecoy reports whether an attack is wasted on one of its target's decoys, as every other one is that has no area.
func (t *Tactician) hitsDecoy(target *fight.Combatant, a *fight.Action) bool {
	if a.Area || !t.hasMemory(target) || t.memoryOf(target).decoys == 0 {
		return false
	}
	m := t.memoryOf(target)
	m.decoyed = !m.decoyed
	if m.decoyed {
		m.decoys--
	}
	return m.decoyed
}

// shoved returns where a foe would end up, if a combatant shoved it straight away for some metres. A wall or a creature stops it.
func (t *Tactician) shoved(c, foe *fight.Combatant, metres int) (s step) {
	if !t.f.Mapped() {
		return step{course: scene.Course{Other: c.ID, Away: true, Metres: metres}, metres: metres}
	}
	for at := foe.At; s.metres < metres; s.metres += grid.Metres {
		next := grid.Square{at[0] + cmp.Compare(foe.At[0], c.At[0]), at[1] + cmp.Compare(foe.At[1], c.At[1])}
		if t.f.CheckCourse(&foe.Token, scene.Course{To: next}) != nil || t.f.Parted(at, next) {
			break
		}
		at = next
		s.course.To = at
	}
	return s
}

// weighShove returns a shove that leaves a foe who fights on foot too far off to attack, or to do so without hurrying.
func (t *Tactician) weighShove(c, foe *fight.Combatant) (d deed) {
	shove := t.kits[c.ID-1].shove
	if shove == nil || !fightsOnFoot(foe) || slices.Contains(foe.NPC.Tags, "large") || !t.isReady(c, shove, foe) {
		return d
	}
	price, affordable := priceOf(c, shove)
	nearest, before := t.nearestOnFoot(foe)
	if !affordable || nearest == nil {
		return d
	}
	free, most := t.f.Strides(foe)
	before -= content.Immediate.Metres()
	after := before + t.shoved(c, foe, shove.metres).metres
	var saved float32
	switch {
	case before <= most && after > most:
		saved = threatOf(foe)
	case before <= free && after > free:
		saved = threatOf(foe) / 4
	}
	d.action = shove.use(c)
	d.action.Target = foe.ID
	d.worth = game.Times(fight.Guess(foe.NPC.Level, 0), saved) - price
	return d
}
