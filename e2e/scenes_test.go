package e2e

import "testing"

func TestTheGMPreparesASceneAndSplitsTheParty(t *testing.T) {
	gm, marrow := noodleBar(t)
	juno := phone(t, gm.invite())
	juno.click("Juno")

	gm.click("Add a scene")
	gm.fill("Name", "Roof")
	gm.submit()
	gm.see("Nobody is here yet")
	gm.command("foe Lookout combat 9 hp 20 away 12")
	gm.look("scene-prepared")
	marrow.seeNo("Lookout")

	gm.click("Scene", "Go to a scene", "Marrow")
	gm.look("scene-go")
	gm.submit()
	marrow.see("Roof · Between fights")
	marrow.click("Heavy Pistol", "Lookout")
	marrow.submit()
	gm.see("Lookout with Heavy Pistol")
	marrow.look("scene-phone")

	gm.click("Scene 1")
	gm.see("Tallboy")
	gm.lookAtBothWidths("scene-split")
	juno.see("Marrow leaves the scene")
	juno.seeNo("Lookout")
	gm.click("Undo")
	gm.see("In Roof:")
	gm.click("Undo it", "Scene", "Go to a scene", "Roof")
	gm.submit()
	juno.see("Roof · Between fights")
	gm.see("Roof · Between fights")
}
