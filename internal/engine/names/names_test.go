package names_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
)

func TestSpellingsOfOneName(t *testing.T) {
	for a, b := range map[string]string{"Heavy-Pistol": "heavy pistol", "Zoë": "ZOE", "max_hp": "Max HP", "Ёж": "ёж"} {
		if !names.Same(a, b) {
			t.Errorf("%q and %q differ", a, b)
		}
	}
	for a, b := range map[string]string{"Booster 1": "Booster 2", "かき": "かぎ", "🐺": "🐱"} {
		if names.Same(a, b) {
			t.Errorf("%q and %q are taken for one name", a, b)
		}
	}
}

func TestAnUnknownNameOffersAWayOut(t *testing.T) {
	known := []string{"Handgun", "Heavy Pistol", "Medium Pistol"}
	for typed, want := range map[string]string{
		"handgn":  `no skill called "handgn"; did you mean "Handgun"?`,
		"pistol":  `no skill called "pistol"; did you mean "Heavy Pistol" or "Medium Pistol"?`,
		"juggler": `no skill called "juggler"; choose Handgun, Heavy Pistol or Medium Pistol`,
	} {
		if got := names.Unknown("skill", typed, known); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
