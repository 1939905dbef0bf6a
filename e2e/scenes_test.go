package e2e

import "testing"

func TestTheGMPreparesASceneAndSplitsTheParty(t *testing.T) {
	t.Parallel()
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
	gm.resize(1024, 768)
	gm.inSight(".scene-tabs [aria-pressed=true]")
	gm.look("scene-split-1024")
	juno.see("Marrow leaves the scene")
	juno.seeNo("Lookout")
	gm.click("Undo")
	gm.see("In Roof:")
	gm.click("Undo it", "Scene", "Go to a scene", "Roof")
	gm.submit()
	juno.see("Roof · Between fights")
	gm.see("Roof · Between fights")
}

func TestANoteAndAHiddenFoeAreShownToOnePlayer(t *testing.T) {
	t.Parallel()
	gm, marrow := noodleBar(t)
	tv := sharedScreen(gm)
	marrow.click("Map")

	gm.click("Scene", "Pin a note", "Marrow")
	gm.fill("Note", "The cook is armed")
	gm.look("pin-note")
	gm.submit()
	marrow.see("The cook is armed")

	gm.command("foe Lurker combat 9 hp 20 hidden")
	gm.pick("Lurker")
	gm.click("More")
	gm.look("more")
	gm.click("Show to some players", "Marrow")
	gm.submit()
	marrow.see("Not everyone has seen these", "Lurker")
	marrow.look("shown-to-one")

	gm.click("Scene", "Set the entrance")
	gm.tapSquare(1, 1)
	gm.look("entrance")
	gm.submit()
	gm.click("Scene", "Erase a note")
	gm.submit()
	marrow.await("the note to go", `return !document.querySelector('.notes').innerText.includes('cook') && 'yes'`)
	gm.command("say Ready?")
	tv.see("Ready?")
	tv.seeNo("Lurker")
}
