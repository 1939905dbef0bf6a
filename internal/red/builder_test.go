package red_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// A draft is a character being built, one answer at a time.
type draft struct {
	game.Builder
	t  *testing.T
	tt *tabletest.Table
}

func newDraft(t *testing.T) *draft {
	t.Helper()
	d := &draft{t: t, tt: tabletest.New(t, red.System{}, duel)}
	d.change(game.Change{})
	return d
}

func (d *draft) change(change game.Change) {
	d.t.Helper()
	var err error
	if d.Builder, err = d.tt.Build(table.GM, change); err != nil {
		d.t.Fatal(err)
	}
}

func (d *draft) answer(times int, question, answer string) {
	d.t.Helper()
	for range times {
		before := d.Draft
		if d.change(game.Change{Draft: before, Question: question, Answer: answer}); d.Draft == before {
			d.t.Fatalf("%s: %s changed nothing", question, answer)
		}
	}
}

func (d *draft) wantSummary(title, want string) {
	d.t.Helper()
	if i := slices.IndexFunc(d.Steps, func(s game.Step) bool { return s.Title == title }); i < 0 || d.Steps[i].Summary != want {
		d.t.Errorf("the step %s lacks the summary %q", title, want)
	}
}

func TestASoloIsBuiltInAnyOrderWithLiveBudgets(t *testing.T) {
	d := newDraft(t)
	d.answer(1, "Weapons/Assault Rifle", "1")
	d.answer(1, "Attachments/Extended Magazine for Assault Rifle", "1")
	d.answer(1, "Armor/Light Armorjack (body)", "1")
	d.wantSummary("Weapons", "1850 eb left")
	d.answer(6, "Skills/Autofire", "1")
	d.wantSummary("Skills", "48 points left")
	for _, skill := range []string{"Shoulder Arms", "Handgun", "Melee Weapon", "Tactics", "Heavy Weapons", "Paramedic"} {
		d.answer(6, "Skills/"+skill, "1")
	}
	d.answer(2, "STATs/REF", "1")
	d.answer(1, "Role/Role", "Solo")
	d.answer(1, "Role/Precision Attack", "1")
	if want := []string{"1 Combat Awareness point still to spend", "there is no name yet"}; !slices.Equal(d.Missing, want) {
		t.Errorf("missing %q, want %q", d.Missing, want)
	}
	d.answer(1, "Role/Spot Weakness", "1")
	d.answer(1, "Name/Name", "Rook")
	if rifle := entry(t, d.Sheet, "Assault Rifle"); len(d.Missing)+len(d.Illegal) > 0 || rifle.Value != "+15 · 5d6" || !strings.Contains(rifle.Why, "Precision Attack") {
		t.Errorf("missing %q, illegal %q, with %+v", d.Missing, d.Illegal, rifle)
	}
}

func TestTheBuilderExplainsAnIllegalChoiceUntilItIsTakenBack(t *testing.T) {
	d := newDraft(t)
	d.answer(1, "Cyberware/Kerenzikov", "1")
	if len(d.Illegal) != 1 || !strings.Contains(d.Illegal[0], "Neural Link") {
		t.Errorf("illegal: %q", d.Illegal)
	}
	if d.answer(1, "Cyberware/Kerenzikov", "-1"); len(d.Illegal) > 0 {
		t.Errorf("illegal: %q", d.Illegal)
	}
}

func TestChangingRoleGivesUpTheOldOnesPoints(t *testing.T) {
	d := newDraft(t)
	d.answer(1, "Role/Role", "Medtech")
	d.answer(1, "Role/Pharmaceuticals", "1")
	d.answer(1, "Role/Drugs", "Stim")
	d.answer(1, "Role/Role", "Tech")
	if !slices.Contains(d.Missing, "8 Maker points still to spend") || len(d.Illegal) > 0 {
		t.Errorf("missing %q, illegal %q", d.Missing, d.Illegal)
	}
}

func TestReopeningABuildKeepsWoundsAndCountsNothingTwice(t *testing.T) {
	d := newDraft(t)
	d.tt.Play("set Vex hp 17", "Vex attack Thug with heavy pistol : 2")
	d.change(game.Change{Character: d.tt.Who("Vex")})
	d.answer(1, "STATs/INT", "1")
	sheet, err := pack.Parse("draft", []byte(d.Draft))
	if err == nil {
		_, err = d.tt.Replace(t.Context(), table.Request{Seat: table.GM}, d.tt.Who("Vex"), sheet)
	}
	if err != nil {
		t.Fatal(err)
	}
	d.tt.Want("Vex.stats.int", 6)
	d.tt.Want("Vex.hp", 17)
	d.tt.Want("Vex.weapons.heavy pistol.loaded", 7)
	d.tt.Want("Vex.cyberware", []string{"Cybereye", "Popup Melee Weapon", "Cyberarm"})
	d.tt.Want("Vex.humanity", 50-3*7)
}

