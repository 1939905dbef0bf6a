package tactics_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table"
)

// A situation is what Hero and Ally fight, after some lines.
type situation struct{ foes, setUp string }

// linesIn plays a fight in which every die shows one face, and then plays it again at the table.
func linesIn(t *testing.T, has string, s situation, face int) []string {
	t.Helper()
	tt := tableOf(t, fmt.Sprintf(`{system: cypher, size: [24, 12], sides: {
		party: [{name: Hero, at: [4, 5], tier: 3, effort: 2, points: {might: 12, speed: 12, intellect: 12}, %s}, {name: Ally, at: [4, 6], skills: [attacking]}], foes: [%s]}}`, has, s.foes),
		slices.Collect(strings.FieldsFuncSeq(s.setUp, func(r rune) bool { return r == ';' }))...)
	return linesAt(t, tt, face)
}

func linesAt(t *testing.T, tt *table.Table, face int) []string {
	t.Helper()
	end, moves := trial(t, tt, &tape{always: face})
	const enough = 60
	for _, m := range moves[:min(enough, len(moves))] {
		if _, err := tt.Play(t.Context(), table.Request{Seat: table.GM, Line: m.line + " :", Faces: m.faces, Strict: true}); err != nil {
			t.Fatalf("%v\nwas refused at the table: %v", m, err)
		}
	}
	if len(moves) <= enough {
		wantSameEnd(t, end, tt)
	}
	return plainLines(moves)
}

func plainLines(moves []move) []string {
	return names.Of(moves, func(m move) string { return strings.ReplaceAll(m.line, `"`, "") })
}

