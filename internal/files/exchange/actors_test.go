package exchange_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/files/exchange"
)

func TestADatabaseIsReadAsFoundryWouldHoldIt(t *testing.T) {
	db := lines(
		actor("a", "Wolf", 1), actor("b", "Bear", 2), actor("c", "Rat", 3), actor("d", "Owl", 4),
		`{"_id":"f","name":"Beasts","type":"Actor","sorting":"a"}`,
		`{"_id":"g","_key":"!folders!g","name":"Birds"}`,
		actor("h", "#[CF_tempEntity]", 1),
		`{"$$indexCreated":{"fieldName":"name"}}`,
		actor("a", "Dire Wolf", 5),
		`{"$$deleted":true,"_id":"b"}`, `{"$$deleted":true,"_id":"d"}`, actor("d", "Owl", 6),
	)
	e, err := read("beasts.db", db)
	want(t, "the database", told(e, err), "Dire Wolf=5 | Rat=3 | Owl=6")
	want(t, "the place", e.Members[0].Import.Place, "beasts.db:9")
}

func TestOneBadRecordLosesNoOther(t *testing.T) {
	wolf, bear := actor("a", "Wolf", 1), actor("b", "Bear", 2)
	for bad, skipped := range map[string]string{
		actor("x", "Titan", 99):                      "Titan: 99 is too high",
		actor("x", "Gremlin", 1):                     "reading it failed unexpectedly…",
		`{"_id":"x","name":"Cut","system":{"level":`: "Cut: its JSON stops short…",
		`{"_id":"x","name":"Cut`:                     "its JSON stops short…",
		`{"name":"Odd","system":{"level":1,}}`:       "Odd: its JSON is damaged at line #, column 35 …",
		`{"name":"Axe","system":{},"effects":[]}`:    "Axe: this is an item…",
		`{"name":"Elf","system":{"level":"high"}}`:   `Elf: "\"high\"" is no level`,
		`<<<<<<< HEAD`:                               "this line is not a Foundry record",
	} {
		want(t, bad, told(read("f", lines(wolf, bad, bear))), "Wolf=1 | Bear=2 | !f:2: "+strings.Replace(skipped, "#", "2", 1))
		if bad[0] == '{' {
			want(t, bad+" first", told(read("f", lines(bad, wolf, bear))), "Wolf=1 | Bear=2 | !f:1: "+strings.Replace(skipped, "#", "1", 1))
		}
	}
	want(t, "an item to a line", told(read("f", strings.Replace(wolf, "[]", "[\n{},\n{}]", 1))), "Wolf=1")
	want(t, "comments", told(read("f", lines("// mine", wolf, "# and", bear))), "Wolf=1 | Bear=2")
	want(t, "a list cut short", told(read("f", "["+wolf+",\n"+bear[:30])), "Wolf=1 | !f:2: Bear: its JSON stops short…")
	odd := `{"name":"Odd","flags":{"a":NaN},"items":[{"name":"Axe","system":{},"effects":[]}],"system":{"level":1}}`
	want(t, "a list on one line", told(read("f", "["+wolf+","+odd+","+bear+"]")), "Wolf=1 | Bear=2 | !f:1: Odd: its JSON is damaged…")
	if _, err := read("f", actor("x", "Gremlin", 1)); !errors.Is(err, exchange.ErrFault) {
		t.Errorf("got %v", err)
	}
}

func TestBracketsAndQuotesInTextAreText(t *testing.T) {
	want(t, "a name", told(read("f", lines(actor("a", `The "}]" \`, 1), actor("b", "Bear", 2)))), `The "}]" \=1 | Bear=2`)
}

func TestEachActorIsOfItsOwnGameAndSide(t *testing.T) {
	e := must(read("f", lines(`{"name":"Ann","type":"pc","system":{"rank":1}}`, actor("a", "Wolf", 1))))
	if ann, wolf := e.Members[0], e.Members[1]; e.System != "ranks" || ann.Foe || wolf.System != "levels" || !wolf.Foe {
		t.Errorf("got %+v", e)
	}
}

func TestNames(t *testing.T) {
	long := strings.Repeat("я", 70)
	for text, names := range map[string]string{
		lines("Wolf: level 1", "wolf: level 2", "Wolf 2: level 3"): "Wolf=1 | wolf 3=2 | Wolf 2=3",
		lines("Wolf: level 1", "Wolf: level 1"):                    "Wolf=1 | !…: Wolf: it is repeated, and only the first is read",
		lines(long+": level 1", long+": level 2"):                  long[:120] + "=1 | " + long[:116] + " 2=2",
		lines("狼\t\x1b[2J: level 1"):                               "狼=1",
		lines("\x1b[1mWolf\x1b(B\x1b[m\x1b[K: level 1"):            "Wolf=1",
		lines("\x1b]8;;file:a\x1b\\Wolf\x1b]8;;\a: level 1"):       "Wolf=1",
		lines("Wolf: level 1", "Bear: level 2", "Ann: rank 1"):     "Wolf=1 | Bear=2 | !…: it also has 1 stat block of Toy ranks…",
	} {
		want(t, text, told(read("f", text)), names)
	}
	judged := must(read("f", lines("Wolf: level 1", "Wolf: level 2"))).Members[1].Import.Judged
	if !slices.Equal(judged, []string{"the name Wolf is repeated, so this one has a number"}) {
		t.Errorf("got %q", judged)
	}
}

func TestAnEncounterNamesFilesOfAnyFormat(t *testing.T) {
	beside := []string{
		"one.json", actor("a", "Wolf", 1), "many.csv", lines("Name,Level", "Rat,1", "Titan,99", "Owl,2"),
		"bare.yaml", "name: Ann\nstat: 5", "fight.yaml", "sides: {a: [{file: fight.yaml}]}",
	}
	for entry, outcome := range map[string]string{
		"file: one.json, name: Fang":          "Fang=1",
		"file: one.json}, {file: one.json":    "Wolf=1 | Wolf 2=1",
		"file: bare.yaml":                     "Ann=5",
		"file: many.csv":                      "Rat=1 | Owl=2 | !many.csv:3: Titan: 99 is too high",
		"file: many.csv, name: owl, count: 2": "Owl 1=2 | Owl 2=2",
		"file: many.csv, count: 251":          "refused: …at most 500 characters",
		"file: many.csv, name: Titan":         "refused: f:2:36: many.csv:3: Titan: 99 is too high",
		"file: many.csv, name: Ratt":          `refused: f:2:36: many.csv holds many, so a name picks one of them: …did you mean "Rat"?`,
		"file: fight.yaml":                    "refused: …this is an encounter…",
	} {
		want(t, entry, told(read("f", "system: levels\nsides: {a: [{"+entry+"}]}", beside...)), outcome)
	}
}
