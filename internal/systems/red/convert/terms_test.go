package convert

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/content"
)

func TestTheTermsNameWhatThePackHas(t *testing.T) {
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range terms.WeaponTypes {
		wantIn(t, c.Weapons.Names(), pair[1])
	}
	for _, g := range terms.Guesses {
		wantIn(t, c.Weapons.Names(), g.Type)
	}
	for _, pair := range terms.RangeTables {
		wantIn(t, c.Ranges.Names(), pair[1])
	}
	for _, pair := range terms.SkillTypes {
		wantIn(t, c.Skills.Names(), pair[1])
	}
	for _, skills := range terms.Categories {
		wantIn(t, c.Skills.Names(), skills...)
	}
}

func wantIn(t *testing.T, known []string, wanted ...string) {
	t.Helper()
	for _, name := range wanted {
		if !slices.Contains(known, name) {
			t.Errorf("the pack has no %s", name)
		}
	}
}
