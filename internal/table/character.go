package table

import (
	"context"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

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
		return entry, t.hold(ctx, t.seat(r.Seat), t.cast[len(t.cast)-1], false)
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

// Build answers one question in a seat's character builder. The campaign does not change.
func (t *Table) Build(seat string, change game.Change) (game.Builder, error) {
	g, by, who, err := t.copyToBuild(seat, change.Character)
	if err != nil {
		return game.Builder{}, err
	}
	change.Character = who
	builder, err := g.Build(by, change)
	builder.Sheet.Card.ID = game.Nobody // a draft is nobody yet
	return builder, err
}

// copyToBuild returns a copy of the game as a seat knows it, so that reading a large draft holds nobody up.
func (t *Table) copyToBuild(seat string, sent game.ID) (g game.Game, by game.Viewer, who game.ID, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	by = t.viewer(seat)
	if sent != game.Nobody {
		who, err = t.editable(by, sent)
	}
	return t.gameFor(by).Clone(), by, who, err
}
