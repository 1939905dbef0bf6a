package stage

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/verb"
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

var (
	shooterField = figure("foe", "", func(d *draft, who game.ID) { d.shots = append(d.shots, Shot{Actor: who}) }, (*draft).foes)
	quarryField  = figure("target", "", func(d *draft, who game.ID) { d.shots[len(d.shots)-1].Target = who },
		func(d *draft) []game.ID { return idsOf(d.Present()) }).After("at")
	waitsField = verb.Word[draft]("waits")

	// volleyOrder lets the GM play every foe up to the next player's turn with one confirmation.
	volleyOrder = order{
		ID: "volley", Label: "Foes attack", Hint: "Each takes its whole turn against its target, in order.", Tab: TurnTab, When: (*draft).runsFight,
		// The shots are optional so that a button with no foes to show is told why.
		Fields: fields{shooterField.Called("foe in the scene").Then(quarryField.Or(waitsField)).Repeats().Optional().Asked().Rows((*draft).volleyRows)},
		Ready:  func(d *draft) error { return cmp.Or(d.checkFoesTurn(d.Host), d.Host.CanPassTurn()) },
		Do:     (*draft).volley,
	}
)

// volleyRows has a blank for each foe. They start with their targets shared out, nearest first.
func (d *draft) volleyRows() (rows fields) {
	if d.checkFoesTurn(d.Host) != nil {
		return nil
	}
	drawn := map[game.ID]int{}
	for _, f := range d.run(d.Host) {
		targets := slices.DeleteFunc(d.Present(), func(other *Figure) bool { return other.Side == f.Side || d.Host.Beaten(other.ID) })
		slices.SortStableFunc(targets, func(a, b *Figure) int {
			return cmp.Or(d.Distance(f, a)-d.Distance(f, b), drawn[a.ID]-drawn[b.ID])
		})
		if len(targets) > 0 {
			drawn[targets[0].ID]++
		}
		list := func(*draft) []game.ID { return append(idsOf(targets), game.Nobody) }
		rows = append(rows, shooterField.Is(f.ID), figure("target", f.Name, setOther, list).Describe(func(d *draft, choice *game.Choice) {
			if d.other == game.Nobody {
				*choice = game.Choice{Label: "Waits", Words: waitsField.Keyword()}
				return
			}
			choice.Words = quarryField.Words(d, d.other)
			choice.Hint = d.apart(f, d.Figure(d.other))
		}))
	}
	return rows
}

func (d *draft) volley() error {
	run := d.run(d.Host)
	for _, shot := range d.shots {
		if !slices.Contains(run, d.Figure(shot.Actor)) {
			return game.Refuse(Turns, "%s's turn does not come before the next player's; leave them out", d.NameOf(shot.Actor))
		}
	}
	slices.SortStableFunc(d.shots, func(a, b Shot) int { return slices.Index(d.Order, a.Actor) - slices.Index(d.Order, b.Actor) })
	if len(d.shots) == 0 || d.shots[0].Actor != d.Turn() {
		return game.Refuse(Turns, "it is %s's turn; start with them", d.NameOf(d.Turn()))
	}
	d.Volley = d.shots
	return nil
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
