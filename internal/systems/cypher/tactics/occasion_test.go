package tactics_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// after returns the lines that follow the first which matches a pattern.
func after(t *testing.T, lines []string, pattern string) []string {
	t.Helper()
	i := slices.IndexFunc(lines, func(text string) bool { return matches(text, pattern) })
	if i < 0 {
		t.Fatalf("%q is missing:\n%s", pattern, strings.Join(lines[:min(30, len(lines))], "; "))
	}
	return lines[i+1:]
}

func wantTimes(t *testing.T, lines []string, pattern string, want int) {
	t.Helper()
	if got := len(slices.DeleteFunc(slices.Clone(lines), func(text string) bool { return !matches(text, pattern) })); got != want {
		t.Errorf("%q is there %d times, not %d:\n%s", pattern, got, want, strings.Join(lines[:min(30, len(lines))], "; "))
	}
}

func TestOnlyTheFirstHitOfAFoeWhoWasWonOverIsLessened(t *testing.T) {
	const has, use = "focus_abilities: [when the deal bombs]", "Hero *using When the Deal Bombs"
	wantTimes(t, linesIn(t, has, situation{"{name: Orc, count: 2, at: [5, 5], level: 6, wound: moderate}", "remove Ally"}, 2), use, 1)
	wantTimes(t, linesIn(t, has, situation{"{name: Orc, at: [5, 5], level: 6, wound: moderate, tags: [animal]}", "remove Ally"}, 2), use, 0)
}

func TestASniperAimsAtAFoeBeyondRangeAndShootsInTheNextRound(t *testing.T) {
	const has, use = "type: Soldier, edge: speed, weapons: [Light Handgun], cyphers: [calm sniper]", "Hero attack Orc*using Calm Sniper"
	lines := linesIn(t, has, situation{"{name: Orc, at: [23, 5], level: 6, health: 12}", "remove Ally;place Hero 0,5"}, 19)
	if first := after(t, lines, "start")[0]; first != "next" {
		t.Errorf("the turn that was for aiming has %q", first)
	}
	wantTimes(t, lines, use, 1)
	wantTimes(t, linesIn(t, has, situation{"{name: Orc, at: [10, 5], level: 6, health: 12}", "remove Ally"}, 19), use, 0)
}

func TestSomeoneWhoHidesAfterAKillIsLeftAloneForARound(t *testing.T) {
	const has = "weapons: [Broadsword], focus_abilities: [escape plan]"
	foes := func(archer string) situation {
		return situation{"{name: Rat, at: [5, 5], level: 1, health: 1}, {name: Orc, health: 30, tactic: hold, " + archer + "}", "remove Ally"}
	}
	const hides = "Hero task speed against Orc skill Stealth"
	wantTimes(t, after(t, linesIn(t, has, foes("level: 3, at: [12, 5]"), 16), hides)[:2], "Orc attack Hero", 0)
	wantTimes(t, after(t, linesIn(t, has, foes("level: 8, at: [12, 5]"), 16), hides)[:2], "Orc attack Hero", 1)
	wantTimes(t, linesIn(t, has, foes("level: 3, at: [5, 4]"), 16), hides, 0)
}

func TestAQuickAttackFellsAFoeBeforeItsTurn(t *testing.T) {
	const has = "type: Barbarian, edge: might, weapons: [Broadsword], focus_abilities: [quick adjustment]"
	orc := func(more string) situation {
		return situation{"{name: Orc, at: [5, 5], wound: moderate, " + more + "}", "remove Ally"}
	}
	lines := linesIn(t, has, orc("level: 4, health: 4"), 11)
	wantTimes(t, after(t, lines, "Hero act first"), "Hero attack Orc*using Quick Adjustment", 1)
	wantTimes(t, lines, "Orc attack", 0)
	wantTimes(t, linesIn(t, has, orc("level: 3, health: 4"), 11), "Hero act first", 0)
}

func TestAFoeIsPushedOverForAnAllyAtHand(t *testing.T) {
	const has, orc = "weapons: [Broadsword], cyphers: [push cypher]", "{name: Orc, at: [5, 5], level: 4, health: 40}"
	lines := linesIn(t, has, situation{foes: orc}, 16)
	wantTimes(t, after(t, lines, "Hero attack")[:1], "Hero use Push Cypher on Orc*as Push Over", 1)
	wantTimes(t, linesIn(t, has, situation{orc, "remove Ally"}, 16), "Hero use Push", 0)
}

