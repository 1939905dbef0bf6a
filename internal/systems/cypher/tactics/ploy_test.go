package tactics_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/tactics"
)

func ability(name string) string { return "focus_abilities: [" + name + "]" }
func carried(name string) string { return "cyphers: [" + name + "]" }

// until returns the lines that come before the first which matches a pattern.
func until(t *testing.T, lines []string, pattern string) []string {
	t.Helper()
	return lines[:len(lines)-len(after(t, lines, pattern))-1]
}

func TestFoesOnFootLeaveAFlyerAloneOrThrowThings(t *testing.T) {
	const orc = "{name: Orc, count: 2, at: [4, 2], level: 4, health: 24, wound: major, attacks: [%s]}"
	const bite, spit = "{name: Bite}", "{name: Bite}, {name: Spit, range: short, wound: minor}"
	for _, c := range []struct{ has, setUp string }{
		{ability("arcane flight"), ""},
		{ability("hover"), ""},
		{carried("flight"), ""},
		{ability("shroud of flame, wings of fire"), ""},
		{ability("flight shift"), ""},
		{ability("uncanny flight"), ""},
		{ability("adhesive mobility"), "paint wall 3,5;"},
	} {
		t.Run(c.has, func(t *testing.T) {
			against := func(weapon, attacks, setUp string) []string {
				return after(t, linesIn(t, "weapons: ["+weapon+"], "+c.has, situation{fmt.Sprintf(orc, attacks), c.setUp + setUp}, 16), "Hero attack")
			}
			wantTimes(t, until(t, against("Bow", bite, "Hero wound moderate"), "Hero attack"), "Orc* attack Hero", 0)
			wantTimes(t, against("Bow", bite, "remove Ally")[:12], "Orc* attack Hero with Bite", 0)
			after(t, against("Bow", bite, "remove Ally"), "Orc* attack Hero hinder 1")
			after(t, against("Broadsword", bite, "remove Ally"), "Orc* attack Hero with Bite")
			if c.has == ability("flight shift") {
				after(t, against("Bow", spit, "remove Ally"), "Orc* attack Hero with Bite")
				mixed := situation{fmt.Sprintf(orc, bite) + ", {name: Toad, at: [5, 5], level: 4, health: 99, attacks: [" + spit + "]}", "remove Ally"}
				after(t, linesIn(t, "weapons: [Bow], "+c.has, mixed, 16), "Toad attack Hero with Spit")
			}
		})
	}
	inTheOpen := linesIn(t, "weapons: [Bow], "+ability("adhesive mobility"), situation{fmt.Sprintf(orc, bite), "remove Ally"}, 16)
	wantTimes(t, inTheOpen, "Orc* attack Hero hinder", 0)
}

func TestAJumpClosesWithAFoeWhereAWalkWouldDoWorse(t *testing.T) {
	archer := func(at string) string { return "{name: Orc, at: [" + at + "], level: 2, health: 12, tactic: hold}" }
	var (
		near   = situation{archer("6, 5"), "remove Ally"}
		far    = situation{archer("19, 5"), "remove Ally"}
		bogged = situation{archer("13, 5"), "remove Ally;paint rough 5,0 to 12,11"}
		walled = situation{archer("7, 5"), "remove Ally;paint wall 5,0 to 5,11"}
	)
	for _, c := range []struct {
		has, want string
		in        situation
	}{
		{ability("arcane teleportation"), "Hero use Arcane Teleportation", bogged},
		{ability("phase door"), "Hero use Phase Door", walled},
		{ability("magic portal"), "Hero use Magic Portal", walled},
		{ability("walk through walls"), "Hero use Walk Through Walls", walled},
		{carried("teleporter"), "Hero use Teleporter", walled},
		{ability("wings"), "Hero use Wings", far},
		{ability("animal shape, movement adaptation"), "Hero use Movement Adaptation", situation{far.foes, "remove Ally;Hero use animal shape as full size"}},
		{ability("astonishing teleport"), "Hero use Astonishing Teleport", situation{archer("23, 5"), "remove Ally"}},
		{ability("extraordinary leap"), "start", far},
	} {
		t.Run(c.has, func(t *testing.T) {
			lines := after(t, linesIn(t, "weapons: [Broadsword], "+c.has, c.in, 16), c.want)
			wantTimes(t, lines[:1], "place Hero", 1)
			after(t, lines, "Hero attack Orc")
			wantTimes(t, linesIn(t, "weapons: [Broadsword], "+c.has, near, 16), "place Hero", 0)
		})
	}
	wantTimes(t, linesIn(t, ability("arcane teleportation"), walled, 16), "place Hero", 0)
}

func TestSomeoneNearDeathGetsOutOfReachWhileAnAllyFightsOn(t *testing.T) {
	const orc, dying = "{name: Orc, at: [3, 5], level: 2, health: 30}", "Hero wound major;Hero wound major;place Ally 8,5"
	for has, want := range map[string]string{carried("teleporter"): "place Hero", carried("phase changer"): "Hero use Phase Changer"} {
		lines := after(t, linesIn(t, has, situation{orc, dying}, 16), want)
		after(t, lines, "Orc attack Ally")
		wantTimes(t, lines[:12], "Orc attack Hero", 0)
		wantTimes(t, lines[:12], "Hero move", 0)
		wantTimes(t, linesIn(t, has, situation{orc, ""}, 16), want, 0)
	}
}

