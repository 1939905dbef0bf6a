package tactics_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/systems/red/tactics"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/text"
)

func must(t *testing.T, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

// seat opens a table for an encounter, and plays some of the GM's lines at it.
func seat(t *testing.T, encounter string, lines ...string) *table.Table {
	t.Helper()
	e, err := tabletest.Encounter(encounter)
	must(t, err)
	tb, _, err := table.New(t.Context(), &tabletest.Store{}, red.System, "test", "", e)
	must(t, err)
	for _, line := range lines {
		play(t, tb, table.Request{Line: line})
	}
	return tb
}

func play(t *testing.T, tb *table.Table, r table.Request) []game.Line {
	t.Helper()
	r.Seat = table.GM
	outcome, err := tb.Play(t.Context(), r)
	if err != nil {
		t.Fatalf("%q %v was refused: %v", r.Line, r.Faces, err)
	}
	return outcome.Lines
}

func fightAt(tb *table.Table) *fight.Fight { return &tb.Game().(*red.Game).Fight }

// A tape is seeded dice that remember their faces.
type tape struct {
	*rand.Rand
	faces []int
}

func (d *tape) Roll(_ game.ID, sides int) (int, bool) {
	d.faces = append(d.faces, d.IntN(sides)+1)
	return d.faces[len(d.faces)-1], true
}

func (*tape) Typed() bool { return false }

// A trial is one fight as the tactics played it, with all that it takes to play it again.
type trial struct {
	contract.TrialResult
	end   *fight.Fight
	log   []game.Line
	faces []int
	deeds []deed
}

// A deed is an action that the rules took, and when.
type deed struct {
	fight.Action
	round, place int
}

// simulate plays a copy of a table's fight. The log may be nil.
func simulate(t *testing.T, tb *table.Table, seed uint64, log *game.Log) *trial {
	t.Helper()
	const mostInATurn = 200
	f, dice := &fight.Fight{}, &tape{Rand: rand.New(rand.NewPCG(seed, 0))}
	f.CopyFrom(fightAt(tb))
	f.Bind(contract.Command{Dice: dice, Seq: 1, Log: log})
	tactician, tr, turn, tries := tactics.New(f), &trial{end: f}, [2]int{}, 0
	tactician.Witness(func(a fight.Action) {
		if f.Can(a) == nil {
			tr.deeds = append(tr.deeds, deed{a, f.Round, f.Place})
		}
		if tries++; turn != [2]int{f.Round, f.Place} {
			turn, tries = [2]int{f.Round, f.Place}, 0
		} else if tries > mostInATurn {
			t.Fatalf("seed %d: %s's turn does not end", seed, f.NameOf(f.Turn()))
		}
	})
	must(t, tactician.Play(&tr.TrialResult))
	if tr.faces = dice.faces; log != nil {
		log.NoteChanges()
		for _, line := range log.Lines {
			tr.log = append(tr.log, text.For(line, game.Viewer{GM: true}))
		}
	}
	return tr
}

func transcript(lines []game.Line) string {
	var all strings.Builder
	for _, line := range lines {
		all.WriteString(line.Text + "\n")
		for _, detail := range line.Details {
			all.WriteString("  " + detail.Text + "\n")
		}
	}
	return typedMark.ReplaceAllString(all.String(), "")
}

// typedMark is what the table adds to dice that were typed in, as a replay's are.
var typedMark = regexp.MustCompile(`(?m)^ *Dice typed in .*\n`)
