package cypher_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

const (
	hero game.ID = 1
	ogre game.ID = 2
)

var asGM = game.Viewer{GM: true}

func gameFrom(tb testing.TB, text string) *cypher.Game {
	tb.Helper()
	e, err := tabletest.Encounter(text)
	if err != nil {
		tb.Fatal(err)
	}
	t, _, err := table.New(tb.Context(), nil, cypher.System, "test", "", e)
	if err != nil {
		tb.Fatal(err)
	}
	return t.Game().(*cypher.Game)
}

// loadedDie shows one face, as far as it has the sides.
type loadedDie int

func (loadedDie) Typed() bool                             { return false }
func (d loadedDie) Roll(_ game.ID, sides int) (int, bool) { return min(int(d), sides), true }

func send(g *cypher.Game, cmd contract.Command, text string) error {
	l, err := line.Parse(text)
	if err != nil {
		return err
	}
	cmd.Seq, cmd.Log = 1, &game.Log{}
	return g.Play(cmd, l)
}

func after(g *cypher.Game, text string, face int) (*cypher.Game, error) {
	next := g.Clone().(*cypher.Game)
	return next, send(next, contract.Command{By: asGM, Dice: loadedDie(face)}, text)
}

// arrange does those of some lines that are allowed.
func arrange(g *cypher.Game, lines ...string) *cypher.Game {
	for _, text := range lines {
		if next, err := after(g, text, 20); err == nil {
			g = next
		}
	}
	return g
}

func oddsFor(g *cypher.Game, v game.Viewer, text string) (*view.Odds, error) {
	odds := &view.Odds{}
	return odds, send(g, contract.Command{By: v, Dice: loadedDie(1), Odds: odds}, text)
}

// bruteForce plays a line with each face, and returns how often it succeeds and the mean health that it takes from the ogre.
func bruteForce(g *cypher.Game, text string) (chance, damage float64, err error) {
	for face := 1; face <= 20; face++ {
		end, err := after(g, text, face)
		if err != nil {
			return 0, 0, err
		}
		if damage += float64(g.Who(ogre).Health-end.Who(ogre).Health) / 20; end.Last.Success {
			chance += 0.05
		}
	}
	return chance, damage, nil
}

func anyOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, and should be %v", what, got, want)
	}
}

// randomHero is a random character in any sort of shape, with an ogre and a friendly hound beside it.
func randomHero(t *testing.T, seed uint64) (*cypher.Game, *rand.Rand) {
	r := rand.New(rand.NewPCG(seed, 0))
	file := character.Random(gameFrom(t, "{system: cypher, name: Rat, level: 1}").Catalog, dice.Seeded(seed), character.Build{})
	file.Name, file.System = "Hero", ""
	sheet, err := json.Marshal(file)
	must(t, err)
	g := gameFrom(t, fmt.Sprintf("{system: cypher, sides: {party: [%s], foes: [{name: Ogre, level: %d, armor: %d, health: 60}]}}", sheet, 1+r.IntN(7), r.IntN(4)))
	g = arrange(g, "npc Hound level 3 friendly", "map 12 12", "place Hero 11,11", "place Ogre 10,11", "place Hound 10,10", "set Hero effort 3", "set Hero xp 0")
	for range r.IntN(5) {
		g = arrange(g, anyOf(r, "set Hero condition dazed", "set Ogre condition "+anyOf(r, "prone", "dazed", "paralyzed"), "ease Hero 1", "hinder Ogre 1",
			"set Hero major wounds 1", "set Ogre health 50", "effect Hero Charm floor 9", "effect Hero Fate natural 7", "effect Hero Keen damage 2 when high roll",
			"effect Hero Cruel ease 1 when hurt foe", "effect Hero Sharp piercing 2", "place Ogre 7,11", "paint cover 9,11"))
	}
	if r.IntN(3) > 0 {
		g = arrange(g, "start", anyOf(r, "", "Hero move 9,7", "Hero move 11,9"))
	}
	return g, r
}

