package convert

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

const mostBlocks = 5000

var looksLikeRED = regexp.MustCompile(`(?i)\b(?:ref|com ?\\?#|combat ?(?:number|#)|c#|cn)`)

// Blocks implements contract.Converter.
func (t *Converter) Blocks(text string) (readings []contract.Reading) {
	if !looksLikeRED.MatchString(text) {
		return nil
	}
	s := scanner{text: tidy(text), section: looseText}
	s.tokens = tokensOf(s.text)
	s.scan()
	if !slices.ContainsFunc(s.blocks, (*printed).isRED) {
		return nil
	}
	if len(s.blocks) > mostBlocks {
		return []contract.Reading{{Err: fmt.Errorf("there are over %d stat blocks, which is the limit; split the text", mostBlocks)}}
	}
	for i, p := range s.blocks {
		numbered := len(p.texts[nameField]) == 0 && len(s.blocks) > 1
		if numbered {
			p.add(nameField, fmt.Sprintf("%s %d", unnamed, i+1))
		}
		readings = append(readings, t.readPrinted(p))
		if numbered {
			readings[i].Judged = append(readings[i].Judged, "No name was found above it, so it goes by its place in the text")
		}
	}
	return readings
}

// isRED tells a block from another game's, or from prose that happens to have a word such as "ref" before a number.
func (p *printed) isRED() bool {
	given := 0
	for _, f := range p.figures {
		if f.given {
			given++
		}
	}
	return given >= 2 && p.figures[combatField].given || given >= enoughLabels && p.figures[content.REF].given
}

// enoughLabels is how many in a row cannot be chance.
const enoughLabels = 3

// looseText is the section of what is under no heading.
const looseText = fieldCount

// A scanner cuts a text into blocks, and each block into its figures and sections.
type scanner struct {
	text   string
	tokens []token
	blocks []*printed
	// section is the one that is open, whose text starts at from.
	section field
	from    int
}

func (s *scanner) token(i int) token {
	if i < 0 {
		return token{text: "\n"}
	}
	if i >= len(s.tokens) {
		return token{at: len(s.text)}
	}
	return s.tokens[i]
}

func (s *scanner) block() *printed { return s.blocks[len(s.blocks)-1] }

func (s *scanner) scan() {
	depth := 0
	for i := 0; i < len(s.tokens) && len(s.blocks) <= mostBlocks; i++ {
		switch t := s.tokens[i]; t.text {
		case "(":
			depth++
		case ")":
			depth = max(0, depth-1)
		case "\n", "▶":
			depth = 0
		default:
			if f, length := heading(s.tokens[i:]); length > 0 && depth == 0 {
				i = s.atHeading(f, i, i+length) - 1
			} else if len(s.blocks) > 0 && s.section == looseText && names.Same(t.text, "head") && figureOf(s.token(i+1).text).given {
				s.open(armorField, t.at, t.at)
			}
		}
	}
	if len(s.blocks) > 0 {
		s.open(looseText, len(s.text), len(s.text))
	}
}

// atHeading reads what may be a heading, in the tokens from start to end, and returns where to go on.
func (s *scanner) atHeading(f field, start, end int) int {
	if s.section == armorField && f < armorField && (f >= spField || f == field(content.BODY)) {
		return end
	}
	if f < armorField {
		return s.atLabel(start)
	}
	if len(s.blocks) == 0 || f == nameField || !s.opens(f, start, end) {
		return end
	}
	for s.token(end).isFiller() && s.token(end).text != "•" && s.token(end).text != "#" {
		end++
	}
	s.open(f, s.token(start).at, s.token(end).at)
	return end
}

// opens tells a section's heading from the same word in a list, as in Heavy Weapons or Armor Piercing.
func (s *scanner) opens(f field, start, end int) bool {
	next := s.token(end)
	switch {
	case next.text == ":" && (s.section != armorField || f != armorField) && !names.Same(s.token(start-1).text, "heavy"):
		return true
	case next.text == ":":
		return s.token(start - 1).isBreak()
	case end-start > 1 && f != roleField:
		return true
	case f != armorField && next.text != "" && (figureOf(next.text).given || damageForm.MatchString(next.text)),
		next.text == "-", names.Same(next.text, "piercing"), names.Same(s.token(start).text, "ammo"):
		return false
	case s.token(start - 1).isBreak():
		return s.section != notesField && s.section != looseText || !next.isWord() || next.text != strings.ToLower(next.text) || s.isBlank(start)
	}
	// With no line breaks, the sections still come in their order.
	return f == armorField && s.section == looseText && s.isBlank(start) || f == weaponsField && (s.section == armorField || s.section == looseText && s.isBlank(start))
}

