package pack_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"weak"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/files/pack"
)

type tool struct {
	pack.Named
	Price int      `json:"price" range:"0,500"`
	Uses  []string `json:"uses"`
}

type shed struct{ Tools pack.Collection[*tool] }

type shedLists struct {
	Tools []*tool `json:"tools"`
}

func newCompiler() *pack.Compiler[shed, shedLists] {
	return &pack.Compiler[shed, shedLists]{
		System: "shed",
		Foes:   func(*shed) *pack.Collection[*pack.Foe] { return &pack.Collection[*pack.Foe]{} },
		Fill: func(s *shed, lists *shedLists, problems *pack.Problems) {
			s.Tools.Put("tool", lists.Tools, pack.At("tools"), problems, nil)
		},
	}
}

func tools(name, list string) pack.File {
	return pack.Homebrew(name, []byte("format: 1\nsystem: shed\ntools: "+list))
}

func TestACorrectionKeepsTheKeysThatItDoesNotGive(t *testing.T) {
	s, err := newCompiler().Load([]pack.File{
		tools("a.yaml", "{name: SAW, corrects: yes, price: 7, text: }"),
		tools("b.yaml", "[&saw {name: Saw, text: Sharp., price: 5, uses: [cut, sing]}, {<<: *saw, name: Axe}]"),
		tools("c.yaml", "{name: saw, corrects: true, uses: trim}"),
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []*tool{{pack.Named{Name: "Saw"}, 7, []string{"trim"}}, {pack.Named{Name: "Axe", Text: "Sharp."}, 5, []string{"cut", "sing"}}}
	if diff := cmp.Diff(want, s.Tools.All); diff != "" {
		t.Error(diff)
	}
}

func TestAMistakeInACorrectionIsLaidAtItsOwnFile(t *testing.T) {
	_, err := newCompiler().Load([]pack.File{
		tools("a.yaml", "{name: Saw}"), tools("b.yaml", "{name: Saw, corrects: true, price: 501}"), tools("c.yaml", "{name: Saw, corrects: true, text: Old.}"),
	})
	if want := "b.yaml:3:43: 501 is out of range; write a number from 0 to 500"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAComparisonIgnoresLayout(t *testing.T) {
	got, err := pack.Compare(
		[]pack.File{tools("a.yaml", "[{name: Saw, price: 5, uses: [cut]}, {name: Axe, price: 1}, {name: Awl}]")},
		[]pack.File{tools("b.yaml", "\n- name: Adze\n- Uses: cut\n  name: Saw\n  price: '5'\n- {name: Axe, uses: [chop, split]}")}, "shed")
	want := pack.Diff{
		Added: []pack.Listed{{List: "tools", Name: "Adze"}}, Removed: []pack.Listed{{List: "tools", Name: "Awl"}},
		Changed: []pack.Listed{{List: "tools", Name: "Axe", Differences: []pack.Difference{{What: "price", Before: "1"}, {What: "uses", After: "[chop, split]"}}}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestHomebrewPastALimitIsRefused(t *testing.T) {
	var many []pack.File
	for i := range 101 {
		many = append(many, tools(fmt.Sprint(i, ".yaml"), "[]"))
	}
	chain := "[&a0 x"
	for i := range 100 {
		chain += fmt.Sprintf(", &a%d [*a%d]", i+1, i)
	}
	one := func(list string) []pack.File { return []pack.File{tools("a.yaml", list)} }
	for want, files := range map[string][]pack.File{
		"over 100 packs":                       many,
		"over 2 MB in all":                     {tools("a.yaml", strings.Repeat(" ", 1<<20)), tools("b.yaml", strings.Repeat(" ", 1<<20))},
		"over 5000 entries":                    one("[" + strings.Repeat("x,", 5001) + "]"),
		"written out the file is over 8":       one("[&a " + strings.Repeat("x", 1<<16) + strings.Repeat(", *a", 200) + "]"),
		"a.yaml: values are nested over 100":   one(chain + "]"),
		"values are nested over 100 deep":      one(strings.Repeat("[", 50_000)),
		"at most 50 characters":                one("{name: " + strings.Repeat("x", 51) + "}"),
		"at most 2000 characters":              one("{name: Saw, text: " + strings.Repeat("x", 2001) + "}"),
		"there are more mistakes than these 1": one("[" + strings.Repeat("x,", 2000) + "]"),
	} {
		_, err := newCompiler().Load(files)
		if mistakes, _ := errors.AsType[pack.Mistakes](err); len(mistakes) == 0 || !strings.Contains(mistakes[len(mistakes)-1].Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}

func TestACacheForgetsWhatNobodyUses(t *testing.T) {
	cache := newCompiler()
	load := func(price int) *shed {
		s, err := cache.Load([]pack.File{tools("a.yaml", fmt.Sprintf("{name: Saw, price: %d}", price))})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	inUse := load(0)
	var tried []weak.Pointer[shed]
	for price := range 100 {
		tried = append(tried, weak.Make(load(price+1)))
	}
	runtime.GC()
	alive := 0
	for _, s := range tried {
		if s.Value() != nil {
			alive++
		}
	}
	if alive != 3 || load(0) != inUse {
		t.Errorf("%d of those tried are kept, want the latest 3 and the one in use", alive)
	}
}

func TestHomebrewIsStoredAsUTF8(t *testing.T) {
	if got := pack.Homebrew("a.yaml", []byte("name: Zo\xeb")).Text; got != "name: Zoë" {
		t.Errorf("got %q", got)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("[&saw {name: Saw, price: 5, uses: [cut]}, {<<: *saw, name: Axe}, {name: saw, corrects: true, uses: }]")
	f.Fuzz(func(t *testing.T, list string) {
		files := []pack.File{tools("a.yaml", list)}
		_, err := newCompiler().Load(files)
		mistakes, _ := errors.AsType[pack.Mistakes](err)
		for _, mistake := range mistakes {
			if mistake.File != "a.yaml" {
				t.Errorf("%q gave a mistake with no place: %v", list, mistake)
			}
		}
		if diff, _ := pack.Compare(files, files, "shed"); len(diff.Added)+len(diff.Changed)+len(diff.Removed) > 0 {
			t.Errorf("%q differs from itself: %v", list, diff)
		}
	})
}

func TestHomebrewKeepsItsNamesWhenABuiltInEntryWantsThem(t *testing.T) {
	builtIn := tools("built-in.yaml", "[{name: Saw, price: 5, aliases: [Blade]}, {name: Axe, aliases: [Chopper, Hatchet]}, {name: Awl}]")
	builtIn.Homebrew = false
	s, err := newCompiler().Load([]pack.File{builtIn, tools("house.yaml", "[{name: saw, uses: sing}, {name: Hatchet}, {name: Spike, aliases: Awl}]")})
	if err != nil {
		t.Fatal(err)
	}
	want := []*tool{
		{Named: pack.Named{Name: "Axe", Aliases: []string{"Chopper"}}},
		{Named: pack.Named{Name: "saw", Aliases: []string{"Blade", "Saw"}}, Uses: []string{"sing"}},
		{Named: pack.Named{Name: "Hatchet"}},
		{Named: pack.Named{Name: "Spike", Aliases: []string{"Awl"}}},
	}
	if diff := cmp.Diff(want, s.Tools.All); diff != "" {
		t.Error(diff)
	}
	_, err = newCompiler().Load([]pack.File{builtIn, tools("a.yaml", "{name: Saw}"), tools("b.yaml", "{name: Saw}")})
	if err == nil || !strings.HasPrefix(err.Error(), `b.yaml:3:15: the name "Saw" is taken`) {
		t.Errorf("two packs with one name gave %v", err)
	}
}