func TestADelayCostsAFoeItsTurns(t *testing.T) {
	const foes = "{name: Rat, at: [5, 5], level: 2, health: 10, armor: 5, wound: minor}, {name: Orc, at: [10, 5], level: 4, health: 30, armor: 7, wound: major}"
	for _, c := range []struct {
		has, use string
		turns    int
	}{
		{ability("granite wall"), "Granite Wall", 2},
		{ability("ice creation"), "Ice Creation", 1},
		{ability("grandiose illusion"), "Grandiose Illusion", 1},
		{carried("obstacle bomb"), "Obstacle Bomb", 1},
		{carried("force field"), "Force Field", 3},
		{carried("amazing feat"), "Amazing Feat", 1},
		{carried("fortuitous moment"), "Fortuitous Moment", 1},
	} {
		t.Run(c.use, func(t *testing.T) {
			lines := after(t, linesIn(t, c.has, situation{foes, ""}, 16), "Hero use "+c.use)
			const perRound = 4
			passed := slices.DeleteFunc(until(t, lines, "Orc "), func(text string) bool { return text != "next" })
			if len(passed) <= perRound*c.turns {
				t.Errorf("the Orc acts after only %d turns have passed", len(passed))
			}
		})
	}
	alone := situation{"{name: Orc, at: [10, 5], level: 4, health: 30, wound: major}", ""}
	wantTimes(t, linesIn(t, carried("force field"), alone, 16), "Hero use Force Field", 0)
}

func TestDecoysDrawEveryOtherAttack(t *testing.T) {
	orcs := situation{"{name: Orc, count: 2, at: [5, 5], level: 3, health: 30, wound: major}", "remove Ally"}
	for has, use := range map[string]string{ability("illusory selves"): "Illusory Selves", carried("image projector"): "Image Projector"} {
		lines := after(t, linesIn(t, has, orcs, 16), "Hero use "+use)
		attacks := slices.DeleteFunc(lines, func(text string) bool { return !matches(text, "* attack") })
		wantTimes(t, attacks[:4], "Orc* attack", 2)
	}
}

func TestAPowerIsUsedWhereTheSimulatorsRulingGivesItAUse(t *testing.T) {
	orc := func(more string) string { return "{name: Orc, level: 4, health: 40, " + more + "}" }
	var (
		melee    = situation{foes: orc("at: [5, 5], wound: major")}
		armored  = situation{foes: orc("at: [5, 5], wound: major, armor: 9")}
		archer   = situation{orc("at: [12, 5], tactic: hold, wound: major"), "remove Ally;tactic Hero hold"}
		nearby   = situation{"{name: Orc, at: [9, 5], level: 2, health: 9, tactic: hold}", "remove Ally"}
		blinding = func(kind string) situation {
			return situation{orc("at: [5, 5], attacks: [{name: Gaze, against: intellect, wound: minor, condition: Blind, until: fight, kind: " + kind + "}]"), "remove Ally"}
		}
		scratched = situation{armored.foes, "genre superheroes;Ally wound minor;Ally wound minor;Ally wound minor"}
		bleeding  = situation{melee.foes, "place Ally 4,10;tactic Ally passive;Ally wound major"}
	)
	for _, c := range []struct {
		has   string
		in    situation
		face  int
		want  []string
		other *situation
	}{
		{ability("embedded drone"), melee, 16, []string{"Hero use Embedded Drone", "Embedded Drone attack Orc"}, nil},
		{ability("ice monster"), melee, 16, []string{"Hero use Ice Monster", "Ice Monster attack Orc"}, nil},
		{ability("foil danger"), armored, 16, []string{"Hero use Foil Danger on Orc"}, nil},
		{ability("push"), situation{orc("at: [5, 5], wound: major, armor: 9"), "remove Ally;set Orc condition held"}, 16, []string{"Hero use Push on Orc", "place Orc 7,5"}, &melee},
		{carried("nullification"), blinding("heat"), 2, []string{"Hero use Nullification", "clear Hero Blind"}, &melee},
		{ability("spellbreaker"), situation{blinding("mental").foes, "remove Ally;effect Hero Keen ease 9 when attack"}, 2, []string{"Hero use Spellbreaker difficulty 4", "clear Hero Blind"}, new(blinding("heat"))},
		{ability("always tinkering"), nearby, 16, []string{"override Hero gain", "start", "Hero use"}, nil},
		{ability("brew potion"), nearby, 16, []string{"override Hero gain", "start", "Hero use"}, nil},
		{ability("craft device") + ", " + carried("best tool, best tool"), nearby, 16, []string{"override Hero gain", "start", "Hero use"}, nil},
		{"focus: Casts Spells, " + carried("future potential"), melee, 16, []string{"Hero use Future Potential", "teach Hero"}, nil},
		{ability("prepared medic"), scratched, 16, []string{"Hero treat Ally minor using Prepared Medic"}, &armored},
		{ability("wasteland healer"), scratched, 16, []string{"Hero treat Ally minor using Wasteland Healer"}, &armored},
		{ability("totally chill"), situation{melee.foes, "Hero recover action : 1;set Hero might 0;set Hero speed 0"}, 16, []string{"Hero recover ten minutes"}, &melee},
		{ability("idol"), situation{armored.foes, "Hero wound major"}, 16, []string{"Hero use Idol as Mending", "start", "Hero use Idol major"}, nil},
		{"focus: Tends to the Wounded, " + ability("resuscitate, ranged healer"), bleeding, 16, []string{"Hero use Resuscitate on Ally"}, nil},
		{druid + ", weapons: [Bow], skills: [attacking], " + ability("shot collision"), archer, 16, []string{"Hero dodge*using Shot Collision"}, &melee},
		{ability("final defiance"), situation{melee.foes, "remove Ally;Hero wound major;Hero wound major;tactic Hero passive"}, 2, []string{"Orc attack", "Hero try"}, nil},
		{ability("fusion") + ", " + carried("fiery bomb"), situation{"{name: Orc, at: [10, 5], level: 4, health: 4}", "remove Ally"}, 11, []string{"Hero act first", "Hero use Fiery Bomb"}, nil},
		{ability("lighting a fire under them"), situation{orc("at: [4, 8], wound: major, tactic: hold"), "place Hero 0,0;tactic Hero hold"}, 11, []string{"Hero use Lighting a Fire Under Them on Ally", "Ally act first", "Ally attack"}, nil},
		{ability("obstacle running"), situation{orc("at: [13, 5], tactic: hold"), "remove Ally;paint rough 5,0 to 12,11"}, 16, []string{"Hero use Obstacle Running", "Hero move 11,5", "Hero attack"}, &melee},
		{ability("automaton assistant, automaton flight upgrade"), archer, 16, []string{"place Automaton Assistant", "Automaton Assistant attack"}, &melee},
	} {
		t.Run(c.has, func(t *testing.T) {
			lines := linesIn(t, c.has, c.in, c.face)
			for _, want := range c.want {
				lines = after(t, lines, want)
			}
			if c.other != nil {
				wantTimes(t, linesIn(t, c.has, *c.other, c.face), c.want[0], 0)
			}
		})
	}
}