// isBlank reports whether the open section has nothing in it before a token.
func (s *scanner) isBlank(before int) bool {
	const longestFiller = 200
	text := s.text[s.from:s.token(before).at]
	return len(text) < longestFiller && names.Key(strings.ReplaceAll(text, "▶", "")) == ""
}

// open closes the section that is open at one place, and starts another at the next.
func (s *scanner) open(section field, until, from int) {
	s.addToSection(s.text[s.from:until])
	s.section = section
	s.from = from
}

var (
	paragraphBreak = regexp.MustCompile(`\n[ ]*\n\s*`)
	// bareWeapons matches a list of them that has lost its heading: a few words and dice, and nothing else.
	bareWeapons = regexp.MustCompile(`(?i)^(?:[\s•,|]*(?:[\pL'-]+:? +){1,5}\(?\d+d6(?:[-+]\d+)?\)?)+$`)
)

// addToSection gives the open section its text. A list ends with its paragraph, and what follows is a note.
func (s *scanner) addToSection(text string) {
	text = strings.Trim(strings.ReplaceAll(text, "▶", " "), " \n|•#")
	if s.section < notesField {
		paragraphs := paragraphBreak.Split(text, -1)
		end := 1
		for end < len(paragraphs) && (strings.HasPrefix(paragraphs[end], "•") || s.continues(paragraphs[end-1], paragraphs[end])) {
			end++
		}
		s.block().add(s.section, strings.Join(paragraphs[:end], "\n"))
		text = strings.Join(paragraphs[end:], "\n")
	}
	if text = withoutFiller(text); text != "" && s.section == notesField {
		s.block().add(notesField, text)
	} else if s.section == looseText && bareWeapons.MatchString(text) {
		s.block().add(weaponsField, text)
	} else if text != "" {
		s.block().stray = append(s.block().stray, contract.Cell{Column: "Other text", Text: text})
	}
}

// continues reports whether a paragraph goes on with a list, as in a paste that has a blank line after every line.
func (s *scanner) continues(before, paragraph string) bool {
	short := len(paragraph) <= game.MaxName && !strings.HasSuffix(paragraph, ".")
	return strings.HasSuffix(strings.TrimSpace(before), ",") || short && s.section <= skillsField && digits.MatchString(paragraph)
}

var fillerLine = regexp.MustCompile(`(?im)^(?:[ |•▶#:,;._-]|stats?|statistics|derived|values?)*(?:\n|$)`)

func withoutFiller(text string) string {
	return strings.Trim(fillerLine.ReplaceAllString(text, ""), " \n|•#")
}

// A run is labels followed by their numbers: one of each, or a row of each.
type run struct {
	labels  []field
	figures []figure
}

// runsAt reads as many runs as follow each other, and returns where they end.
func (s *scanner) runsAt(start int) (runs []run, end int) {
	var r run
	end = start + 1
	for i, seen := start, map[field]bool{}; i < len(s.tokens); i++ {
		f, length := heading(s.tokens[i:])
		read := figureOf(s.tokens[i].text)
		switch {
		case s.tokens[i].isFiller():
		case length > 0 && f < armorField && !seen[f]:
			if len(r.figures) > 0 {
				runs = append(runs, r)
				r = run{}
			}
			r.labels = append(r.labels, f)
			seen[f] = true
			i = i + length - 1
		case read.given && len(r.figures) < int(armorField):
			r.figures = append(r.figures, read)
			end = i + 1
		default:
			i = len(s.tokens)
		}
	}
	if len(r.figures) > 0 {
		runs = append(runs, r)
	}
	return runs, end
}

// atLabel reads the figures that start at a token, if they are any, and returns where to go on.
func (s *scanner) atLabel(start int) int {
	runs, end := s.runsAt(start)
	var read printed
	labels := 0
	for _, r := range runs {
		read.take(r)
		labels += len(r.labels)
	}
	if labels == 0 || labels < enoughLabels && !s.standsAlone(runs[0].labels[0], start) {
		return start + 1
	}
	if len(s.blocks) == 0 || s.block().contradicts(&read) || s.isNamedAfresh(&read, start) {
		s.begin(s.token(start).at)
	} else {
		s.addToSection(s.text[s.from:s.token(start).at])
	}
	p := s.block()
	for f := range read.figures {
		p.figures[f] = cmp.Or(p.figures[f], read.figures[f])
	}
	p.err = cmp.Or(p.err, read.err)
	s.section = looseText
	s.from = s.token(end - 1).end()
	if last := runs[len(runs)-1].labels; last[len(last)-1] >= spField && !s.token(end).isBreak() {
		s.section = armorField // its name may follow
	}
	return end
}

