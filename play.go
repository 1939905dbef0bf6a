package referee

import (
	"context"
	"errors"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

// A Seat is someone at a table. It can do, and is told, only what that person may.
type Seat struct {
	table *table.Table
	id    string
}

// GM returns the seat that acts for anyone, and is told every secret.
func (t *Table) GM() *Seat { return &Seat{t.table, table.GM} }

// Spectator returns a seat that holds no character, and is told only what is public.
func (t *Table) Spectator() *Seat { return &Seat{t.table, table.Screen} }

// Player returns the seat of whoever plays a character. Names match in any case.
func (t *Table) Player(ctx context.Context, character string) (*Seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	cards := t.table.View(table.Screen).Scene.Cards
	known := names.Of(cards, func(c view.Card) string { return c.Name })
	i := names.Index(known, character)
	if i < 0 {
		return nil, errors.New(names.Unknown("character", character, known))
	}
	who := cards[i].ID
	if !slices.Contains(t.table.View(t.seats[who]).Yours, who) {
		seat, err := t.table.Join(ctx, who)
		if err != nil {
			return nil, public(err)
		}
		t.seats[who] = seat.ID
	}
	return &Seat{t.table, t.seats[who]}, nil
}

// A Line is one thing that happened. Its words are for people, and may change between versions.
type Line struct {
	Text string
	// Details are its arithmetic, a step each.
	Details []string
}

func linesOf(lines []game.Line) []Line {
	return each(lines, func(l game.Line) Line {
		return Line{l.Text, names.Of(l.Details, func(d game.Detail) string { return d.Text })}
	})
}

// Play does one play line, such as "Vex attack Scout with heavy pistol" or "undo", and returns what came of it.
// After an error nothing has changed. If the rules forbid the line, the error is a [*Refusal].
func (s *Seat) Play(ctx context.Context, line string) ([]Line, error) {
	outcome, err := s.table.Play(ctx, table.Request{Seat: s.id, Line: line})
	return linesOf(outcome.Lines), public(err)
}

// Latest returns what the seat has been told of the latest action. A spectator's is fit for a public channel.
func (s *Seat) Latest() []Line {
	told := s.table.View(s.id).Log.Entries
	if len(told) == 0 {
		return nil
	}
	return linesOf(told[len(told)-1].Lines)
}

// A Refusal is a line that the rules forbid.
type Refusal struct {
	// Rule is the name of the rule, and Reason says why and what to do.
	Rule, Reason string
}

func (r *Refusal) Error() string { return r.Reason }

func public(err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &Refusal{refusal.Rule, err.Error()}
	}
	return err
}