func heroLines(g *cypher.Game, r *rand.Rand) (lines []string) {
	c := g.Who(hero)
	push := func() string {
		return anyOf(r, "", "", " effort 1", " effort 2", " assets 1", " floor effort 1", " damage effort 1", " hinder 1 effort 1")
	}
	lines = []string{"task might difficulty 4" + push(), "task intellect against Ogre" + push(), "attack Ogre with unarmed might" + push(), "draw attack Ogre resisted"}
	for _, item := range c.Possessions() {
		if known := g.Catalog.Items.Must(item); known != nil && known.Weapon != "" {
			lines = append(lines, "attack Ogre with "+line.Quote(item)+push())
		}
	}
	for _, power := range g.Powers(c) {
		if name := line.Quote(power.Name); power.Attack != nil {
			lines = append(lines, "use "+name+" on Ogre"+push())
		} else if power.Enables() {
			lines = append(lines, "attack Ogre with unarmed using "+name, "task speed difficulty 5 using "+name)
		}
	}
	return lines
}

func TestOddsEqualBruteForce(t *testing.T) {
	tried := 0
	for seed := range uint64(24) {
		g, r := randomHero(t, seed)
		check := func(g *cypher.Game, text string) {
			chance, damage, err := bruteForce(g, text)
			if err != nil {
				return
			}
			tried++
			what := fmt.Sprintf("seed %d, %s: ", seed, text)
			odds, err := oddsFor(g, asGM, text)
			if err != nil {
				t.Fatal(what, err)
			}
			near(t, what+"the chance", *odds.Chance, chance, 1e-9)
			if strings.Contains(text, "Ogre") {
				shown := 0.0
				if len(odds.Facts) > 1 {
					shown, _ = strconv.ParseFloat(odds.Facts[1].Value, 64)
				}
				near(t, what+"the damage", shown, damage, 0.0501)
			}
			for i := 1; len(odds.Tables) > 0 && !strings.Contains(text, "effort") && i < len(odds.Tables[0].Rows[0]); i++ {
				rows := odds.Tables[0].Rows
				if chance, _, err := bruteForce(g, text+" effort "+rows[0][i]); err != nil || view.Percent(chance) != rows[2][i] {
					t.Errorf("%sEffort %s gives %v, %v, but the table has %v", what, rows[0][i], chance, err, rows)
				}
			}
		}
		for _, action := range heroLines(g, r) {
			check(g, "Hero "+action)
		}
		g = arrange(g, "end")
		check(g, "Hound attack Ogre")
		check(arrange(g, "call Hero speed difficulty 5 secret"), "Hero try effort 1")
		attack := "Ogre attack Hero" + anyOf(r, "", " ease 1", " area")
		odds, err := oddsFor(g, asGM, attack)
		must(t, err)
		for i, defense := range []string{"Hero block", "Hero dodge"} {
			check(arrange(g, attack), defense)
			if chance, _, err := bruteForce(arrange(g, attack), defense); err == nil && odds.Facts[i].Value != view.Percent(1-chance) {
				t.Errorf("seed %d, %s gives %v, but %s succeeds at %v", seed, attack, odds.Facts, defense, chance)
			}
		}
		if chance, _, err := bruteForce(g, "Ogre attack Hound"); err == nil {
			odds, err := oddsFor(g, asGM, "Ogre attack Hound")
			must(t, err)
			near(t, "an attack on a friendly NPC", *odds.Chance, 1-chance, 1e-9)
		}
	}
	if tried < 150 {
		t.Errorf("only %d lines were allowed", tried)
	}
}

// bruteDrop plays a line with each face at each health, and gives the hero back whatever it spent.
func bruteDrop(g *cypher.Game, text string) float64 {
	attacks := make([]float64, g.Who(ogre).Health+1)
	g = g.Clone().(*cypher.Game)
	for health := 1; health < len(attacks); health++ {
		g.Who(ogre).Health = health
		sum, telling := 20.0, 0.0
		for face := 1; face <= 20; face++ {
			if end, _ := after(g, text, face); end.Who(ogre).Health < health {
				sum, telling = sum+attacks[end.Who(ogre).Health], telling+1
			}
		}
		attacks[health] = sum / telling
	}
	return attacks[len(attacks)-1]
}

func TestAttacksToDropEqualBruteForce(t *testing.T) {
	for seed := range uint64(6) {
		g, _ := randomHero(t, seed)
		g = arrange(g, "end", "place Hero 11,11", "place Ogre 10,11", "effect Hero Cruel damage 2 when hurt foe")
		const text = "Hero attack Ogre with unarmed damage effort 1"
		odds, err := oddsFor(g, asGM, text)
		must(t, err)
		if want := bruteDrop(g, text); odds.AttacksToDrop != nil {
			near(t, fmt.Sprint("seed ", seed), *odds.AttacksToDrop, want, 1e-6)
		} else if !math.IsInf(want, 1) {
			t.Errorf("seed %d gives %v, and should give %v", seed, odds.Facts, want)
		}
	}
}

