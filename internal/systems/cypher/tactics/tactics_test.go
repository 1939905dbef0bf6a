package tactics_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/systems/cypher/tactics"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tape is seeded dice that remember their faces, or that always show one.
type tape struct {
	*rand.Rand
	always int
	faces  []int
}

func (*tape) Typed() bool { return false }

func (d *tape) Roll(_ game.ID, sides int) (int, bool) {
	face := min(d.always, sides)
	if face == 0 {
		face = d.IntN(sides) + 1
	}
	d.faces = append(d.faces, face)
	return face, true
}

// lineOf writes an action of tactics as a person would.
func lineOf(f *fight.Fight, a fight.Action, started bool) string {
	switch {
	case a.Verb == "" && started:
		return "next"
	case a.Verb == "":
		return "start"
	case a.Verb == tactics.Impose:
		return fmt.Sprintf("set %s condition %s", line.Quote(f.NameOf(a.Actor)), a.Item)
	case a.Verb == tactics.Hand:
		return fmt.Sprintf("override %s gain %s", line.Quote(f.NameOf(a.Actor)), a.Item)
	case a.Verb == tactics.Teach:
		return fmt.Sprintf("teach %s %s", line.Quote(f.NameOf(a.Actor)), a.Item)
	case a.Verb == tactics.Place && f.Mapped():
		return fmt.Sprintf("place %s %s", line.Quote(f.NameOf(a.Actor)), a.Course.To)
	case a.Verb == tactics.Place:
		return fmt.Sprintf("range %s %s %d", line.Quote(f.NameOf(a.Actor)), line.Quote(f.NameOf(a.Course.Other)), f.Distance(f.Token(a.Actor), f.Token(a.Course.Other)))
	case a.Verb == tactics.Lift:
		return fmt.Sprintf("clear %s %s", line.Quote(f.NameOf(a.Actor)), a.Item)
	}
	words := []string{line.Quote(f.NameOf(a.Actor)), string(a.Verb)}
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	target := line.Quote(f.NameOf(a.Target))
	add(a.Verb == fight.Treat || a.Verb == fight.Attack && a.Centre == nil, "%s", target)
	add(a.Verb == fight.Attack && a.Centre != nil, "at %s", a.Centre)
	for _, id := range a.Others {
		add(a.Verb == fight.Attack, "and %s", line.Quote(f.NameOf(id)))
	}
	add(a.Verb == fight.Attack && a.Item != "", "with %s", line.Quote(a.Item))
	add(a.Verb == fight.Attack && a.Task != "", "with %s", line.Quote(a.Task))
	add(a.Verb == fight.Perform, "%s", line.Quote(a.Task))
	add(a.Verb == fight.Use || a.Verb == fight.Cross, "%s", line.Quote(a.Item))
	add(a.Verb == fight.Use && a.Target != game.Nobody, "on %s", target)
	add(a.Verb == fight.Use && a.Difficulty > 0, "difficulty %d", a.Difficulty)
	add(a.Verb == fight.Prepare, "%s as %s", line.Quote(a.Item), line.Quote(a.Task))
	if a.Verb == fight.Use {
		words = append(words, placesOf(f, a)...)
	}
	add(a.Verb == fight.Move && f.Mapped(), "%s", a.Course.To)
	add(a.Verb == fight.Move && !f.Mapped(), "%s %s %d", map[bool]string{false: "toward", true: "away from"}[a.Course.Away], line.Quote(f.NameOf(a.Course.Other)), a.Course.Metres)
	add(a.Verb == fight.Restore, "might %d speed %d intellect %d", a.Shares[0], a.Shares[1], a.Shares[2])
	add(a.Verb != fight.Use && a.Stat != "" && a.Stat != content.Speed, "%s", a.Stat)
	add(a.Verb == fight.Use && a.Stat != "" && a.Stat == f.Who(a.Actor).Power(a.Item).Attack.Or, "%s", a.Stat)
	add(a.Verb == fight.Task && a.Target == game.Nobody, "speed difficulty %d", a.Difficulty)
	add(a.Verb == fight.Task && a.Target != game.Nobody, "speed against %s", target)
	add(a.Verb == fight.React, "with")
	add(a.Verb == fight.React || a.Verb == fight.Stop, "%s", line.Quote(a.Item))
	add(a.Verb == fight.Help || a.Verb == fight.Intercept, "%s", line.Quote(f.NameOf(a.Ally)))
	add(a.Skill != "", "skill %s", a.Skill)
	add(a.Severity != "" || a.Recovery != "", "%s%s", a.Severity, a.Recovery)
	for _, mod := range a.Mods {
		add(true, "hinder %d", -mod.Steps)
	}
	add(a.Shielded, "with shield")
	add(a.Effort > 0, "effort %d", a.Effort)
	add(a.DamageEffort > 0, "damage effort %d", a.DamageEffort)
	for _, power := range a.Using {
		add(true, "using %s", line.Quote(power))
	}
	for _, option := range a.As {
		add(true, "as %s", line.Quote(option))
	}
	return strings.Join(words, " ")
}

