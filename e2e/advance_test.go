package e2e

import "testing"

func TestJosieReachesTier2AndClimbsHerFocusTree(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Gate Between Worlds")
	player := phone(t, gm.invite())
	player.click("Josie")
	gm.command("award party 16 xp", "Josie advance edge might", "Josie advance pools might 4", "Josie advance recovery")

	player.act("Raise Effort")
	player.submit()
	player.click("Sheet")
	player.see("Free focus picks")
	player.clickOn(".tree button", "Throw, tier 3, locked")
	player.clickOn(".tree button", "High and Low, tier 2, open")
	player.look("cypher-tree")
	player.clickOn(".branch button", "High and Low")
	player.submit()
	player.clickOn(".tree button", "High and Low, tier 2, owned")
	player.seeNo("Free focus picks")
	gm.clickOn(".card", "Josie")
	gm.click("Sheet")
	gm.clickOn(".tree button", "High and Low, tier 2, owned")
	gm.look("cypher-tree-gm")
}
