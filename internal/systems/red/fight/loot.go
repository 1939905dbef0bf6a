package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

// Fallen implements scene.Looter. The mortally wounded count, though they may still be awake.
func (f *Fight) Fallen(who game.ID) bool { return f.Who(who).HP < 1 || f.Helpless(f.Who(who)) }

// Holdings implements scene.Looter. Cyberware stays in the body, but what is loaded in a deck comes out.
func (f *Fight) Holdings(who game.ID) (holdings []scene.Holding) {
	c := f.Who(who)
	if c.Money > 0 {
		holdings = append(holdings, scene.Holding{Name: "Eurobucks", Item: string(MoneyAccount), Count: c.Money, Money: true})
	}
	for _, w := range c.ownWeapons() {
		holdings = append(holdings, scene.Holding{Name: w.Name, Item: w.Name, Count: 1, Note: names.Join(", ", append([]string{w.Quality}, w.Attachments...)...)})
	}
	armor := func(item string, spare character.Spare) {
		holdings = append(holdings, scene.Holding{Name: spare.Label(), Item: item, Count: 1, Note: spare.Condition()})
	}
	for _, location := range character.Locations {
		if worn := c.Armor.At(location); worn.SP > 0 {
			armor(character.WornName(location), character.Spare{Piece: *worn, For: location})
		}
	}
	for i, name := range c.SpareNames() {
		armor(name, c.SpareArmor[i])
	}
	for _, stock := range c.Ammo {
		holdings = append(holdings, scene.Holding{Name: stock.Name(), Item: stock.Name(), Count: stock.Count, Bulk: true})
	}
	unloaded := character.Belongings{Gear: slices.Clone(c.Gear)}
	for _, item := range c.Loaded().Items() {
		unloaded.AddItem(item, 1)
	}
	for _, item := range unloaded.Gear {
		holdings = append(holdings, scene.Holding{Name: item.Name, Item: item.Name, Count: item.Count})
	}
	return holdings
}

// unloadFor takes as many of a thing out of a body's deck as its gear lacks.
func (f *Fight) unloadFor(body *Combatant, h scene.Holding) {
	for body.Count(h.Item) < h.Count && slices.Contains(body.Loaded().Items(), h.Item) {
		f.unloadToGear(body, h.Item)
	}
}

// CanLoot implements scene.Looter.
func (f *Fight) CanLoot(by game.Viewer, who game.ID) error {
	c := f.Who(who)
	return cmp.Or(scene.CheckBuild(by, &c.Token, c.Illegal), f.canAfford(c, betweenFights, &Action{Actor: who}))
}

// HandOverLoot implements scene.Looter.
func (f *Fight) HandOverLoot(from, to game.ID, h scene.Holding, asked bool) error {
	body, taker := f.Who(from), f.Who(to)
	if err := cmp.Or(f.Idle(from), f.canPart(body)); err != nil {
		return err
	}
	if h.Money {
		f.post(body, MoneyAccount, -h.Count, "to "+taker.Name)
		f.post(taker, MoneyAccount, h.Count, "from "+body.Name)
		return nil
	}
	f.unloadFor(body, h)
	if err := f.canHandOver(body, taker, h.Item, h.Count); err != nil {
		return err
	}
	if !asked {
		if err := f.canGiveUnasked(body, taker, h.Item); err != nil {
			return err
		}
	}
	f.handOver(body, taker, h.Item, h.Count)
	return nil
}
