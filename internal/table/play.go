package table

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

// A Request is one command from a seat.
type Request struct {
	// ID is the sender's own. A second request with the same ID does nothing.
	ID   string
	Seat string
	Line string
	// Prompt is the prompt being answered, so that a stale answer is refused.
	Prompt string
	// Turn and Revision are the Turns and the Seq of the View that the sender was looking at, if they say.
	Turn, Revision *int
	// Faces answer a prompt for dice, in place of a line.
	Faces []int
	// Strict refuses a line with too few faces, where otherwise the rest would be asked for.
	Strict bool
}

// An Outcome is what a command did, as its sender may read it.
type Outcome struct {
	Lines    []game.Line    `json:"lines"`
	Warnings []game.Warning `json:"warnings,omitempty"`
	Odds     *game.Odds     `json:"odds,omitempty" doc:"For a line that starts with odds"`
	Seq      int            `json:"seq,omitempty" doc:"The seq of the sender's first view that shows it"`
}

// Usages lists the lines that the table itself reads.
var Usages = []string{
	"undo", "redo", "grant", "decline", "grant every undo", "grant undo on request", "disclose NAME",
	"roll", ": FACES", "roll DICE", "say TEXT", "whisper TEXT", "whisper to NAME TEXT", "odds LINE",
}

// Play does one play line.
func (t *Table) Play(ctx context.Context, r Request) (Outcome, error) {
	var odds *game.Odds
	outcome, err := t.once(r, func(by game.Viewer) (entry Entry, err error) {
		if text, asked := t.weighed(r); asked {
			r.Line = text
			if odds, err = t.odds(r); err == nil && by.GM {
				t.lastOdds = odds
			}
			return entry, err
		}
		return t.play(ctx, r, by)
	})
	outcome.Odds = odds
	return outcome, err
}

// weighed blanks out the word that asks for odds, so that columns stay put, and reports whether it was there.
func (t *Table) weighed(r Request) (string, bool) {
	const keyword = "odds"
	if word, rest := firstWord(r.Line); word != keyword || rest == "" || t.startsName(t.viewer(r.Seat), word) {
		return r.Line, false
	}
	end := len(r.Line) - len(strings.TrimLeftFunc(r.Line, unicode.IsSpace)) + len(keyword)
	return strings.Repeat(" ", utf8.RuneCountInString(r.Line[:end])) + r.Line[end:], true
}

func (t *Table) play(ctx context.Context, r Request, by game.Viewer) (Entry, error) {
	if entry, isAside, err := t.aside(ctx, r, by); isAside {
		return entry, err
	}
	l, err := line.Parse(r.Line)
	if err != nil {
		return Entry{}, err
	}
	cup := t.cup(by, append(l.Faces, r.Faces...))
	cup.own, cup.strict = l.Colon, r.Strict
	switch {
	case l.Only("undo") && !l.Colon:
		return t.undoOrRedo(ctx, r, Undo)
	case l.Only("redo") && !l.Colon:
		return t.undoOrRedo(ctx, r, Redo)
	case l.Only("grant"), l.Only("decline"):
		return t.answerAsk(ctx, r, l.Only("grant"))
	case l.Only("grant every undo"), l.Only("grant undo on request"):
		return t.grantEveryUndo(ctx, r, l.Only("grant every undo"))
	case !t.startsName(by, "disclose") && l.Take("disclose"):
		return t.disclose(ctx, r, by, l)
	case l.Only("roll"), l.Ended() && cup.Typed():
		return t.answerWithDice(ctx, r, cup)
	case l.Ended():
		return Entry{}, nil
	}
	if err := t.checkFresh(ctx, r, by, l); err != nil {
		return Entry{}, err
	}
	return t.change(ctx, r, Action, cup, func(next game.Game, cmd game.Command) error { return next.Play(cmd, l) })
}

func (t *Table) answerWithDice(ctx context.Context, r Request, cup *cup) (Entry, error) {
	prompts := t.game.Prompts(cup.by)
	i := slices.IndexFunc(prompts, func(p game.Prompt) bool {
		return p.Count > 0 && (p.ID == r.Prompt || r.Prompt == "" && p.Yours)
	})
	switch {
	case i < 0 && r.Prompt != "":
		return Entry{}, errStalePrompt
	case i < 0:
		return Entry{}, game.Refuse("Prompts", "no dice are wanted from you; put faces after the line that rolls them")
	case !prompts[i].Yours:
		return Entry{}, game.Refuse(game.Seats, "those dice are not yours; only their owner or the GM rolls them")
	case !cup.Typed():
		cup.delegated = prompts[i].Count
	}
	return t.change(ctx, r, Action, cup, func(next game.Game, cmd game.Command) error { return next.Resume(cmd, prompts[i].ID) })
}

// once runs a command under the lock, unless it is a retry of one that was done.
func (t *Table) once(r Request, do func(by game.Viewer) (Entry, error)) (Outcome, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.history.repeats(r) {
		return Outcome{}, nil
	}
	by := t.viewer(r.Seat)
	entry, err := do(by)
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Lines: linesFor(by, entry.Lines, entry.Kind == Aside), Seq: t.history.knownTo(r.Seat).seq()}, nil
}
