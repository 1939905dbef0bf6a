package e2e

import "testing"

func TestANewGMIsLedFromAnEmptyCampaignToAFoe(t *testing.T) {
	gm := phone(t, serve(t).gmLink)
	gm.look("first-campaign")
	create(gm, "Ruins", "Cypher")
	gm.see("1. Gather the party", "2. Invite the players", "3. Set the scene")
	gm.look("first-steps")
	gm.click("Show the join link")
	gm.seeDialog("Invite players")
	gm.click("Close", "New to Referee?", "Every line that you can type")
	gm.see("Foes attack", "NAME attack")
	gm.click("How do I tell if a fight is too hard?")
	gm.look("help")
	gm.click("Simulate this fight")
	gm.seeDialog("Simulate this fight")

	gm.click("Close", "New to Referee?")
	gm.fill("Ask a question, or name a rule", "what is dazed")
	gm.await("the rule", `return scope.querySelector('article[aria-label=Dazed]') && 'yes'`)
	gm.fill("Ask a question, or name a rule", "How do I add monsters?")
	gm.click("Add NPCs")
	gm.fill("Name", "Ogre")
	gm.submit()
	gm.see("Ogre")
	gm.seeNo("Nobody is here yet")
}