func TestGivingGearAwayClosesTheBuilderSoThatItCannotBeBoughtAgain(t *testing.T) {
	tt := tabletest.New(t, red.System{}, duel)
	seat := tt.Seat("Vex")
	tt.PlayAs(seat, "Vex give heavy pistol to Thug")
	if _, err := tt.Build(seat, game.Change{Character: tt.Who("Vex")}); err == nil {
		t.Error("the builder opened")
	}
}

// resave opens Vex in the builder from a seat, and saves the draft as it is.
func resave(t *testing.T, tt *tabletest.Table, seat string) {
	t.Helper()
	builder, err := tt.Build(seat, game.Change{Character: tt.Who("Vex")})
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := pack.Parse("draft", []byte(builder.Draft))
	if err == nil {
		_, err = tt.Replace(t.Context(), table.Request{Seat: seat}, tt.Who("Vex"), sheet)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnAwardLeavesAnUnfinishedBuildOpenAndOutlastsTheNextEdit(t *testing.T) {
	tt := tabletest.New(t, red.System{}, "{system: red, name: Vex, stats: {ref: 8}}")
	seat := tt.Seat("Vex")
	tt.Play("award Vex 10 ip", "award Vex 100 eb", "Vex suffer 3 trauma")
	resave(t, tt, seat)
	tt.Want("Vex.ip", 10)
	tt.Want("Vex.money", 2550+100)
	tt.Want("Vex.humanity", -3)
	tt.PlayAs(seat, "Vex check handgun dv 9 : 5")
}

func TestSpendingSaysWhenItClosesAnUnfinishedBuild(t *testing.T) {
	for _, line := range []string{"Vex pay 1", "Vex buy smg", "Vex improve handgun", "award Vex 2 reputation"} {
		tt := tabletest.New(t, red.System{}, "{system: red, name: Vex, stats: {ref: 8}}")
		tt.Play("award Vex 20 ip", line)
		tt.Said("Vex's build is unfinished, and now only the GM can edit it")
		tt.Said("skill points still to spend")
		if _, err := tt.Build(tt.Seat("Vex"), game.Change{Character: tt.Who("Vex")}); err == nil {
			t.Errorf("the builder opened after %q", line)
		}
	}
}

func TestAnAwardEndsTheCreationOfAFinishedBuild(t *testing.T) {
	tt := tabletest.New(t, red.System{}, red.System{}.Demo().Text)
	tt.Play("award Juno 10 ip")
	if _, err := tt.Build(tt.Seat("Juno"), game.Change{Character: tt.Who("Juno")}); err == nil {
		t.Error("the builder opened")
	}
}

func TestSavingADraftDoesNotMakeLegalWhatTheDraftLeavesOut(t *testing.T) {
	for _, extra := range []string{"ip: 500", "humanity: 90", "luck_pool: 20"} {
		tt := tabletest.New(t, red.System{}, "{system: red, name: Vex, stats: {ref: 8, emp: 4}, "+extra+"}")
		seat := tt.Seat("Vex")
		resave(t, tt, seat)
		tt.RefusesAs(seat, "Vex check handgun dv 9 : 5", "GM")
	}
}

func (d *draft) wantHelp(key, want string) {
	d.t.Helper()
	for _, step := range d.Steps {
		if i := slices.IndexFunc(step.Questions, func(q game.Question) bool { return q.Key == key }); i >= 0 {
			if got := step.Questions[i].Help; got != want {
				d.t.Errorf("%s: got %q, want %q", key, got, want)
			}
			return
		}
	}
	d.t.Errorf("%s is not asked", key)
}

func TestTheBuildersShopSaysWhatSetsEachWareApart(t *testing.T) {
	d := newDraft(t)
	d.answer(1, "Gear/Expensive Clothing", "1")
	for key, want := range map[string]string{
		"Weapons/Stun Gun":            "100 eb. 3d6, ROF 2, 8 rounds, Handgun, stuns, concealable.",
		"Weapons/Assault Rifle":       "500 eb. 5d6, ROF 1, 25 rounds, Shoulder Arms, autofire up to ×4, 2 hands.",
		"Cyberware/Kerenzikov":        "500 eb. Humanity −14. Initiative +2. Needs Neural Link.",
		"Cyberware/Anti-Dazzle":       "200 eb. Humanity −4. Flashes do nothing. Needs 2 × Cybereye.",
		"Cyberware/Wolvers":           "500 eb. Humanity −7. A heavy melee weapon.",
		"Cyberware/Linear Frame Beta": "5000 eb. Humanity −14. BODY is 14. Needs 2 × Grafted Muscle and Bone Lace and BODY 8.",
		"Gear/Premium Clothing":       "100 eb. Fashion has its own money: 300 eb left.",
	} {
		d.wantHelp(key, want)
	}
}

func TestTheStepsSayWhatIsLeftOfARolesPointsAndWhenRoundsAreCounted(t *testing.T) {
	d := newDraft(t)
	d.answer(1, "Role/Role", "Solo")
	d.answer(1, "Role/Precision Attack", "1")
	d.wantSummary("Role", "Solo, 1 point left")
	d.wantSummary("Ammunition", "Unlimited until you buy any")
	d.answer(1, "Ammunition/Smoke grenade ammo", "1")
	d.wantSummary("Ammunition", "2500 eb left")
}
