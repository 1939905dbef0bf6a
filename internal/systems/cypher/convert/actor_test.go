package convert_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
)

const (
	heron = `{"name": "Heron Knight", "type": "npc", "system": {
		"basic": {"level": 5}, "pools": {"health": {"value": 12, "max": 20}}, "combat": {"damage": 9, "armor": "2"},
		"notes": "<p><strong>Health:</strong> 18</p><p><b>Modifications:</b> Speed defense as level 6</p>", "settings": {"general": {"initiativeBonus": 3}}},
		"items": [{"name": "Plume", "type": "equipment", "system": {"basic": {"quantity": 1}}}]}`
	oldHound = `{"name": "Hound", "type": "Companion", "data": {"level": "2", "health": {"value": 8, "max": 8}, "damage": 3, "armor": 0, "ownedBy": "Pell"},
		"items": [{"name": "Digging", "type": "skill", "data": {"skillLevel": "Trained"}}]}`
)

func TestAnNPCGoesByItsOwnNumbersAndItsNotes(t *testing.T) {
	reading := actor(t, heron)
	const want = "Heron Knight,level:5,health:20,armor:2,wound:major,except:{Initiative:6,speed defense:6},health_left:12,belongings:{items:[Plume]}"
	if got := figures(t, reading); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	wantRemarks(t, reading.Judged, "damage of 9 becomes a major wound", "The notes give health 18", "initiative bonus")
	tt := seated(t, reading)
	tt.Want("Heron Knight.health", 12)
	tt.Has("Heron Knight.equipment", "Plume")
}

func TestACompanionIsNoFoe(t *testing.T) {
	reading := actor(t, oldHound)
	if got := figures(t, reading); got != "Hound,level:2,health:8,wound:minor" || reading.Foe || !actor(t, heron).Foe {
		t.Errorf("got %s, and foe is %v", got, reading.Foe)
	}
	wantRemarks(t, []string{npcOf(t, reading).Notes}, "Owned by: Pell", "Digging: rating: Trained")
}

func TestOtherActorsAreNamedForWhatTheyAre(t *testing.T) {
	for record, want := range map[string]string{
		`{"type": "community", "system": {"basic": {"rank": 2}, "pools": {"health": {"max": 6}}}}`: "a community",
		`{"type": "Community", "data": {"rank": 2, "health": {"max": 6}}}`:                         "a community",
		`{"type": "vehicle", "system": {"basic": {"level": 3, "crew": 2}}}`:                        "a vehicle",
		`{"type": "marker", "system": {"pools": {"quantity": {"value": 1}}}}`:                      "a marker",
		`{"type": "Token", "data": {"quantity": {}, "settings": {"isCounter": true}}}`:             "a marker",
		`{"type": "pc", "system": {"stats": {"might": {"pool": {}}}}}`:                             "numenera system",
		`{"type": "npc", "system": {"basic": {"level": ""}, "pools": {"health": {}}}}`:             "no level",
	} {
		if reading, ok := converter(t).Actor([]byte(record)); !ok || reading.Err == nil || !strings.Contains(reading.Err.Error(), want) {
			t.Errorf("%s gave %v, %v; want %q", record, ok, reading.Err, want)
		}
	}
	for _, record := range []string{
		`{"type": "mook", "system": {"stats": {"ref": {"value": 6}}}, "items": [{"name": "health"}]}`, `{"name": "pools", "type": "Actor"}`, `["pools"]`, `{"pools"`,
	} {
		if _, ok := converter(t).Actor([]byte(record)); ok {
			t.Errorf("%s is taken for Cypher's", record)
		}
	}
}

func TestGoroutinesCanShareAConverter(t *testing.T) {
	shared, record := converter(t), fixture(t, "classic.json")
	want := string(actor(t, record).File)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got, _ := shared.Actor([]byte(record)); string(got.File) != want {
				t.Errorf("got %s, want %s", got.File, want)
			}
		})
	}
	group.Wait()
}

// bulky returns the classic fixture at the size of a well-played actor: 50 items with long texts and every setting, in 80 kB.
func bulky(b *testing.B) []byte {
	b.Helper()
	var whole struct {
		Name   string            `json:"name"`
		Type   string            `json:"type"`
		System json.RawMessage   `json:"system"`
		Items  []json.RawMessage `json:"items"`
	}
	must(b, json.Unmarshal([]byte(fixture(b, "classic.json")), &whole))
	settings := `{"sorting": "Equipment"` + strings.Repeat(`, "someSetting": "its value"`, 45) + `}`
	for i := len(whole.Items); i < 50; i++ {
		whole.Items = append(whole.Items, fmt.Appendf(nil, `{"name": "Relic %d", "type": "artifact", "system": {"description": %q, "settings": %s}}`,
			i, strings.Repeat("<p>It <em>hums</em> when the river is about to rise.</p>", 16), settings))
	}
	text, err := json.MarshalIndent(whole, "", "  ")
	must(b, err)
	return text
}

// BenchmarkActors reads 500 on every core. Its baseline only decodes them.
func BenchmarkActors(b *testing.B) {
	shared, record := converter(b), bulky(b)
	for name, read := range map[string]func() error{
		"translate": func() error { reading, _ := shared.Actor(record); return reading.Err },
		"baseline":  func() error { return json.Unmarshal(record, new(any)) },
	} {
		b.Run(name, func(b *testing.B) {
			const actors = 500
			b.SetBytes(int64(actors * len(record)))
			for b.Loop() {
				var group sync.WaitGroup
				for worker, workers := 0, runtime.GOMAXPROCS(0); worker < workers; worker++ {
					group.Go(func() {
						for i := worker; i < actors; i += workers {
							if err := read(); err != nil {
								b.Error(err)
							}
						}
					})
				}
				group.Wait()
			}
		})
	}
}

func TestAnActorsNameLosesItsColourCodesWhole(t *testing.T) {
	wolf := actor(t, `{"name": "\u001b[1;31mWolf\u001b[0m", "type": "npc", "system": {"basic": {"level": 3}, "pools": {"health": {"max": 9}}}}`)
	if wolf.Name != "Wolf" {
		t.Errorf("the name is %q", wolf.Name)
	}
}
