package tactics_test

import (
	"fmt"
	"testing"
)

func TestANatural1OnAnAttackBringsAnIntrusionUnlessAPowerPreventsIt(t *testing.T) {
	const intrusion = "set Hero condition Off Balance"
	orc := situation{"{name: Orc, at: [5, 5], level: 6, wound: major}", "remove Ally"}
	lines := linesIn(t, "weapons: [Broadsword]", orc, 1)
	wantTimes(t, after(t, lines, "Hero attack")[:1], intrusion, 1)
	wantTimes(t, linesIn(t, "weapons: [Broadsword]", orc, 2), intrusion, 0)

	lines = linesIn(t, "type: Fighter, edge: might, weapon_training: medium bladed, weapons: [Broadsword], focus_abilities: [never fumble]", orc, 1)
	after(t, lines, "Hero attack Orc with Broadsword*using Never Fumble")
	wantTimes(t, after(t, lines, "Hero attack")[:1], intrusion, 0)
}

func TestAConditionIsShakenOffOnlyWithAPowerForIt(t *testing.T) {
	for _, c := range []struct{ has, use, condition, attack, other string }{
		{"cyphers: [snap alert]", "Snap Alert", "Stunned", "condition: Stunned", "condition: Dazed"},
		{"focus_abilities: [persistence training]", "Persistence Training", "Stunned", "condition: Stunned", "condition: Off Balance"},
		{"focus_abilities: [unmovable]", "Unmovable", "Knocked Down", "condition: Knocked Down", "condition: Dazed"},
		{"focus_abilities: [ignore affliction]", "Ignore Affliction", "Blind", "condition: Blind, until: fight", "condition: Dazed"},
		{"focus_abilities: [convenient device]", "Convenient Device as Level 4", "Blind", "condition: Blind, until: fight", "condition: Dazed"},
		{"focus_abilities: [find motivation]", "Find Motivation", "Stunned", "condition: Stunned, kind: fear", "condition: Stunned, kind: fear, level: 5"},
		{"cyphers: [poison recovery]", "Poison Recovery", "Dazed", "condition: Dazed, kind: poison", "condition: Dazed, kind: disease"},
		{"cyphers: [disease recovery]", "Disease Recovery", "Dazed", "condition: Dazed, kind: disease", "condition: Dazed, kind: disease, level: 5"},
	} {
		t.Run(c.use, func(t *testing.T) {
			against := func(attack string) []string {
				const orc = "{name: Orc, at: [5, 5], level: 4, health: 24, attacks: [{name: Blow, wound: moderate, against: might, %s}]}"
				return linesIn(t, c.has, situation{fmt.Sprintf(orc, attack), "remove Ally"}, 2)
			}
			wantTimes(t, after(t, against(c.attack), "Hero use "+c.use)[:1], "clear Hero "+c.condition, 1)
			wantTimes(t, against(c.other), "clear Hero", 0)
		})
	}
}
