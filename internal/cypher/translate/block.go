package translate

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/foundry"
)

// A block is a full stat block: some prose, and then labelled fields.
type block struct {
	name          string
	level, target foundry.Number
	// tags are the figures of a note's front matter, for where the note itself has none.
	tags   map[string]string
	fields []field
	// ended is set when a blank line has closed the last paragraph.
	ended bool
}

// A field is a label with its paragraphs. Prose has no label.
type field struct {
	label string
	text  *strings.Builder
}

func (b *block) add(l line) {
	if l.blank() {
		b.ended = true
		return
	}
	if l.label != "" || len(b.fields) == 0 || l.headline {
		b.fields = append(b.fields, field{l.label, &strings.Builder{}})
	}
	text := b.fields[len(b.fields)-1].text
	switch so := text.String(); {
	case so == "":
	case b.ended || l.bullet || strings.ContainsAny(so[len(so)-1:], ".!?") && startsUpper(l.text):
		text.WriteByte('\n')
	case !strings.HasSuffix(so, "-"): // a PDF breaks its lines anywhere, and after any hyphen
		text.WriteByte(' ')
	}
	text.WriteString(l.text)
	b.ended = false
}

func (b *block) has(label string) bool {
	for _, f := range b.fields {
		if f.label == label {
			return true
		}
	}
	return false
}

var (
	justAFigure = regexp.MustCompile(`^\d+\.?$`)
	withTarget  = regexp.MustCompile(`^\d+ ?\((\d+)\)`)
)

// foe reads the figures, and keeps as notes all that is more than a figure.
func (b *block) foe(r *report) *foe {
	f := &foe{name: b.name, level: b.level}
	given := map[string]string{}
	for _, field := range b.fields {
		text := field.text.String()
		value, _, _ := strings.Cut(text, "\n")
		earlier, repeated := given[field.label]
		switch field.label {
		case modificationsLabel:
			f.modifications += text + "\n"
		case levelLabel, healthLabel, armorLabel, damageLabel, woundLabel:
			if !repeated {
				given[field.label] = value
			} else if earlier != value {
				r.miss("%s is given again as %s, which is only in the notes.", field.label, quote(value))
			}
			if !repeated && justAFigure.MatchString(text) && field.label != damageLabel {
				continue
			}
		}
		if text != "" {
			f.notes = append(f.notes, joined(": ", field.label, text))
		}
	}
	figure := func(label string) foundry.Number { return amount(cmp.Or(given[label], b.tags[label])) }
	f.level, f.health, f.armor, f.wound = cmp.Or(f.level, figure(levelLabel)), figure(healthLabel), figure(armorLabel), given[woundLabel]
	if damage := given[damageLabel]; amount(damage) != (foundry.Number{}) {
		f.inflicts(damage)
	}
	if found := withTarget.FindStringSubmatch(given[levelLabel]); found != nil {
		b.target = leading(found[1])
	}
	if b.target.Set && b.target.Value != character.Target(f.level.Value) {
		r.miss("The target number %d does not fit level %d, and the level is kept.", b.target.Value, f.level.Value)
	}
	return f
}
