package e2e

import (
	"testing"
)

const pastedFoe = `Wire Rat
COM# 11 INIT 7 COOL 4 MOVE 6 HP 25 DS 4
Armor: Scrap Plate SP 9
Weapons: Heavy Pistol (4d6-1), Cleaver (3d6)
Skills: Perception 3, Rat Lore 9
Cyberware: Whisker Array`

func TestAPastedFoeKeepsWhatNoPackHas(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job", "Add from files")
	gm.fill("Pasted text", pastedFoe)
	gm.see("Add Wire Rat", "No pack has the skill Rat Lore")
	gm.look("import-red-preview")
	gm.submit()
	gm.pick("Wire Rat")
	gm.click("Sheet")
	gm.see("Rat Lore", "Perception -2")
	gm.click("Gear")
	gm.see("+11 · 4d6-1", "Whisker Array", "Scrap Plate (body)")
	gm.look("import-red-sheet")
	gm.resize(360, 1500)
	gm.look("import-red-phone")
}
