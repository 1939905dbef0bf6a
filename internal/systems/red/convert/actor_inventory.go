package convert

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/names"
)

// An inventory is an actor's items. Each is taken once, so that none is dropped or counted twice.
type inventory struct {
	items []*item
	byID  map[string]*item
	taken map[*item]bool
	// hosts says what each part is installed in, and implanted what is in the body.
	hosts     map[*item]*item
	implanted map[*item]bool
	// effects are the actor's own.
	effects []activeEffect
}

func inventoryOf(a *actor) *inventory {
	inv := &inventory{byID: map[string]*item{}, taken: map[*item]bool{}, hosts: map[*item]*item{}, implanted: map[*item]bool{}}
	for _, it := range a.Items {
		if it != nil && (it.Name != "" || it.Type != "") {
			it.System = cmp.Or(it.System, it.Data, &itemData{})
			it.Name = oneLine(it.Name)
			if !slices.Contains(terms.ItemTypes, it.Type) && names.Has(terms.ItemTypes, it.Type) {
				it.Type = terms.ItemTypes[names.Index(terms.ItemTypes, it.Type)]
			}
			inv.items = append(inv.items, it)
			inv.byID[it.ID] = it
		}
	}
	delete(inv.byID, "")
	for _, it := range inv.items {
		for _, part := range inv.parts(it) {
			inv.hosts[part] = it
		}
	}
	listed := a.System.Installed.List
	for _, id := range listed {
		inv.implant(inv.byID[lastID(id)])
	}
	for _, it := range inv.items {
		if listed == nil && it.Type == "cyberware" && it.System.IsInstalled != no {
			inv.implant(it)
		}
	}
	inv.sortEffects(a.Effects)
	return inv
}

func (inv *inventory) implant(it *item) {
	if it != nil && !inv.implanted[it] {
		inv.implanted[it] = true
		for _, part := range inv.parts(it) {
			inv.implant(part)
		}
	}
}

// sortEffects hands back to items the copies of their effects that Foundry 10 and earlier put on the actor.
func (inv *inventory) sortEffects(effects []activeEffect) {
	copies := map[*item][]activeEffect{}
	for _, e := range effects {
		if it := inv.byID[lastID(e.Origin)]; it != nil {
			copies[it] = append(copies[it], e)
		} else {
			inv.effects = append(inv.effects, e)
		}
	}
	for it, effects := range copies {
		it.Effects = effects
	}
}

// parts lists what is installed in an item.
func (inv *inventory) parts(it *item) (parts []*item) {
	ids := slices.Concat(it.System.Installed.List, names.Strings(it.System.Options))
	for _, upgrade := range it.System.Upgrades {
		ids = append(ids, upgrade.ID)
	}
	for _, id := range ids {
		if part := inv.byID[lastID(id)]; part != nil && part != it && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}

func (inv *inventory) isInstalled(it *item) bool { return inv.implanted[it] }

// takeFrom takes those of some items that are of a type and still there.
func (inv *inventory) takeFrom(items []*item, kind string) (found []*item) {
	for _, it := range items {
		if it.Type == kind && !inv.taken[it] {
			found = append(found, it)
			inv.taken[it] = true
		}
	}
	return found
}

func (inv *inventory) take(kind string) []*item { return inv.takeFrom(inv.items, kind) }

func (inv *inventory) upgradesOf(it *item) []*item { return inv.takeFrom(inv.parts(it), "itemUpgrade") }

func (inv *inventory) rest() []*item {
	return slices.DeleteFunc(slices.Clone(inv.items), func(it *item) bool { return inv.taken[it] })
}

// inUse reports whether an item is where its effects need it to be.
func (inv *inventory) inUse(it *item) bool {
	switch data := it.System; data.Usage {
	case "carried":
		return data.Equipped != "owned"
	case "equipped":
		return data.Equipped == "equipped"
	case "installed":
		return inv.implanted[it] || it.Type != "cyberware" && inv.hosts[it] != nil
	case "rezzed":
		return data.Rezzed == yes
	}
	return true
}
