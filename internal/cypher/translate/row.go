package translate

import (
	"fmt"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/foundry"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

const (
	damageColumn = "Damage"
	notesColumn  = "Notes"
)

// Columns implements game.Translator.
func (Translator) Columns() []game.Column {
	return []game.Column{
		{Name: nameLabel, Aliases: []string{"NPC", "Creature", "Foe", "Monster"}, Required: true, Examples: []string{"Bog Lurker", "Gate Sentry"}},
		{Name: levelLabel, Aliases: []string{"Lvl", "Lv"}, Required: true, Examples: []string{"4", "2"}},
		{Name: healthLabel, Aliases: []string{"HP", "Hit Points", "Max Health"}, Examples: []string{"15", ""}},
		{Name: armorLabel, Aliases: []string{"Armour"}, Examples: []string{"1", "2"}},
		{Name: woundLabel, Aliases: []string{"Wound Inflicted", "Severity"}, Examples: []string{"moderate", ""}},
		{Name: damageColumn, Aliases: []string{damageLabel, "Dmg"}, Examples: []string{"", "3"}},
		{Name: modificationsLabel, Aliases: []string{"Mods", "Except", "Exceptions"}, Examples: []string{"stealth as level 6; Speed defense as level 3", "perception 3"}},
		{Name: notesColumn, Aliases: []string{"Note", "Description"}, Examples: []string{"Drags its prey under.", "Calls for help."}},
	}
}

// Row implements game.Translator.
func (t Translator) Row(cells []game.Cell) game.Reading {
	r, f := &report{Catalog: t.Catalog}, &foe{}
	for _, cell := range cells {
		column, text := oneLine(cell.Column), strings.TrimSpace(legible(cell.Text))
		note := joined(": ", column, text)
		switch column {
		case nameLabel:
			f.name, note = text, ""
		case levelLabel:
			f.level = amount(text)
		case healthLabel:
			f.health = amount(text)
		case armorLabel:
			f.armor = amount(text)
		case woundLabel:
			f.wound, note = text, ""
		case damageColumn:
			if amount(text) != (foundry.Number{}) {
				f.inflicts(text)
			}
			f.notes = append(f.notes, note)
			continue
		case modificationsLabel:
			f.modifications = append(f.modifications, text)
		case notesColumn:
			f.notes = append(f.notes, text)
			continue
		default:
			if r.otherColumn(f, column, text) {
				continue
			}
			f.notes = append(f.notes, note)
			continue
		}
		if !bare(column, text) {
			f.notes = append(f.notes, note)
		}
	}
	return r.foeReading(f)
}

// otherColumn reads one that is named for an exception as the level at that, and reports whether it is.
func (r *report) otherColumn(f *foe, column, text string) bool {
	what := r.exceptionCalled(names.Key(column))
	if level := leading(text); what != "" && level.Set && bare(column, text) && level.Value <= character.MaxLevel {
		f.modifications = append(f.modifications, fmt.Sprintf("%s as level %d", what, level.Value))
		return true
	}
	if labels[names.Key(column)] == "" {
		r.miss("The column %s is not one that Referee reads, and is kept in the notes.", quote(column))
	}
	return false
}
