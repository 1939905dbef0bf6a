package e2e

import "testing"

func TestTheQuickAttackKeepsToWhatWasChosen(t *testing.T) {
	gm, marrow := noodleBar(t)
	gm.command("mod Marrow 30", "start", "place Juno 9,9")
	marrow.choose("Weapon", "Grenade")
	marrow.click("Razor")
	marrow.see("In the area: Juno and Razor")
	marrow.look("quick-grenade")

	marrow.choose("Weapon", "Heavy Pistol")
	gm.command("mod Marrow -30") // so that Tallboy still stands
	marrow.click("Tallboy", "Sheet", "Act", "Fire at Tallboy", "Attack again")
	marrow.see("Fire at Tallboy")

	marrow.resize(740, 360)
	marrow.inSight(".attack [type=submit]")
	marrow.look("sideways")

	// A tablet has both the map and the list, and they are one form.
	marrow.resize(768, 1024)
	marrow.tapSquare(8, 9)
	marrow.see("Fire at Razor")
	marrow.seeNo("Fire at Tallboy")
	marrow.look("tablet")

	gm.tapSquare(8, 9)
	gm.click("In secret", "Odds and more")
	gm.submit()
	gm.see("In secret:", "Razor with Heavy Pistol")
	gm.command("say Done")
	marrow.click("Story")
	marrow.see("Done")
	marrow.seeNo("Razor with Heavy Pistol")
}

func (p *page) choose(label, option string) {
	p.t.Helper()
	p.await("a list", `const e = find('select', args[0]);
		if (!e) return;
		e.value = [...e.options].find((o) => o.text === args[1]).value;
		e.dispatchEvent(new Event('change'));
		return 'yes'`, label, option)
}
