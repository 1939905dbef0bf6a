package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/text"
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
	award := game.Result{Kind: text.Award, Target: to[0].Ref(), With: string(account), Amount: amount}
	for _, c := range to[1:] {
		award.Others = append(award.Others, c.Ref())
	}
	f.log.Report(game.Ruling, award)
	f.log.Conceal(to[0].Secret())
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
	payment := game.Result{Kind: text.Pay, Actor: c.Ref(), Target: f.RefOf(to), Amount: amount}
	if to == game.Nobody {
		f.log.Report(game.Plain, payment)
		f.spend(c, amount, cmp.Or(reason, "spent"))
		return nil
	}
	if err := f.canPart(c); err != nil {
		return err
	}
	f.log.Report(game.Plain, payment)
	f.spend(c, amount, cmp.Or(reason, "to "+f.NameOf(to)))
	f.post(f.Who(to), MoneyAccount, amount, cmp.Or(reason, "from "+c.Name))
	return nil
}
