package e2e

import "testing"

func TestThePhonesOddsGiveEachFigureItsOwnRoom(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	player := phone(t, gm.invite())
	player.click("Marrow")
	for _, luck := range []string{"4", "8"} { // a short row, and a long one
		gm.command("set Marrow luck "+luck, "set Marrow luck pool "+luck)
		player.see("LUCK " + luck)
		player.click("Assault Rifle")
		player.see("With each point of LUCK", "Their SP")
		player.await("figures that fit", `return [...scope.querySelectorAll('.odds td')].every((cell) => cell.scrollWidth <= cell.clientWidth) && 'yes'`)
		player.click("Close")
	}
}
