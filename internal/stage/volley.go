package stage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// A Shot is one NPC's turn in a volley. With no Target, it does nothing.
type Shot struct {
	Actor  game.ID `json:"actor"`
	Target game.ID `json:"target,omitempty"`
	// Begun is set once it has done something.
	Begun bool `json:"begun,omitempty"`
}

// run lists the foes whose turns come one after another from now, until a player's or the round's end.
func (s *Stage) run(host Host) (foes []*Figure) {
	for _, id := range s.Order[s.Place:] {
		switch f := s.Figure(id); {
		case f.Gone || !host.Takes(id):
		case !f.Foe:
			return foes
		default:
			foes = append(foes, f)
		}
	}
	return foes
}

func (s *Stage) checkFoesTurn(host Host) error {
	if err := s.CheckFighting(); err != nil {
		return err
	}
	if f := s.Figure(s.Turn()); !f.Foe || !host.Takes(f.ID) {
		return game.Refuse(Turns, "it is %s's turn; foes attack once a turn of theirs has come", f.Name)
	}
	return nil
}

func readVolley(c *Cue) game.Deed {
	if err := c.checkFoesTurn(c.Host); err != nil && c.Ended() {
		return game.Unless(err, nil)
	}
	var shots []Shot
	for len(shots) == 0 || !c.Ended() {
		shot := Shot{Actor: c.foe().ID}
		if !c.Take("waits") {
			c.Need("at")
			if i := c.Name("target", c.Names()); i >= 0 {
				shot.Target = c.Present()[i].ID
			}
		}
		shots = append(shots, shot)
	}
	return func() error {
		if err := cmp.Or(c.CheckFighting(), c.Host.CanPassTurn()); err != nil {
			return err
		}
		run := c.run(c.Host)
		for _, shot := range shots {
			if !slices.Contains(run, c.Figure(shot.Actor)) {
				return game.Refuse(Turns, "%s's turn does not come before the next player's; leave them out", c.NameOf(shot.Actor))
			}
		}
		slices.SortStableFunc(shots, func(a, b Shot) int { return slices.Index(c.Order, a.Actor) - slices.Index(c.Order, b.Actor) })
		if shots[0].Actor != c.Turn() {
			return game.Refuse(Turns, "it is %s's turn; start with them", c.NameOf(c.Turn()))
		}
		c.Volley = shots
		return nil
	}
}

// Carry goes on with a volley as far as it can without a person. Every command ends with it.
func (s *Stage) Carry(host Host, log *game.Log) error {
	for len(s.Volley) > 0 && host.CanPassTurn() == nil {
		shot, rest := s.Volley[0], s.Volley[1:]
		if s.Volley = rest; shot.Actor != s.Turn() { // it has fallen, or something has come between
			continue
		}
		var acted bool
		var refusal error
		if shot.Target != game.Nobody {
			acted, refusal = host.Assail(shot.Actor, shot.Target)
		}
		if acted {
			shot.Begun = true
			s.Volley = append([]Shot{shot}, rest...)
			continue
		}
		if !shot.Begun {
			log.Say(game.Plain, "%s does nothing.", s.NameOf(shot.Actor))
			if refusal != nil {
				log.Confide(true, "%s", names.Capital(refusal.Error()))
			}
		}
		if err := host.Next(); err != nil {
			return err
		}
	}
	return nil
}

// volleyOption lets the GM play every foe up to the next player's turn with one confirmation.
// The foes start with their targets shared out, nearest first.
func (s *Stage) volleyOption(host Host) game.Option {
	const label = "Foes attack"
	if err := s.checkFoesTurn(host); err != nil {
		return game.Offer(TurnGroup, label, "volley").Unless(err)
	}
	var fields []game.Field
	drawn := map[game.ID]int{}
	for _, f := range s.run(host) {
		targets := slices.DeleteFunc(s.Present(), func(other *Figure) bool { return other.Side == f.Side || host.Beaten(other.ID) })
		slices.SortStableFunc(targets, func(a, b *Figure) int {
			return cmp.Or(s.Distance(f, a)-s.Distance(f, b), drawn[a.ID]-drawn[b.ID])
		})
		field := game.Choose(f.Name).After(line.Quote(f.Name))
		for _, target := range targets {
			field.Choices = append(field.Choices, game.Choice{Label: target.Name, Words: "at " + line.Quote(target.Name), Hint: fmt.Sprintf("%d m", s.Distance(f, target))})
		}
		if len(targets) > 0 {
			drawn[targets[0].ID]++
		}
		field.Choices = append(field.Choices, game.Choice{Label: "Waits", Words: "waits"})
		fields = append(fields, field)
	}
	option := game.Offer(TurnGroup, label, "volley", fields...).Unless(host.CanPassTurn())
	option.Hint = "Each takes its whole turn against its target, in order."
	return option
}