func TestAPowerWithAConditionIsUsedWhenThatHoldsAndNotOtherwise(t *testing.T) {
	orc := func(more string) string { return "{name: Orc, at: [5, 5], level: 4, health: 24, " + more + "}" }
	with := func(attack string) situation { return situation{foes: orc("attacks: [{name: Blow, " + attack + "}]")} }
	alone := func(s situation) situation { return situation{s.foes, "remove Ally;" + s.setUp} }
	var (
		plain    = situation{foes: orc("")}
		brute    = situation{foes: orc("wound: major")}
		beast    = situation{foes: orc("tags: [animal], wound: major")}
		idle     = situation{foes: orc("tactic: passive")}
		far      = situation{foes: "{name: Orc, at: [17, 5], level: 2, health: 12, tactic: passive}"}
		crowd    = situation{foes: "{name: Orc, count: 4, at: [6, 5], level: 2, health: 12, wound: moderate}"}
		dying    = situation{orc("tags: [animal]"), "Hero wound major;Hero wound major"}
		asleep   = situation{orc(""), "set Orc condition surprised"}
		harried  = situation{foes: "{name: Orc, at: [2, 4], level: 4, health: 24}", setUp: "Hero wound moderate;place Ally 12,6;tactic Ally passive"}
		strong   = "type: Barbarian, edge: might, weapons: [Broadsword], "
		follower = "npc Wolf level 2 tag %s following Hero;place Wolf 3,5"
	)
	for _, c := range []struct {
		has, want string
		holds     situation
		// fails is a situation in which the power must not be used, if there is one.
		fails situation
		face  int
	}{
		{has: "focus_abilities: [resist the elements]", want: "Hero *using Resist the Elements", holds: alone(with("kind: heat")), fails: alone(with("kind: cold"))},
		{has: "focus_abilities: [amazing invulnerability]", want: "Hero *using Amazing Invulnerability", holds: alone(with("kind: heat")), fails: alone(plain)},
		{has: "focus_abilities: [resist the storm]", want: "Hero *using Resist the Storm", holds: alone(with("kind: electricity")), fails: alone(plain)},
		{has: "focus_abilities: [ice armor]", want: "Hero *using Ice Armor", holds: alone(with("kind: cold")), fails: alone(with("kind: heat"))},
		{has: "focus_abilities: [shroud of flame]", want: "Hero *using Shroud of Flame", holds: alone(with("kind: heat")), fails: alone(plain)},
		{has: "focus_abilities: [electric armor, electric flight]", want: "Ally *using Shared Armor", holds: with("kind: electricity, area: true"), fails: with("area: true")},
		{has: "cyphers: [energy resistance]", want: "Hero *using Energy Resistance", holds: alone(with("kind: sound")), fails: alone(plain)},
		{has: "focus_abilities: [elemental protection]", want: "Ally *using Elemental Protection", holds: with("kind: cold, area: true"), fails: with("area: true")},
		{has: "focus_abilities: [discerning mind]", want: "Hero try*using Discerning Mind", holds: alone(with("against: intellect")), fails: alone(with("against: might"))},
		{has: "focus_abilities: [wilderness experience]", want: "Hero try*using Wilderness", holds: alone(with("kind: poison, against: might")), fails: alone(with("against: might"))},
		{has: "focus_abilities: [experienced explorer]", want: "Hero try*using Experienced*as Poison", holds: alone(with("kind: poison, against: might")), fails: alone(plain)},
		{has: "cyphers: [poison immunity]", want: "Hero try*using Poison Immunity", holds: alone(with("kind: poison, against: might")), fails: alone(with("against: might"))},
		{has: "cyphers: [disease immunity]", want: "Hero try*using Disease Immunity", holds: alone(with("kind: disease, against: might")), fails: alone(with("against: might"))},
		{has: "focus_abilities: [imperturbable]", want: "Ally try*using Imperturbable", holds: with("kind: fear, against: intellect, area: true"), fails: with("against: intellect, area: true")},
		{has: "focus_abilities: [master of unarmed fighting style]", want: "Hero block*using Master", holds: alone(beast), fails: alone(brute)},
		{has: "weapons: [Broadsword], focus_abilities: [rival talent]", want: "Hero attack*using Rival Talent", holds: with("kind: blade"), fails: with("kind: bow")},
		{has: "focus_abilities: [assassin strike]", want: "Hero attack*using Assassin Strike", holds: asleep, fails: plain},
		{has: "focus_abilities: [burgle]", want: "Hero attack*using Burgle", holds: asleep, fails: plain},
		{has: "focus_abilities: [danger instinct]", want: "Hero *using Danger Instinct", holds: alone(situation{orc("wound: major"), "set Hero condition surprised"}), fails: alone(brute), face: 5},
		{has: strong + "focus_abilities: [brute squad]", want: "Hero attack*might*using Brute Squad", holds: situation{"{name: Orc, at: [5, 5], level: 1, health: 40}", "effect Hero Strong might edge 3"}},
		{has: strong + "focus_abilities: [feat of strength]", want: "Hero use Daunt on Orc", holds: plain},
		{has: "focus_abilities: [feat of strength]", want: "Hero use Daunt", fails: far},
		{has: strong + "focus_abilities: [inspiring display]", want: "Hero use Inspiring Display on Ally", holds: situation{orc(""), "set Ally speed 2"}, fails: situation{orc(""), "remove Ally"}},
		{has: "focus_abilities: [enhanced energy, psychic burst]", want: "Hero use Enhanced Energy", holds: situation{foes: "{name: Orc, count: 6, at: [6, 5], level: 1, health: 6}"}},
		{has: "focus_abilities: [flamboyant boast]", want: "Hero use Boast Made Good", holds: crowd},
		{has: "focus_abilities: [flamboyant boast]", want: "Hero use Boast Fallen Flat", holds: crowd, face: 2},
		{has: "focus_abilities: [get out]", want: "Hero *using Get Out", holds: plain},
		{has: "focus_abilities: [improvise]", want: "Hero *using Improvise*as Paid", holds: alone(brute)},
		{has: "focus_abilities: [enchant object]", want: "Hero *using Enchant Object", holds: far},
		{has: "focus_abilities: [mind of a leader]", want: "Ally attack*using Mind of a Leader", holds: situation{plain.foes, "effect Hero Wise intellect edge 4"}},
		{has: "focus_abilities: [mystic step]", want: "Hero use Mystic Step", holds: far, fails: idle},
		{has: "focus_abilities: [recover faster]", want: "Hero use Recover Faster", holds: situation{far.foes, strings.Repeat("Hero wound moderate;", 3)}, fails: far},
		{has: "focus_abilities: [one with the wild]", want: "Hero use One With the Wild", holds: beast, fails: brute},
		{has: "focus_abilities: [the wild is on your side]", want: "Hero use The Wild Is", holds: beast, fails: brute},
		{has: "focus_abilities: [wild camouflage]", want: "Hero use Wild Camouflage", holds: dying, fails: situation{plain.foes, dying.setUp}},
		{has: "focus_abilities: [untouchable]", want: "Hero use Untouchable", holds: dying, fails: alone(dying)},
		{has: "focus_abilities: [still as a statue]", want: "Hero stop Still As a Statue", holds: dying, fails: idle, face: 2},
		{has: "focus_abilities: [picking up the slack]", want: "Hero attack*using Picking Up", holds: situation{orc(""), "set Ally condition paralyzed"}, fails: idle},
		{has: "focus_abilities: [phased attack, selective phase attack]", want: "Hero attack*using Selective Phase Attack using Phased Attack", holds: plain},
		{has: "focus_abilities: [cold burst]", want: "Hero use Blinding Cold", holds: alone(crowd)},
		{has: "focus_abilities: [recompile machine]", want: "Hero use Exploding Machine", holds: alone(situation{foes: "{name: Orc, at: [12, 5], level: 3, health: 40, wound: major, tags: [machine], tactic: hold}"}), fails: plain},
		{has: "focus_abilities: [mount]", want: "Hero attack*using Mounted Attack", holds: plain, fails: situation{plain.foes, fmt.Sprintf(follower, "animal")}},
		{has: "focus_abilities: [captivate or inspire]", want: "Hero use Captivate or Inspire on Wolf", holds: situation{plain.foes, fmt.Sprintf(follower, "animal")}, fails: plain},
		{has: "focus_abilities: [coaxing power]", want: "Hero use Coaxing Power", holds: situation{plain.foes, fmt.Sprintf(follower, "machine")}, fails: situation{foes: orc("tags: [machine]")}},
		{has: "focus_abilities: [stronger together]", want: "Hero use Back to Back on Wolf", holds: situation{plain.foes, fmt.Sprintf(follower, "animal")}, fails: beast},
		{has: strong + "focus_abilities: [disarming strike]", want: "Orc rearm", holds: brute, fails: beast},
		{has: "type: Soldier, edge: speed, weapons: [Light Handgun], focus_abilities: [special shot]", want: "Hero attack*using Special Shot as Disarm", holds: brute, fails: beast},
		{has: "focus_abilities: [advantage to disadvantage]", want: "Hero attack*using Advantage to", holds: brute, fails: beast},
		{has: "cyphers: [disarm]", want: "Hero attack*using Disarm", holds: brute, fails: beast},
		{has: "cyphers: [fortunate fluke]", want: "Hero react with Fortunate Fluke", holds: alone(brute), face: 2},
		{has: "focus_abilities: [rewind time]", want: "Hero react with Rewind Time", holds: alone(brute), face: 2},
		{has: "focus_abilities: [rewind time]", want: "Hero react", fails: alone(brute)},
		{has: "cyphers: [motivated aid]", want: "Hero help Ally*using Motivated Aid", holds: brute, fails: far},
		{has: "focus_abilities: [noble defender]", want: "Hero help Ally", holds: brute, fails: far},
		{has: "cyphers: [take one for the team]", want: "Hero intercept Ally using Take One", holds: with("area: true"), fails: with("area: true, level: 5")},
		{has: "focus_abilities: [out of harm's way]", want: "Hero use Out of Harm's Way", holds: harried, fails: plain},
		{has: "focus_abilities: [spring away]", want: "Hero use Spring Away", holds: harried, fails: plain},
		{has: "focus_abilities: [onslaught], cyphers: [split boost]", want: "Hero use Onslaught on Orc* and Orc*using Split Boost", holds: crowd, fails: plain},
	} {
		t.Run(c.want, func(t *testing.T) {
			for wanted, s := range map[bool]situation{true: c.holds, false: c.fails} {
				if s.foes == "" {
					continue
				}
				lines := linesIn(t, c.has, s, cmp.Or(c.face, 16))
				if slices.ContainsFunc(lines, func(text string) bool { return matches(text, c.want) }) != wanted {
					t.Errorf("that it is used should be %v:\n%s", wanted, strings.Join(lines[:min(16, len(lines))], "; "))
				}
			}
		})
	}
}
