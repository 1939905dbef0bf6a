package convert_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func TestAPlayedCharacterComesAsFoundryWouldRollIt(t *testing.T) {
	s := readActor(t, fixture(t, "played-0.92.json"))
	s.want(`INT 5; REF 6; DEX 5; MOVE 1; BODY 8; EMP 3; HP 31/45; serious at 22; save 8+3; SP 6/10; initiative 11
		Humanity 34/58; 2 LUCK, 350 eb, 40 IP, Reputation 2; Solo 5; Medtech 3; 3 in Precision Attack; 2 in Surgery; 1 in Cryosystems
		Handgun 12; Local Expert (Home) 7; Language (Tagalog) 9; Knot Tying 10; Resist Torture/Drugs 9; has Broken Leg
		cyberware: Anti-Dazzle, Cybereye, Cybereye, Grafted Muscle and Bone Lace, Kerenzikov, Neural Link, Skin Weave, Toxin Binders
		Old Tide: Excellent Heavy Pistol at 14, 3d6+1, 5/14 Armor-Piercing; 1 weapons; 20 Basic heavy pistol ammo; 6 Armor-Piercing heavy pistol ammo
		carries Flak (body); 1 × Wolvers (not installed); 2 × Rope`)
	wantSaid(t, s.Judged, `"Kerenzikof" is read as Kerenzikov`, "Knot Tying", "Eel Gland", "Burst Spleen", `"Blessed"`)
	wantSaid(t, s.Unread, "Stealth 4 in some situations")
	wantSaid(t, []string{s.Notes}, "Owes the harbor.", "Alias: The Paper Bird", "Life goals: A boat.", "Housing: Cargo box (1000 eb)")
	ledger := []character.Posting{
		{Account: "eb", Amount: 500, Balance: 500, Reason: "start"}, {Account: "eb", Amount: -150, Balance: 350, Reason: "rent"},
		{Account: "IP", Amount: 40, Balance: 40, Reason: "the docks"},
	}
	if !slices.Equal(s.Ledger.All(), ledger) || s.Role != "Solo" || s.Foe || s.Build.MaxHP != 0 {
		t.Errorf("the file is %s", s.File)
	}
}

func TestTheOldestLayoutCountsNothingTwice(t *testing.T) {
	s := readActor(t, fixture(t, "mook-0.78.json"))
	s.want(`BODY 8; REF 6; DEX 0; TECH 6; MOVE 0; EMP 6; HP 30/30; SP 0/0; Humanity 60/60; Medtech 4; 3 in Surgery; 1 in Pharmaceuticals
		cyberware: Cyberarm, Grafted Muscle and Bone Lace, Rippers; Shotgun: Poor Shotgun at 6, 3d6, 1/4 Shell; 2 weapons`)
	wantSaid(t, s.Judged, "Empty STATs count as 0: DEX", "TECH, COOL and LUCK", "Humanity is raised")
	wantSaid(t, s.Unread, `MOVE is "fast"`)
	if !s.Foe || s.RankIn("Solo") > 0 {
		t.Errorf("the file is %s", s.File)
	}
}

func withItems(items string) string {
	return `{"name": "A", "type": "mook", "system": {"stats": {"ref": {"value": 6}, "body": {"value": 7}}}, "items": [` + items + `]}`
}

func TestItemsKeepTheirOwnNumbers(t *testing.T) {
	const frame = `{"name": "Implanted Linear Frame ß (Beta)", "type": "cyberware", "system": {}, "effects": [{"disabled": %t, "changes": [{"key": "system.stats.body.value", "mode": 5, "value": "14"}]}]}`
	for items, facts := range map[string]string{
		fmt.Sprintf(frame, false): "BODY 14; save 14+0; cyberware: Linear Frame Beta",
		fmt.Sprintf(frame, true):  "BODY 7",
		`{"name": "Boots", "type": "gear", "system": {}, "effects": [{"changes": [{"key": "system.stats.move.value", "mode": 2, "value": "1"}, {"key": "system.stats.move.value", "mode": 1, "value": "1.5"}]}]}`: "MOVE 10",
		`{"name": "Boots", "type": "gear", "system": {"usage": "equipped", "equipped": "carried"}, "effects": [{"changes": [{"key": "system.stats.move.value", "mode": 2, "value": "1"}]}]}`:                      "MOVE 6",
		`{"name": "Stun Gun", "type": "weapon", "system": {"weaponType": "heavyPistol", "damage": "3d6"}}`:                                                                                                        "Stun Gun: Stun Gun at 6, 3d6, 8/8 Battery",
		`{"name": "SMG (Excellent)", "type": "weapon", "system": {"weaponType": "smg", "attackmod": 1}}`:                                                                                                          "SMG: Excellent SMG at 7, 2d6, 30/30 Basic",
		`{"name": "Darts", "type": "weapon", "system": {"weaponType": "thrownWeapon", "damage": "1d6"}}`:                                                                                                          "Darts: Light Melee at 6, 1d6",
		`{"name": "Unarmed", "type": "weapon", "system": {"weaponType": "unarmed", "weaponSkill": "Brawling", "damage": "1d6", "rof": 2}}`:                                                                        "0 weapons",
		`{"name": "Lid", "type": "armor", "system": {"isShield": true, "shieldHitPoints": {"value": 4, "max": 15}}}`:                                                                                              "Lid: Bulletproof Shield at 6, 0d6, 4/15",
		`{"name": "Ronin", "type": "role", "system": {"rank": 5, "bonusRatio": 2, "universalBonuses": ["initiative"]}}`:                                                                                           "initiative 8",
		`{"name": "Cell", "type": "ammo", "system": {"variety": "battery", "amount": 3}}, {"name": "Cab", "type": "vehicle", "system": {}}`:                                                                       "3 × Cell; 1 × Cab (vehicle)",
	} {
		readActor(t, withItems(items)).want(facts)
	}
}

