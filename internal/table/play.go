package table

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Request is one command from a seat.
type Request struct {
	// ID is the sender's own. A second request with the same ID does nothing.
	ID   string
	Seat string
	Line string
	// Prompt is the prompt being answered, so that a stale answer is refused.
	Prompt string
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
}

// Usages lists the lines that the table itself reads.
var Usages = []string{"undo", "redo", "roll", ": FACES", "roll DICE", "say TEXT", "whisper TEXT", "odds LINE"}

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
		return t.travel(ctx, r, Undo)
	case l.Only("redo") && !l.Colon:
		return t.travel(ctx, r, Redo)
	case l.Only("roll"), l.Ended() && cup.Typed():
		return t.answerWithDice(ctx, r, cup)
	case l.Ended():
		return Entry{}, nil
	case r.Prompt != "" && !slices.ContainsFunc(t.game.Prompts(by), func(p game.Prompt) bool { return p.ID == r.Prompt }):
		return Entry{}, errStale
	}
	return t.change(ctx, r, Action, cup, func(next game.Game, cmd game.Command) error { return next.Play(cmd, l) })
}

var errStale = game.Refuse("Prompts", "that prompt is no longer open; look at the table again")

func (t *Table) answerWithDice(ctx context.Context, r Request, cup *cup) (Entry, error) {
	prompts := t.game.Prompts(cup.by)
	i := slices.IndexFunc(prompts, func(p game.Prompt) bool {
		return p.Count > 0 && (p.ID == r.Prompt || r.Prompt == "" && p.Yours)
	})
	switch {
	case i < 0 && r.Prompt != "":
		return Entry{}, errStale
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
	return Outcome{Lines: linesFor(by, entry.Lines, entry.Kind == Aside)}, nil
}

// Add brings characters in. A player may add one of their own, and then holds it.
func (t *Table) Add(ctx context.Context, r Request, encounters ...*encounter.Encounter) (Outcome, error) {
	var warnings []game.Warning
	outcome, err := t.once(r, func(by game.Viewer) (Entry, error) {
		if !by.GM && !isOneCharacter(encounters) {
			return Entry{}, game.Refuse(game.Seats, "a player adds one character of their own at a time; give other files to the GM")
		}
		entry, err := t.change(ctx, r, Action, t.cup(by, nil), func(next game.Game, cmd game.Command) error {
			for _, e := range encounters {
				more, err := next.Add(cmd, e)
				if warnings = append(warnings, more...); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil || by.GM {
			return entry, err
		}
		cast := t.cast
		return entry, t.take(ctx, t.seat(r.Seat), cast[len(cast)-1].Alias)
	})
	outcome.Warnings = warnings
	return outcome, err
}

func isOneCharacter(encounters []*encounter.Encounter) bool {
	return len(encounters) == 1 && encounters[0].Sides.Empty() && len(encounters[0].Members) == 1 && !encounters[0].Members[0].Foe
}

// Replace gives a character new choices.
func (t *Table) Replace(ctx context.Context, r Request, who game.ID, sheet pack.Node) (Outcome, error) {
	var warnings []game.Warning
	outcome, err := t.once(r, func(by game.Viewer) (Entry, error) {
		who, err := t.editable(by, who)
		if err != nil {
			return Entry{}, err
		}
		return t.change(ctx, r, Action, t.cup(by, nil), func(next game.Game, cmd game.Command) (err error) {
			warnings, err = next.Replace(cmd, who, sheet)
			return err
		})
	})
	outcome.Warnings = warnings
	return outcome, err
}

// editable returns the game's ID of a character that a viewer may change.
func (t *Table) editable(by game.Viewer, sent game.ID) (game.ID, error) {
	member, err := t.member(by, sent)
	if err != nil {
		return game.Nobody, err
	}
	return member.ID, game.Command{By: by}.MayAct(member.ID, member.Name)
}
