package red_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

const (
	vex  game.ID = 1
	mark game.ID = 2
)

func anyOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func between(r *rand.Rand, low, high int) int { return low + r.IntN(high-low+1) }

func randomSheet(r *rand.Rand) string {
	return fmt.Sprintf(`role: solo, veteran: true, specialties: {%s}, armor: %s, reputation: %d,
      stats: {int: 5, ref: %d, dex: %d, tech: 5, cool: %d, will: 8, luck: %d, move: 8, body: %d, emp: 8},
      skills: {autofire: %d, handgun: %d, evasion: %d, brawling: 3, concentration: %d, karate: 4, taekwondo: 4}`,
		anyOf(r, "damage deflection: 4", "fumble recovery: 4", "spot weakness: 2, damage deflection: 2", "precision attack: 3"),
		anyOf(r, "leathers", "kevlar", "light armorjack"), r.IntN(4), between(r, 7, 8), between(r, 3, 8), between(r, 2, 8), between(r, 2, 4),
		between(r, 3, 6), between(r, 1, 9), between(r, 2, 10), between(r, 2, 6), between(r, 2, 6))
}

func pair(tb testing.TB, rules, ours, ammo, theirs string) *red.Game {
	return gameFrom(tb, fmt.Sprintf(`
system: red
rules: %s
size: [12, 12]
sides:
  crew:
    - {name: Vex, at: [1, 1], dodge: never, cyberware: [cybereye, targeting scope], %s,
      weapons: [{type: medium pistol, ammo: %s}, smg, medium melee, {type: shotgun, ammo: shell}, {type: grenade launcher}]}
  gang:
    - {name: Mark, at: [2, 1], weapons: [medium pistol, light melee, smg, {type: shotgun, ammo: shell}, bulletproof shield], %s}
cover:
  - {name: Crate, material: thick wood, at: [9, 1]}
`, rules, ours, ammo, theirs))
}

// randomPair is Vex and the foe Mark, in any sort of shape.
func randomPair(t *testing.T, r *rand.Rand) *red.Game {
	g := pair(t, anyOf(r, "easy", "core", "core"), randomSheet(r), anyOf(r, "basic", "smart", "smart", "rubber", "expansive", "armor-piercing", "incendiary"), randomSheet(r))
	g = arrange(g, "Mark standing answer "+anyOf(r, "always", "always", "never"))
	for range r.IntN(5) {
		who := anyOf(r, "Vex", "Mark")
		g = arrange(g, anyOf(r, fmt.Sprintf("set %s hp %d", who, between(r, -2, 20)), fmt.Sprintf("mod %s %d", who, between(r, -3, 3)),
			"set "+who+" injury "+anyOf(r, "broken leg", "cracked skull", "dismembered leg", "foreign object", "torn muscle", "damaged eye", "crushed fingers"),
			"set "+who+" condition Drunk mod -2", who+" drop prone", "set Mark sp 2", "Mark draw bulletproof shield"))
	}
	if fighting, err := after(g, "start", 9, 2); r.IntN(2) == 0 && err == nil && fighting.Turn() == vex && len(fighting.Agenda.Tasks) == 0 {
		return fighting
	}
	return g
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, and should be %v", what, got, want)
	}
}

func fact(odds *view.Odds, label string) (figure float64, ok bool) {
	for _, f := range odds.Facts {
		if f.Label == label {
			figure, _ = strconv.ParseFloat(strings.Trim(f.Value, "<>%"), 64)
			return figure, true
		}
	}
	return 0, false
}

var weighable = []string{
	"check perception dv 15", "check handgun dv 21 extra time taking 2 hours", "check brawling vs Mark evasion", "check athletics vs Mark concentration defender luck 1",
	"attack Mark with medium pistol", "attack Mark with medium pistol smart luck 1 mod -4", "attack Mark with medium pistol aim head mod 5",
	"attack Mark with medium pistol aim leg mod 6", "attack Mark with medium pistol aim hand mod 6", "attack Mark with medium pistol unaware obscured",
	"attack Mark with smg autofire", "attack Mark with medium melee", "attack Mark with medium melee aim leg mod 6", "attack Mark with brawling",
	"attack Mark with shotgun", "throw medium melee at Mark mod 4", "use bone breaking strike on Mark", "use pressure point strike on Mark aim head mod 6",
	"grab Mark", "stabilize Mark", "facedown Mark", "attack Crate with smg",
}

