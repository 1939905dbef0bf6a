package red_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

var asGM = game.Viewer{GM: true}

func gameFrom(tb testing.TB, text string) *red.Game {
	tb.Helper()
	e, err := tabletest.Encounter(text)
	if err != nil {
		tb.Fatal(err)
	}
	t, _, err := table.New(tb.Context(), nil, red.System, "test", "", e)
	if err != nil {
		tb.Fatal(err)
	}
	return t.Game().(*red.Game)
}

// someFaces are dice that wait once they are used up.
type someFaces []int

func (*someFaces) Typed() bool { return false }

func (d *someFaces) Roll(game.ID, int) (face int, ok bool) {
	if ok = len(*d) > 0; ok {
		face, *d = (*d)[0], (*d)[1:]
	}
	return face, ok
}

func send(g *red.Game, cmd contract.Command, text string) error {
	l, err := line.Parse(text)
	if err != nil {
		return err
	}
	cmd.Seq, cmd.Log = 1, &game.Log{}
	return g.Play(cmd, l)
}

// after returns a copy of a game in which a line has gone as far as some faces take it.
func after(g *red.Game, text string, faces ...int) (*red.Game, error) {
	next := g.Clone().(*red.Game)
	return next, send(next, contract.Command{By: asGM, Dice: new(someFaces(faces))}, text)
}

// arrange does those of some lines that are allowed.
func arrange(g *red.Game, lines ...string) *red.Game {
	for _, text := range lines {
		if next, err := after(g, text); err == nil {
			g = next
		}
	}
	return g
}

func oddsFor(g *red.Game, v game.Viewer, text string) (*view.Odds, error) {
	odds := &view.Odds{}
	return odds, send(g, contract.Command{By: v, Dice: new(someFaces), Odds: odds}, text)
}

// A tally is what came of a line: whether it succeeded, the HP that it took, and whether it injured.
type tally [3]float64

// bruteForce gives the dice that a game waits for every sequence of faces, and returns the mean tally. Steps that
// many sequences arrive at are played only once.
func bruteForce(g *red.Game, judge func(*red.Game) tally) tally {
	type weighed struct {
		sum  tally
		mass float64
	}
	known := map[string]weighed{}
	var from func(g *red.Game) weighed
	from = func(g *red.Game) (w weighed) {
		i := slices.IndexFunc(g.Agenda.Tasks, func(task agenda.Task[fight.Step]) bool { return task.Ask.Count > 0 })
		if i < 0 {
			return weighed{judge(g), 1}
		}
		task, key := &g.Agenda.Tasks[i], ""
		if len(task.Faces) == 0 {
			key = position(g, judge(g))
			if w, ok := known[key]; ok {
				return w
			}
			known[key] = weighed{} // an injury that is rolled again comes back here, and counts for nothing
		}
		for face := 1; face <= task.Ask.Sides; face++ {
			next := g.Clone().(*red.Game)
			next.Bind(contract.Command{Dice: &someFaces{face}, Seq: 2})
			next.Fight.Resume(task.Ask.ID())
			then := from(next)
			for j := range w.sum {
				w.sum[j] += then.sum[j]
			}
			w.mass += then.mass
		}
		share := float64(task.Ask.Sides)
		if key != "" {
			share = w.mass
		}
		w = weighed{tally{w.sum[0] / share, w.sum[1] / share, w.sum[2] / share}, w.mass / share}
		if key != "" {
			known[key] = w
		}
		return w
	}
	return from(g).sum
}

func position(g *red.Game, sofar tally) string {
	key := fmt.Append(nil, sofar)
	for _, task := range g.Agenda.Tasks {
		s := task.Step
		if s.Kind != "dodge area" && s.Kind != "keep nerve" {
			s.Total = 0
		}
		key = fmt.Append(key, s.Kind, s.Who, s.Total, s.Multiplier, s.Injury, task.Faces)
		if s.Kind == "smart round" {
			key = fmt.Append(key, s.Action.DV)
		}
	}
	for _, c := range g.Combatants {
		key = fmt.Append(key, c.HP, c.Injuries, c.Between.Evaded)
	}
	return string(key)
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// harmTo judges a line by its check, and by what it does to a target.
func harmTo(before *fight.Combatant) func(*red.Game) tally {
	return func(g *red.Game) tally {
		c := g.Who(before.ID)
		return tally{count(g.Last.Success), float64(before.HP - c.HP), count(len(c.Injuries) > len(before.Injuries))}
	}
}

// bruteDrop is attacks to drop with none of the engine: every face of the d10s and the d6s, at each HP and SP.
// With a cap, it is autofire.
func bruteDrop(base, dv, d6, autofireCap, hp, sp int) float64 {
	margins := make([]float64, max(1, autofireCap)+1)
	for faces := range 100 {
		total := base + faces/10 + 1
		switch faces / 10 {
		case 0:
			total -= faces%10 + 1
		case 9:
			total += faces%10 + 1
		}
		margins[min(max(total-dv, 0), len(margins)-1)] += 0.01
	}
	ways := 1
	for range d6 {
		ways *= 6
	}
	attacks := make([][]float64, hp+1)
	for left := range attacks {
		attacks[left] = make([]float64, sp+1)
		for armor := 0; left > 0 && armor <= sp; armor++ {
			sum, changes := 1.0, 0.0
			for times := 1; times < len(margins); times++ {
				for faces := range ways {
					rolled, sixes := 0, 0
					for range d6 {
						rolled, sixes, faces = rolled+faces%6+1, sixes+faces%6/5, faces/6
					}
					through := max(0, rolled*times-armor)
					if lost, p := through+5*min(1, sixes/2), margins[times]/float64(ways); lost > 0 {
						sum, changes = sum+p*attacks[max(0, left-lost)][max(0, armor-min(1, through))], changes+p
					}
				}
			}
			attacks[left][armor] = sum / changes
		}
	}
	return attacks[hp][sp]
}