func TestWhatIsNotACharacterIsNamed(t *testing.T) {
	for record, want := range map[string]string{
		`{"type": "character", "data": {"combatstats": {"healthpool": {"value": 3}}}}`: "cyberpunkred, a different format",
		`{"type": "blackIce", "system": {"stats": {"per": 4, "rez": {"value": 9}}}}`:   "Black ICE",
		`{"type": "demon", "system": {"stats": {"interface": 3}}}`:                     "a Demon",
		`{"type": "container", "system": {"vendor": {}}}`:                              "a container",
		withItems(`"abcdefghijklmnop"`):                                                "Export Data",
		withItems(strings.Repeat(`{"name": "x"},`, 1000) + "{}"):                       "the limit",
	} {
		if r, ok := converter.Actor(json.RawMessage(record)); !ok || r.Err == nil || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("%.70s gives %t, %v; want %q", record, ok, r.Err, want)
		}
	}
	for _, record := range []string{`{"type": "character", "system": {"stats": {"might": {"baseMax": 9}}}}`, `{"type": "container", "system": {}}`, `{"system": "red"}`, `[]`, `{`} {
		if _, ok := converter.Actor(json.RawMessage(record)); ok {
			t.Errorf("%s is taken for RED", record)
		}
	}
}

func FuzzActor(f *testing.F) {
	f.Add(fixture(f, "played-0.92.json"))
	f.Add(fixture(f, "mook-0.78.json"))
	f.Add(withItems(`{"name": "x", "type": "weapon", "system": {"weaponType": "bow", "damage": "3d6", "magazine": {"value": 1, "max": 1}}}`))
	f.Fuzz(func(t *testing.T, record string) {
		if r, ok := converter.Actor(json.RawMessage(record)); ok {
			mustBeSound(t, r)
		}
	})
}

// bulky returns an actor of 300 kB, most of it the copies of other items that Foundry's editor leaves behind.
func bulky(b *testing.B) json.RawMessage {
	b.Helper()
	actor, err := converter.Foundry(readActor(b, fixture(b, "played-0.92.json")).File, false)
	var parts struct{ Items []json.RawMessage }
	if err != nil || json.Unmarshal(actor, &parts) != nil {
		b.Fatal(err)
	}
	var copies []byte
	for i := 0; len(actor)+len(copies) < 300_000; i++ {
		copies = append(append(copies, parts.Items[i%len(parts.Items)]...), ',')
	}
	return json.RawMessage(strings.Replace(unflagged(string(actor)), `"weaponType"`, `"relativeSkills": [`+string(copies)+`{}], "weaponType"`, 1))
}

// BenchmarkPack reads 500 actors on two goroutines. The baseline only checks that they are JSON.
func BenchmarkPack(b *testing.B) {
	actor := bulky(b)
	for name, read := range map[string]func() bool{
		"translated": func() bool { r, ok := converter.Actor(actor); return ok && r.Err == nil },
		"baseline":   func() bool { return json.Valid(actor) },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(500 * int64(len(actor)))
			for b.Loop() {
				var readers sync.WaitGroup
				for range 2 {
					readers.Go(func() {
						for range 250 {
							if !read() {
								b.Error("the actor is not read")
							}
						}
					})
				}
				readers.Wait()
			}
		})
	}
}

func TestAnActorsNameLosesItsColourCodesWhole(t *testing.T) {
	actor := strings.Replace(withItems(""), `"A"`, `"\u001b[1;31mWolf\u001b[0m"`, 1)
	if wolf, _ := converter.Actor(json.RawMessage(actor)); wolf.Name != "Wolf" {
		t.Errorf("the name is %q", wolf.Name)
	}
}
