package translate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/foundry"
	"github.com/referee-rpg/referee/internal/names"
)

// A oneLiner is a creature in a sentence: "Guard dog: level 3; perception as level 4; Armor 1".
type oneLiner struct {
	name    string
	level   foundry.Number
	clauses *strings.Builder
}

var (
	levelAfterName = regexp.MustCompile(`(?i)(?: ?:[: ]*| [-–—] )level (\d{1,9})\b(?: ?\(\d+\))?`)
	levelInBracket = regexp.MustCompile(`(?i)^([^:;.()]{1,60}) \(level (\d{1,9})\)(?:$|[:;,] ?)`)
	lastName       = regexp.MustCompile(`\p{Lu}[^\s.;:()]*(?: \p{Lu}[^\s.;:()]*)*(?:,? [^\s\d.;:()\p{Lu}]+)*$`)
)

// oneLiners finds those of a line, and the prose around them. They may run on from one another, or stand in brackets.
func oneLiners(text string) (found []oneLiner, prose string) {
	add := func(name, level string) {
		found = append(found, oneLiner{strings.TrimSpace(name), leading(level), &strings.Builder{}})
	}
	if !strings.Contains(strings.ToLower(text), "level ") {
		return nil, text
	}
	if at := levelInBracket.FindStringSubmatch(text); at != nil && startsUpper(text) {
		add(at[1], at[2])
		found[0].clauses.WriteString(text[len(at[0]):])
		return found, ""
	}
	var around strings.Builder
	open, start, bracketed := &around, 0, false
	write := func(text string) {
		if end := strings.LastIndex(text, ")"); bracketed && strings.Count(text, ")") > strings.Count(text, "(") {
			open.WriteString(text[:end])
			open, text = &around, text[end+1:]
		}
		open.WriteString(text)
	}
	for _, at := range levelAfterName.FindAllStringSubmatchIndex(text, -1) {
		before, name := "", text[start:at[0]]
		if bracket := strings.LastIndex(name, "("); bracket > strings.LastIndex(name, ")") {
			before, name = name[:bracket], name[bracket+1:]
		} else if start > 0 || !(line{text: name}).titular() || strings.ContainsAny(name, ":;") {
			last := lastName.FindString(name)
			before, name = strings.TrimSuffix(name, last), last
		}
		if names.Key(name) == "" || labels[names.Key(name)] != "" {
			continue
		}
		write(before)
		bracketed = strings.HasSuffix(text[:at[0]-len(name)], "(")
		add(name, text[at[2]:at[3]])
		open, start = found[len(found)-1].clauses, at[1]
	}
	write(text[start:])
	return found, strings.TrimSpace(around.String())
}

var (
	clauseBreak = regexp.MustCompile(`(?i);|[,.] ((?:health|armou?r):? \d|damage(?: inflicted)?:? \d)`)
	statClause  = regexp.MustCompile(`(?i)^(health|armou?r|damage(?: inflicted)?|wound):? (\d.*|minor.*|moderate.*|major.*)|^(\d+) (health|armou?r)\b`)
	// A blow is what an attack does, and not what comes later or drains a Pool.
	blow      = regexp.MustCompile(`(?i)(?:^|\b(?:inflicts?|inflicting|deals?|does|for) )(?:(\d+) (?:points? of )?(?:melee |ranged )?damage|((?:an? )?(?:minor|moderate|major)) wound)`)
	drain     = regexp.MustCompile(`(?i)\d+ points? of (?:might|speed|intellect) damage`)
	modifying = regexp.MustCompile(`(?i)\b(?:as|at) (?:an? )?level \d|\bas$`)
)

func (o oneLiner) foe(r *report) *foe {
	f := &foe{name: o.name, level: o.level}
	for clause := range strings.SplitSeq(clauseBreak.ReplaceAllString(o.clauses.String(), ";$1"), ";") {
		clause = strings.Trim(clause, " ,.")
		switch stat := statClause.FindStringSubmatch(clause); {
		case stat != nil:
			label, value := labels[names.Key(stat[1]+stat[4])], stat[2]+stat[3]
			if f.take(label, value) && justAFigure.MatchString(value) && len(stat[0]) == len(clause) {
				continue
			}
		case modifying.MatchString(clause):
			f.modifications += clause + "\n"
		}
		f.notes = append(f.notes, clause)
	}
	notes := joined("; ", f.notes...)
	if found := blow.FindStringSubmatch(firstBlow(f.notes)); found != nil && !f.damage.Set && f.wound == "" {
		f.inflicts(cmp.Or(found[1], found[2]))
	}
	if drain.MatchString(notes) {
		r.miss("The %s is left to the GM, who can attack that Pool.", quote(drain.FindString(notes)))
	}
	f.notes = []string{names.Capital(notes)}
	return f
}

func firstBlow(clauses []string) string {
	if i := slices.IndexFunc(clauses, blow.MatchString); i >= 0 {
		return clauses[i]
	}
	return ""
}

// take sets a figure, and reports whether the file will show it as it was written.
func (f *foe) take(label, value string) bool {
	switch {
	case label == healthLabel && !f.health.Set:
		f.health = leading(value)
	case label == armorLabel && !f.armor.Set:
		f.armor = leading(value)
	case label == healthLabel || label == armorLabel:
		return false
	default:
		f.inflicts(value)
		return false
	}
	return true
}
