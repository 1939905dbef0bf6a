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
