package e2e

import (
	"strconv"
	"testing"
)

// oddsHeight returns how high the odds are drawn, once no figure of theirs is wider than its place.
func (p *page) oddsHeight() int {
	p.t.Helper()
	height, err := strconv.Atoi(p.await("figures that fit", `
		const odds = scope.querySelector('.odds');
		const fits = (e) => e.scrollWidth <= e.clientWidth;
		return odds && [odds, ...odds.querySelectorAll('td, th')].every(fits) && String(odds.offsetHeight);`))
	if err != nil {
		p.t.Fatal(err)
	}
	return height
}

func TestThePhonesOddsAreChartsWithTheirExactFiguresATapAway(t *testing.T) {
	gm := laptop(t, serve(t, "--demo").gmLink)
	gm.click("The Noodle Bar Job")
	player := phone(t, gm.invite())
	player.click("Marrow")
	gm.command("set Marrow luck pool 10", "set Marrow luck 10") // the longest row
	player.search("heavy pistol tallboy\r")
	player.await("a bar for each point of LUCK, which grow", `
		const bars = [...scope.querySelectorAll('[aria-label="With each point of LUCK"] i')].map((bar) => bar.getBoundingClientRect().height);
		return bars.length === 11 && bars[0] < bars[10] && 'yes'`)
	player.see("Their SP", "Mean damage")
	player.seeNo("Attacks to drop")
	if height := player.oddsHeight(); height > 145 {
		t.Errorf("the odds are %d px high", height)
	}
	player.look("odds")
	player.click("Show exact figures")
	player.see("With each point of LUCK", "Against their armor, which you do not know")
	player.oddsHeight()
	player.look("odds-exact")
}
