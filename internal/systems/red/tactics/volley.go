package tactics

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// TurnStep does the next thing in a foe's turn at the table, by its tactic and whatever the GM has chosen for it. Once a target of
// the GM's has dropped, it turns on the nearest opponent. With nothing left to do, it may say why.
func (t *Tactician) TurnStep(shot scene.Shot) (scene.Step, error) {
	f := t.f
	c := f.Who(shot.Actor)
	t.shot = shot
	if shot.Runs && !f.Dropped(c) {
		t.openCache()
		if exit, ok := t.wayOut(c); ok {
			return t.retreatAtTable(c, exit), nil
		}
	}
	var target *fight.Combatant
	if shot.Target != game.Nobody {
		target = f.Who(shot.Target)
		if other, _ := t.nearest(c, false); other != nil && f.Dropped(target) {
			target = other
		}
	} else if c.Tactic == encounter.Passive || f.Dropped(c) {
		return scene.Step{}, nil
	}
	if shot.From != nil && !shot.Begun && *shot.From != c.At {
		err := t.attempt(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: scene.Course{To: *shot.From}})
		return t.taken, err
	}
	c.Turn.Rooted = c.Turn.Rooted || shot.From != nil
	t.prepare(c)
	if !f.Helpless(c) && t.step(c, target) {
		return t.taken, nil
	}
	if target == nil {
		return scene.Step{}, nil
	}
	return scene.Step{}, f.Can(fight.Action{Verb: fight.Attack, Actor: c.ID, Target: target.ID, Weapon: cmp.Or(shot.Weapon, c.Weapons[0].Name)})
}

func (t *Tactician) retreatAtTable(c *fight.Combatant, exit scene.Exit) scene.Step {
	from := c.At
	switch {
	case !t.retreat(c, exit):
		return scene.Step{}
	case c.At != from:
		return scene.Step{Words: "runs"}
	}
	return t.taken
}

// attemptAtTable performs or rehearses an action, and notes it for the GM.
func (t *Tactician) attemptAtTable(a *fight.Action) (err error) {
	if t.shot.Rehearsed {
		err = t.f.Rehearse(a)
	} else {
		err = t.f.Perform(a)
	}
	if err == nil {
		t.taken = scene.Step{Words: t.describe(a)}
		if a.Verb == fight.Attack {
			t.taken.Target = a.Target
		}
	}
	return err
}

var phrases = map[fight.Verb]string{
	fight.Move: "moves", fight.Run: "runs", fight.Reload: "reloads", fight.Unjam: "clears a jam", fight.GetUp: "gets up",
	fight.Escape: "tries to break free", fight.Extinguish: "puts out the fire", fight.Stabilize: "gives first aid",
	fight.PickUp: "picks up its weapon", fight.Draw: "raises its shield", fight.TakeCover: "takes cover",
}

func (t *Tactician) describe(a *fight.Action) string {
	switch {
	case a.Verb == fight.TakeCover && a.Cover == 0:
		return "leaves cover"
	case a.Course.Other != game.Nobody && a.Course.Away:
		return "backs away"
	case a.Course.Other != game.Nobody:
		return phrases[a.Verb] + " toward " + t.f.NameOf(a.Course.Other)
	case a.Verb != fight.Attack:
		return cmp.Or(phrases[a.Verb], "acts")
	case a.Cover != 0:
		return fmt.Sprintf("attacks %s with %s", t.f.CoverBy(a.Cover).Name, a.Weapon)
	case a.Autofire:
		return fmt.Sprintf("attacks %s with %s on autofire", t.f.NameOf(a.Target), a.Weapon)
	case a.Aim != "":
		return fmt.Sprintf("aims at %s's %s with %s", t.f.NameOf(a.Target), a.Aim, a.Weapon)
	}
	return fmt.Sprintf("attacks %s with %s", t.f.NameOf(a.Target), a.Weapon)
}

// Arms lists what a combatant can be told to attack with.
func Arms(c *fight.Combatant) []string {
	arms := slices.DeleteFunc(slices.Clone(c.Weapons), func(w fight.Carried) bool { return w.Profile.Shield > 0 })
	return names.Of(arms, func(w fight.Carried) string { return w.Name })
}
