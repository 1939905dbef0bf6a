package red

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// targets offers the opponents who stand, everyone else and then cover, each with the DV that it would take.
func (o *offers) targets(a fight.Action) game.Field {
	a.Actor = o.c.ID
	hint := func(choice *game.Choice, a fight.Action) {
		planned, err := o.g.Plan(a)
		if choice.Refused = game.Why(err); err == nil && planned.DV > 0 {
			choice.Hint += fmt.Sprintf(" · DV %d", planned.DV)
		}
		if err == nil && a.Target != game.Nobody && (knows(o.v, o.g.Who(a.Target)) || planned.Against == "") {
			choice.Hint += " · " + game.Percent(o.g.Chance(&planned, o.g.guard(o.v, &planned)))
		}
	}
	var standing, rest []game.Choice
	for _, choice := range o.g.Others(&o.c.Figure, nil) {
		target := o.g.Who(o.g.Present()[slices.Index(o.g.Names(), choice.Label)].ID)
		a.Target, choice.Rare = target.ID, target.Side == o.c.Side || target.Dead
		if o.g.Dropped(target) {
			choice.Hint += " · down"
		}
		if hint(&choice, a); choice.Rare || o.g.Dropped(target) {
			rest = append(rest, choice)
		} else {
			standing = append(standing, choice)
		}
	}
	choices := slices.Concat(standing, rest)
	for i, cover := range o.g.Cover {
		if a.Target, a.Cover = game.Nobody, fight.CoverID(i+1); cover.Stands() {
			choices = append(choices, game.Choice{Label: cover.Name, Words: line.Quote(cover.Name), Hint: "cover", Rare: true})
			hint(&choices[len(choices)-1], a)
		}
	}
	return game.Choose("Target", choices...)
}

func (o *offers) attacks() {
	circumstances := []game.Field{game.Toggle("Smoke or darkness", "obscured").Rarely(), game.Toggle("Target is unaware", "unaware").Rarely()}
	for i := range o.c.Weapons {
		w := &o.c.Weapons[i]
		if w.Profile.Shield > 0 {
			continue
		}
		with, shot := "with "+line.Quote(w.Name), fight.Action{Verb: fight.Attack, Weapon: w.Name}
		fields := []game.Field{o.targets(shot).Before(with)}
		square := game.Square("Centre of the blast").Before(with)
		if w.Profile.Explosive {
			fields[0].Blast, square.Blast = fight.BlastSquares, fight.BlastSquares
		} else if !o.c.Turn.SecondAttack {
			fields = append(fields, o.aims())
		}
		if rounds := o.g.Catalog.Ammunition.Must(w.Ammo); rounds != nil && rounds.Smart {
			fields = append(fields, game.Number("LUCK on the smart round's second try", 0, 0, o.c.Luck).After("smart luck").Rarely())
		}
		o.Act(w.Name, "attack", nil, append(o.rolls(fields...), circumstances...)...)
		if shot.Course.To = o.c.At; w.Profile.Explosive && o.g.Mapped() {
			o.offer(w.Name+" at a square", "attack", shot, o.rolls(square)...)
		}
		if shot.Autofire = true; w.Profile.AutofireRanges != nil {
			o.Act(w.Name+" on autofire", "attack", nil, append(o.rolls(o.targets(shot).Before(with+" autofire")), circumstances...)...)
			o.offer("Suppress with "+w.Name, "suppress "+with, fight.Action{Verb: fight.Suppress, Weapon: w.Name}, o.rolls()...)
		}
		if w.Profile.Caliber != "" {
			o.reload(w)
		}
		if w.Jammed {
			o.offer("Unjam "+w.Name, "unjam "+line.Quote(w.Name), fight.Action{Verb: fight.Unjam, Weapon: w.Name})
		}
	}
	o.specialMoves()
	o.holding()
}

// aims offers the hand once more for each thing that could be knocked out of it.
func (o *offers) aims() game.Field {
	aims := game.Words(fight.AimHead, fight.AimLeg, fight.AimHand)
	for _, thing := range o.picks() {
		aims = append(aims, game.Choice{Label: "Hand holding " + thing.Label, Words: "hand for " + thing.Words})
	}
	return game.Choose("Aim, at −8", aims...).After("aim").Rarely()
}

// picks lists what a disarmed target could be made to drop, of those who hold more than one thing.
func (o *offers) picks() []game.Choice {
	var held []string
	for _, other := range o.g.Here() {
		if things := inHand(other); other != o.c && len(things) > 1 {
			held = append(held, things...)
		}
	}
	slices.Sort(held)
	return game.Names(slices.Compact(held)...)
}

func (o *offers) reload(w *fight.Carried) {
	kinds := []string{w.Ammo}
	for _, rounds := range o.g.Catalog.RoundsFor(w.Profile.Weapon) {
		if rounds.Name != w.Ammo && o.c.Spare(w, rounds) > 0 {
			kinds = append(kinds, rounds.Name)
		}
	}
	o.Act("Reload "+w.Name, "reload "+line.Quote(w.Name)+" with", nil, game.Choose("Ammunition", game.Judged(game.Names(kinds...), func(i int) error {
		return o.can(fight.Action{Verb: fight.Reload, Weapon: w.Name, Item: kinds[i]})
	})...))
}

func (o *offers) specialMoves() {
	for _, move := range o.g.Catalog.Moves.All {
		a, words := fight.Action{Verb: fight.SpecialMove, Item: move.Name}, "use "+line.Quote(move.Name)
		switch {
		case o.g.FormFor(o.c, move) == nil:
			continue
		case move.Handler == content.Recovery:
			o.offer(move.Name, words, a, o.rolls()...)
		case move.Handler == content.Disarm:
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a), game.Choose("What they drop", o.picks()...).After("for").OrNot())...)
		case move.HeadInjury != "":
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a), game.Toggle("At the head, −8", "aim head"))...)
		default:
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a))...)
		}
		o.hint(move.Text)
	}
}

func (o *offers) holding() {
	if o.c.Held.Event != "" {
		o.offer("Use the held Action", "trigger", fight.Action{Verb: fight.Trigger})
	}
	if !o.g.Fighting() || len(o.c.Initiative) == 0 {
		return
	}
	var held []game.Choice
	for _, other := range o.g.Others(&o.c.Figure, nil) {
		for _, w := range o.c.Weapons {
			if w.Profile.Shield == 0 {
				held = append(held, game.Choice{Label: "Attack " + other.Label + " with " + w.Name, Words: "attack " + other.Words + " with " + line.Quote(w.Name)})
			}
		}
		held = append(held,
			game.Choice{Label: "Grab " + other.Label, Words: "grab " + other.Words},
			game.Choice{Label: "Stabilize " + other.Label, Words: "stabilize " + other.Words})
	}
	then, below := game.Choose("Action", held...), o.c.Initiative[0]-1
	a := fight.Action{Verb: fight.Hold, Count: below, Then: &fight.Action{Verb: fight.GetUp}}
	o.offer("Hold for an event", "hold until", a, game.Text("Until"), then)
	o.offer("Hold to a number", "hold until", a, game.Number("Place in the queue", below, min(0, below), below), then)
}
