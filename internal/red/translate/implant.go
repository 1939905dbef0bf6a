package translate

import (
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

// implantNamed finds cyberware, and returns its name as a file has it. A chip must name its skill.
func (d *draft) implantNamed(name string) (*content.Cyberware, string) {
	base, detail := content.Split(name)
	ware := d.t.cyberware.named(name)
	if ware != nil {
		detail = ""
	} else if ware = spell(d, d.t.cyberware, base); ware == nil {
		return nil, ""
	}
	if _, skill, ok := d.t.Skill(detail); ware.Chip > 0 && ok {
		return ware, content.Join(ware.Name, skill)
	}
	if ware.Chip > 0 {
		return nil, ""
	}
	return ware, ware.Name
}

// pieceCounts counts the pieces of each implant, since other tools list both halves of a pair and a file only one.
type pieceCounts map[*content.Cyberware]int

// install adds one piece of cyberware, and reports false if it only completes a pair.
func (d *draft) install(seen pieceCounts, ware *content.Cyberware, name string) bool {
	seen[ware]++
	if ware.Pair && seen[ware]%2 == 0 {
		return false
	}
	d.Cyberware = append(d.Cyberware, name)
	return true
}

// makeReminders turns implants into reminders, where what they do would contradict the record.
func (d *draft) makeReminders(what string, contradicts func(*content.Cyberware) bool) {
	d.Cyberware = slices.DeleteFunc(d.Cyberware, func(name string) bool {
		ware := character.Implant(d.t.Catalog, name)
		if !contradicts(ware) {
			return false
		}
		d.addTrait(name, character.CyberwareTrait, ware.Text)
		d.judge("%s would change the %s that is given, so it is only a reminder", name, what)
		return true
	})
}

func (d *draft) sheet() *character.Sheet { return character.Compile(d.t.Catalog, d.Build) }

// setBase gives a STAT the base from which implants and traits lead to a total, so that none counts twice.
// Of several such bases, as under a linear frame, it takes the nearest to the one that the STAT has.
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
