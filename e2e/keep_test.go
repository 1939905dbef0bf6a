package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// exportCampaign returns the path of the file that the browser saves.
func (p *page) exportCampaign(name string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	if _, err := chromedp.Call(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
		p.t.Fatal(err)
	}
	p.click("Export campaign")
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Size() > 0 {
			return filepath.Join(dir, name)
		}
	}
	p.t.Fatalf("%s was not saved", name)
	return ""
}

func TestACampaignIsRenamedMovedDeletedAndRestored(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	gm.command("say the vault is under the freezer")
	gm.click("Campaign")
	gm.fill("Campaign name", "The Gate Between Worlds\r")
	gm.see("is already taken")
	gm.fill("Campaign name", "Night Shift\r")
	gm.see("Night Shift")
	gm.look("keep-dialog")
	file := gm.exportCampaign("night-shift-campaign.referee")

	elsewhere := phone(t, serve(t).gmLink)
	elsewhere.upload("../examples/alley.yaml")
	elsewhere.see("it is not a campaign file")
	elsewhere.look("keep-import-phone")
	elsewhere.upload(file)
	elsewhere.see("Night Shift", "Marrow")
	elsewhere.click("Menu", "Campaign")
	elsewhere.look("keep-dialog-phone")

	gm.click("Delete campaign")
	gm.look("keep-delete")
	gm.click("Delete it", "Deleted campaigns")
	gm.look("keep-deleted")
	gm.click("Restore Night Shift")
	gm.see("the vault is under the freezer")
}
