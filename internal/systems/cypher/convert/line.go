package convert

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// The labels of a stat block that hold more than prose.
const (
	nameLabel          = "Name"
	levelLabel         = "Level"
	healthLabel        = "Health"
	armorLabel         = "Armor"
	damageLabel        = "Damage Inflicted"
	woundLabel         = "Wound"
	modificationsLabel = "Modifications"
)

// labels gives the usual form of each, by names.Key.
var labels = func() map[string]string {
	all := map[string]string{}
	for _, forms := range [][]string{
		{nameLabel}, {levelLabel}, {healthLabel, "HP"}, {armorLabel, "Armour"}, {damageLabel, "Damage"}, {woundLabel, "Wound Inflicted"},
		{modificationsLabel, "Modification"}, {"Motive"}, {"Environment"}, {"Movement"}, {"Combat"}, {"Interaction"}, {"Use"}, {"Loot"},
		{"GM Intrusion", "Intrusion", "GM Group Intrusion", "GM Intrusion (group)"}, {"Description"}, {"Note"},
	} {
		for _, form := range forms {
			all[names.Key(form)], all[names.Key(form)+"s"] = forms[0], forms[0]
		}
	}
	return all
}()

// A line is one of a stat block's, without its markup.
type line struct {
	// text is what follows the label, if there is one.
	label, text string
	// A headline is marked as one, and a bullet starts an entry of a list.
	headline, bullet bool
}

var (
	margin     = regexp.MustCompile(`^(?:[> ]|\[!\w+\][+-]?)*(?:(#+) |([-*+•▪◦–]) |[•▪◦])?`)
	link       = regexp.MustCompile(`\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)`)
	emphasis   = strings.NewReplacer("*", "", "__", "", "`", "", "：", ":")
	tableCells = regexp.MustCompile(`^\| ?([^|:]+?):? ?\| ?([^|]*?) ?\|$`)
	bareFigure = regexp.MustCompile(`(?i)^(level|health|armou?r|damage(?: inflicted)?) (\d+(?: points?| ?\(\d+\))?)$`)
)

func readLine(written string) (l line) {
	text := oneLine(written)
	marks := margin.FindStringSubmatch(text)
	text = emphasis.Replace(text[len(marks[0]):])
	if strings.Contains(text, "[") {
		text = link.ReplaceAllString(text, "$1$2")
	}
	text = strings.Trim(text, "> _")
	if strings.HasPrefix(text, "|") {
		text = tableCells.ReplaceAllString(text, "$1: $2")
	}
	l = line{text: text, headline: marks[1] != "", bullet: marks[2] != ""}
	if names.Key(text) == "" {
		return line{}
	}
	const longestLabel = 30
	word, rest, colon := strings.Cut(text, ":")
	if found := bareFigure.FindStringSubmatch(names.Clip(text, longestLabel+1)); found != nil && startsUpper(text) {
		word, rest, colon = found[1], found[2], true
	}
	// Without a colon, a label must not be the last word of a wrapped sentence.
	if len(word) <= longestLabel && (colon || startsUpper(word) && !strings.ContainsAny(word, ".,")) {
		l.label = labels[names.Key(word)]
		if l.label != "" {
			l.text = strings.Trim(rest, ": _")
		}
	}
	return l
}

func (l line) blank() bool { return l.label+l.text == "" }

func startsUpper(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return !unicode.IsLower(r)
		}
	}
	return false
}

// couldBeName reports whether a line could be a creature's name, and not a sentence.
func (l line) couldBeName() bool {
	return l.label == "" && l.text != "" && (l.headline || !l.bullet && l.text == title(l.text) && !strings.ContainsAny(l.text[len(l.text)-1:], ".,;!?") &&
		!strings.Contains(l.text, ". "))
}

// runOn finds the labels that have lost the line break before them.
var runOn = regexp.MustCompile(`([^\s*_>#|-])[ \t|]+([*_]*(?:Level|Motive|Environment|Health|Damage(?: [Ii]nflicted)?|Armou?r|Movement|Modifications|Combat|Interaction|Use|Loot|GM [Ii]ntrusion)[*_]* ?:)`)

func readLines(text string) (lines []line) {
	for written := range strings.Lines(text) {
		if strings.Contains(written, ":") {
			written = runOn.ReplaceAllString(written, "$1\n$2")
		}
		for part := range strings.Lines(written) {
			lines = append(lines, readLine(part))
		}
	}
	return lines
}
