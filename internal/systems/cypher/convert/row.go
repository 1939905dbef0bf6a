package convert

import (
	"fmt"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

const (
	damageColumn = "Damage"
	notesColumn  = "Notes"
)

// Columns implements contract.Converter.
func (Converter) Columns() []contract.Column { return terms.Columns }

// Row implements contract.Converter.
func (t Converter) Row(cells []contract.Cell) contract.Reading {
	r := &report{Catalog: t.Catalog}
	f := &foe{}
	for _, cell := range cells {
		column := oneLine(cell.Column)
		text := strings.TrimSpace(cleanText(cell.Text))
		note := names.Join(": ", column, text)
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
