package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/view"
)

// A Preview is what a line would do, as far as that can be known without dice.
type Preview struct {
	// Roll is what the first die would be added to.
	Roll string `json:"roll,omitempty"`
	// Lines is only for the GM, since a player could try out secrets with it.
	Lines []game.Line `json:"lines,omitempty"`
	Odds  *view.Odds  `json:"odds,omitempty"`
}

// Preview tries a line without rolling or changing anything.
func (t *Table) Preview(r Request) (preview Preview, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	r, here, err := t.destination(r)
	if err != nil {
		return preview, err
	}
	next, cmd := t.trial(r, here)
	switch c, err := t.readCommand(r, here); {
	case err != nil, c != nil && c.plan == nil:
		return preview, err
	case c != nil:
		u := t.begin(r, history.Start, t.waitingDice())
		err := c.plan(c, u)
		return Preview{Lines: linesFor(cmd.By, u.entry.Lines)}, err
	}
	odds, _ := t.weigh(r, here, next) // most lines have none
	if err := playing(r.Line)(next, cmd); err != nil {
		return preview, err
	}
	preview.Odds = odds
	cmd.Log.NoteChanges()
	prompts := next.Prompts(cmd.By)
	if i := slices.IndexFunc(prompts, func(p view.Prompt) bool { return p.Asked == cmd.Seq }); i >= 0 {
		preview.Roll = prompts[i].Detail
	}
	if cmd.By.GM {
		preview.Lines = linesFor(cmd.By, cmd.Log.Lines)
	}
	return preview, nil
}

// Odds weighs a line, and changes nothing.
func (t *Table) Odds(r Request) (*view.Odds, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	r, here, err := t.destination(r)
	if err != nil {
		return nil, err
	}
	return t.odds(r, here)
}

func (t *Table) odds(r Request, here *liveScene) (*view.Odds, error) {
	next, _ := t.trial(r, here)
	return t.weigh(r, here, next)
}

// weigh works out a line's odds in a copy of a scene, and leaves the copy as it was.
func (t *Table) weigh(r Request, here *liveScene, next contract.Game) (*view.Odds, error) {
	cmd := t.command(r, here, t.waitingDice())
	cmd.Odds = &view.Odds{}
	if err := playing(r.Line)(next, cmd); err != nil {
		return nil, err
	}
	return cmd.Odds, nil
}

// Game returns a copy of the scene that the GM is looking at, secrets and all.
func (t *Table) Game() contract.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.sceneOf(GM).game.Clone()
}

// trial returns a copy of a scene as a seat knows it, and a command for it that waits at the first die.
func (t *Table) trial(r Request, s *liveScene) (contract.Game, contract.Command) {
	cmd := t.command(r, s, t.waitingDice())
	cmd.Trial = true
	return s.gameFor(cmd.By).Clone(), cmd
}

// Complete suggests how a line could go on. The grammars find that out, by reading it.
func (t *Table) Complete(r Request) []line.Suggestion {
	t.mu.Lock()
	defer t.mu.Unlock()
	r, here, _ := t.destination(r) // an unfinished line is expected to fail
	suggestions := []line.Suggestion{}
	try := func(text string, read func(*line.Line)) {
		if l, err := line.Unfinished(text); err == nil {
			read(l)
			suggestions = append(suggestions, l.Suggestions()...)
		}
	}
	next, cmd := t.trial(r, here)
	text, _ := t.withoutOdds(r, here)
	try(text, func(l *line.Line) { _ = next.Play(cmd, l) })
	try(r.Line, func(l *line.Line) { l.Match([]string{"roll", "say", "whisper", "odds"}) })
	try(r.Line, func(l *line.Line) { t.call(r.Seat, here).read(l) })
	if cmd.By.GM {
		try(r.Line, func(l *line.Line) { l.Match([]string{"whisper to"}) })
		try(r.Line, func(l *line.Line) {
			if l.Take("in") {
				l.Match(names.Of(t.inOrder(), sceneName))
			}
		})
	}
	var distinct []line.Suggestion
	for _, s := range suggestions {
		if !slices.Contains(distinct, s) {
			distinct = append(distinct, s)
		}
	}
	return game.List(distinct)
}
