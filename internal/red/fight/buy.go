package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/character"
)

// CanBuy returns the character as the purchase would leave it, or why it is against the rules.
func (f *Fight) CanBuy(c *Combatant, ware character.Ware, count int) (*character.File, error) {
	file := f.File(c)
	file.Veteran = true
	before := file.Judge(f.Catalog).Texts(pack.Illegal)
	for range count {
		ware.Add(file, +1)
	}
	for _, fault := range file.Judge(f.Catalog).Texts(pack.Illegal) {
		if !slices.Contains(before, fault) {
			return file, game.Refuse("Buying", "%s", fault)
		}
	}
	return file, f.canSpend(c, MoneyAccount, ware.Price*count)
}

// Buy makes a purchase, even one against the rules if the GM has allowed it. Cyberware rolls for its loss of Humanity.
func (f *Fight) Buy(c *Combatant, ware character.Ware, count int, allowed bool) error {
	if ware.Single && count > 1 {
		return game.Refuse("Buying", "there is room for only one %s; leave out the number", ware.Name)
	}
	file, err := f.CanBuy(c, ware, count)
	if err != nil && !allowed {
		return game.Refuse("Buying", "%v; the GM can allow it with \"anyway\"", err)
	}
	if busy := f.CanPassTime(); busy != nil {
		return busy
	}
	if broken := (pack.Node{}).Locate(file.Resolve(f.Catalog)); broken != nil {
		return game.Refuse("Buying", "%v", broken)
	}
	f.log.Say(game.Plain, "%s buys %d × %s.", c.Name, count, ware.Name)
	if err != nil {
		f.log.Show("Allowed by the GM, although %s", err.Error())
	}
	if !c.CountsAmmo() && len(file.Ammo) > 0 {
		f.log.Show("From now on their spare rounds are counted")
	}
	f.endCreation(c)
	f.refit(c, file)
	f.post(c, MoneyAccount, -ware.Price*count, ware.Name)
	if ware.Implant != nil {
		f.install(c, ware, count)
	}
	return nil
}
