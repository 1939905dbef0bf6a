package translate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/stage"
)

// columns is the template, in its order: a foe with STATs, and one with a Combat Number.
var columns = []struct {
	field
	examples []string
}{
	{nameField, []string{"Dock Guard", "Alley Runner"}},
	{hpField, []string{"35", "25"}},
	{combatField, []string{"", "10"}},
	{field(content.INT), []string{"4", ""}},
	{field(content.REF), []string{"6", "6"}},
	{field(content.DEX), []string{"5", ""}},
	{field(content.TECH), []string{"3", ""}},
	{field(content.COOL), []string{"5", ""}},
	{field(content.WILL), []string{"4", ""}},
	{field(content.LUCK), []string{"0", ""}},
	{field(content.MOVE), []string{"5", "7"}},
	{field(content.BODY), []string{"6", ""}},
	{field(content.EMP), []string{"4", ""}},
	{armorField, []string{"Light Armorjack", "Kevlar"}},
	{headField, []string{"", "0"}},
	{bodyField, []string{"", "7"}},
	{weaponsField, []string{"Heavy Pistol, Stun Baton", "Poor Quality SMG, Machete 2d6"}},
	{skillsField, []string{"Handgun 11, Melee Weapon 9, Evasion 8, Perception 9", "Stealth 12"}},
	{cyberwareField, []string{"", "Neural Link (Kerenzikov)"}},
	{gearField, []string{"Heavy Pistol Ammo x16, Radio", ""}},
	{notesField, []string{"A skill base is STAT + level.", "The Combat Number stands for any other skill."}},
}

// Columns implements game.Translator. Row also reads the fields that the template leaves out, and a column for any one skill.
func (*Translator) Columns() (all []game.Column) {
	for _, c := range columns {
		aliases := slices.Clone(headings[c.field][1:])
		if c.field == gearField {
			aliases = []string{"Equipment"} // a sheet may have Ammo beside it
		}
		all = append(all, game.Column{Name: c.String(), Aliases: aliases, Required: c.field == nameField || c.field == hpField, Examples: c.examples})
	}
	return all
}

var (
	levelMark = regexp.MustCompile(`(?i)[\s(]*\b(?:(level|lvl|lv)|base)\b\)?\s*$`)
	// A list may go on in numbered columns, as in "Weapon 2".
	columnNumber = regexp.MustCompile(`\s*\d+$`)
	longNames    = map[string]content.Stat{
		"intelligence": content.INT, "reflexes": content.REF, "dexterity": content.DEX, "technique": content.TECH,
		"willpower": content.WILL, "movement": content.MOVE, "empathy": content.EMP,
	}
)

// Row implements game.Translator.
func (t *Translator) Row(cells []game.Cell) game.Reading {
	var p printed
	for _, cell := range cells[:min(len(cells), mostEntries)] {
		f, known := fieldsByKey[names.Key(columnNumber.ReplaceAllString(cell.Column, ""))]
		if stat, long := longNames[names.Key(cell.Column)]; long {
			f, known = field(stat), true
		}
		skill, value := levelMark.ReplaceAllString(cell.Column, ""), figureOf(cell.Text)
		_, _, isSkill := t.Skill(skill)
		switch mark := levelMark.FindStringSubmatch(cell.Column); {
		case (known && f != field(content.LUCK) || isSkill) && names.Key(cell.Text) == "" && value.given: // a dash
		case known && f == weaponsField:
			p.texts[f] = []string{strings.Join(append(p.texts[f], cell.Text), "\n")}
		case known && f >= armorField:
			p.add(f, cell.Text)
		case known && value.given && !p.figures[f].given:
			p.figures[f] = value
		case known && !value.given:
			p.err = fmt.Errorf("%s is %q, which is not a whole number; write one such as 6, or leave it empty", f, shorten(cell.Text, stage.MaxName))
		case (isSkill || mark != nil && names.Key(skill) != "") && value.given && mark != nil && mark[1] != "":
			p.add(levelsField, skill+" "+cell.Text)
		case (isSkill || mark != nil && names.Key(skill) != "") && value.given:
			p.add(skillsField, skill+" "+cell.Text)
		default:
			p.stray = append(p.stray, cell)
		}
	}
	return t.readPrinted(&p)
}
