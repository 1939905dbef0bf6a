package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWithNoMapTheGMSaysHowFarOffUploadedFoesAre(t *testing.T) {
	const question = "Metres to the foes"
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	gm.dropFile("thugs.csv", "Name,HP,Combat Number\nThug,20,10\n")
	gm.see("Add Thug")
	gm.seeNo(question)
	gm.click("Close")

	gm.command("map none")
	gm.dropFile("thugs.csv", "Name,HP,Combat Number\nThug,20,10\n")
	gm.see(question)
	gm.click("Foe: Thug")
	gm.seeNo(question)
	gm.click("Foe: Thug", "More "+question)
	gm.lookAtBothWidths("intake-distance")
	gm.await("a watch on what is sent", `const stringify = JSON.stringify;
		JSON.stringify = (value) => { window.sentDistance ??= value?.distance; return stringify(value); };
		return 'yes'`)
	gm.submit()
	gm.await("the distance to be", `return String(window.sentDistance) === args[0] && 'yes'`, "11")
	gm.see("Joining the scene: Thug.")
}

func TestAFileTooLargeForTheBrowserNamesTheCommand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.referee")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, 101<<20); err != nil {
		t.Fatal(err)
	}
	gm := phone(t, serve(t).gmLink)
	gm.upload(path)
	gm.see("over 100 MB", `run "referee campaign import huge.referee"`)
	gm.look("keep-too-large")
}