func TestOddsEqualBruteForce(t *testing.T) {
	tried := map[string]int{}
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := randomPair(t, r)
		for _, action := range weighable {
			text := "Vex " + action + " luck " + strconv.Itoa(r.IntN(2))
			played, err := after(g, text)
			if err != nil || len(played.Agenda.Tasks) == 0 || tried[action] >= 2 && r.IntN(3) > 0 {
				continue
			}
			tried[action]++
			what := fmt.Sprintf("seed %d, %s: ", seed, text)
			odds, err := oddsFor(g, asGM, text)
			if err != nil {
				t.Fatal(what, err)
			}
			want := bruteForce(played, harmTo(g.Who(mark)))
			near(t, what+"the chance", *odds.Chance, want[0], 1e-9)
			shown, harms := fact(odds, "Mean damage")
			if near(t, what+"the damage shown", shown, max(0, want[1]), 0.051); !harms {
				continue
			}
			p, err := g.Appraise(played.Agenda.Tasks[0].Step.Action)
			if err != nil {
				t.Fatal(what, err)
			}
			damage, injury := p.DamageOdds().Toll(p.Stake(p.Action.Luck), p.Habit())
			near(t, what+"the damage", damage, want[1], 1e-9)
			near(t, what+"the chance of injury", injury, want[2], 1e-9)
		}
	}
	for _, action := range weighable {
		if tried[action] == 0 {
			t.Errorf("%q was never allowed", action)
		}
	}
}

func TestEachPointOfLuckIsTheOddsOfThatLine(t *testing.T) {
	g := randomPair(t, rand.New(rand.NewPCG(1, 0)))
	for _, action := range []string{"check perception dv 15", "attack Mark with medium melee", "facedown Mark"} {
		odds, err := oddsFor(g, asGM, "Vex "+action)
		if err != nil {
			t.Fatal(err)
		}
		for luck := range g.Who(vex).Luck + 1 {
			lucky, _ := oddsFor(g, asGM, fmt.Sprintf("Vex %s luck %d", action, luck))
			if table := lucky.Tables[0]; *table.Chosen != luck || table.Series[0].Values[luck] != *lucky.Chance {
				t.Errorf("%s with %d LUCK is %v, but the chart marks column %d of %v", action, luck, *lucky.Chance, *table.Chosen, table.Series)
			}
			if odds.Tables[0].Rows[1][luck+1] != view.Percent(*lucky.Chance) {
				t.Errorf("%s with %d LUCK is %v, but the table has %v", action, luck, *lucky.Chance, odds.Tables[0].Rows)
			}
		}
	}
}

func TestADefendersOddsEqualBruteForce(t *testing.T) {
	tried := map[string]int{}
	threats := []string{"attack Vex with medium pistol", "attack Vex with smg autofire", "attack Vex with light melee", "attack Vex with shotgun : 8",
		"suppress with smg : 6", "grab Vex", "facedown Vex"}
	for seed := range uint64(8) {
		r := rand.New(rand.NewPCG(seed, 1))
		g := arrange(randomPair(t, r), "end", "Vex standing answer ask")
		for _, threat := range threats {
			text, face, _ := strings.Cut(threat, " : ")
			var faces []int
			if n, err := strconv.Atoi(face); err == nil {
				faces = append(faces, n)
			}
			asked, err := after(g, "Mark "+text, faces...)
			answer := anyOf(r, "Vex dodge", "Vex dodge luck 2", "Vex stand")
			played, refusal := after(asked, answer)
			if err != nil || refusal != nil {
				continue
			}
			tried[threat]++
			odds, err := oddsFor(asked, asGM, answer)
			if err != nil {
				t.Fatal(err)
			}
			want := bruteForce(played, func(end *red.Game) tally {
				result := harmTo(g.Who(vex))(end)
				switch tasks := end.Agenda.Tasks; {
				case strings.HasPrefix(text, "suppress"):
					result[0] = count(end.Who(vex).Is(content.Suppressed))
				case strings.HasPrefix(text, "facedown"):
					result[0] = count(len(tasks) == 0 || tasks[0].Step.Who != mark)
				case face != "": // only those who are still in the area are hurt
					result[0] = count(end.Who(vex).HP < g.Who(vex).HP)
				}
				return result
			})
			what := fmt.Sprintf("seed %d, %s, %s: ", seed, threat, answer)
			if strings.Contains(text, "shotgun") { // so a shell has to be sure to hurt
				bare, _ := after(arrange(asked, "override set Vex sp 0"), answer)
				want = bruteForce(bare, func(end *red.Game) tally { return tally{count(end.Who(vex).HP < g.Who(vex).HP)} })
			}
			near(t, what+"the chance", *odds.Chance, 1-want[0], 1e-9)
			if damage, ok := fact(odds, "Mean damage"); ok {
				near(t, what+"the damage", damage, want[1], 0.051)
			}
		}
	}
	if len(tried) < len(threats) {
		t.Errorf("only these were answered: %v", tried)
	}
}

