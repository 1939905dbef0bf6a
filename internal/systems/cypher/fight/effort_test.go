package fight_test

import "testing"

func TestEffortCostsThreePointsAndEasesOneStep(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task intellect difficulty 4 effort 1 : 9")
	tt.Want("last.success", true)
	tt.Want("Pat.pools.intellect.value", 7)
}

func TestEachLaterLevelOfEffortCostsTwo(t *testing.T) {
	tt := newTable(t, pat("effort: 3"))
	tt.Play("Pat task might difficulty 5 effort 3 : 9")
	tt.Want("last.target", 6)
	tt.Want("last.cost", 7)
}

func TestEffortOnEaseAndDamageTogetherIsLimitedByTheEffortScore(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Pat task might difficulty 4 effort 2 : 9", "an Effort of 1")
	tt.Refuses("Pat attack Bandit with unarmed effort 1 damage effort 1 : 9", "an Effort of 1")
}

func TestEffortMustBePaidInFullAndAnEmptyPoolDoesNoHarm(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Pat might 2")
	tt.Refuses("Pat task might difficulty 4 effort 1 : 9", "costs 3 Might")
	tt.Play("set Pat might 3", "Pat task might difficulty 4 effort 1 : 9", "Pat task might difficulty 4 : 9")
	tt.Want("last.target", 12)
}

func TestTheEdgeOfThePayingPoolCountsByEveryRoute(t *testing.T) {
	tt := newTable(t, pat("type: Monk, edge: speed"))
	for _, lines := range [][]string{
		{"Pat task speed difficulty 4 effort 1 : 9"},
		{"Pat attack Ogre with unarmed effort 1 : 2"},
		{"Bandit attack Pat", "Pat dodge effort 1 : 9"},
	} {
		tt.Play(lines...)
		tt.Want("last.cost", 2)
	}
	tt.Play("Pat task might difficulty 4 effort 1 : 9")
	tt.Want("last.cost", 3)
	tt.Play("Pat initiative effort 1", "start : 9")
	tt.Want("Pat.pools.speed.value", 4)
}

func TestAnAbilitysOwnCostIsPartOfTheTotal(t *testing.T) {
	tt := newTable(t, pat("type: Scoundrel, edge: intellect"))
	tt.Play("Pat task intellect difficulty 4 effort 1 using hand to eye : 9")
	tt.Want("last.cost", 4)
	tt.Want("Pat.pools.intellect.value", 8)
}

func TestEdgeCountsOnceThoughTheAbilityIsUsedAheadOfTheRoll(t *testing.T) {
	tt := newTable(t, pat("type: Scoundrel, edge: intellect"))
	tt.Play("Pat use hand to eye intellect", "Pat task intellect difficulty 4 effort 1 : 9")
	tt.Want("last.cost", 4)
	tt.Want("Pat.pools.intellect.value", 8)
}

func TestEdgeAboveTheCostGivesNoPoints(t *testing.T) {
	tt := newTable(t, pat("type: Android, edge: intellect, extra_edge: intellect, focus_abilities: [fast talk]"))
	tt.Play("set Pat intellect 5", "Pat use fast talk")
	tt.Want("Pat.pools.intellect.edge", 2)
	tt.Want("Pat.pools.intellect.value", 5)
}

func TestA20RefundsWhatWasPaidAndNoMore(t *testing.T) {
	tt := newTable(t, pat("type: Scoundrel, edge: intellect"))
	tt.Play("set Pat intellect 6", "Pat task intellect difficulty 9 effort 1 using hand to eye : 20")
	tt.Want("last.success", false)
	tt.Want("Pat.pools.intellect.value", 6)
}

func TestA20RefundsAnAbilityUsedAheadFromAnotherPool(t *testing.T) {
	tt := newTable(t, able("hand to eye"))
	tt.Play("Pat use hand to eye intellect", "Pat task speed difficulty 4 effort 1 : 20")
	tt.Want("Pat.pools.intellect.value", 10)
	tt.Want("Pat.pools.speed.value", 10)
}

func TestPaidAndFreeEffortTogetherStopAtSix(t *testing.T) {
	tt := newTable(t, pat("effort: 5, cyphers: [amazing effort]"))
	tt.Play("set Pat effort 5", "Pat task might difficulty 9 effort 4 using amazing effort : 9")
	tt.Want("last.target", 9)
	tt.Play("Pat gain amazing effort", "set Pat effort 6", "Pat use amazing effort")
	tt.Refuses("Pat attack Ogre with unarmed effort 5 free damage 2 : 9", "has 1 level of free Effort")
}

func TestFreeEffortCanGoIntoDamage(t *testing.T) {
	tt := newTable(t, holding("amazing effort"))
	tt.Play("Pat attack Ogre with unarmed using amazing effort free damage 1 : 9")
	tt.Want("last.target", 9)
	tt.Want("Ogre.health", 17)
}

func TestEffortThatWouldBuyNothingIsRefused(t *testing.T) {
	tt := newTable(t, able("hand to eye, push"))
	tt.Refuses("Pat task speed difficulty 3 floor effort 1 : 9", "none to raise")
	tt.Refuses("Pat use push on Bandit damage effort 1 : 9", "does no damage")
	tt.Refuses("Pat use hand to eye effort 1", "put that on the roll")
}

func TestNPCsUseNoEffortOrAssets(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Refuses("Bandit attack Pat effort 1", "NPCs never")
	tt.Refuses("Bandit attack Pat assets 1", "NPCs never")
}