func TestAGiantKeepsAFirmHoldOfAFoeWhoStruggles(t *testing.T) {
	const has, orc = "focus_abilities: [enlarge, grab]", "{name: Orc, at: [5, 5], level: 4, health: 40}"
	lines := linesIn(t, has, situation{orc, "remove Ally;Hero use Enlarge;Hero attack Orc with unarmed using Grab : 16;set Orc health 12"}, 12)
	wantTimes(t, after(t, lines, "Orc break free")[:1], "Hero try*using Firm Hold", 1)
	wantTimes(t, lines, "Orc break free", 1)
	wantTimes(t, linesIn(t, has, situation{orc, "remove Ally;Hero attack Orc with unarmed using Grab : 16;set Orc health 12"}, 2), "Hero try*using Firm Hold", 0)
}

func TestWithoutAMapFoesAreLedOverATrailOnceEach(t *testing.T) {
	const fight = `{system: cypher, distance: 12, sides: {party: [{name: Hero, tier: 6, points: {intellect: 12}, focus_abilities: [inferno trail]}],
		foes: [{name: Orc, count: 2, level: 3, health: 20, %s}]}}`
	lines := linesAt(t, tableOf(t, fmt.Sprintf(fight, "")), 16)
	wantTimes(t, after(t, lines, "Hero use Inferno Trail"), "Orc* cross Inferno Trail", 2)
	wantTimes(t, linesAt(t, tableOf(t, fmt.Sprintf(fight, "attacks: [{name: Bow, range: long}]")), 16), "Hero use Inferno Trail", 0)
}

func TestFightsWithAllOfThosePowersHaveNoRefusalAndReplayAtTheTable(t *testing.T) {
	const hero = `{name: %s, type: Barbarian, edge: might, tier: 6, effort: 2, tactic: %s, weapons: [Broadsword, Bow], points: {might: 9, speed: 9, intellect: 9},
		cyphers: [push cypher, calm sniper], focus_abilities: [when the deal bombs, escape plan, quick adjustment, inferno trail, enlarge, grab]}`
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tt := tableOf(t, fmt.Sprintf("{system: cypher, distance: %d, sides: {party: [%s, %s], foes: [{name: Orc, count: 4, level: 4, health: 9, wound: moderate}]}}",
				[]int{4, 12, 56}[seed%3], fmt.Sprintf(hero, "Hero", "charge"), fmt.Sprintf(hero, "Ally", "cunning")), []string{"map 20 10"}[:seed%2]...)
			replay(t, tt, seed)
		})
	}
}

func TestOnAMapATrailIsLaidWhereFoesHaveNoWayRound(t *testing.T) {
	const fight = `{system: cypher, size: [16, 11], sides: {party: [{name: Hero, at: [6, 5], tier: 6, points: {intellect: 12}, focus_abilities: [inferno trail]}%s],
		foes: [{name: Orc, count: 2, at: [10, 5], level: 3, health: 5}]}}`
	const use = "Hero use Inferno Trail"
	doorway := []string{"paint wall 6,0 to 6,4", "paint wall 6,6 to 6,10"}
	lines := after(t, linesAt(t, tableOf(t, fmt.Sprintf(fight, ""), doorway...), 16), use)
	wantTimes(t, lines, "Orc* move", 2)
	wantTimes(t, lines, "* attack", 0) // both have died in the fire
	wantTimes(t, linesAt(t, tableOf(t, fmt.Sprintf(fight, "")), 16), use, 0)
	wantTimes(t, linesAt(t, tableOf(t, fmt.Sprintf(fight, ", {name: Ally, at: [0, 5], tactic: passive}"), doorway...), 16), use, 0)
}

func TestAFoeWhoMayRunIsLinkedAndThenStruckFromAfar(t *testing.T) {
	against := func(morale string) []string { // not replayed, since getting away has no line
		_, moves := trial(t, tableOf(t, `{system: cypher, size: [60, 60], sides: {
			party: [{name: Hero, at: [29, 30], tier: 5, points: {speed: 12}, `+monk+`, focus_abilities: [resonant palm]}],
			foes: [{name: Orc, at: [30, 30], level: 2, health: 100, `+morale+`}]}}`), &tape{always: 16})
		return plainLines(moves)
	}
	lines := after(t, against("morale: hurt"), "Hero attack Orc with Unarmed*using Resonant Palm")
	wantTimes(t, after(t, lines, "Orc move"), "Hero attack Orc with Unarmed*using Resonant Strike", 1)
	wantTimes(t, against(""), "Hero *using Resonant", 0)
}

