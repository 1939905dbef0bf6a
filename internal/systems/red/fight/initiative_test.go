package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

func TestInitiativeIsREFAndADieInDescendingOrder(t *testing.T) {
	tt := cast(t, "V ref=4", "H ref=8", "K")
	tt.Play("start : 6 3 6")
	tt.Want("order", []string{"K", "H", "V"})
	tt.Repeat(3, "next")
	tt.Want("round", 2)
	tt.Want("turn", "K")
}

func TestTiesAreRerolledAmongTheTiedAlone(t *testing.T) {
	tt := cast(t, "V", "H", "K")
	tt.Play("start : 3 3 4  5 5  8 9")
	tt.Want("order", []string{"K", "H", "V"})
}

func TestWoundsDoNotLowerInitiative(t *testing.T) {
	tt := cast(t, "V | hp: 5", "H")
	tt.Play("start : 5 4")
	tt.Want("turn", "V")
}

func TestAConcussionLowersInitiative(t *testing.T) {
	tt := cast(t, "V | injuries: [concussion]", "H")
	tt.Play("start : 5 4")
	tt.Want("turn", "H")
}

func TestInitiativeIsCriticalAndTakesLuckOnlyInTheFullGame(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Refuses("V initiative luck 2", "takes no LUCK")
	tt.Play("start : 10 1", "end", "rules core", "V initiative luck 4", "start : 9 10 2")
	tt.Want("order", []string{"V", "H"})
	tt.Want("V.luck", 2)
}

func TestALatecomerTakesTheirPlaceInTheQueue(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Play("start : 9 2", "foe Punk combat 10 hp 20 : 6")
	tt.Want("order", []string{"V", "Punk", "H"})
}

func TestNobodyActsWhileAnotherIsStillRollingInitiative(t *testing.T) {
	tt := cast(t, "V | role: solo, money: 500, weapons: [heavy pistol]", "H", "K")
	tt.Begin("start : 9 5")
	for _, line := range []string{"V attack H with heavy pistol", "V move away from H", "V buy kevlar (body)", "V assign spot weakness 4"} {
		tt.Refuses(line, "initiative")
	}
	if !tt.View(table.GM).Scene.Starting {
		t.Error("the scene does not say that a fight is starting")
	}
	tt.Play(": 2")
	tt.Want("order", []string{"V", "H", "K"})
}

func TestWhoeverArrivesWhileInitiativeIsRolledRollsToo(t *testing.T) {
	tt := cast(t, "V", "H")
	tt.Begin("start : 9")
	tt.Play("foe Punk combat 10 hp 20", ": 2 6")
	tt.Want("order", []string{"V", "Punk", "H"})
}

func TestTheDeadAndTheUnconsciousCanBeBroughtBackDuringAFight(t *testing.T) {
	tt := cast(t, "V", "H | hp: 0, dead: true", "K")
	tt.Play("set K condition unconscious", "remove H", "remove K", "start : 5", "bring back H", "bring back K : 2")
	tt.Has("order", "K")
	tt.Lacks("order", "H")
}
