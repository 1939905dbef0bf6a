package character_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

func TestADrugIsSoldOnlyIfItHasAPrice(t *testing.T) {
	own := pack.Homebrew("own.yaml", []byte("format: 1\nsystem: red\ngear: {name: Pep, drug: true, price: 50}"))
	c, err := content.Packs.Load(pack.With(content.Packs.BuiltIn(), own))
	if err != nil {
		t.Fatal(err)
	}
	shop := character.Shop(c, character.Blank(c))
	for name, want := range map[string]bool{"Pep": true, "Speedheal": false} {
		if sold := slices.ContainsFunc(shop, func(w character.Ware) bool { return w.Name == name }); sold != want {
			t.Errorf("%s: sold is %t", name, sold)
		}
	}
}

func TestSkillChipsComeAfterAllOtherCyberware(t *testing.T) {
	c, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	implants := slices.DeleteFunc(character.Shop(c, character.Blank(c)), func(w character.Ware) bool { return w.Implant == nil })
	if first := slices.IndexFunc(implants, func(w character.Ware) bool { return w.Implant.Chip > 0 }); first != len(c.Cyberware.All)-1 {
		t.Errorf("the first chip is ware %d, among %d kinds", first, len(c.Cyberware.All))
	}
}

func withQualities(t testing.TB, count, tiers int) *content.Catalog {
	text := []byte("format: 1\nsystem: red\nqualities:\n")
	for i := range count {
		text = fmt.Appendf(text, "- {name: Mark %d, tiers: %d}\n", i, tiers)
	}
	c, err := content.Packs.Load(pack.With(content.Packs.BuiltIn(), pack.Homebrew("own.yaml", text)))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAWeaponIsSoldOncePlainAndInTwentyQualitiesAtMost(t *testing.T) {
	for tiers, want := range map[int]int{0: 3, 1: 20} {
		c := withQualities(t, 3000, tiers)
		bows := slices.DeleteFunc(character.Shop(c, character.Blank(c)), func(w character.Ware) bool { return !strings.HasSuffix(w.Name, "Bow") })
		if len(bows) != want {
			t.Errorf("with qualities of %d tiers, %d bows are sold, want %d", tiers, len(bows), want)
		}
	}
}

func BenchmarkShopOf3000Qualities(b *testing.B) {
	c := withQualities(b, 3000, 1)
	b.ReportAllocs()
	for b.Loop() {
		character.Shop(c, character.Blank(c))
	}
}