// placesOf words the allies, further targets and squares of a use.
func placesOf(f *fight.Fight, a fight.Action) (words []string) {
	name := func(keyword string, ids ...game.ID) {
		for _, id := range ids {
			if id != game.Nobody {
				words = append(words, keyword, line.Quote(f.NameOf(id)))
			}
		}
	}
	name("on", a.Ally)
	name("and", a.Others...)
	name("picking", a.Picked...)
	if a.Centre != nil {
		words = append(words, "at", a.Centre.String())
	}
	for i, at := range a.Ends {
		words = append(words, []string{"at", "to"}[i], at.String())
	}
	return words
}

type move struct {
	line  string
	faces []int
}

// trial plays a table's fight out on a copy, in which nothing may be refused.
func trial(t *testing.T, tt *table.Table, d *tape) (end *cypher.Game, moves []move) {
	t.Helper()
	end = tt.Game().(*cypher.Game)
	end.Bind(contract.Command{Dice: d, Seq: 1})
	tactician, started := tactics.New(&end.Fight), false
	tactician.Watch = func(a fight.Action, err error) {
		moves = append(moves, move{lineOf(&end.Fight, a, started), d.faces})
		if d.faces, started = nil, started || a.Verb == ""; err != nil {
			t.Fatalf("%s\nwas refused: %v", moves[len(moves)-1].line, err)
		}
	}
	must(t, tactician.Play(&contract.TrialResult{}))
	return end, moves
}

func tableOf(t *testing.T, text string, lines ...string) *table.Table {
	t.Helper()
	e, err := tabletest.Encounter(text)
	must(t, err)
	tt, _, err := table.New(t.Context(), nil, cypher.System, "test", "", e)
	must(t, err)
	for _, l := range lines {
		_, err := tt.Play(t.Context(), table.Request{Seat: table.GM, Line: l})
		must(t, err)
	}
	return tt
}

const (
	fighter = "type: Fighter, edge: might, weapon_training: medium bladed"
	monk    = "type: Monk, edge: speed"
	mage    = "type: Mage, edge: intellect"
	druid   = "type: Druid, edge: speed"
)