func TestTheChartMarksTheEffortThatTheLineHas(t *testing.T) {
	g, _ := randomHero(t, 1)
	g = arrange(g, "end", "call Hero speed difficulty 5 secret")
	for effort := range 2 {
		text := fmt.Sprint("Hero try effort ", effort)
		open, err := oddsFor(g, asGM, text)
		must(t, err)
		if table := open.Tables[0]; *table.Chosen != effort || table.Series[1].Values[effort] != *open.Chance {
			t.Errorf("%s is %v, but the chart marks column %d of %v", text, *open.Chance, *table.Chosen, table.Series)
		}
		blind, err := oddsFor(g, game.Viewer{Characters: []game.ID{hero}}, text)
		must(t, err)
		rows := blind.Tables[0].Series
		if !rows[effort].Chosen || rows[1-effort].Chosen || rows[effort].Values[4] != *open.Chance {
			t.Errorf("%s is %v at difficulty 5, but the player's chart has %v", text, *open.Chance, rows)
		}
	}
}

func TestOddsGiveAwayNoSecret(t *testing.T) {
	for seed := range uint64(12) {
		g, r := randomHero(t, seed)
		weak := arrange(g, "set Ogre level 1", "set Ogre armor 0", "set Ogre health 40")
		strong := arrange(g, "set Ogre level 12", "set Ogre armor 9", "set Ogre health 45", "set Ogre except speed defense 3")
		differ := func(text string, games ...*cypher.Game) {
			var seen [2][]byte
			for i, g := range games {
				odds, err := oddsFor(g, game.Viewer{Characters: []game.ID{hero, 3}}, text)
				seen[i], _ = json.Marshal(odds)
				seen[i] = fmt.Append(seen[i], err)
			}
			if !bytes.Equal(seen[0], seen[1]) {
				t.Errorf("seed %d, %s:\n%s\n%s", seed, text, seen[0], seen[1])
			}
		}
		for _, action := range heroLines(g, r) {
			differ("Hero "+action, weak, strong)
		}
		differ("Hound attack Ogre", weak, strong)
		differ("Ogre attack Hero", weak, strong)
		differ("Hero dodge", arrange(weak, "end", "Ogre attack Hero"), arrange(strong, "end", "Ogre attack Hero"))
		differ("Hero try effort 1", arrange(g, "call Hero might difficulty 0 secret"), arrange(g, "call Hero might difficulty 13 secret"))
	}
}

func TestTryingOutACypherDoesNotTellAPlayerThatAFoeIsOfHighLevel(t *testing.T) {
	preview := func(level int, asGM bool) string {
		tt := demo(t)
		seat := tt.Seat("Josie")
		if asGM {
			seat = table.GM
		}
		tt.Play(fmt.Sprint("set Gate Warden level ", level), "Josie discard Perfect Moment", "Josie gain Knockout", "start : 20 1", "Josie attack Gate Warden with unarmed : 16")
		got, err := tt.Preview(table.Request{Seat: seat, Line: "Josie use Knockout on Gate Warden"})
		must(t, err)
		text, err := json.Marshal(got)
		must(t, err)
		return string(text)
	}
	if low, high := preview(4, false), preview(5, false); low != high || !strings.Contains(low, "hold only below level") {
		t.Errorf("the player is shown\n%s\nand\n%s", low, high)
	}
	if got := preview(5, true); !strings.Contains(got, "Hindered 2") {
		t.Errorf("the GM is shown %s", got)
	}
}

