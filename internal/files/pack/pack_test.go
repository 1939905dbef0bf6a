package pack_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/referee-rpg/referee/internal/files/pack"
)

type sheet struct {
	Name  string         `json:"name"`
	MaxHP int            `json:"max_hp"`
	Gear  []string       `json:"gear"`
	Stats map[string]int `json:"stats"`
}

func read(text string) (sheet, error) {
	var s sheet
	root, err := pack.Parse("vex.yaml", []byte(text))
	if err != nil {
		return s, err
	}
	return s, pack.Decode(root, &s)
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	const clean = "name: Zoë\nmax_hp: 10\ngear: [rope]\n"
	utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for kind, text := range map[string]string{
		"clean":              clean,
		"BOM and CRLF":       "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             utf16,
		"Windows-1252":       strings.Replace(clean, "ë", "\xeb", 1),
		"pasted from a chat": "```yaml\n" + strings.ReplaceAll(clean, " ", "\u00a0") + "```\n",
		"JSON":               `{"name": "Zoë", "max_hp": 10.0, "gear": ["rope"]}`,
		"odd keys and types": "NAME: Zoë\nMax HP: '010'\ngear: rope\nstats:\n",
		"a merge":            "<<: {name: Other, max_hp: 10}\nname: Zoë\ngear: [rope]\n---\n",
	} {
		got, err := read(text)
		if diff := cmp.Diff(sheet{Name: "Zoë", MaxHP: 10, Gear: []string{"rope"}}, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", kind, err, diff)
		}
	}
}

func TestMistakesNameTheirPlace(t *testing.T) {
	bomb := "a: &a [x, x, x, x, x, x, x, x, x, x]\n"
	for previous := 'a'; previous < 'j'; previous++ {
		next := string(previous + 1)
		bomb += next + ": &" + next + " [" + strings.Repeat("*"+string(previous)+", ", 10) + "]\n"
	}
	for text, want := range map[string]string{
		"":                        "vex.yaml: the file is empty",
		"name: Vex\nmax_hpp: 3":   `vex.yaml:2:1: no key called "max_hpp"; did you mean "max_hp"?`,
		"max_hp: 2.5":             `vex.yaml:1:9: "2.5" is not a whole number`,
		"stats: {ref: 1, REF: 2}": `vex.yaml:1:17: "REF" is already given on line 1`,
		"name: [a, b]":            "vex.yaml:1:7: expected a single value",
		"name: Vex\n\tgear: x":    "vex.yaml:2:",
		"name: a\n---\nname: b":   "vex.yaml:3:1: a second document",
		`name: "\e[2J"`:           "control character",
		"gear: &self [*self]":     "aliases",
		bomb:                      "aliases",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestANewerPackAsksForAnUpgrade(t *testing.T) {
	_, err := newCompiler().Load([]pack.File{{Name: "p.yaml", Text: "format: 2\nsystem: red\nnovelty: 1"}})
	if err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("<<: &a {name: Zoë, max_hp: '010'}\ngear: [rope, *a]\nstats: {ref: 7}")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !strings.HasPrefix(err.Error(), "vex.yaml:") {
			t.Errorf("%q gave an error with no place: %v", text, err)
		}
	})
}
