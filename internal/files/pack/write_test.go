package pack_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/referee-rpg/referee/internal/files/pack"
)

func TestOddTextSurvivesYAML(t *testing.T) {
	type file struct {
		Name   string         `json:"name"`
		List   []string       `json:"list"`
		Keys   map[string]int `json:"keys"`
		Nested []file         `json:"nested"`
	}
	for _, text := range []string{
		"no", "Yes", "off", "true", "null", "Null", "~", "010", "0x1F", "1e3", "1_000", "1:30", ".inf", "2026-01-02", "=", "a: b", "a #b", "a, b", "a:", "  lead", "trail ",
		"- a", "? a", "[a]", "{a}", "*a", "&a", "!a", "|", ">", "%a", "@a", "`a", "'a'", `"a"`, `a\b`, "a/b", "---", "...", "<b>&", "Иван 山田 👩\u200d🚀",
		"a\nb", "a\n", "a\n\n", "\na", " a\n b", "\ta\nb", "a\r\nb", "a\tb", "a\n```\nb", "a\u2028b", "a\ufeffb",
		strings.Repeat("two  spaces ", 30), strings.Repeat("k", 1100),
	} {
		holding := func(text string) file {
			inner := file{Name: text, List: []string{text, "x"}, Keys: map[string]int{text: 1}}
			return file{inner.Name, inner.List, inner.Keys, []file{inner}}
		}
		data, _ := json.Marshal(holding(text))
		written, err := pack.YAML(data)
		if err != nil {
			t.Errorf("%.30q is not written: %v", text, err)
			continue
		}
		// Any YAML reader gets it exactly, and as text. Referee drops the space around a value, as in every file.
		var exact struct{ Name any }
		if err := yaml.Unmarshal(written, &exact); err != nil || exact.Name != text {
			t.Errorf("%.30q is written as %#v (%v)", text, exact.Name, err)
		}
		var got file
		root, err := pack.Parse("odd.yaml", written)
		if err == nil {
			err = pack.Decode(root, &got)
		}
		if want := holding(strings.TrimSpace(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%.30q came back as %.30q (%v) from:\n%.200s", text, got.Name, err, written)
		}
	}
}
