package e2e

import "testing"

func TestJosieHelpsRayAndTakesAnAttackForHim(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Gate Between Worlds")
	player := phone(t, gm.invite())
	player.click("Josie")
	gm.click("Scene", "Add ready foes", "Ash Wolf")
	gm.look("cypher-foes")
	gm.submit()
	gm.command("start : 20 1")

	player.act("Help to defend")
	player.look("cypher-help")
	player.submit()
	gm.see("Josie helps Ray.")
	gm.command("next", "Gate Warden attack Ray")
	player.see("Take the attack for Ray")
	player.look("cypher-intercept")
	player.click("Take the attack for Ray")
	player.submit()
	gm.see("Josie takes the attack for Ray.", "Josie takes a moderate wound.", "Josie takes a minor wound.")
}
