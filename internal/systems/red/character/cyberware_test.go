package character_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func TestCyberwareNeedsItsHostItsSlotsAndItsPrerequisites(t *testing.T) {
	const graft = "grafted muscle and bone lace, "
	for implants, because := range map[string]string{
		"kerenzikov":                           "Neural Link",
		"neural link, kerenzikov, sandevistan": "speedware",
		"neural link, pain editor":             "Chipware Socket",
		"neural link, chipware socket, pain editor, skill chip (dance)": "room for 1",
		"cybereye, image enhance":            "2 × Cybereye",
		"cybereye, cybereye, cybereye":       "only 2",
		"cyberarm, medscanner, techscanner":  "",
		"cyberarm, medscanner, popup shield": "room for 4",
		"wolvers, rippers":                   "",
		"wolvers, rippers, scratchers":       "Cyberarm",
		"rippers, rippers, rippers":          "Cyberarm",
		"linear frame sigma":                 "Grafted",
		graft + "linear frame sigma":         "BODY 6",
		graft + graft + "linear frame sigma": "",
		graft + graft + "linear frame beta":  "BODY 8",
		strings.Repeat("toxin binders, ", 8): "room for 7",
	} {
		wantIllegal(t, "veteran: true\nstats: {body: 3}\ncyberware: ["+implants+"]", because)
	}
}

func TestEachPieceLowersHumanityAndItsMaximum(t *testing.T) {
	file, _ := mustRead(t, legal+"cyberware: [cybereye, cybereye, anti-dazzle, fashionware, linear frame sigma]")
	sheet := character.Compile(catalog(t), file.Build)
	if start, most := sheet.StartingHumanity(), sheet.MaxHumanity; start != 60-7-7-2-2-14 || most != 60-4*2-4 {
		t.Errorf("Humanity is %d of %d", start, most)
	}
}