func TestSomeoneNearDeathKeepsOutOfSightWhileAnAllyFightsOn(t *testing.T) {
	const dying = "Hero wound major;Hero wound major;place Ally 8,5"
	for _, c := range []struct{ has, want, foes, others string }{
		{"slip into shadow", "Hero task*using Slip Into Shadow", "count: 3", "count: 4"},
		{"slip into shadow ii", "Hero task*using Slip Into Shadow II", "count: 3", "count: 4"},
		{"disappear into shadow", "Hero task*using Disappear Into Shadow", "count: 3", "count: 4"},
		{"go to ground", "Hero task*using Go to Ground", "count: 4", ""},
		{"invisibility to evil", "Hero use Invisibility to Evil", "tags: [undead]", "tags: [animal]"},
	} {
		t.Run(c.has, func(t *testing.T) {
			among := func(foes, setUp string) []string {
				return linesIn(t, "focus_abilities: ["+c.has+"]", situation{"{name: Orc, at: [3, 5], level: 2, health: 30, " + foes + "}", setUp}, 16)
			}
			lines := after(t, among(c.foes, dying), c.want)
			after(t, lines, "Orc* attack Ally")
			wantTimes(t, lines[:len(lines)-len(after(t, lines, "Ally attack"))], "Orc* attack Hero", 0)
			wantTimes(t, among(c.foes, ""), c.want, 0)
			if c.others != "" {
				wantTimes(t, among(c.others, dying)[:12], c.want, 0)
			}
		})
	}
}

func TestEveryOtherAttackOfACharmedMachineFails(t *testing.T) {
	machine := situation{"{name: Drone, at: [5, 5], level: 3, health: 30, wound: major, tags: [machine]}", "remove Ally"}
	lines := after(t, linesIn(t, "focus_abilities: [charm machine]", machine, 16), "Hero use Charm Machine on Drone")
	turns := slices.DeleteFunc(lines, func(text string) bool { return !matches(text, "* attack") })
	wantTimes(t, turns[:6], "Drone attack", 2)
}

func TestAPowerThatNoNumberOfItsOwnRecommendsIsUsedWhereItHelps(t *testing.T) {
	orc := func(more string) string { return "{name: Orc, level: 4, health: 40, " + more + "}" }
	var (
		inOpen  = situation{orc("at: [14, 5], tactic: hold, armor: 3"), "remove Ally;tactic Hero hold"}
		inCover = situation{inOpen.foes, inOpen.setUp + ";paint cover 13,5"}
		armed   = situation{foes: orc("at: [5, 5], armor: 9, wound: major, attacks: [{name: Axe, kind: blade}]")}
		clawed  = situation{foes: orc("at: [5, 5], armor: 9, wound: major, attacks: [{name: Claw}]")}
		mighty  = situation{foes: "{name: Orc, at: [5, 5], level: 7, health: 40, armor: 9}"}
		withPet = situation{armed.foes, "npc Wolf level 2 following Hero"}
	)
	for _, c := range []struct {
		has, want string
		helps     situation
		not       *situation
	}{
		{"weapons: [Bow], cyphers: [reveal unseen]", "Hero use Reveal Unseen", inCover, &inOpen},
		{"weapons: [Bow], cyphers: [intense perception]", "Hero use Intense Perception", inCover, &inOpen},
		{"focus_abilities: [phase grasp]", "Hero use Phase Grasp on Orc*as A Weapon", armed, &clawed},
		{"focus_abilities: [rend metal]", "Hero use Rend Metal on Orc*as A Weapon", armed, &clawed},
		{"focus_abilities: [phase foe]", "Hero use Phase Foe on Orc", armed, &mighty},
		{"focus_abilities: [invisible knack]", "Hero use Invisible Knack", armed, nil},
		{"focus_abilities: [data processor, action processor]", "Hero use Data Processor skill Attacking as Any Skills", armed, nil},
		{"focus_abilities: [beast betterment]", "Hero use Beast Betterment", withPet, &armed},
		{"focus_abilities: [repair flesh]", "Hero use Tend Flesh", situation{inOpen.foes, "tactic Hero hold;effect Hero Wise intellect edge 3"}, &inOpen},
		{"type: Mage, edge: intellect, focus_abilities: [inspiring trust]", "Hero use Inspiring Trust on Ally", armed, nil},
	} {
		t.Run(c.has, func(t *testing.T) {
			after(t, linesIn(t, c.has, c.helps, 16), c.want)
			if c.not != nil {
				wantTimes(t, linesIn(t, c.has, *c.not, 16), c.want, 0)
			}
		})
	}
}
