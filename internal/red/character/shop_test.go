package character_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

func TestADrugIsSoldOnlyIfItHasAPrice(t *testing.T) {
	own := pack.Homebrew("own.yaml", []byte("format: 1\nsystem: red\ngear: {name: Pep, drug: true, price: 50}"))
	c, err := content.Load(pack.With(content.BuiltIn(), own))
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
	c, err := content.Load(content.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	implants := slices.DeleteFunc(character.Shop(c, character.Blank(c)), func(w character.Ware) bool { return w.Implant == nil })
	if first := slices.IndexFunc(implants, func(w character.Ware) bool { return w.Implant.Chip > 0 }); first != len(c.Cyberware.All)-1 {
		t.Errorf("the first chip is ware %d, among %d kinds", first, len(c.Cyberware.All))
	}
}
