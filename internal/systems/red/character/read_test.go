package character_test

import (
	"slices"
	"strings"
	"testing"
)

func TestNamesMatchWhateverTheirCaseSpacingOrHyphens(t *testing.T) {
	file, _ := mustRead(t, "role: SOLO\nskills: {shoulder_arms: 2}\ncyberware: [Neural-link, antidazzle]")
	if file.Role != "Solo" || file.Skills["Shoulder Arms"] != 2 || !slices.Equal(file.Cyberware, []string{"Neural Link", "Anti-Dazzle"}) {
		t.Errorf("read %+v", file.Build)
	}
}

func TestWhatCannotBeReadIsRefusedWithAWayOut(t *testing.T) {
	for text, want := range map[string]string{
		"cyberware: [kerenzikof]":                       "Kerenzikov",
		"skills: {handgn: 2}":                           "Handgun",
		"weapons: [shotgn]":                             "Shotgun",
		"skills: {karate: 2, martial arts (karate): 3}": "twice",
		"cyberware: [skill chip]":                       "in brackets",
		"weapons: [{type: smg, ammo: smoke}]":           "does not fit",
	} {
		if _, _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}
