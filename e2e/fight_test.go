package e2e

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestARoundOfREDSurvivesAKillAndAnUndo(t *testing.T) {
	s := serve(t, "--demo")
	gm := laptop(t, s.gmLink)
	gm.preferDark()
	gm.see("Your campaigns")
	gm.screenshot("hall")
	gm.click("The Noodle Bar Job")
	player := phone(t, gm.invite())
	player.preferDark()
	player.see("Who are you playing?")
	player.screenshot("lobby")
	player.click("Marrow")
	player.useRealDice()

	gm.command("start : 9 2 2 8 2 3 3 3 7") // the last two break a tie
	player.see("Round 1 · Your turn")
	player.screenshot("red-phone")
	player.click("Assault Rifle", "Tallboy")
	player.see("REF 8 + Shoulder Arms 6 + Precision Attack 1 = 15, plus the die, against DV 15")
	player.screenshot("red-attack")
	player.submit()
	player.roll("1d10 for an attack", 6)
	gm.see("Marrow hits Tallboy with Assault Rifle.", "Marrow rolls 5d6 for damage")

	s.kill()
	player.see("Offline")
	s.start()
	player.seeNo("Offline")
	player.screenshot("red-dice")
	player.roll("5d6 for damage", 6, 5, 5, 4, 3)
	gm.see("damage 23 − SP 7 = 16; HP 40 → 24", "24/40")
	player.see("Tallboy takes damage.")
	player.seeNo("HP 40 → 24")

	gm.click("Undo")
	gm.see("Undo this?")
	gm.click("Undo it")
	gm.see("40/40")
	player.see("Undone: Marrow hits Tallboy", "Action and 12 m left")
	gm.click("Redo")
	gm.see("24/40")

	player.click("Table")
	player.tapSquare("3", "4")
	player.submit()
	gm.see("Marrow moves 2 m, to 3,4.")
	player.click("Sheet", "End my turn")
	gm.see("Round 1 · Tallboy's turn")
	gm.click("Real dice", "Shotgun", "Marrow")
	gm.submit()
	gm.roll("1d10 for an attack", 9)
	gm.roll("5d6 for damage", 6, 6, 3, 2, 2)
	gm.roll("2d6 for a Critical Injury", 4, 4)
	player.see("32/45", "Broken Leg")
	gm.screenshot("red-gm")
	player.click("Look up")
	player.fill("Words to look up", "broken")
	player.see("Broken Jaw", "Quick Fix: Paramedic DV 13")
	player.screenshot("red-lookup")
	player.click("Close", "Table")
	player.screenshot("red-phone-table")
	for _, name := range []string{"Razor", "Juno", "Gutter 2", "Patch", "Gutter 1"} {
		gm.click("Next turn")
		gm.see("Round 1 · " + name + "'s turn")
	}
	gm.click("Next turn")
	player.see("Round 2 · Your turn")
}

func TestARoundOfCypherSurvivesAKillAndAnUndo(t *testing.T) {
	s := serve(t, "--demo")
	gm := laptop(t, s.gmLink)
	gm.click("The Gate Between Worlds")
	player := phone(t, gm.invite())
	player.click("Josie")
	player.useRealDice()
	gm.click("Real dice", "Start fight")
	player.roll("Josie rolls 1d20 for initiative", 15)
	gm.roll("Ray rolls 1d20 for initiative", 3)

	player.see("Round 1 · Your turn")
	player.screenshot("cypher-phone")
	player.click("Unarmed", "Gate Warden", "1 level")
	player.see("Eased 2 (Effort 1 + light weapon 1)")
	player.screenshot("cypher-attack")
	player.submit()
	player.roll("1d20 for an attack", 18)
	player.see("14/16")
	gm.see("6 − Armor 1 = 5; health 15 → 10")
	player.seeNo("Difficulty 4")

	gm.click("Undo", "Undo it")
	gm.see("15/15")
	player.see("16/16")
	gm.click("Redo")
	gm.see("10/15")

	player.click("End my turn")
	gm.see("Round 1 · Gate Warden's turn")
	gm.clickOn(".actions .chips button", "Attack")
	gm.click("Josie")
	gm.submit()
	player.see("Josie dodges or blocks Gate Warden's attack")

	s.kill()
	player.see("Offline")
	s.start()
	player.seeNo("Offline")
	gm.seeNo("Offline")
	player.screenshot("cypher-defense")
	gm.screenshot("cypher-gm")
	player.click("Block")
	player.submit()
	player.roll("1d20 for a block", 12)
	gm.see("Josie blocks Gate Warden.", "Josie takes a minor wound.")
	for _, name := range []string{"Shard Hound 1", "Shard Hound 2", "Ray"} {
		gm.click("Next turn")
		gm.see("Round 1 · " + name + "'s turn")
	}
	gm.click("Next turn")
	player.see("Round 2 · Your turn")
	player.click("Log")
	player.screenshot("cypher-phone-log")
}

func create(gm *page, name, game string) {
	gm.t.Helper()
	gm.fill("Name of a new campaign", name)
	gm.click(game, "Create campaign")
	gm.see("Nobody is here yet")
}

func TestAGMStartsFromNothingButFiles(t *testing.T) {
	gm := laptop(t, serve(t).gmLink)
	create(gm, "<b>Ruins</b>", "Cypher")
	gm.see("<b>Ruins</b>")
	gm.screenshot("empty")
	upload := func(names ...string) {
		for i := range names {
			names[i], _ = filepath.Abs(filepath.Join("..", "examples", names[i]))
		}
		gm.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), names))
	}
	gm.click("Add from files")
	upload("ruins.yaml")
	gm.see("ruins.yaml:4:14: josie.yaml was not among the files")
	upload("ruins.yaml", "josie.yaml", "ray.yaml")
	gm.see("Added, with warnings", "Pat: no type is chosen")
	gm.click("Close")
	gm.see("Joining the scene: Josie, Ray, Pat, Squire, Bandit and Ogre.")

	player := phone(t, gm.invite())
	player.click("Ray")
	player.see("A Charming Scoundrel who Masters Telekinesis")
	gm.click("Invite")
	gm.see("Seat of Ray")
	gm.screenshot("invite")
	gm.click("Free it")
	player.see("This seat is closed")
}
