package e2e

import "testing"

func TestACypherSheetRemindsOfItsBuildAndOpensBlastOnAFoe(t *testing.T) {
	s := newSkirmish(t, "Cypher", "barrow")
	s.gm.dropFile("pell.yaml", "{system: cypher, name: Pell, genre: dungeon fantasy, type: Mage, edge: intellect}")
	s.gm.submit()
	s.gm.pick("Pell")
	s.gm.command("place Pell 5,5")
	s.gm.see("This build is unfinished")
	s.gm.look("cypher-unfinished")
	pell := phone(t, s.gm.invite())
	pell.click("Pell")
	pell.see("This build is unfinished")
	pell.look("cypher-unfinished-phone")
	pell.click("Sheet")
	pell.await("a reminder after what is enforced", `const note = find('button.entry', 'Blast')?.querySelector('.note')
		note?.scrollIntoView({block: 'center'})
		return /4 damage.* Reminder /s.test(note?.textContent) && 'yes'`)
	pell.look("cypher-reminder-phone")
	pell.clickOn("button.entry", "Blast")
	pell.see("Damage on a plain hit", "Difficulty")
	pell.look("cypher-blast-phone")
}
