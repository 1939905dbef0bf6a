package convert

import (
	_ "embed"
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/outline"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

const systemID = "cyberpunk-red-core"

//go:embed terms.yaml
var termsFile []byte

// terms is described in its file.
var terms = pack.Embedded[struct {
	WeaponTypes            glossary `yaml:"weapon_types"`
	RangeTables            glossary `yaml:"range_tables"`
	SkillTypes             glossary `yaml:"skill_types"`
	ImplantTypes           glossary `yaml:"implant_types"`
	Varieties, Specialties glossary

	ItemTypes      []string                  `yaml:"item_types"`
	RoundTypes     []text                    `yaml:"round_types"`
	StatCategories map[content.StatName]text `yaml:"stat_categories"`
	Categories     map[text][]string
	Shorthand      map[string]string
	Guesses        []guess
	Labels         map[string][]string
	Fillers        []string
	NoteHeadings   []string `yaml:"note_headings"`
	Columns        map[columnKind][]string
	ImplantGroups  []string `yaml:"implant_groups"`
	MeleeWords     []string `yaml:"melee_words"`
	Template       []contract.Column
}](termsFile)

type guess struct {
	Type  string
	Words []string
}

// A glossary pairs Foundry's words with Referee's. Where a word comes twice, the first pair counts.
type glossary [][2]string

func (g glossary) ours(theirs text) string {
	for _, pair := range g {
		if strings.EqualFold(pair[0], string(theirs)) {
			return pair[1]
		}
	}
	return ""
}

func (g glossary) theirs(ours string) text {
	for _, pair := range g {
		if pair[1] == ours {
			return text(pair[0])
		}
	}
	return ""
}

var (
	bonuses = glossary{
		{"initiative", character.Initiative}, {"allActions", character.Checks}, {"universalAttack", character.Attacks},
		{"melee", character.MeleeAttacks}, {"ranged", character.RangedAttacks}, {"aimedShot", character.AimedShots},
		{"universalDamage", character.Damage}, {"deathSavePenalty", character.DeathSaves},
		{"electronicsAndSecurityTech", "Electronics/Security Tech"}, {"photographyAndFilm", "Photography/Film"},
	}
	roleBonuses = glossary{{"initiative", character.Initiative}, {"attack", character.Attacks}, {"damage", character.Damage}}
)

const shellVariety = "shotgunShell"

// camel writes a name as Foundry's keys are: Resist Torture/Drugs is resistTortureOrDrugs.
func camel(name string) text {
	words := strings.FieldsFunc(strings.NewReplacer("/", " Or ", "&", " And ").Replace(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number)
	})
	for i, word := range words {
		words[i] = names.Capital(word)
		if i == 0 {
			words[i] = strings.ToLower(word)
		}
	}
	return text(strings.Join(words, ""))
}

// spaced writes one of Foundry's keys as words: armorPiercing is "armor piercing".
func spaced[S ~string](key S) string {
	var words strings.Builder
	for _, r := range key {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	return strings.TrimSpace(words.String())
}

// either returns the first word if something holds, and else the second.
func either[S ~string](holds bool, first, second S) S {
	if holds {
		return first
	}
	return second
}

// plain removes what no file may hold.
func plain(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == '\ufeff', r == '\ufffe', r == '\uffff':
			return -1
		}
		return r
	}, outline.WithoutTerminalCodes(text)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }

func shorten(text string, most int) string {
	if len(text) > most {
		if letters := []rune(text); len(letters) > most {
			return string(letters[:most-1]) + "…"
		}
	}
	return text
}
