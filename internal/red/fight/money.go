package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

const moneyAndIP = "Money and IP"

func (f *Fight) canSpend(c *Combatant, account Account, amount int) error {
	if has := *c.balance(account); amount > has {
		return f.Forbid(moneyAndIP, "that costs %d %s, and %s has %d", amount, account, c.Name, has)
	}
	return nil
}

// Award gives money or Improvement Points. What a foe is given is as secret as the rest of its numbers.
func (f *Fight) Award(to []*Combatant, account Account, amount int, reason string) error {
	if len(to) == 0 {
		return game.Refuse(moneyAndIP, "the party has nobody in it; add characters first")
	}
	f.log.Note(to[0].Secret(), "%d %s to %s.", amount, account, names.And(names.Of(to, func(c *Combatant) string { return c.Name })))
	for _, c := range to {
		f.post(c, account, amount, cmp.Or(reason, "from the GM"))
	}
	return nil
}

// Pay spends money, or hands it to someone.
func (f *Fight) Pay(c *Combatant, amount int, to game.ID, reason string) error {
	if err := f.canSpend(c, MoneyAccount, amount); err != nil {
		return err
	}
	if to == game.Nobody {
		f.log.Say(game.Plain, "%s pays %d eb.", c.Name, amount)
		f.spend(c, amount, cmp.Or(reason, "spent"))
		return nil
	}
	if err := f.canPart(c); err != nil {
		return err
	}
	f.log.Say(game.Plain, "%s pays %d eb to %s.", c.Name, amount, f.NameOf(to))
	f.spend(c, amount, cmp.Or(reason, "to "+f.NameOf(to)))
	f.post(f.Who(to), MoneyAccount, amount, cmp.Or(reason, "from "+c.Name))
	return nil
}
