package e2e

import (
	"fmt"
	"testing"
)

func TestPatchesKeepAScreensLogAndMapRight(t *testing.T) {
	t.Parallel()
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	player := phone(t, gm.invite())
	player.click("Marrow", "Story")
	gm.command("set Marrow hp 17", "map none", "undo")
	gm.await("the map back", `return document.querySelector('svg.map') && 'yes'`)
	gm.command("redo")
	gm.await("no map", `return !document.querySelector('svg.map') && 'yes'`)

	gm.command("undo", "undo")
	player.await("two struck out", `return document.querySelectorAll('.told[data-retracted=true]').length === 2 && 'yes'`)
	player.screenshot("phone-patched-log")
	gm.screenshot("patched-log")
	for i := range 40 {
		gm.command(fmt.Sprintf("say line %d.", i))
	}
	player.see("line 39.")
	player.await("one page", `return document.querySelectorAll('.log .told').length === 40 && 'yes'`)
	player.seeNo("Undone")
	player.click("Show earlier")
	player.see("Undone", "line 0.")
}
