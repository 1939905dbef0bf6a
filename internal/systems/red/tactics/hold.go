package tactics

import "github.com/referee-rpg/referee/internal/systems/red/fight"

// hold attacks the nearest opponent in sight with the first weapon, reloads when that is empty, and never moves.
func (t *Tactician) hold(c *fight.Combatant) {
	f := t.f
	w := &c.Weapons[0]
	if c.Turn.Acted {
		return
	}
	if w.Jammed && t.do(&fight.Action{Verb: fight.Unjam, Actor: c.ID, Weapon: w.Name}) {
		return
	}
	if empty(w) {
		if f.Wieldable(c, w) {
			t.do(&fight.Action{Verb: fight.Reload, Actor: c.ID, Weapon: w.Name})
		}
		return
	}
	shot := fight.PlainShot{By: c, With: w}
	for mayAttack(c) && !empty(w) {
		if shot.At == nil || f.Dropped(shot.At) || f.HitsArea(w) { // nothing else changes who is nearest
			target, metres := t.nearest(c, true)
			dv, reaches := f.Reach(w, false, metres)
			if target == nil || !reaches {
				return
			}
			shot.At, shot.DV = target, dv
		}
		if f.ShootsPlainly(c, w) {
			t.shoot(shot)
		} else if !f.Wieldable(c, w) || !t.attack(c, w, new(shot.Action())) {
			return
		}
	}
}
