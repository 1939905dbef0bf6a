package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
)

// A ledger is kept as a character's file has it.
type (
	// A Posting is one of its lines.
	Posting = character.Posting
	// An Account is something that it follows.
	Account = character.Account
)

// The accounts.
const (
	MoneyAccount    = character.MoneyAccount
	IPAccount       = character.IPAccount
	HumanityAccount = character.HumanityAccount
	RepairAccount   = character.RepairAccount
)

// post changes an account, and adds the change to the ledger and to the latest line.
func (f *Fight) post(c *Combatant, account Account, amount int, reason string) {
	balance := c.balance(account)
	*balance += amount
	f.record(c, Posting{Account: account, Amount: amount, Balance: *balance, Reason: reason})
	if account == HumanityAccount && amount < 0 && c.Humanity < character.HumanityPerEMP {
		f.log.Confide(c.Secret(), "With EMP 0 this is cyberpsychosis; below 0 Humanity, the GM takes the character")
	}
	if spends := amount < 0 && account != HumanityAccount; spends || len(f.unfinished(c)) == 0 {
		f.endCreation(c)
	} else if account == MoneyAccount {
		c.Earned += amount
	}
}

func (c *Combatant) balance(account Account) *int {
	switch account {
	case MoneyAccount:
		return &c.Money
	case IPAccount:
		return &c.IP
	default:
		return &c.Humanity
	}
}

func (f *Fight) record(c *Combatant, p Posting) {
	p.Day = f.Today()
	c.Ledger = append(c.Ledger, p)
	f.log.Confide(c.Secret(), "%s: %d → %d %s", c.Name, p.Balance-p.Amount, p.Balance, p.Account)
}

func (f *Fight) canSpend(c *Combatant, account Account, amount int) error {
	if has := *c.balance(account); amount > has {
		return f.Forbid("Money and IP", "that costs %d %s, and %s has %d", amount, account, c.Name, has)
	}
	return nil
}

// Award gives money or Improvement Points.
func (f *Fight) Award(to []*Combatant, account Account, amount int, reason string) error {
	if len(to) == 0 {
		return game.Refuse("Money and IP", "the party has nobody in it; add characters first")
	}
	f.log.Say(game.Ruling, "%d %s to %s.", amount, account, names.And(names.Of(to, func(c *Combatant) string { return c.Name })))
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
	f.log.Say(game.Plain, "%s pays %d eb.", c.Name, amount)
	if to == game.Nobody {
		f.post(c, MoneyAccount, -amount, cmp.Or(reason, "spent"))
		return nil
	}
	f.post(c, MoneyAccount, -amount, cmp.Or(reason, "to "+f.NameOf(to)))
	f.post(f.Who(to), MoneyAccount, amount, cmp.Or(reason, "from "+c.Name))
	return nil
}