func TestOddsOfSuppressionAndDeathSavesEqualBruteForce(t *testing.T) {
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 2))
		g := arrange(randomPair(t, r), "end")
		if played, err := after(g, "Vex suppress with smg luck 1"); err == nil {
			odds, _ := oddsFor(g, asGM, "Vex suppress with smg luck 1")
			got, _ := fact(odds, "Suppresses Mark")
			want := bruteForce(played, func(end *red.Game) tally { return tally{count(end.Who(mark).Is(content.Suppressed))} })
			near(t, fmt.Sprint("suppression with seed ", seed), got, 100*want[0], 0.051)
		}
		g = arrange(g, "set Vex hp 0", fmt.Sprint("set Vex body ", between(r, 2, 13)))
		played, _ := after(g, "Vex death save")
		odds, err := oddsFor(g, asGM, "Vex death save")
		if err != nil {
			t.Fatal(err)
		}
		want := bruteForce(played, func(end *red.Game) tally { return tally{count(!end.Who(vex).Dead)} })
		near(t, fmt.Sprint("a Death Save with seed ", seed), *odds.Chance, want[0], 1e-9)
	}
}

// shootingRange has Vex, with a base of 14, 20 m from a target.
func shootingRange(tb testing.TB, weapon string, hp, sp int) *red.Game {
	return arrange(gameFrom(tb, fmt.Sprintf(`
system: red
size: [12, 2]
sides:
  crew: [{name: Vex, at: [0, 0], combat_number: 14, max_hp: 40, weapons: [%s]}]
  gang: [{name: Mark, at: [10, 0], combat_number: 10, max_hp: %d}]
`, weapon, hp)), fmt.Sprint("set Mark sp ", sp))
}

func TestAttacksToDropEqualAnIndependentCalculation(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 4 {
		for _, gun := range []struct {
			name, mode  string
			dv, d6, cap int
		}{{"medium pistol", "", 20, 2, 0}, {"very heavy pistol", "", 20, 4, 0}, {"assault rifle", "autofire", 17, 2, 4}} {
			hp, sp := between(r, 1, 50), r.IntN(14)
			odds, err := oddsFor(shootingRange(t, gun.name, hp, sp), asGM, "Vex attack Mark with "+gun.name+" "+gun.mode)
			if err != nil {
				t.Fatal(err)
			}
			near(t, fmt.Sprintf("%v against %d HP and SP %d", gun, hp, sp), *odds.AttacksToDrop, bruteDrop(14, gun.dv, gun.d6, gun.cap, hp, sp), 1e-6)
		}
	}
}

type seededDice struct{ *rand.Rand }

func (d seededDice) Roll(_ game.ID, sides int) (int, bool) { return d.IntN(sides) + 1, true }
func (seededDice) Typed() bool                             { return false }

func TestAttacksToDropMatchASampleOfRealAttacks(t *testing.T) {
	const trials = 4000
	for _, weapon := range []string{"heavy melee", "stun baton"} {
		g := arrange(shootingRange(t, weapon, 24, 7), "place Mark 1,0", "set Mark skill evasion 1", "set Mark dex 12")
		odds, err := oddsFor(g, asGM, "Vex attack Mark with "+weapon)
		if err != nil {
			t.Fatal(err)
		}
		f, dice, attack := &fight.Fight{}, seededDice{rand.New(rand.NewPCG(4, 4))}, fight.Action{Verb: fight.Attack, Actor: vex, Target: mark}
		attack.Weapon = g.Who(vex).WeaponNames()[slices.IndexFunc(g.Who(vex).WeaponNames(), func(name string) bool { return strings.EqualFold(name, weapon) })]
		attacks := 0
		for range trials {
			f.CopyFrom(&g.Fight)
			for f.Bind(contract.Command{Dice: dice, Seq: 1}); !f.Dropped(f.Who(mark)); attacks++ {
				if err := f.Do(attack); err != nil {
					t.Fatal(err)
				}
			}
		}
		near(t, weapon, *odds.AttacksToDrop, float64(attacks)/trials, 0.03**odds.AttacksToDrop)
	}
}

func TestAnAttackThatCannotDropSaysNever(t *testing.T) {
	odds, err := oddsFor(shootingRange(t, "{type: medium pistol, ammo: rubber}", 20, 0), asGM, "Vex attack Mark with medium pistol")
	if err != nil || odds.AttacksToDrop != nil || odds.Facts[len(odds.Facts)-1].Value != "never" {
		t.Errorf("rubber rounds give %+v, %v", odds, err)
	}
}

