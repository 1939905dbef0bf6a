package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/stage"
)

func armorName(l character.Location) string { return string(l) + " armor" }

// Possessions lists all that a combatant could hand over.
func (c *Combatant) Possessions() (list []string) {
	for _, w := range c.Weapons {
		if !w.Granted {
			list = append(list, w.Name)
		}
	}
	for _, location := range character.Locations {
		if c.Armor.At(location).SP > 0 {
			list = append(list, armorName(location))
		}
	}
	for _, stock := range c.Ammo {
		if stock.Count > 0 {
			list = append(list, stock.Name())
		}
	}
	return append(list, names.Of(c.Gear, func(item character.Item) string { return item.Name })...)
}

func (f *Fight) canHandOver(from, to *Combatant, item string) error {
	switch {
	case from == to:
		return game.Refuse("Use an Object", "%s already has it", to.Name)
	case !slices.Contains(from.Possessions(), item):
		return game.Refuse("Use an Object", "%s has no %s to part with", from.Name, item)
	case f.Fighting() && (item == armorName(character.Head) || item == armorName(character.Body)):
		return f.Forbid("Use an Object", "there is no time to change armor in a fight; use \"end\" first")
	case max(len(to.Weapons), len(to.Gear), len(to.Ammo)) >= character.MaxList:
		return game.Refuse("Use an Object", "%s cannot carry any more; give something away first", to.Name)
	}
	return nil
}

// handOver moves up to a count of something, or all of it with 0, and returns what its new owner calls
// it. Armor is swapped for what the receiver wears, so that neither piece is lost.
func (f *Fight) handOver(from, to *Combatant, item string, count int) string {
	giver, taker := f.File(from), f.File(to)
	// Otherwise the builder would refund the giver, and charge the taker.
	giver.Veteran, taker.Veteran = giver.Veteran || !from.Foe, taker.Veteran || !to.Foe
	if i := slices.IndexFunc(giver.Weapons, func(w character.Weapon) bool { return w.Name == item }); i >= 0 {
		w := giver.Weapons[i]
		w.Name = names.Unique(item, to.WeaponNames())
		giver.Weapons, taker.Weapons, item = slices.Delete(giver.Weapons, i, i+1), append(taker.Weapons, w), w.Name
	} else if i := slices.IndexFunc(giver.Ammo, func(s character.Stock) bool { return s.Name() == item && s.Count > 0 }); i >= 0 {
		moved := giver.Ammo[i]
		moved.Count = min(moved.Count, cmp.Or(count, moved.Count))
		giver.Ammo[i].Count -= moved.Count
		if taker.AddStock(moved); !to.Counts() {
			f.log.Say(game.Plain, "From now on %s's spare rounds are counted.", to.Name)
		}
	} else if had := from.Item(item); had != nil {
		count = min(had.Count, cmp.Or(count, had.Count))
		giver.AddItem(item, -count)
		taker.AddItem(item, count)
		taker.Item(item).Text = cmp.Or(taker.Item(item).Text, had.Text)
	} else {
		location := character.Body
		if item == armorName(character.Head) {
			location = character.Head
		}
		*giver.Armor.At(location), *taker.Armor.At(location) = *taker.Armor.At(location), *giver.Armor.At(location)
	}
	f.refit(from, giver)
	f.refit(to, taker)
	return item
}

func (f *Fight) canGive(c *Combatant, a *Action) error {
	if w := c.Weapon(a.Item); w != nil && w.Dropped && f.Fighting() {
		return f.canTakeUp(c, w)
	}
	return cmp.Or(f.canHandOver(c, f.Who(a.Target), a.Item), f.canTouch(c, a))
}

// canTouch asks for reach only during a fight. At other times people simply walk over.
func (f *Fight) canTouch(c *Combatant, a *Action) error {
	if !f.Fighting() {
		return nil
	}
	return f.canReach(c, a, stage.Reach)
}

func (f *Fight) give(c *Combatant, a *Action) {
	f.handOver(c, f.Who(a.Target), a.Item, a.Count)
	f.log.Say(game.Plain, "%s gives %s to %s.", c.Name, a.Item, f.NameOf(a.Target))
}

// Guards reports whether a combatant would have to agree to part with something.
func (f *Fight) Guards(c *Combatant, item string) bool {
	w := c.Weapon(item)
	return !f.Helpless(c) && (w == nil || !w.Dropped)
}

func (f *Fight) canTake(c *Combatant, a *Action) error {
	owner := f.Who(a.Target)
	if err := f.canHandOver(owner, c, a.Item); err != nil {
		return err
	}
	switch w := owner.Weapon(a.Item); {
	case w != nil && w.Dropped:
		return f.canStoop(c, w)
	case w != nil && w.Grip != 0 && owner.Side != c.Side && f.Guards(owner, a.Item):
		return f.Forbid("Grab", "%s is holding on to %s; use \"grab %s for %s\"", owner.Name, w.Name, owner.Name, w.Name)
	}
	return f.canTouch(c, a)
}

func (f *Fight) take(c *Combatant, a *Action) {
	f.handOver(f.Who(a.Target), c, a.Item, a.Count)
	f.log.Say(game.Plain, "%s takes %s from %s.", c.Name, a.Item, f.NameOf(a.Target))
}

// Transfer is the GM moving something between characters, with no Action and at any distance.
func (f *Fight) Transfer(from, to *Combatant, item string, count int) error {
	if err := cmp.Or(f.Idle(from.ID, to.ID), f.canHandOver(from, to, item)); err != nil {
		return err
	}
	f.handOver(from, to, item, count)
	f.log.Say(game.Ruling, "%s goes from %s to %s.", names.Capital(item), from.Name, to.Name)
	return nil
}