func TestSomeoneWhoWinsInFinalDefianceHasStillDied(t *testing.T) {
	g := tableOf(t, `{system: cypher, distance: 2, sides: {party: [{name: Hero, weapons: [Broadsword], focus_abilities: [final defiance]}], foes: [{name: Rat, level: 1}]}}`,
		"Hero wound major", "Hero wound major", "start : 20", "Hero wound major").Game().(*cypher.Game)
	g.Bind(contract.Command{Dice: &tape{always: 19}, Seq: 1})
	var result contract.TrialResult
	must(t, tactics.New(&g.Fight).Play(&result))
	if hero, rat := result.Fates[0], result.Fates[1]; !hero.Died || !rat.Dropped {
		t.Errorf("the hero ends as %+v, and the rat as %+v", hero, rat)
	}
}

func TestFightsWithThosePowersHaveNoRefusalAndEnd(t *testing.T) {
	const hero = `{name: %s, tier: 6, effort: 2, tactic: %s, weapons: [%s], points: {might: 9, speed: 9, intellect: 19}, cyphers: [%s], focus_abilities: [%s]}`
	party := fmt.Sprintf(hero, "Hero", "cunning", "Bow", "force field, future potential", "hover, illusory selves, shot collision, final defiance, brew potion, push, fusion") + ", " +
		fmt.Sprintf(hero, "Ally", "charge", "Broadsword", "teleporter, amazing feat", "wings, granite wall, astonishing teleport, final defiance, not dead yet, idol, lighting a fire under them")
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tt := tableOf(t, fmt.Sprintf("{system: cypher, distance: %d, sides: {party: [%s], foes: [{name: Orc, count: 4, level: 5, health: 12, wound: major}]}}",
				[]int{4, 12, 56}[seed%3], party), []string{"map 20 10"}[:seed%2]...)
			if end, _ := trial(t, tt, &tape{always: []int{4, 9, 16}[seed%3]}); end.Round > contract.MaxRounds {
				t.Error("the fight is a draw")
			}
			replay(t, tt, seed)
		})
	}
}

func TestAMakerWithNoAttackToMakeBringsWhatHelpsMost(t *testing.T) {
	lines := linesAt(t, tableOf(t, `{system: cypher, distance: 2, sides: {party: [{name: Hero, weapons: [Dagger], focus_abilities: [brew potion]}],
		foes: [{name: Orc, level: 3, health: 30}]}}`), 16)
	after(t, after(t, lines, "override Hero gain Weapon Augmentation"), "Hero attack*using Weapon Augmentation")
}