func TestOddsGiveAwayNoSecret(t *testing.T) {
	player := game.Viewer{Characters: []game.ID{vex}}
	seen := func(g *red.Game, text string) []byte {
		odds, err := oddsFor(g, player, text)
		data, _ := json.Marshal(odds)
		return fmt.Append(data, err)
	}
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 5))
		rules, ours, ammo := anyOf(r, "easy", "core", "core"), randomSheet(r), []string{"basic", "smart", "rubber", "incendiary", "expansive", "basic"}[seed]
		var games [2]*red.Game
		for i := range games {
			games[i] = arrange(pair(t, rules, ours, ammo, randomSheet(r)), "Vex standing answer ask", "Mark standing answer "+[]string{"always", "never"}[i],
				"set Mark max hp "+[]string{"30", "90"}[i], "set Mark hp "+[]string{"3", "30"}[i], "set Mark sp "+[]string{"2", "11"}[i])
		}
		differ := func(text string, games [2]*red.Game) {
			if one, other := seen(games[0], text), seen(games[1], text); !bytes.Equal(one, other) {
				t.Errorf("seed %d, %s:\n%s\n%s", seed, text, one, other)
			}
		}
		for _, action := range append(slices.Clone(weighable), "suppress with smg", "repair body of Mark", "attack Mark with grenade launcher", "recognize Mark") {
			differ("Vex "+action, games)
		}
		differ("Mark attack Vex with smg", games)
		differ("Mark death save", games)
		for _, threat := range []string{"attack Vex with smg autofire", "attack Vex with light melee", "facedown Vex", "suppress with smg", "attack Vex with shotgun mod 9"} {
			var asked [2]*red.Game
			for i, g := range games {
				asked[i], _ = after(g, "Mark "+threat, 7)
			}
			differ("Vex dodge luck 1", asked)
			differ("Vex stand", asked)
		}
	}
}

func TestOddsOfAnyLineChangeNothingAndNeverPanic(t *testing.T) {
	odd := []string{"attack 5,5 with grenade launcher", "attack Crate with grenade launcher", "attack Crate with shotgun", "attack 99,99 with grenade launcher",
		"attack 5,5 with smg", "attack Vex with smg", "throw smg at Crate", "throw smg at 3,3", "use recovery", "use nothing", "escape", "continue", "dodge", "block",
		"death save", "suppress with smg", "suppress with medium melee", "quick fix Mark broken leg", "treat Mark broken leg", "repair body", "therapy standard",
		"synthesize stim", "check first aid dv 9 helping Mark", "check first aid dv 9 taking 5 turns", "use counter throw on Mark", "use flying kick on Mark"}
	none := []string{"next", "start", "rest 2 days", "set Vex hp 1", "Vex reload smg", "Vex move 3,3", "Vex buy smg", "Vex pay 5", "Vex improve handgun",
		"Vex give 5 eb to Mark", "Vex standing answer never", "Vex hold 5 attack Mark with smg", "Vex call backup", "Vex suffer 5 damage", "Vex trigger", "Vex back down"}
	for seed := range uint64(8) {
		g := randomPair(t, rand.New(rand.NewPCG(seed, 6)))
		if seed%2 == 0 {
			g = arrange(g, "map none", "Mark take cover Crate")
		}
		before, _ := g.Save(nil)
		for _, v := range []game.Viewer{asGM, {Characters: []game.ID{vex}}} {
			for _, action := range slices.Concat(odd, weighable) {
				odds, err := oddsFor(g, v, "Vex "+action)
				if data, bad := json.Marshal(odds); err == nil && (len(odds.Facts)+len(odds.Tables) == 0 || bad != nil || bytes.Contains(data, []byte("NaN"))) {
					t.Errorf("%s gives %s, %v", action, data, bad)
				}
			}
			for _, text := range none {
				if _, err := oddsFor(g, v, text); !errors.Is(err, view.ErrNoOdds) {
					t.Errorf("%s gives %v", text, err)
				}
			}
		}
		if now, _ := g.Save(nil); !reflect.DeepEqual(before, now) {
			t.Errorf("odds changed the game of seed %d", seed)
		}
	}
}

func TestOddsAtTheTableLeaveNothingInTheLog(t *testing.T) {
	tt := tabletest.New(t, red.System, brawl)
	before := tt.View(table.GM)
	outcome, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: "odds Rook attack Thug with assault rifle"})
	if err != nil || outcome.Odds.AttacksToDrop == nil || !reflect.DeepEqual(before, tt.View(table.GM)) {
		t.Errorf("odds gave %+v, %v, or changed the view", outcome, err)
	}
	for _, text := range []string{"odds next", "odds undo", "odds roll 2d6", "odds odds next", "odds :", "odds"} {
		if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: text}); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