func TestBehaviours(t *testing.T) {
	for _, c := range []struct {
		name, hero, foes string
		setUp            []string
		face             int
		// want starts lines that come in this order, and never is in none.
		want  []string
		never string
	}{
		{name: "a skirmisher shoots from where it is", hero: druid, foes: "{name: Orc, at: [12, 5], level: 2}", want: []string{"Hero attack Orc with Bow"}, never: "Hero move"},
		{name: "a free step brings the best weapon to bear", hero: monk, foes: "{name: Orc, at: [5, 5], level: 2}", want: []string{"Hero move 3,5", "Hero attack Orc with Unarmed"}},
		{name: "a charge closes in", hero: druid + ", tactic: charge", foes: "{name: Orc, at: [9, 5], level: 2, tactic: passive}", want: []string{"Hero move 7,5", "Hero attack"}},
		{name: "holding never closes", hero: druid + ", tactic: hold", foes: "{name: Orc, at: [12, 5], level: 2, health: 20, tactic: hold}", want: []string{"Hero attack", "Orc attack"}, never: "Hero move"},
		{name: "the passive only defend", hero: mage + ", tactic: passive", foes: "{name: Orc, at: [2, 5], level: 5}", face: 1, want: []string{"Orc attack", "Hero "}, never: "Hero use"},
		{name: "Effort gets through Armor", hero: fighter, foes: "{name: Orc, at: [2, 5], level: 1, armor: 4}", want: []string{"Hero attack Orc with Broadsword might damage effort 1"}},
		{name: "no Effort goes on a sure kill", hero: fighter, foes: "{name: Orc, at: [2, 5], level: 1}", want: []string{"Hero attack"}, never: "effort"},
		{name: "armor and a shield block", hero: fighter, foes: "{name: Orc, at: [2, 5], level: 5}", want: []string{"Hero block with shield"}},
		{name: "the unarmored dodge", hero: monk, foes: "{name: Orc, at: [2, 5], level: 5}", want: []string{"Hero dodge"}},
		{name: "a full track is rallied from", hero: fighter, foes: "{name: Orc, at: [2, 5], level: 1}", setUp: []string{"Hero wound moderate", "Hero wound moderate", "Hero wound moderate", "Hero wound moderate"},
			want: []string{"Hero rally moderate", "Hero attack"}},
		{name: "empty Pools are recovered", hero: fighter, foes: "{name: Orc, at: [2, 5], level: 1}", setUp: []string{"set Hero might 0", "set Hero speed 0"}, want: []string{"Hero recover action", "Hero restore"}},
		{name: "Flurry follows a punch", hero: monk, foes: "{name: Orc, at: [2, 5], level: 1, health: 30}", want: []string{"Hero attack", "Hero attack Orc with Unarmed*using Flurry"}},
		{name: "Successive Attack follows a kill", hero: fighter, foes: "{name: Orc, count: 2, at: [2, 5], level: 1}", want: []string{"Hero attack", "Hero attack*using*Successive Attack"}},
		{name: "Mage Armor is up beforehand", hero: mage, foes: "{name: Orc, at: [2, 5], level: 4, wound: minor}", want: []string{"Hero use*Mage Armor", "start", "Hero block intellect"}},
		{name: "a shooter steps into cover", hero: druid, foes: "{name: Orc, at: [12, 5], level: 2, health: 20, tactic: hold}", setUp: []string{"paint cover 2,7", "paint cover 13,3"},
			want: []string{"Hero move 2,7", "Hero * Orc", "Orc move 13,3", "Orc attack"}},
		{name: "a blocked NPC goes round", hero: fighter + ", tactic: passive", foes: "{name: Orc, at: [4, 5], level: 2}", setUp: []string{"paint wall 3,3 to 3,7"},
			want: []string{"start", "next", "Orc move", "Orc attack", "Hero block", "next"}, never: "Orc move 4,"},
		{name: "a crowd does not hold an NPC up", hero: fighter + ", tactic: passive", foes: "{name: Orc, at: [5, 5], level: 2}, {name: Rat, count: 5, at: [9, 9], level: 1, tactic: passive}",
			setUp: []string{"place Rat 1 3,3", "place Rat 2 3,4", "place Rat 3 3,5", "place Rat 4 3,6", "place Rat 5 3,7"}, want: []string{"Orc move 2,", "Orc attack"}, never: "Orc move 4,"},
		{name: "a broken foe runs to the edge", hero: druid, foes: "{name: Orc, at: [10, 5], level: 1, health: 30, morale: hurt}", want: []string{"Hero * Orc", "Orc move 15,"}, never: "Orc attack"},
		{name: "a foe goes round a wall of frost", hero: fighter + ", tactic: passive, cyphers: [frost wall]", foes: "{name: Orc, at: [6, 5], level: 1}", setUp: []string{"Hero use frost wall at 3,4 to 3,6"},
			want: []string{"Orc move", "Orc attack"}, never: "Orc move 3,5"},
		{name: "a heavy weapon waits to act last", hero: fighter, foes: "{name: Orc, at: [5, 5], level: 1, health: 30, armor: 3, tactic: passive}", setUp: []string{"set Hero item heavy weapon"},
			want: []string{"Hero act last", "Hero move", "Hero attack Orc with*Heavy"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			tt := tableOf(t, fmt.Sprintf("{system: cypher, size: [16, 12], sides: {party: [{name: Hero, at: [1, 5], genre: dungeon fantasy, bundle: true, %s}], foes: [%s]}}",
				c.hero, c.foes), c.setUp...)
			if c.face == 0 {
				c.face = 16
			}
			_, moves := trial(t, tt, &tape{always: c.face})
			want, lines := c.want, []string{}
			for _, m := range moves {
				text := strings.ReplaceAll(m.line, `"`, "")
				if lines = append(lines, text); len(want) > 0 && matches(text, want[0]) {
					want = want[1:]
				}
			}
			if len(want) > 0 || c.never != "" && strings.Contains(strings.Join(lines, "\n"), c.never) {
				t.Errorf("%q is missing, or %q is there:\n%s", want, c.never, strings.Join(lines[:min(14, len(lines))], "\n"))
			}
		})
	}
}

// matches reports whether a line starts with a pattern, in which a star is anything.
func matches(text, pattern string) bool {
	parts := strings.Split(pattern, "*")
	return strings.HasPrefix(text, parts[0]) && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}

