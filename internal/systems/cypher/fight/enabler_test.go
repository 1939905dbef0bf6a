package fight_test

import "testing"

// keen has 2 Intellect Edge, an enabler that the table applies, and some abilities from the packs.
func keen(abilities string) string {
	return `{name: Pat, printed: {pools: {intellect: 20}, edge: {intellect: 2}, abilities: [` + abilities + `]},
		own: {abilities: [{name: Hunch, use: enabler, cost: 3, pool: intellect}, {name: Omen, use: enabler, cost: 1, pool: intellect}]}}`
}

func TestEdgeComesOffOnceForAnEnablerThatTheTableApplies(t *testing.T) {
	const task = "Pat task intellect difficulty 3 effort 1"
	for _, c := range []struct {
		lines []string
		left  int
	}{
		{[]string{"Pat use hunch", task + " : 9"}, 16},
		{[]string{task + " using hunch : 9"}, 16},
		{[]string{"Pat use omen", "Pat use hunch", task + " : 9"}, 15},
		{[]string{"Pat use hunch", task + " : 20"}, 20},
		{[]string{"Pat use hunch", task + " : 9", task + " : 9"}, 15},
		{[]string{"Pat use hunch", "Pat use hunch"}, 18},
		{[]string{"Pat use hunch", "Pat rest hour", task + " : 9"}, 18},
		{[]string{"start : 16", "Pat use hunch", "next", "next", "next", task + " : 9"}, 18},
	} {
		tt := newTable(t, keen(""))
		tt.Play(c.lines...)
		tt.Want("Pat.pools.intellect.value", c.left)
	}
}

func TestALastingEnablerSharesEdgeOnlyWithTheActionOfItsTurn(t *testing.T) {
	tt := newTable(t, keen("ice armor"))
	tt.Play("Pat use ice armor", "Pat task intellect difficulty 3 effort 1 : 9")
	tt.Want("Pat.pools.intellect.value", 19)
	tt.Play("Pat stop ice armor", "start : 16", "Pat use ice armor", "Pat task intellect difficulty 3 effort 1 : 9")
	tt.Want("Pat.pools.intellect.value", 17)
}

func TestTwoEnablersThatWaitForARollShareItsEdge(t *testing.T) {
	tt := newTable(t, keen("guide bolt"))
	tt.Play("start : 16", "Pat use guide bolt", "Pat use hunch")
	tt.Want("Pat.pools.intellect.value", 20-(catalog(t).Abilities.Must("Guide Bolt").Cost+3-2))
}

func TestAPowerAddedAfterTheRollGetsNoEdgeThatAnEnablerHasTaken(t *testing.T) {
	tt := newTable(t, keen("discerning mind"))
	tt.Play("call Pat intellect difficulty 4 defense", "Pat use hunch", "Pat try : 2", "Pat react with discerning mind")
	tt.Want("Pat.pools.intellect.value", 17)
}
