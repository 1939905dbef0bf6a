package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
)

// An entry is one creature of a text, in either form.
type entry struct {
	source interface{ foe(r *report) *foe }
	// stray is the text before it that is part of no creature.
	stray []string
}

// A splitter shares out the lines of a text among its creatures.
type splitter struct {
	entries []entry
	// block is the one that labels go to, and short the one-liner that the next line may continue.
	block *block
	short *oneLiner
	// waiting are lines with no label, which may turn out to open the next block.
	waiting []line
	stray   []string
}

var (
	frontMatter = regexp.MustCompile(`(?m)^--- *\n((?:(?:[a-z_]+:.*|[ -].*[^-\s].*| *)\n)+?)--- *$`)
	tag         = regexp.MustCompile(`(?im)(?:/|^)(level|health|armou?r)(?:/|: *["']?)(\d+)`)
	alias       = regexp.MustCompile(`(?m)^(?:name|title|aliases):[\s\["'-]*([^\n\]"]+)`)
	heading     = regexp.MustCompile(`^(?:([^:;]{1,60}?)(?:[ ,–—-]+(?i:level))?[ ,–—-]+)??(\d{1,2}) ?\( ?(\d{1,2}) ?\)(?:$| (.*))`)
)

// Blocks implements contract.Converter.
func (t Converter) Blocks(text string) (readings []contract.Reading) {
	var s splitter
	text = cleanText(text)
	start := 0
	for _, at := range frontMatter.FindAllStringSubmatchIndex(text, -1) {
		s.read(text[start:at[0]])
		s.note(text[at[2]:at[3]])
		start = at[1]
	}
	s.read(text[start:])
	for _, e := range s.creatures() {
		r := &report{Catalog: t.Catalog}
		for _, stray := range e.stray {
			r.miss("%s is part of no stat block.", quote(stray))
		}
		f := e.source.foe(r)
		if f.level.Set && f.damage == (foundry.Number{}) && f.wound == "" {
			f.damage = f.level
			r.judge("It has no damage of its own, so that is its level, as in classic Cypher.")
		}
		readings = append(readings, r.foeReading(f))
	}
	return readings
}

// creatures returns the entries that are Cypher's. What is left over goes with its neighbour, to be reported.
func (s *splitter) creatures() (kept []entry) {
	var stray []string
	for _, e := range s.entries {
		stray = append(stray, e.stray...)
		if b, isBlock := e.source.(*block); isBlock && !b.ofCypher() {
			stray = append(stray, names.Join(" ", append([]string{b.name}, names.Of(b.fields, field.String)...)...))
		} else {
			kept = append(kept, entry{e.source, stray})
			stray = nil
		}
	}
	if len(kept) > 0 {
		last := &kept[len(kept)-1]
		last.stray = slices.DeleteFunc(slices.Concat(last.stray, stray, s.stray), func(text string) bool { return text == "" })
	}
	return kept
}

// ofCypher tells a stat block from whatever else has a number in brackets, or a line about armor.
func (b *block) ofCypher() bool {
	figures := b.has(healthLabel) || b.has(damageLabel)
	switch {
	case b.has("Motive") && figures, b.has(healthLabel) && b.has(damageLabel) && b.has("Movement"), b.tags[levelLabel] != "":
		return true
	case b.level.Set:
		return figures || b.has("Motive") || b.name != "" && b.target.Value == character.Target(b.level.Value)
	}
	otherKeys := slices.ContainsFunc(b.fields, func(f field) bool { return f.label != "" && strings.Contains(f.text.String(), ": ") })
	return b.has(levelLabel) && (figures || b.name != "" && !otherKeys)
}

// note starts a block from the front matter of a Markdown note.
func (s *splitter) note(matter string) {
	b := &block{tags: map[string]string{}}
	for _, found := range tag.FindAllStringSubmatch(matter, -1) {
		b.tags[labels[names.Key(found[1])]] = found[2]
	}
	if found := alias.FindStringSubmatch(matter); found != nil {
		b.name = strings.Trim(found[1], "' ")
	}
	s.begin(b)
}

func (s *splitter) begin(b *block) {
	s.flush(len(s.waiting))
	s.block = b
	s.short = nil
	s.entries = append(s.entries, entry{b, s.stray})
	s.stray = nil
}

// flush gives the first of the waiting lines to the open block, if there is one.
func (s *splitter) flush(count int) {
	for _, l := range s.waiting[:count] {
		if s.block != nil {
			s.block.add(l)
		} else if !l.blank() {
			s.stray = append(s.stray, l.text)
		}
	}
	s.waiting = s.waiting[count:]
}

func (s *splitter) read(text string) {
	lines := readLines(text)
	for i, l := range lines {
		switch {
		case l.label != "":
			s.labelled(l)
		case s.headed(l, lines[i+1:]), s.brief(l):
		default:
			s.short = nil
			s.waiting = append(s.waiting, l)
		}
	}
	s.flush(len(s.waiting))
}

// fresh reports whether the open block has only a name so far, as one from front matter does.
func (s *splitter) fresh() bool {
	return s.block != nil && len(s.block.fields) == 0 && !s.block.level.Set
}

