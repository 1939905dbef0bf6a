package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// search opens Search and types into it. A "\r" at the end runs the first result.
func (p *page) search(text string) {
	p.t.Helper()
	p.click("Search")
	p.fill("Search for anything", text)
}

// seeDialog waits until a dialog is the only one open.
func (p *page) seeDialog(title string) {
	p.t.Helper()
	p.await("the dialog", `return [...document.querySelectorAll('dialog[open]')].map((e) => e.ariaLabel).join() === args[0] && 'yes'`, title)
}

func TestSearchRunsWhatItFinds(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	gm.search("heavy")
	gm.see("Heavy Pistol", "Skill check: Heavy Weapons")
	gm.look("search")

	// Enter comes before Patch's sheet does, and must not run something of Marrow's.
	gm.fill("Search for anything", "patch perception\r")
	gm.seeDialog("Skill check")
	gm.submit()
	gm.await("the roll", `return /Patch[^\n]*Perception/.test(document.body.innerText) && 'yes'`)

	gm.search("new scene\r")
	gm.fill("Name", "Rooftop")
	gm.submit()
	gm.see("Nobody is here yet", "They are in another scene.")
	gm.search("scene")
	gm.clickOn("[aria-label=Scenes] .found-row", gm.await("the first scene", `return scope.querySelector('[aria-label=Scenes] b')?.innerText`))
	gm.seeNo("Nobody is here yet")

	gm.search("marrow\r")
	gm.search("")
	gm.see("Assault Rifle")
	gm.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + "invite"))
	gm.see("Links for players")
	gm.do(chromedp.KeyEvent(kb.ArrowDown + kb.Enter))
	gm.seeDialog("Invite players")
	gm.click("Close")

	player := phone(t, gm.invite())
	player.click("Marrow")
	player.search("melee")
	player.see("move within 2 m first")
	if player.offers("Medium Melee") {
		t.Error("a player can take a refused action")
	}
	player.look("search-refused")
	for _, secret := range []string{"tallboy reload", "add foes", "simulate"} {
		player.fill("Search for anything", secret)
		player.see("Nothing matches “" + secret)
	}
	player.fill("Search for anything", "kevlar")
	player.look("search-item")
	player.click("Buy Kevlar (head)")
	player.seeDialog("Buy armor")
	player.submit()
	player.await("the purchase", `return /Marrow[^\n]*Kevlar/.test(document.body.textContent) && 'yes'`)
}
