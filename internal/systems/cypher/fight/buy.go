package fight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// cypherPrice is where a cypher starts in a shop. The rules put no price on one, so this is Referee's own.
const cypherPrice content.Price = "expensive"

var buyAction = action{
	ID: "buy", Label: "Buy", Tab: equipmentTab, When: (*draft).atLeisure,
	Fields: fields{verb.Name("item", "What", setItem, (*draft).forSale).Reading(readWare).Hint(describePrice)},
	Cost:   betweenFights, Check: (*Fight).canBuy, Do: (*Fight).buy,
}

// forSale lists the stock of an open shop, or else the items of the buyer's genre.
func (d *draft) forSale() []string {
	if d.Shop.Open {
		return names.Of(d.Shop.Stock, func(w scene.Ware) string { return w.Name })
	}
	return slices.DeleteFunc(d.Catalog.Items.Names(), func(name string) bool {
		item := d.Catalog.Items.Must(name)
		return item.Price == "" || item.Artifact != nil || !d.Sells(d.who(), item)
	})
}

// readWare reads any item, or a cypher that an open shop has.
func readWare(l *line.Line, d *draft) string {
	known := d.Catalog.Items.Spellings()
	if d.Shop.Open {
		known = append(known, d.forSale()...)
	}
	name := line.Pick(l, "item", known, func(name string) string { return name })
	if item := d.Catalog.Items.Must(name); item != nil {
		return item.Name
	}
	return name
}

func describePrice(d *draft, name string) string { return string(d.priceOf(name)) }

// Wares implements scene.Seller.
func (f *Fight) Wares() (wares []scene.Ware) {
	for _, item := range f.Catalog.Items.All {
		if item.Price != "" {
			wares = append(wares, scene.Ware{Name: item.Name, Text: itemText(item), Price: item.Price.Index()})
		}
	}
	for _, cypher := range f.Catalog.Cyphers.All {
		if f.Catalog.Items.Must(cypher.Name) == nil {
			wares = append(wares, scene.Ware{Name: cypher.Name, Text: "A cypher. " + cypher.Summary(), Price: cypherPrice.Index()})
		}
	}
	return wares
}

// WaresOfGenre is Wares without the items that the campaign's genre has no place for.
func (f *Fight) WaresOfGenre() []scene.Ware {
	genre := f.Catalog.Genres.Must(f.Campaign.Genre)
	return slices.DeleteFunc(f.Wares(), func(w scene.Ware) bool {
		item := f.Catalog.Items.Must(w.Name)
		return item != nil && !genre.Sells(item)
	})
}

func itemText(item *content.Item) string {
	switch {
	case item.Artifact != nil:
		return names.Join(" ", names.Capital(strings.Join(item.Artifact.Facts(), ", "))+".", item.Text, item.Reminder)
	case item.Weapon != "":
		return names.Join(" ", names.Capital(item.Weapon)+" weapon.", item.Text)
	case item.Armor != "":
		return names.Join(" ", names.Capital(item.Armor)+" armor.", item.Text)
	}
	return item.Text
}

// Currency implements scene.Seller.
func (*Fight) Currency() scene.Currency {
	return scene.Currency{Bands: names.Strings(content.Prices[:])}
}

// Sells reports whether an item belongs in a player character's genre.
func (f *Fight) Sells(c *Combatant, item *content.Item) bool { return f.genre(c).Sells(item) }

func (f *Fight) priceOf(name string) content.Price {
	if ware, stocked := f.Shop.OnSale(name); stocked {
		return content.Prices[ware.Price]
	}
	return f.Catalog.Items.Must(name).Price
}

// canBuy lets a shop sell what the genre would not, since the GM has chosen its stock.
func (f *Fight) canBuy(c *Combatant, a *Action) error {
	item := f.Catalog.Items.Must(a.Item)
	unsold := f.CheckStock(a.Item, 1)
	if !f.Shop.Open && !f.Sells(c, item) {
		unsold = f.Forbid("Prices", "%s is not sold in %s; ask the GM for it", a.Item, f.genre(c).Name)
	}
	if !f.Shop.Open && item.Artifact != nil {
		unsold = f.Forbid("Prices", "an artifact is sold only by a shop that stocks it; ask the GM")
	}
	var unpaid error
	if funds, price := c.Funds, f.priceOf(a.Item); price == "" || !funds.Spend(price) {
		unpaid = f.Forbid("Prices", "%s has no money for %s item; ask the GM for some", c.Name, names.A(string(cmp.Or(price, "unsold"))))
	}
	if item == nil {
		return cmp.Or(unsold, unpaid, f.canGainCypher(c, nil))
	}
	return cmp.Or(unsold, unpaid, canCarry(c))
}

func (f *Fight) buy(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.Buy, Actor: c.Ref(), With: a.Item})
	f.log.ConcealIf(c.Secret())
	c.Funds.Spend(f.priceOf(a.Item))
	f.Shop.Sell(a.Item, 1)
	if f.Catalog.Items.Must(a.Item) == nil {
		c.Cyphers = append(c.Cyphers, a.Item)
	} else {
		c.Items = append(c.Items, Item{Name: a.Item})
	}
}
