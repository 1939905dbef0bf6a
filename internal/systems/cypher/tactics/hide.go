package tactics

import (
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// hidingSkill is that of the task to hide.
const hidingSkill = "Stealth"

// hide buys an extra action for a task to hide from the foe of the highest level. Nobody can hide with a foe at hand.
func (t *Tactician) hide(c *fight.Combatant) {
	escape := t.kits[c.ID-1].escape
	if escape == nil || !t.isReady(c, escape, nil) || t.foesWithin(c, content.Immediate.Metres()) > 0 {
		return
	}
	watcher := t.keenestFoe(c)
	if _, affordable := priceOf(c, escape); watcher != nil && affordable && t.try(new(escape.use(c))) {
		t.hideFrom(c, watcher, nil)
	}
}

// keenestFoe returns the one of the highest level, or nil if there is none.
func (t *Tactician) keenestFoe(c *fight.Combatant) (watcher *fight.Combatant) {
	for _, foe := range t.f.Combatants {
		if isFoeOf(c, foe) && (watcher == nil || foe.NPC.Level > watcher.NPC.Level) {
			watcher = foe
		}
	}
	return watcher
}

// hideFrom makes the task to hide, using some powers, and reports whether the rules allowed it.
func (t *Tactician) hideFrom(c, watcher *fight.Combatant, using []string) bool {
	tried := t.try(&fight.Action{Verb: fight.Task, Actor: c.ID, Target: watcher.ID, Stat: content.Speed, Skill: hidingSkill, Push: fight.Push{Using: using}})
	t.memoryOf(c).hidden = tried && t.f.Last.Success
	return tried
}

// isHidden reports whether opponents cannot find a combatant.
func (t *Tactician) isHidden(c *fight.Combatant) bool {
	return t.hasMemory(c) && t.memoryOf(c).hidden
}

// comeOut ends a combatant's hiding as its turn starts.
func (t *Tactician) comeOut(c *fight.Combatant) {
	if t.isHidden(c) {
		t.memoryOf(c).hidden = false
	}
}
