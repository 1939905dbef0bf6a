package pack_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/files/pack"
)

func TestAHugeValueLeavesTheCauseAndTheWayOutReadable(t *testing.T) {
	_, err := read("max_hp: x" + strings.Repeat("é", 100_000))
	text := err.Error()
	if len(text) > 1000 || !utf8.ValidString(text) || !strings.HasPrefix(text, "vex.yaml:1:9: ") || !strings.HasSuffix(text, "is not a whole number; write one such as 6") {
		t.Errorf("got %.2000s", text)
	}
}

func TestABriefErrorSaysThatThereIsMore(t *testing.T) {
	text := pack.Brief(errors.New(strings.Repeat("wrong\n", 5000)))
	if want := strings.Repeat("wrong\n", 20) + "there are more mistakes than these 20; mend them, and check again"; text != want {
		t.Errorf("got %.2000s", text)
	}
}

type toolCatalog struct{ tools pack.Collection[*pack.Named] }

func TestAPackFullOfAliasesIsNotTakenButStillOpens(t *testing.T) {
	text := "{format: 1, system: toy, a: [&a [" + strings.Repeat("x,", 300) + "]" + strings.Repeat(",*a", 300) + "]}"
	files := []pack.File{pack.Homebrew("a.yaml", []byte(text))}
	type lists struct {
		A []pack.Node `json:"a"`
	}
	compiler := pack.Compiler[toolCatalog, lists]{
		System: "toy", Fill: func(*toolCatalog, *lists, *pack.Problems) {},
		Foes: func(*toolCatalog) *pack.Collection[*pack.Foe] { return &pack.Collection[*pack.Foe]{} },
	}
	_, opening := compiler.Load(files)
	taking := compiler.Verify(files, nil)
	if opening != nil || taking == nil || !strings.Contains(taking.Error(), "the limit for its size") {
		t.Errorf("opening gave %v, and taking %v", opening, taking)
	}
}

func TestAShelfListsOnlyNamesThatItCanFind(t *testing.T) {
	var c toolCatalog
	c.tools.Put("tool", []*pack.Named{{Name: "Saw"}, {}, {Name: "SAW"}, {Name: strings.Repeat("long", 20)}}, nil, &pack.Problems{}, nil)
	if got := c.tools.Names(); len(got) != 1 || got[0] != "Saw" {
		t.Errorf("got %q", got)
	}
}
