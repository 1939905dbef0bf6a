package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/sim"
)

const duel = `
system: red
distance: 6
sides:
  crew: [{name: Ann, combat_number: 14, max_hp: 40, armor: light armorjack, weapons: [heavy pistol]}]
  gang: [{name: Thug, count: 2, combat_number: 9, max_hp: 15, weapons: [heavy pistol]}]
`

func study(t *testing.T, q sim.Question) []sim.Finding {
	t.Helper()
	g := gameOf(t, duel)
	q.Trials = 200
	answer, err := sim.Study(t.Context(), g, q, sim.Options{})
	must(t, err)
	if len(g.Cast()) != 3 {
		t.Errorf("the study left the game with %v", g.Cast())
	}
	return answer.Findings
}

func TestEachVariantFollowsTheCommonLinesAlone(t *testing.T) {
	found := study(t, sim.Question{Lines: []string{"remove Thug 2"}, Variants: []string{"copy Thug 1 count 5", "tactic Ann passive; tactic Thug 1 passive"}})
	if len(found) != 3 {
		t.Fatalf("got %d findings", len(found))
	}
	for i, characters := range []int{2, 7, 2} {
		if got := len(found[i].Report.Characters); got != characters {
			t.Errorf("%s has %d characters, want %d", found[i].Label, got, characters)
		}
	}
	if found[0].Difficulty != sim.Easy || found[1].Difficulty != sim.Deadly || found[2].Report.Draw.Win != 1 {
		t.Errorf("got %s, %s and a share of %v draws", found[0].Difficulty, found[1].Difficulty, found[2].Report.Draw.Win)
	}
}

func TestHowManyCountsFromOneUntilTheFightIsDeadly(t *testing.T) {
	found := study(t, sim.Question{HowMany: "thug"})
	for i, finding := range found {
		if finding.Label != fmt.Sprintf("%d × Thug", i+1) || len(finding.Report.Characters) != i+2 {
			t.Errorf("fight %d is %s, with %d characters", i+1, finding.Label, len(finding.Report.Characters))
		}
	}
	if first := slices.IndexFunc(found, func(f sim.Finding) bool { return f.Difficulty == sim.Deadly }); first < 2 || first != len(found)-1 {
		t.Errorf("of %d fights, the first deadly one is number %d", len(found), first+1)
	}
}

func TestABadQuestionIsRefused(t *testing.T) {
	for because, q := range map[string]sim.Question{
		"not both":      {HowMany: "thug", Variants: []string{"remove Thug 1"}},
		"dragon":        {HowMany: "dragon"},
		`"remove Zed"`:  {Variants: []string{"remove Zed"}},
		"two sides":     {Lines: []string{"remove Ann"}},
		"1 to 1000000 ": {},
	} {
		if _, err := sim.Study(t.Context(), gameOf(t, duel), q, sim.Options{}); err == nil || !strings.Contains(err.Error(), because) {
			t.Errorf("%+v gave %v, want a refusal with %q", q, err, because)
		}
	}
}
