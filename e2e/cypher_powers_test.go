package e2e

import "testing"

func TestACypherPlayerPlacesAnAreaAndAWallAndFollowsUp(t *testing.T) {
	t.Parallel()
	s := newSkirmish(t, "Cypher", "barrow")
	s.gm.command("teach Corin fireball", "teach Corin wall of bones", "Corin gain push cypher", "effect Corin Clever intellect 10")
	corin := phone(t, s.gm.invite())
	corin.click("Corin")
	corin.clickOn("button.chip", "Fireball")
	corin.fill("Centre of the area", "7,5")
	corin.see("In the area", "Barrow Wight 1")
	corin.look("cypher-fireball-phone")
	corin.submit()

	corin.clickOn("button.chip", "Wall of Bones")
	corin.fill("Where", "9,1")
	corin.fill("The wall's other end", "9,4")
	corin.see("In the area")
	corin.look("cypher-wall-phone")
	corin.submit()
	s.gm.wantOnMap(".zone", 1)
	s.gm.look("cypher-zone")

	s.gm.command("place Corin 5,5", "start : 1 20 1 1", "Corin attack Barrow Wight 1 with unarmed : 15")
	corin.see("Corin: Flurry (1 Speed after Edge)")
	corin.see("Corin: Push Cypher", "Hit for")
	corin.wantNone("the roll's result is covered", `
		const bottom = document.querySelector(".roll .headline").getBoundingClientRect().bottom;
		return [...document.querySelectorAll(".roll > button")].filter((b) => b.getBoundingClientRect().top < bottom).map((b) => b.textContent)`)
	corin.look("cypher-follow-up-phone")
	corin.click("Corin: Flurry (1 Speed after Edge)")
	corin.look("cypher-follow-up-form-phone")
}
