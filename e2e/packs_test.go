package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/store"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/table"
)

// earlierRED is a version in which Kevlar was worse.
type earlierRED struct{ contract.System }

func (e earlierRED) Packs() []pack.File {
	packs := e.System.Packs()
	for i := range packs {
		packs[i].Text = strings.Replace(packs[i].Text, "name: Kevlar, sp: 7", "name: Kevlar, sp: 6", 1)
	}
	return packs
}

func serveEarlierCampaign(t *testing.T) *server {
	t.Helper()
	data := t.TempDir()
	db, err := store.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	e, err := encounter.Parse(pack.File{Name: "pike.yaml", Text: "{system: red, name: Pike, combat_number: 10, armor: {body: kevlar}}"}, nil, false)
	if err == nil {
		_, _, err = table.New(t.Context(), db, earlierRED{red.System}, "Harbour", "", e)
	}
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	s := &server{t: t, args: []string{"--data", data}, port: "0"}
	s.start()
	t.Cleanup(s.kill)
	return s
}

func (p *page) choosePack(label, path string) {
	p.t.Helper()
	path, err := filepath.Abs(path)
	if err != nil {
		p.t.Fatal(err)
	}
	p.await("a chooser", `const e = find('input', args[0]); if (e) e.id = 'chooser'; return e && 'yes'`, label)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{path}))
	p.await("the chooser", `document.getElementById('chooser')?.removeAttribute('id'); return 'yes'`)
}

func TestTheGMUpgradesACampaignAndAddsHomebrew(t *testing.T) {
	faulty := filepath.Join(t.TempDir(), "dockside.yaml")
	if err := os.WriteFile(faulty, []byte("format: 1\nsystem: red\narmor: {name: <b>Vest, sp: lots, colour: red}"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := serveEarlierCampaign(t)
	gm := laptop(t, s.gmLink)
	gm.click("Harbour")
	gm.see("New content")
	gm.screenshot("packs-offer")
	gm.click("New content")
	gm.see("Pike", "Body SP: 6 → 7")
	gm.click("Apply")
	gm.seeNo("New content")

	gm.click("Campaign")
	gm.choosePack("Add packs", faulty)
	gm.see(`dockside.yaml:3:28: "lots" is not a whole number`, `dockside.yaml:3:34: no key called "colour"`)
	gm.screenshot("packs-mistakes")
	gm.choosePack("Try again with mended packs", "../examples/packs/dockside.yaml")
	gm.see("dockside.yaml is added.", "Body SP: 7 → 8", "Cargo Hook, Rivet Gun")
	gm.screenshot("packs-preview")
	gm.click("Apply")
	gm.seeNo("Sheets that change")
	gm.click("Close")
	gm.command("foe dock rat")

	small := phone(t, s.gmLink)
	small.click("Harbour", "Menu", "Campaign")
	small.see("dockside.yaml")
	small.screenshot("packs-phone")
	small.click("Remove dockside.yaml")
	small.see("Dock Rat uses Cargo Hook and Rivet Gun")
	gm.command("remove Dock Rat")
	small.click("Close", "Remove dockside.yaml")
	small.see("Body SP: 8 → 7")
	small.screenshot("packs-phone-preview")
	small.click("Apply")
	gm.see("dockside.yaml is removed.")
}