func TestOddsOfAnyLineChangeNothingAndNeverPanic(t *testing.T) {
	odd := []string{"Hero attack Door with unarmed", "Hero attack Hero with unarmed", "Hero attack 3,3 with unarmed", "Hero dodge", "Hero try", "Hero bar Ogre",
		"Hero draw attack Ogre", "Hero treat Hero major", "Hero treat Ogre minor", "Hero task might against Door", "Hero task might against Hero", "Door attack Hero",
		"Ogre attack Door", "Ogre attack Ogre", "Ogre attack Hero and Hound", "Hound attack Ogre and Door", "Hound attack Hero", "Ogre attack Hero against intellect",
		"Ogre task might difficulty 3", "Ogre dodge", "override Hero task might difficulty 3 effort 9", "Hero task might difficulty 3 secret"}
	none := []string{"next", "start", "set Hero xp 1", "Hero move 3,3", "Hero rest hour", "Hero recover action", "Hero rally minor", "Hero buy dagger", "Hero reroll", "Hero yield"}
	for seed := range uint64(20) {
		g, r := randomHero(t, seed)
		g = arrange(g, "object Door level 3", anyOf(r, "map none", "", "set Hero major wounds 3", "set Hero condition paralyzed"))
		lines := odd
		for _, power := range g.Powers(g.Who(hero)) {
			for _, rest := range []string{"", " on Ogre and Door", " on Hero", " difficulty 3"} {
				lines = append(lines[:len(lines):len(lines)], "Hero use "+line.Quote(power.Name)+rest)
			}
		}
		before, _ := g.Save(nil)
		for _, v := range []game.Viewer{asGM, {Characters: []game.ID{hero}}} {
			for _, text := range lines {
				odds, err := oddsFor(g, v, text)
				if _, bad := json.Marshal(odds); err == nil && (len(odds.Facts)+len(odds.Tables) == 0 || bad != nil) {
					t.Errorf("%s gives %+v, %v", text, odds, bad)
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

func barrow(b *testing.B) *cypher.Game {
	text, err := os.ReadFile("../../../examples/barrow.yaml")
	if err != nil {
		b.Fatal(err)
	}
	return gameFrom(b, string(text))
}

func BenchmarkAttacksToDrop(b *testing.B) {
	g := gameFrom(b, `{system: cypher, sides: {party: [{name: Hero, genre: dungeon fantasy, type: Fighter, bundle: true}], foes: [{name: Ogre, level: 5, health: 50, armor: 2}]}}`)
	g = arrange(g, "range Hero Ogre 2")
	const text = "Hero attack Ogre with broadsword"
	b.Run("exact", func(b *testing.B) {
		for b.Loop() {
			if odds, err := oddsFor(g, asGM, text); err != nil || odds.AttacksToDrop == nil {
				b.Fatal(odds, err)
			}
		}
	})
	b.Run("brute force", func(b *testing.B) {
		for b.Loop() {
			bruteDrop(g, text)
		}
	})
}

// BenchmarkPreviewsOfATurn is the chance and damage of each of Tam's weapons on each foe in range, with each use of Effort.
func BenchmarkPreviewsOfATurn(b *testing.B) {
	const tam = 4
	g := arrange(barrow(b), "place Tam 5,6")
	var attacks []fight.Action
	for _, target := range g.Combatants {
		for _, weapon := range append(g.Who(tam).Possessions(), "Unarmed") {
			for _, push := range []fight.Push{{}, {Effort: 1}, {DamageEffort: 1}} {
				if a := (fight.Action{Verb: fight.Attack, Actor: tam, Target: target.ID, Item: weapon, Push: push}); g.Can(a) == nil {
					attacks = append(attacks, a)
				}
			}
		}
	}
	b.Run("exact", func(b *testing.B) {
		for b.Loop() {
			for _, a := range attacks {
				p, err := g.Weigh(a)
				if err != nil {
					b.Fatal(err)
				}
				p.Chance(p.Difficulty)
				p.Damages(g.Who(a.Target))
			}
		}
		b.ReportMetric(float64(len(attacks)), "previews")
	})
	b.Run("brute force", func(b *testing.B) {
		for b.Loop() {
			for _, a := range attacks {
				for face := range loadedDie(20) {
					played := g.Clone().(*cypher.Game)
					if played.Bind(contract.Command{Dice: face + 1, Seq: 1}); played.Do(a) != nil {
						b.Fatal(a)
					}
				}
			}
		}
	})
}

func TestOddsCountAnExtraDie(t *testing.T) {
	g := gameFrom(t, "{system: cypher, sides: {party: [{name: Hero}], foes: [{name: Ogre, level: 4, health: 1}]}}")
	const attack = "Hero attack Ogre with unarmed"
	once, err := oddsFor(g, asGM, attack)
	must(t, err)
	twice, err := oddsFor(arrange(g, "set Hero condition Prayer of Fury"), asGM, attack)
	must(t, err)
	miss := 1 - *once.Chance
	near(t, "the chance with the better of two dice", *twice.Chance, 1-miss*miss, 1e-9)
	near(t, "attacks to drop", *twice.AttacksToDrop, 1/(1-miss*miss), 1e-9)
}
