package character

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// Funds counts the items of each price that one has the money for, in the order of content.Prices.
type Funds [len(content.Prices)]int

// Spend pays for an item out of the least money that covers it, and reports whether there was any.
func (f *Funds) Spend(price content.Price) bool {
	if price == "" {
		return true
	}
	for i := price.Index(); i < len(f); i++ {
		if f[i] > 0 {
			f[i]--
			return true
		}
	}
	return false
}

// ByPrice returns the counts that are not zero.
func (f *Funds) ByPrice() map[content.Price]int {
	counts := map[content.Price]int{}
	for i, count := range f {
		if count > 0 {
			counts[content.Prices[i]] = count
		}
	}
	return counts
}

var (
	pocketMoney    = Funds{0, 1}
	genreAllowance = Funds{6, 5, 1}
)

// Chosen lists the equipment that the build picks for itself.
func (b *Build) Chosen() []string {
	return slices.DeleteFunc(slices.Concat(b.Weapons, []string{b.Armor}, b.Equipment), func(name string) bool { return name == "" })
}

// Outfit returns what a character starts with, the money left over, and what there was no money for.
// The allowance is only for choosing equipment, so what is left of it is not kept.
func (b *Build) Outfit(c *content.Catalog) (items []string, left Funds, unpaid []string) {
	if b.Printed != nil {
		return b.Chosen(), Funds{}, nil
	}
	items, left = []string{"Clothing"}, pocketMoney
	allowance, freeWeapons := genreAllowance, 0
	if kind := c.Types.Must(b.Type); kind != nil && b.Bundle && len(kind.Kit) > 0 {
		items = append(items, kind.Kit...)
		allowance = Funds{}
		for price, count := range kind.Funds {
			left[price.Index()] += count
		}
	} else if kind != nil {
		freeWeapons = kind.FreeWeapons
	}
	for _, choice := range b.Foci(c) {
		if focus := c.Foci.Must(*choice.Name); focus != nil && slices.Contains(focus.Gear, *choice.Gear) {
			items = append(items, *choice.Gear)
		}
	}
	chosen := b.Chosen()
	priceOf := func(name string) content.Price {
		if item := c.Items.Must(name); item != nil {
			return item.Price
		}
		return content.Prices[0] // whatever the packs do not list counts as inexpensive
	}
	dearestFirst := slices.Clone(chosen)
	slices.SortStableFunc(dearestFirst, func(a, b string) int { return priceOf(b).Index() - priceOf(a).Index() })
	for _, name := range dearestFirst {
		if freeWeapons > 0 && slices.Contains(b.Weapons, name) {
			freeWeapons--
		} else if !allowance.Spend(priceOf(name)) && !left.Spend(priceOf(name)) {
			unpaid = append(unpaid, name)
		}
	}
	return append(items, chosen...), left, unpaid
}

// FreelyUses reports whether a weapon or armor comes with no penalty for being unpractised.
func (s *Sheet) FreelyUses(item *content.Item) bool {
	return slices.Contains(s.freeWeapons, item.Weapon) || slices.Contains(s.freeArmor, item.Armor) ||
		slices.Contains(s.freeKinds, string(item.Family)) || slices.Contains(s.freeKinds, item.Name) ||
		item.Weapon != "" && item.Specialty(item.Range == "") == s.Practiced
}

// FreeKinds lists the families and the single weapons that are freely used, whatever their weight.
func (s *Sheet) FreeKinds() []string { return s.freeKinds }

// FreeUse says in words what is freely used.
func (s *Sheet) FreeUse() string {
	text := names.And(s.freeWeapons) + " weapons"
	if len(s.freeKinds) > 0 {
		text += ", and " + names.And(s.freeKinds)
	}
	if s.Practiced != "" {
		text += ", and " + s.Practiced + " ones"
	}
	if len(s.freeArmor) == 0 {
		return text + "; no armor"
	}
	return text + "; " + names.And(s.freeArmor) + " armor"
}
