package fight

import (
	"cmp"
	"math"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

var noRounds content.Ammunition

// Rounds returns the type of round in a weapon. A melee weapon's has no effect of any kind.
func (f *Fight) Rounds(w *Carried) *content.Ammunition {
	if w == nil || w.rounds == nil {
		return &noRounds
	}
	return w.rounds
}

// CountsAmmo reports whether a combatant keeps count of its spare rounds.
func (c *Combatant) CountsAmmo() bool { return len(c.Ammo) > 0 }

// Spare returns how many rounds of a caliber and type a combatant has outside its weapons.
func (c *Combatant) Spare(caliber, kind string) int {
	if !c.CountsAmmo() {
		return math.MaxInt32
	}
	return c.Stocked(caliber, kind)
}

// restock adds spare rounds or, with a negative count, takes them, for a combatant that counts.
func (c *Combatant) restock(caliber, kind string, count int) {
	if c.CountsAmmo() {
		c.AddStock(character.Stock{For: caliber, Type: kind, Count: count})
	}
}

func (f *Fight) canFire(c *Combatant, w *Carried, needed int) error {
	switch {
	case c.Is(content.IronGripped):
		return f.Forbid("Martial Arts", "%s cannot shoot from an Iron Grip; escape first", c.Name)
	case w.Profile.Capacity == 0 && c.Spare(w.Profile.Caliber, w.Ammo) == 0:
		return f.Forbid("Reload", "%s has no %s rounds left for %s; reload it with another type", c.Name, w.Ammo, w.Name)
	case w.Profile.Capacity > 0 && w.Left() == 0:
		return f.Forbid("Reload", "%s is empty; reload it first", w.Name)
	case w.Profile.Capacity > 0 && w.Left() < needed:
		return f.Forbid("Autofire", "a burst takes %d rounds, and %s has %d; reload it first", needed, w.Name, w.Left())
	}
	return nil
}

func (f *Fight) fire(c *Combatant, w *Carried, rounds int) {
	if w.Profile.Capacity > 0 {
		w.Spent = min(w.Spent+rounds, w.Profile.Capacity)
	} else {
		c.restock(w.Profile.Caliber, w.Ammo, -min(rounds, c.Spare(w.Profile.Caliber, w.Ammo)))
	}
}

func (f *Fight) canReload(c *Combatant, a *Action) error {
	w := c.Weapon(a.Weapon)
	if w == nil || w.Profile.Caliber == "" {
		return game.Refuse("Reload", "%s takes no ammunition", a.Weapon)
	}
	switch a.Item = cmp.Or(a.Item, w.Ammo); {
	case !f.Catalog.Ammunition.Must(a.Item).For(w.Profile.Weapon): // no override, since no file can hold such a weapon
		return game.Refuse("Ammunition", "%s rounds do not fit %s; choose another type", a.Item, w.Name)
	case a.Item == w.Ammo && w.Spent == 0:
		return game.Refuse("Reload", "%s is already loaded; name another type of round to change it", w.Name)
	case c.Spare(w.Profile.Caliber, a.Item) == 0:
		return game.Refuse("Ammunition", "%s has no spare %s rounds for %s; choose another type, or buy some", c.Name, a.Item, w.Name)
	case w.Dropped:
		return f.canTakeUp(c, w)
	}
	return nil
}

// reload fills the magazine with one type of round. What was in it goes back in the stock.
func (f *Fight) reload(c *Combatant, a *Action) {
	w := c.Weapon(a.Weapon)
	c.restock(w.Profile.Caliber, w.Ammo, w.Left())
	loaded := min(w.Profile.Capacity, c.Spare(w.Profile.Caliber, a.Item))
	c.restock(w.Profile.Caliber, a.Item, -loaded)
	w.Ammo, w.rounds, w.Spent = a.Item, f.Catalog.Ammunition.Must(a.Item), w.Profile.Capacity-loaded
	f.log.Say(game.Plain, "%s loads %s with %s rounds.", c.Name, w.Name, w.Ammo)
	if loaded > 0 {
		f.log.Confide(c.Secret(), "%d of %d", loaded, w.Profile.Capacity)
	}
}
