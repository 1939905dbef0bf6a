package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

// A Preview is what a line would do, as far as that can be known without dice.
type Preview struct {
	// Roll is what the first die would be added to.
	Roll string `json:"roll,omitempty"`
	// Lines is only for the GM, since a player could try out secrets with it.
	Lines []game.Line `json:"lines,omitempty"`
	Odds  *game.Odds  `json:"odds,omitempty"`
}

// Preview tries a line without rolling or changing anything.
func (t *Table) Preview(r Request) (preview Preview, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l, err := line.Parse(r.Line)
	if err != nil {
		return preview, err
	}
	next, cmd := t.rehearsal(r)
	if err := next.Play(cmd, l); err != nil {
		return preview, err
	}
	cmd.Log.NoteChanges()
	prompts := next.Prompts(cmd.By)
	if i := slices.IndexFunc(prompts, func(p game.Prompt) bool { return p.Asked == cmd.Seq }); i >= 0 {
		preview.Roll = prompts[i].Detail
	}
	preview.Odds, _ = t.odds(r) // most lines have none
	if cmd.By.GM {
		preview.Lines = linesFor(cmd.By, cmd.Log.Lines, false)
	}
	return preview, nil
}

// Odds weighs a line, and changes nothing.
func (t *Table) Odds(r Request) (*game.Odds, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.odds(r)
}

func (t *Table) odds(r Request) (*game.Odds, error) {
	l, err := line.Parse(r.Line)
	if err != nil {
		return nil, err
	}
	next, cmd := t.rehearsal(r)
	cmd.Odds = &game.Odds{}
	if err := next.Play(cmd, l); err != nil {
		return nil, err
	}
	return cmd.Odds, nil
}

// Game returns a copy of the game as it stands, secrets and all.
func (t *Table) Game() game.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game.Clone()
}

// rehearsal returns a copy of the game, and a command for it that waits at the first die.
func (t *Table) rehearsal(r Request) (game.Game, game.Command) {
	cup := t.cup(t.viewer(r.Seat), nil)
	cup.rollsByHand = func(game.ID) bool { return true }
	return t.gameFor(cup.by).Clone(), t.command(r, cup)
}

// Complete suggests how a line could go on. The game's own grammar finds that out, by reading it.
func (t *Table) Complete(r Request) []line.Suggestion {
	t.mu.Lock()
	defer t.mu.Unlock()
	weighed, _ := t.weighed(r)
	l, err := line.Unfinished(weighed)
	if err != nil {
		return []line.Suggestion{}
	}
	next, cmd := t.rehearsal(r)
	_ = next.Play(cmd, l) // an unfinished line is expected to fail
	if own, err := line.Unfinished(r.Line); err == nil {
		own.Match([]string{"undo", "redo", "roll", "say", "whisper", "odds"})
		if cmd.By.GM {
			own.Match([]string{"whisper to", "grant", "decline", "disclose"})
		}
		return game.List(append(l.Suggestions(), own.Suggestions()...))
	}
	return game.List(l.Suggestions())
}
