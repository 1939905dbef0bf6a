package red_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

func newDraft(t *testing.T) *tabletest.Draft {
	return tabletest.New(t, red.System, duel).Edit(table.GM, "")
}

func wantSummary(t *testing.T, d *tabletest.Draft, title, want string) {
	t.Helper()
	if i := slices.IndexFunc(d.Steps, func(s view.Step) bool { return s.Title == title }); i < 0 || d.Steps[i].Summary != want {
		t.Errorf("the step %s lacks the summary %q", title, want)
	}
}

func TestASoloIsBuiltInAnyOrderWithLiveBudgets(t *testing.T) {
	d := newDraft(t)
	d.Answer(1, "Weapons/Assault Rifle", "1")
	d.Answer(1, "Attachments/Extended Magazine for Assault Rifle", "1")
	d.Answer(1, "Armor/Light Armorjack (body)", "1")
	wantSummary(t, d, "Weapons", "1850 eb left")
	d.Answer(6, "Skills/Autofire", "1")
	wantSummary(t, d, "Skills", "48 points left")
	for _, skill := range []string{"Shoulder Arms", "Handgun", "Melee Weapon", "Tactics", "Heavy Weapons", "Paramedic"} {
		d.Answer(6, "Skills/"+skill, "1")
	}
	d.Answer(2, "STATs/REF", "1")
	d.Answer(1, "Role/Role", "Solo")
	d.Answer(1, "Role/Precision Attack", "1")
	if want := []string{"1 Combat Awareness point still to spend", "there is no name yet"}; !slices.Equal(d.Missing, want) {
		t.Errorf("missing %q, want %q", d.Missing, want)
	}
	d.Answer(1, "Role/Spot Weakness", "1")
	d.Answer(1, "Name/Name", "Rook")
	if rifle := entry(t, d.Sheet, "Assault Rifle"); len(d.Missing)+len(d.Illegal) > 0 || rifle.Value != "+15 · 5d6" || !strings.Contains(rifle.Why, "Precision Attack") {
		t.Errorf("missing %q, illegal %q, with %+v", d.Missing, d.Illegal, rifle)
	}
}

func TestTheBuilderExplainsAnIllegalChoiceUntilItIsTakenBack(t *testing.T) {
	d := newDraft(t)
	d.Answer(1, "Cyberware/Kerenzikov", "1")
	if len(d.Illegal) != 1 || !strings.Contains(d.Illegal[0], "Neural Link") {
		t.Errorf("illegal: %q", d.Illegal)
	}
	if d.Answer(1, "Cyberware/Kerenzikov", "-1"); len(d.Illegal) > 0 {
		t.Errorf("illegal: %q", d.Illegal)
	}
}

func TestChangingRoleGivesUpTheOldOnesPoints(t *testing.T) {
	d := newDraft(t)
	d.Answer(1, "Role/Role", "Medtech")
	d.Answer(1, "Role/Pharmaceuticals", "1")
	d.Answer(1, "Role/Drugs", "Stim")
	d.Answer(1, "Role/Role", "Tech")
	if !slices.Contains(d.Missing, "8 Maker points still to spend") || len(d.Illegal) > 0 {
		t.Errorf("missing %q, illegal %q", d.Missing, d.Illegal)
	}
}

func wantHelp(t *testing.T, d *tabletest.Draft, key, want string) {
	t.Helper()
	for _, step := range d.Steps {
		if i := slices.IndexFunc(step.Questions, func(q view.Question) bool { return q.Key == key }); i >= 0 {
			if got := step.Questions[i].Help; got != want {
				t.Errorf("%s: got %q, want %q", key, got, want)
			}
			return
		}
	}
	t.Errorf("%s is not asked", key)
}

func TestTheBuildersShopSaysWhatSetsEachWareApart(t *testing.T) {
	d := newDraft(t)
	d.Answer(1, "Gear/Expensive Clothing", "1")
	for key, want := range map[string]string{
		"Weapons/Stun Gun":                             "100 eb. 3d6, ROF 2, 8 rounds, Handgun, stuns, concealable.",
		"Weapons/Assault Rifle":                        "500 eb. 5d6, ROF 1, 25 rounds, Shoulder Arms, autofire up to ×4, 2 hands.",
		"Cyberware/Kerenzikov":                         "500 eb. Humanity −14. Initiative +2. Needs Neural Link.",
		"Cyberware/Anti-Dazzle":                        "200 eb. Humanity −4. Flashes do nothing. Needs 2 × Cybereye.",
		"Cyberware/Wolvers":                            "500 eb. Humanity −7. A heavy melee weapon.",
		"Cyberware/Linear Frame Beta":                  "5000 eb. Humanity −14. BODY is 14. Needs 2 × Grafted Muscle and Bone Lace and BODY 8.",
		"Cyberware/Skill Chip (Martial Arts (Karate))": "1000 eb. Humanity −7. One skill counts as level 3. Needs Chipware Socket.",
		"Cyberware/Skill Chip (Autofire)":              "1000 eb. Humanity −7. One skill counts as level 3. Needs Chipware Socket.",
		"Gear/Premium Clothing":                        "100 eb. Fashion has its own money: 300 eb left.",
	} {
		wantHelp(t, d, key, want)
	}
}

func TestTheStepsSayWhatIsLeftOfARolesPointsAndWhenRoundsAreCounted(t *testing.T) {
	d := newDraft(t)
	d.Answer(1, "Role/Role", "Solo")
	d.Answer(1, "Role/Precision Attack", "1")
	wantSummary(t, d, "Role", "Solo, 1 point left")
	wantSummary(t, d, "Ammunition", "Ordinary rounds are unlimited")
	d.Answer(1, "Ammunition/Smoke grenade ammo", "1")
	wantSummary(t, d, "Ammunition", "2500 eb left")
}
