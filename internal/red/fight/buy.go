package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/text"
)

// canBuy returns why a purchase that leaves a character as a file has it is against the rules, if it is.
func (f *Fight) canBuy(c *Combatant, after *character.File, price int) error {
	faults := func(file character.File) []string {
		file.Veteran = true // the budgets of creation do not apply to a purchase
		return file.Judge(f.Catalog).Texts(pack.Illegal)
	}
	before := faults(*f.File(c))
	for _, fault := range faults(*after) {
		if !slices.Contains(before, fault) {
			return game.Refuse("Buying", "%s", fault)
		}
	}
	return f.canSpend(c, MoneyAccount, price)
}

// CanShop refuses while there is a fight on, or a combatant is in the middle of something.
func (f *Fight) CanShop(c *Combatant) error {
	if f.Fighting() {
		return f.CanPassTime()
	}
	return f.Idle(c.ID)
}

// Buy makes a purchase, even one against the rules if the GM has allowed it. Cyberware rolls for its loss of Humanity.
func (f *Fight) Buy(c *Combatant, ware character.Ware, count int, allowed bool) error {
	if ware.Single && count > 1 {
		return game.Refuse("Buying", "there is room for only one %s; leave out the number", ware.Name)
	}
	file := f.File(c)
	for range count {
		ware.Buy(file)
	}
	if file.Count(ware.Name) == character.MaxCount && c.Count(ware.Name)+count > character.MaxCount {
		return game.Refuse("Buying", "%s cannot carry more than %d of those", c.Name, character.MaxCount)
	}
	err := f.canBuy(c, file, ware.Price*count)
	if err != nil && !allowed {
		return game.Refuse("Buying", "%v; the GM can allow it with \"anyway\"", err)
	}
	if busy := f.CanShop(c); busy != nil {
		return busy
	}
	if broken := (pack.Node{}).Locate(file.Resolve(f.Catalog)); broken != nil {
		return game.Refuse("Buying", "%v", broken)
	}
	f.log.Report(game.Plain, game.Result{Kind: text.Buy, Actor: c.Ref(), With: ware.Name, Count: count})
	if err != nil {
		f.log.Show("Allowed by the GM")
		f.log.Tell(c.ID, "%s", names.Capital(err.Error()))
	}
	f.restockAndCount(c, file, "bought")
	f.spend(c, ware.Price*count, ware.Name)
	if ware.Implant != nil {
		f.install(c, ware, count)
	}
	return nil
}
