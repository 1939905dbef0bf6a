package convert

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

func (d *actorDraft) readStory() {
	d.note("", foundry.Text(d.stored.Information["notes"]))
	for _, section := range []map[string]text{d.stored.Information, d.stored.Lifepath} {
		for _, key := range slices.Sorted(maps.Keys(section)) {
			if key != "notes" {
				d.note(names.Capital(spaced(key)), foundry.Text(section[key]))
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(d.stored.Lifestyle)) {
		b := d.stored.Lifestyle[key]
		about := foundry.Text(b.Description)
		if b.Cost.Value != 0 {
			about += fmt.Sprintf(" (%d eb)", b.Cost.Value)
		}
		d.note(names.Capital(spaced(key)), about)
	}

	d.Reputation = d.number("Reputation", d.stored.Reputation.Value, 0, -character.MaxLevel, character.MaxLevel)
	d.note("Reputation", strings.Join(names.Of(d.stored.Reputation.Transactions, func(parts []text) string {
		return strings.Join(names.Strings(parts), " ")
	}), "; "))
	if money := d.number("Money", d.stored.Wealth.Value, 0, -character.MaxMoney, character.MaxMoney); money != 0 {
		d.Money = &money
	}
	d.IP = d.number("IP", d.stored.IP.Value, 0, 0, character.MaxMoney)
	d.readLedger(character.MoneyAccount, d.stored.Wealth)
	d.readLedger(character.IPAccount, d.stored.IP)
}

var digits = regexp.MustCompile(`-?\d+`)

// readLedger goes by the last number in each transaction, which is the balance in whatever language it is written.
func (d *actorDraft) readLedger(account character.Account, l ledger) {
	balance := 0
	for i, parts := range l.Transactions {
		what, why := "", ""
		if len(parts) > 0 {
			what, why = oneLine(string(parts[0])), strings.Trim(oneLine(strings.Join(names.Strings(parts[1:]), " ")), "- ")
		}
		p := character.Posting{Account: account, Balance: balance, Reason: cmp.Or(why, what)}
		if numbers := digits.FindAllString(what, -1); len(numbers) == 0 {
			p.Reason = strings.TrimSpace(what + " " + why)
		} else {
			p.Balance = d.number("A balance", numberOf(numbers[len(numbers)-1]), balance, -character.MaxMoney, character.MaxMoney)
			if i == 0 && len(numbers) > 1 { // the first change tells the opening balance
				change := numberOf(numbers[0]).Value
				if mentions(what, "decreased") {
					change = min(change, -change)
				}
				balance = p.Balance - change
			}
			p.Amount = d.bound("A transaction", p.Balance-balance, -character.MaxMoney, character.MaxMoney)
		}
		d.Ledger = append(d.Ledger, p)
		balance = p.Balance
	}
}