// standsAlone tells a label or two from the same words in a list, as in Basic Tech 10.
func (s *scanner) standsAlone(f field, start int) bool {
	if len(s.blocks) > 0 && f.isStat() && s.block().figures[f].given {
		return false
	}
	return s.token(start-1).isBreak() || s.section == looseText && (s.isBlank(start) || f == combatField)
}

// take pairs a run's labels with its numbers.
func (p *printed) take(r run) {
	const firstRow = int(content.WILL)
	if len(r.figures) == len(r.labels)+firstRow && len(r.labels) >= firstRow && r.labels[firstRow-1] == field(content.COOL) {
		for stat := content.WILL; stat < content.StatCount; stat++ { // a PDF loses the second row of labels
			r.labels = slices.Insert(r.labels, int(stat), field(stat))
		}
	}
	if len(r.figures) != len(r.labels) {
		p.err = fmt.Errorf("%s %s followed by %s; give each its number, with a dash for none",
			names.And(names.Of(r.labels, field.String)), either(len(r.labels) == 1, "is", "are"), names.Count(len(r.figures), "number"))
	}
	for i, f := range r.labels[:min(len(r.labels), len(r.figures))] {
		p.figures[f] = r.figures[i]
	}
}

// contradicts reports whether some figures must be another block's. The same ones again are a section that repeats.
func (p *printed) contradicts(other *printed) bool {
	for f, read := range other.figures {
		if read.given && p.figures[f].given && read != p.figures[f] {
			return true
		}
	}
	return false
}

// isNamedAfresh reports whether figures that the block already has come again under another name.
func (s *scanner) isNamedAfresh(read *printed, start int) bool {
	for f := range read.figures {
		if read.figures[f].given && s.block().figures[f].given {
			_, name, _ := s.splitName(s.text[s.from:s.token(start).at])
			return name != ""
		}
	}
	return false
}

// begin starts a block. Its name and description are the end of the text before its first figure.
func (s *scanner) begin(at int) {
	before, name, after := s.splitName(s.text[s.from:at])
	p := &printed{}
	if len(s.blocks) > 0 {
		s.addToSection(before)
	} else if before = withoutFiller(before); before != "" {
		p.stray = []contract.Cell{{Column: "Text before the block", Text: before}}
	}
	p.add(nameField, name)
	p.add(notesField, withoutFiller(after))
	s.blocks = append(s.blocks, p)
}

var titleMark = regexp.MustCompile(`(?i)^[ |•]*(?:#+ |(?:name|handle) ?[:|])`)

// splitName finds a name at the end of a text: the last title, the top of the last paragraph that has a
// short line there, or else the last line.
func (s *scanner) splitName(text string) (before, name, after string) {
	lines := strings.Split(strings.ReplaceAll(text, "▶", " "), "\n")
	first := 0
	if s.section != looseText {
		first = 1 // that line is the section's own
	}
	title, top, last := -1, -1, -1
	for i := first; i < len(lines); i++ {
		line := withoutFiller(lines[i])
		if line == "" || len([]rune(line)) > game.MaxName+len("handle: ") || strings.HasSuffix(line, ".") && !titleMark.MatchString(lines[i]) {
			continue
		}
		switch {
		case titleMark.MatchString(lines[i]):
			title = i
		case i == 0 || strings.TrimSpace(lines[i-1]) == "":
			top = i
		case withoutFiller(strings.Join(lines[i+1:min(len(lines), i+3)], "\n")) == "" && s.endsList(lines[i-1], lines[i]):
			last = i
		}
	}
	for _, i := range []int{title, top, last} {
		if i >= 0 {
			name = strings.Trim(titleMark.ReplaceAllString(lines[i], ""), " |•#:,_-–—")
			return strings.Join(lines[:i], "\n"), name, strings.Join(lines[i+1:], "\n")
		}
	}
	return text, "", ""
}

// endsList reports whether a line is no part of the list in the line before it.
func (s *scanner) endsList(before, line string) bool {
	listed := strings.ContainsAny(line, ",•") || countMark.MatchString(line) || diceForm.MatchString(line) || s.section == armorField && digits.MatchString(line)
	return !strings.HasSuffix(strings.TrimSpace(before), ",") && !listed && (s.section != skillsField || !digits.MatchString(line))
}
