package fight_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// ownCatalog loads one that no other test shares, since its powers are stripped in place.
func ownCatalog(t *testing.T, more string) *content.Catalog {
	t.Helper()
	c, err := content.Packs.Load(append(content.Packs.BuiltIn(), pack.File{Name: "props.yaml", Text: props + more}))
	must(t, err)
	return c
}

// shows reports whether any scene goes differently once a part is stripped.
func shows(t *testing.T, c *content.Catalog, p *content.Power, part part) bool {
	t.Helper()
	for s := range scenes(c, p, part) {
		with := s.play(t)
		restore := part.strip()
		stripped := s.play(t)
		if restore(); with != stripped {
			return true
		}
	}
	return false
}

func scenes(c *content.Catalog, p *content.Power, part part) iter.Seq[stagedFight] {
	// A high die hits, and a low one misses. A floor shows only against a number that it just reaches.
	rolls := []luck{{19, 0}, {19, 5}, {1, 0}}
	if target := part.effect.Target; target == content.Floor || target == content.FixedFloor {
		rolls = nil
		for steps := range 10 {
			rolls = append(rolls, luck{1, steps})
		}
	}
	if part.effect.Target == content.EarlyEffect {
		rolls = []luck{{17, 0}}
	}
	if part.effect.Target == content.Risk {
		rolls = []luck{{3, 0}}
	}
	return func(yield func(stagedFight) bool) {
		for _, probe := range probes(p, part) {
			for _, way := range []way{ahead, brought, again} {
				for _, luck := range rolls {
					fits := way == ahead || way == brought && p.Enables() || way == again && p.Recurs()
					if fits && !yield(stagedFight{c, p, p.Attack, part, probe, way, luck}) {
						return
					}
				}
			}
		}
	}
}

func inert(t *testing.T, c *content.Catalog, p *content.Power) (names []string) {
	t.Helper()
	for _, part := range partsOf(p) {
		if !shows(t, c, p, part) {
			names = append(names, part.name)
		}
	}
	return names
}

func TestEveryPartOfAnEnforcedPowerChangesAnOutcome(t *testing.T) {
	c := ownCatalog(t, "")
	for _, p := range slices.Concat(c.Abilities.All, c.Cyphers.All) {
		// What works only through other powers, or only sets a price, has rule tests of its own.
		indirect := len(p.Parts)+len(p.Spared)+len(p.Immune) > 0 || p.Unlocks || p.Improves != nil || !p.Enforced() && len(p.Options) > 0
		if !indirect && p.Enforced() != (len(partsOf(p)) > 0) {
			t.Errorf("%s has %d parts, but Enforced is %t", p.Name, len(partsOf(p)), p.Enforced())
		}
		if names := inert(t, c, p); len(names) > 0 {
			t.Errorf("%s: nothing comes of %q", p.Name, names)
		}
	}
}

func TestAPartThatDoesNothingIsFoundOut(t *testing.T) {
	c := ownCatalog(t, `
  - {name: Dud Facts, effects: [{target: ease, add: 1}, {target: damage, add: 1, when: dodge}]}
  - {name: Dud Target, use: action, grants: {effects: [{target: ease, add: 1}, {target: armor, add: 1}]}}
  - {name: Dud Use, use: enabler, needs: block, grants: {until: roll, effects: {target: ease, add: 1}}}
`)
	for name, want := range map[string]string{"Dud Facts": "effects[1]", "Dud Target": "grants[1]", "Dud Use": "grants[0]"} {
		if got := inert(t, c, c.Power(name)); !slices.Equal(got, []string{want}) {
			t.Errorf("of %s, %q are inert, want only %s", name, got, want)
		}
	}
}

// sheetOf is a character who can afford anything, with the build keys that abilities ask for.
func sheetOf(tier int) *character.File {
	return &character.File{
		Build: character.Build{
			Tier: tier, Points: map[content.Stat]int{content.Might: 90, content.Speed: 90, content.Intellect: 90}, Skills: []string{trained},
			ExtraEdge: content.Might, HeroicPool: content.Speed, WeaponTraining: "light bladed",
			FocusAbilities: []string{"Test Bolt", "Test Blast", "Test Shape", "Test Mark", "Test Roar", "Test Weight", "Test Touch", "Test Trip"},
		},
		Pools: map[content.Stat]int{content.Might: 40, content.Speed: 40, content.Intellect: 40},
	}
}
