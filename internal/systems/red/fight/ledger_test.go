package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/table"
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

func TestALedgerIsStoredInSpaceThatGrowsWithItsLength(t *testing.T) {
	tt := cast(t, "V")
	stored := func(awards int) (bytes int) {
		before := len(tt.Store.Log)
		for range awards {
			if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: "award V 5 eb"}); err != nil {
				t.Fatal(err)
			}
		}
		for _, entry := range tt.Store.Log[before:] {
			for _, event := range entry.Events {
				bytes += len(event.Data)
			}
		}
		return bytes
	}
	first, _, last := stored(160), stored(1680), stored(160)
	if last > first*11/10 {
		t.Errorf("the first 160 awards took %d bytes, and the last %d", first, last)
	}
	tt.Reopen()
	tt.Play("undo")
	tt.Want("V.money", 1999*5)
}

func TestABalanceIsToldOnlyToItsOwnerAndTheGM(t *testing.T) {
	tt := cast(t, "V | money: 4321", "H | money: 8760")
	v, h := tt.Seat("V"), tt.Seat("H")
	tt.PlayAs(v, "V buy smg", "V pay 5 to H")
	tt.Play("V buy 9 shotgun anyway")
	tt.Shows(v, "4321 → 4221")
	tt.Shows(table.GM, "4321 → 4221")
	tt.Shows(h, "8760 → 8765")
	for _, other := range []string{h, table.Screen} {
		tt.Hides(other, "4221")
		tt.Hides(other, "4216")
	}
	tt.Hides(v, "8765")
}

func TestWhatTheGMGivesAFoeIsSecret(t *testing.T) {
	tt := cast(t, "V")
	tt.Play("foe Guard combat 8 hp 20", "set Guard item Keycard", "award Guard 777 eb", "set Guard skill demolitions 6")
	for _, secret := range []string{"Keycard", "777", "Demolitions"} {
		tt.Hides(table.Screen, secret)
	}
}