// opens reports whether a label belongs to a creature after that of the open block.
func (s *splitter) opens(l line) bool {
	switch b := s.block; {
	case b == nil:
		return true
	case l.label == nameLabel:
		return len(b.fields) > 0 || b.level.Set
	case l.label == levelLabel:
		return b.has(levelLabel) || b.level.Set && (b.has(healthLabel) || amount(l.text) != b.level)
	default: // a block whose heading was lost must not overwrite the one before
		return (l.label == "Motive" || l.label == healthLabel) && b.has(l.label) && slices.ContainsFunc(s.waiting, line.blank)
	}
}

func (s *splitter) labelled(l line) {
	if s.short != nil && s.block == nil && bareFigure.MatchString(l.label+" "+l.text) {
		s.short.clauses.WriteString("; " + l.label + " " + l.text)
		return
	}
	switch {
	case l.label == nameLabel && s.opens(l):
		s.begin(&block{})
	case s.opens(l):
		s.beginAtTitle()
	case s.fresh() && s.block.tags != nil:
		s.takeTitle()
	}
	s.flush(len(s.waiting))
	if l.label == nameLabel {
		s.block.name = l.text
	} else {
		s.block.add(l)
	}
	s.short = nil
}

// titleAt finds a name among the waiting lines: the last headline, or else the last short line that starts a paragraph.
func (s *splitter) titleAt() int {
	at := -1
	for i, l := range s.waiting {
		starts := i == 0 && s.block == nil || i > 0 && s.waiting[i-1].blank()
		if l.couldBeName() && (l.headline || starts && (at < 0 || !s.waiting[at].headline)) {
			at = i
		}
	}
	if last := len(s.waiting) - 1; at < 0 && last >= 0 && s.waiting[last].couldBeName() {
		return last
	}
	return at
}

func (s *splitter) beginAtTitle() {
	at := s.titleAt()
	b := &block{}
	if at < 0 {
		s.begin(b)
		return
	}
	s.flush(at)
	prose := s.waiting[1:]
	b.name = s.waiting[0].text
	s.waiting = nil
	s.begin(b)
	s.waiting = prose
}

// takeTitle lets a note's first headline name it.
func (s *splitter) takeTitle() {
	if at := slices.IndexFunc(s.waiting, func(l line) bool { return l.headline }); at >= 0 {
		s.block.name = s.waiting[at].text
		s.waiting = slices.Delete(s.waiting, at, at+1)
	}
}

// headed starts a block at a heading such as "OGRE 4 (12)", and reports whether the line is one.
func (s *splitter) headed(l line, following []line) bool {
	if !strings.Contains(l.text, "(") {
		return false
	}
	found := heading.FindStringSubmatch(l.text)
	if found == nil {
		return false
	}
	name, level, target, prose := found[1], leading(found[2]), leading(found[3]), found[4]
	fits := target.Value == character.Target(level.Value)
	midParagraph := len(s.waiting) > 0 && !s.waiting[len(s.waiting)-1].blank()
	sentence := prose != "" && (!fits || !startsUpper(prose)) || (prose != "" || midParagraph) && !startsUpper(l.text)
	if sentence || !fits && !leadsToLabels(following) {
		return false
	}
	switch {
	case s.fresh() && s.block.tags != nil:
		s.takeTitle()
	case name == "":
		s.beginAtTitle()
	default:
		s.begin(&block{})
	}
	s.block.name = cmp.Or(name, s.block.name)
	s.block.level = level
	s.block.target = target
	s.waiting = append(s.waiting, line{text: prose})
	return true
}

// leadsToLabels reports whether a stat block's labels come before anything else that looks like a heading.
func leadsToLabels(lines []line) bool {
	const longestProse = 40
	for _, l := range lines[:min(len(lines), longestProse)] {
		if l.label != "" || strings.HasSuffix(l.text, ")") && heading.MatchString(l.text) {
			return l.label == "Motive" || l.label == healthLabel
		}
	}
	return false
}

// titleCase turns a heading's capitals into those of a name.
func titleCase(name string) string {
	if name != strings.ToUpper(name) {
		return name
	}
	return cases.Title(language.Und).String(name)
}

// brief reads a line that holds or continues one-liners, and reports whether it does.
func (s *splitter) brief(l line) bool {
	found, prose := oneLiners(l.text)
	switch {
	case s.short != nil && prose != "" && !l.bullet && !l.headline && (!startsUpper(prose) || wrapped.MatchString(lastWords(s.short.clauses.String()))):
		s.short.clauses.WriteString(" " + prose)
	case len(found) == 0:
		return false
	case prose != "":
		s.waiting = append(s.waiting, line{text: prose})
	}
	s.flush(len(s.waiting))
	for i := range found {
		s.short = &found[i]
		s.entries = append(s.entries, entry{found[i], s.stray})
		s.stray = nil
	}
	return true
}

// wrapped matches the end of a line that has more to come.
var wrapped = regexp.MustCompile(`(?i)(?:[;,]|\b(?:and|or|of|as|a|the|level|health|armou?r|inflicts?|inflicted|ignores))$`)

func lastWords(text string) string {
	const enough = 20
	return text[max(0, len(text)-enough):]
}
