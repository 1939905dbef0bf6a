package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

func builtIn(t *testing.T) *content.Catalog {
	t.Helper()
	c, err := content.Load(content.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryPowerIsEnforcedOrMarkedAsAReminder(t *testing.T) {
	c := builtIn(t)
	for _, p := range slices.Concat(c.Abilities.All, c.Cyphers.All) {
		grants := p.Grants != nil && len(p.Grants.Effects) > 0
		harms := p.Attack != nil && (p.Attack.Damage > 0 || p.Attack.Hinders != "")
		if len(p.Effects) == 0 && !grants && !harms && p.Handler == "" && p.Reminder == "" {
			t.Errorf("%s does nothing, and does not say so", p.Name)
		}
	}
}

func TestTheSkillsThatTheRulesUseAreThere(t *testing.T) {
	for _, skill := range []string{content.Initiative, content.Attacking, content.Defending, content.Healing, content.Engineering} {
		if builtIn(t).Skills.Must(skill) == nil {
			t.Errorf("there is no %s", skill)
		}
	}
}

func TestEachFocusOffersItsTierOneAbilities(t *testing.T) {
	for focus, want := range map[string]string{
		"Employs Magnetism":   "Craft Metal, Move Metal and Sense Metal",
		"Fights Dirty":        "Dirty Trick, Go for the Eyes and Scratching and Kicking",
		"Fights Unarmed":      "Body as a Tool, Brawler, No Need for Weapons and Resilience",
		"Masters Telekinesis": "Push, Steady Hand and Telekinesis",
		"Rides the Lightning": "Control Electric Device, Lightning Hand and Thunder Crash",
		"Talks to Machines":   "Charm Machine, Control Electric Device and Friend to Intelligent Machines",
	} {
		if got := names.And(builtIn(t).Foci.Must(focus).Tier1); got != want {
			t.Errorf("%s offers %s, want %s", focus, got, want)
		}
	}
}

func TestAPowerThatCouldNotWorkIsRefused(t *testing.T) {
	for ability, want := range map[string]string{
		"{name: Zap, use: action, cost: 1}":                       "which stat",
		"{name: Zap, use: action, attack: {damage: 2}}":           "which stat",
		"{name: Study, use: enabler, handler: train for the day}": "how long",
		"{name: Luck, effects: {target: eese, add: 1}}":           "ease",
	} {
		own := pack.File{Name: "own.yaml", Text: "format: 1\nsystem: cypher\nabilities: [" + ability + "]"}
		if _, err := content.Load(append(content.BuiltIn(), own)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", ability, err, want)
		}
	}
}
