package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/red/fight"
)

func TestTheLedgerFollowsMoneyIPAndRepairs(t *testing.T) {
	tt := cast(t, "V | armor: kevlar", "H")
	tt.Play(`award party 100 eb "the job"`, "rest 1 day", "V pay 30 to H", "award V 20 ip", "set V sp 5", "repair V for 10")
	tt.Want("H.money", 130)
	tt.Want("V.ledger", []fight.Posting{
		{Day: 1, Account: "eb", Amount: 100, Balance: 100, Reason: "the job"},
		{Day: 2, Account: "eb", Amount: -30, Balance: 70, Reason: "to H"},
		{Day: 2, Account: "IP", Amount: 20, Balance: 20, Reason: "from the GM"},
		{Day: 2, Account: "SP", Amount: 2, Balance: 7, Reason: "body armor repaired in a shop"},
		{Day: 2, Account: "eb", Amount: -10, Balance: 60, Reason: "armor repair"},
	})
}
