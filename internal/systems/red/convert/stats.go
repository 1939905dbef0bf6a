package convert

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// setBase chooses the base of a STAT so that, with implants and traits, it comes to a total. If several would do, as under
// a linear frame, it takes the nearest to the current base.
func (d *draft) setBase(stat content.Stat, total int) {
	name := content.NameOf(stat)
	effects := d.sheet().Effects
	for distance := range character.MaxStat + 1 {
		for _, base := range []int{d.Stats[name] - distance, d.Stats[name] + distance} {
			if base >= 0 && base <= character.MaxStat && max(0, effects.Total(stat, effect.Situation{}, base)) == total {
				d.Stats[name] = base
				return
			}
		}
	}
	before := len(d.Cyberware)
	d.makeReminders(content.StatNames[stat], func(ware *content.Cyberware) bool { return changes(ware.Effects, stat) })
	if len(d.Cyberware) < before {
		d.setBase(stat, total)
	} else {
		d.skip("%s comes to %d with its effects, which is out of range", content.StatNames[stat], total)
	}
}

func changes(effects effect.List, stat content.Stat) bool {
	return slices.ContainsFunc(effects, func(e effect.Effect) bool { return e.Target == stat })
}

// setHumanity gives Humanity and its maximum, whatever EMP and the implants would make them.
func (d *draft) setHumanity(now, most int) {
	sheet := d.sheet()
	d.MaxHumanityMod += most - sheet.MaxHumanity
	if now != sheet.StartingHumanity() {
		d.Humanity = &now
	}
}

// setHP gives Hit Points, and keeps the maximum only if the formula would not give it.
func (d *draft) setHP(now, most int) {
	d.MaxHP = differing(most, d.sheet().MaxHP)
	if now = d.bound("HP", now, -character.MaxHP, most); now != most {
		d.HP = &now
	}
}