// randomFight is three random characters against some of the ready foes, on any ground and with any tactics.
func randomFight(t *testing.T, seed uint64) *table.Table {
	r, generator := rand.New(rand.NewPCG(seed, 0)), dice.Seeded(seed)
	var party []string
	for i := range 3 {
		file, err := cypher.System.Random(generator)
		must(t, err)
		var fields map[string]json.RawMessage
		must(t, json.Unmarshal(file, &fields))
		fields["name"] = fmt.Appendf(nil, `"Hero%c"`, 'A'+i)
		file, err = json.Marshal(fields)
		must(t, err)
		party = append(party, string(file))
	}
	tt := tableOf(t, "{system: cypher, sides: {party: ["+strings.Join(party, ",")+"]}}")
	try := func(format string, args ...any) { // a square may be taken
		_, _ = tt.Play(t.Context(), table.Request{Seat: table.GM, Line: fmt.Sprintf(format, args...)})
	}
	foes := tt.Game().(*cypher.Game).Catalog.Foes.Names()
	try("foe %s", foes[seed%uint64(len(foes))])
	for range r.IntN(4) {
		try("foe %s", foes[r.IntN(len(foes)/2)])
	}
	if r.IntN(4) > 0 {
		try("map 30 12")
	}
	for _, member := range tt.Game().Cast() {
		name := line.Quote(member.Name)
		try("place %s %d,%d", name, r.IntN(30), r.IntN(12))
		try("range HeroA %s %d", name, 2+r.IntN(60))
		try("tactic %s %s", name, []string{"skirmish", "skirmish", "cunning", "cunning", "charge", "charge", "hold", "passive"}[r.IntN(8)])
		try("set %s effort %d", name, 1+r.IntN(3))
	}
	for _, brush := range []string{"wall", "wall", "rough", "cover", "cover"} {
		x, y := r.IntN(30), r.IntN(7)
		try("paint %s %d,%d to %d,%d", brush, x, y, x, y+r.IntN(6))
	}
	return tt
}

func TestRandomFightsEndWithNoRefusalAndUseNothingCalledUnused(t *testing.T) {
	for seed := range uint64(36) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tt := randomFight(t, seed)
			arena, err := tt.Game().Arena()
			must(t, err)
			for n := range uint64(3) {
				_, moves := trial(t, tt, &tape{Rand: rand.New(rand.NewPCG(seed, n))})
				for _, m := range moves {
					for _, f := range arena.Fighters {
						if slices.ContainsFunc(f.Unused, func(name string) bool {
							name = line.Quote(name)
							return strings.HasPrefix(m.line, f.Name+" ") && (strings.Contains(m.line+" ", " use "+name+" ") || strings.HasSuffix(m.line, " using "+name))
						}) {
							t.Fatalf("%s, though the report lists %q", m.line, f.Unused)
						}
					}
				}
			}
		})
	}
}

func TestATrialReplaysAtTheTable(t *testing.T) {
	for seed := range uint64(10) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tt := randomFight(t, seed)
			if seed < 2 {
				tt = barrow(t)
			}
			replay(t, tt, seed)
		})
	}
}

// replay plays a trial, and then its lines and dice at the table, which must end the same.
func replay(t *testing.T, tt *table.Table, seed uint64) {
	t.Helper()
	end, moves := trial(t, tt, &tape{Rand: rand.New(rand.NewPCG(seed, 9))})
	for _, m := range moves {
		if strings.HasPrefix(m.line, "range ") { // that line does not say which of the two has moved, so the table may part ways here
			return
		}
		if _, err := tt.Play(t.Context(), table.Request{Seat: table.GM, Line: m.line + " :", Faces: m.faces, Strict: true}); err != nil {
			t.Fatalf("%v\nwas refused: %v", m, err)
		}
	}
	wantSameEnd(t, end, tt)
}

func wantSameEnd(t *testing.T, end *cypher.Game, tt *table.Table) {
	t.Helper()
	if simulated, played := stateOf(t, end), stateOf(t, tt.Game().(*cypher.Game)); simulated != played {
		t.Errorf("the simulator ends at\n%s\nand the table at\n%s", simulated, played)
	}
}

// stateOf is all but the latest rolls, which only a table keeps so as to revise them.
func stateOf(t *testing.T, g *cypher.Game) string {
	for _, c := range g.Combatants {
		c.Latest = nil
		c.Since = 0 // of one who is summoned, it is the number of the command
		c.Runner = game.Runner{}
	}
	events, err := g.Save(nil)
	must(t, err)
	data, err := json.Marshal(events)
	must(t, err)
	return string(data)
}

func barrow(t *testing.T) *table.Table {
	text, err := os.ReadFile("../../../../examples/barrow.yaml")
	must(t, err)
	return tableOf(t, string(text))
}
