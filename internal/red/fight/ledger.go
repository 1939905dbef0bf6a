package fight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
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
	balance := map[Account]*int{MoneyAccount: &c.Money, IPAccount: &c.IP, HumanityAccount: &c.Humanity}[account]
	*balance += amount
	f.enter(c, Posting{Account: account, Amount: amount, Balance: *balance, Reason: reason})
	if account == HumanityAccount && amount < 0 && c.Humanity < character.HumanityPerEMP {
		f.log.Confide(c.Secret(), "With EMP 0 this is cyberpsychosis; below 0 Humanity, the GM takes the character")
	}
}

func (f *Fight) enter(c *Combatant, p Posting) {
	p.Day = f.Today()
	c.Ledger = append(c.Ledger, p)
	f.log.Confide(c.Secret(), "%s: %d → %d %s", c.Name, p.Balance-p.Amount, p.Balance, p.Account)
	if !c.Veteran && p.Account != RepairAccount {
		file := f.File(c)
		if unfinished := file.Judge(f.Catalog).Texts(pack.Missing); len(unfinished) > 0 && !c.Foe {
			f.log.Show("%s's build is unfinished, and now only the GM can edit it: %s", c.Name, strings.Join(unfinished, "; "))
		}
		file.Veteran = true
		f.refit(c, file)
	}
}

func (f *Fight) canSpend(c *Combatant, account Account, amount int) error {
	if has := map[Account]int{MoneyAccount: c.Money, IPAccount: c.IP}[account]; amount > has {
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
	file, err := f.CanBuy(c, ware, count)
	if err != nil && !allowed {
		return game.Refuse("Buying", "%v; the GM can allow it with \"anyway\"", err)
	}
	if broken := (pack.Node{}).Locate(file.Resolve(f.Catalog)); broken != nil || f.CanPassTime() != nil {
		return cmp.Or(f.CanPassTime(), game.Refuse("Buying", "%v", broken))
	}
	f.log.Say(game.Plain, "%s buys %d × %s.", c.Name, count, ware.Name)
	if err != nil {
		f.log.Show("Allowed by the GM, although %s", err.Error())
	}
	if !c.Counts() && len(file.Ammo) > 0 {
		f.log.Show("From now on their spare rounds are counted")
	}
	f.refit(c, file)
	f.post(c, MoneyAccount, -ware.Price*count, ware.Name)
	f.Agenda.Begin()
	for i := 0; ware.Implant != nil && ware.Implant.Loss > 0 && i < count*ware.Implant.Copies(); i++ {
		f.Agenda.Then(Step{Kind: stepHumanity, Who: c.ID, Action: Action{Item: ware.Name, Count: ware.Implant.Loss}})
	}
	if ware.Implant != nil {
		f.Agenda.Then(Step{Kind: stepCapHumanity, Who: c.ID})
	}
	f.run()
	return nil
}
