package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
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
	for _, c := range [...]*Combatant{from, to} {
		if !c.Foe { // or the builder would refund the giver, and charge the taker
			f.endCreation(c)
		}
	}
	giver, taker := f.File(from), f.File(to)
	weapon := slices.IndexFunc(giver.Weapons, func(w character.Weapon) bool { return w.Name == item })
	stock := slices.IndexFunc(giver.Ammo, func(s character.Stock) bool { return s.Name() == item && s.Count > 0 })
	switch gear := from.Item(item); {
	case weapon >= 0:
		w := giver.Weapons[weapon]
		item = names.Unique(item, to.WeaponNames())
		w.Name = item
		giver.Weapons = slices.Delete(giver.Weapons, weapon, weapon+1)
		taker.Weapons = append(taker.Weapons, w)
	case stock >= 0:
		moved := giver.Ammo[stock]
		moved.Count = min(moved.Count, cmp.Or(count, moved.Count))
		giver.Ammo[stock].Count -= moved.Count
		taker.AddStock(moved)
		if !to.CountsAmmo() {
			f.log.Say(game.Plain, "From now on %s's spare rounds are counted.", to.Name)
		}
	case gear != nil:
		count = min(gear.Count, cmp.Or(count, gear.Count))
		giver.AddItem(item, -count)
		taker.AddItem(item, count)
		taker.Item(item).Text = cmp.Or(taker.Item(item).Text, gear.Text)
	case item == armorName(character.Head):
		giver.Armor.Head, taker.Armor.Head = taker.Armor.Head, giver.Armor.Head
	case item == armorName(character.Body):
		giver.Armor.Body, taker.Armor.Body = taker.Armor.Body, giver.Armor.Body
	}
	f.refit(from, giver)
	f.refit(to, taker)
	return item
}

// parcel words what handOver would move. It has a number only if one was asked for.
func (c *Combatant) parcel(item string, count int) string {
	if count == 0 {
		return item
	}
	held := 1
	if stock := slices.IndexFunc(c.Ammo, func(s character.Stock) bool { return s.Name() == item }); stock >= 0 {
		held = c.Ammo[stock].Count
	} else if gear := c.Item(item); gear != nil {
		held = gear.Count
	}
	return fmt.Sprintf("%d × %s", min(count, held), item)
}

func (f *Fight) canGive(c *Combatant, a *Action) error {
	if err := f.canHandOver(c, f.Who(a.Target), a.Item); err != nil {
		return err
	}
	if w := c.Weapon(a.Item); w != nil && w.Dropped && f.Fighting() {
		return f.canTakeUp(c, w)
	}
	return f.canTouch(c, a)
}

func (f *Fight) give(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s gives %s to %s.", c.Name, c.parcel(a.Item, a.Count), f.NameOf(a.Target))
	f.handOver(c, f.Who(a.Target), a.Item, a.Count)
}

// Withholds reports whether a combatant would have to agree to part with something.
func (f *Fight) Withholds(c *Combatant, item string) bool {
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
		return f.canReachDropped(c, w)
	case w != nil && w.Grip != 0 && owner.Side != c.Side && f.Withholds(owner, a.Item):
		return f.Forbid("Grab", "%s is holding on to %s; use \"grab %s for %s\"", owner.Name, w.Name, owner.Name, w.Name)
	}
	return f.canTouch(c, a)
}

func (f *Fight) take(c *Combatant, a *Action) {
	f.log.Say(game.Plain, "%s takes %s from %s.", c.Name, f.Who(a.Target).parcel(a.Item, a.Count), f.NameOf(a.Target))
	f.handOver(f.Who(a.Target), c, a.Item, a.Count)
}

// Transfer is the GM moving something between characters, with no Action and at any distance.
func (f *Fight) Transfer(from, to *Combatant, item string, count int) error {
	if err := cmp.Or(f.Idle(from.ID, to.ID), f.canHandOver(from, to, item)); err != nil {
		return err
	}
	f.log.Say(game.Ruling, "%s goes from %s to %s.", names.Capital(from.parcel(item, count)), from.Name, to.Name)
	f.handOver(from, to, item, count)
	return nil
}
