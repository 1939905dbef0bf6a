package fight_test

import "testing"

func TestAnAbilityMustBeHadAndPaidFor(t *testing.T) {
	tt := newTable(t, able("fast talk, resilience"))
	tt.Refuses("Pat use flurry", "ability or cypher")
	tt.Refuses("Pat use resilience", "always on")
	tt.Play("set Pat intellect 0")
	tt.Refuses("Pat use fast talk", "costs 1 Intellect")
}

func TestAnAbilityThatIsAnActionTakesTheTurnAndALengthyOneNeedsPeace(t *testing.T) {
	tt := newTable(t, able("fast talk, craft device"))
	tt.Play("start : 16")
	tt.Refuses("Pat use craft device", "no time")
	tt.Play("Pat use fast talk")
	tt.Refuses("Pat use fast talk", "already taken")
}

func TestOnlyAnEnablerCanBePartOfAnotherAction(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [lightning bolt, flex skill, fast talk, craft device], cyphers: [retaliation, equipment cache]"))
	for _, power := range []string{"lightning bolt", "flex skill", "fast talk", "craft device", "retaliation", "equipment cache"} {
		tt.Refuses("Pat task might difficulty 3 skill riding using "+power+" : 9", "use it by itself")
	}
}

func TestAPowerIsNotWastedOnARollThatItDoesNothingFor(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [hand to eye], cyphers: [improved dodging]"))
	tt.Refuses("Pat attack Bandit with unarmed using hand to eye : 9", "does nothing for that")
	tt.Play("Bandit attack Pat")
	tt.Refuses("Pat block using improved dodging : 9", "does nothing for that")
}

func TestAnAttackPowerNeedsAFoeOrAnObjectsLevel(t *testing.T) {
	tt := newTable(t, able("lightning bolt"))
	tt.Refuses("Pat use lightning bolt", "needs a target")
	tt.Play("Pat use lightning bolt difficulty 2 : 6")
	tt.Said("Lightning Bolt 6 = 6 damage")
}

func TestNoOrdinarySkillEasesAnAttackPower(t *testing.T) {
	tt := newTable(t, able("lightning bolt"))
	tt.Play("Pat use lightning bolt on Bandit skill athletics : 6")
	tt.Want("last.target", 9)
}

func TestRemindersArePaidForAndShown(t *testing.T) {
	for ability, intellect := range map[string]int{
		"always tinkering": 10, "craft device": 5, "fast talk": 9, "move metal": 9, "prepare spell": 8, "push": 8,
		"sense metal": 9, "telekinesis": 8, "wilderness survival": 10, "wizard's cunning": 8,
	} {
		tt := newTable(t, able(ability))
		tt.Play("Pat use " + ability)
		tt.Want("Pat.pools.intellect.value", intellect)
		power, _ := catalog(t).Abilities.Get(ability)
		tt.Said(".\n  " + power.Reminder)
	}
}

func TestACypherIsUsedOnce(t *testing.T) {
	tt := newTable(t, holding("might replenisher"))
	tt.Play("Pat use might replenisher")
	tt.Lacks("Pat.cyphers", "might replenisher")
	tt.Refuses("Pat use might replenisher", "ability or cypher")
}

func TestPerfectMomentMakesTheNextRollANatural20(t *testing.T) {
	tt := newTable(t, holding("perfect moment"))
	tt.Play("Pat use perfect moment", "Pat attack Ogre with unarmed damage effort 1")
	tt.Want("Ogre.health", 13)
	tt.Want("Pat.pools.speed.value", 10)
	tt.Play("Pat task might difficulty 2 : 2")
	tt.Want("last.success", false)
}

func TestRetaliationStrikesBackOutOfTurnForTwo(t *testing.T) {
	tt := newTable(t, holding("retaliation"))
	tt.Play("start : 10", "next", "next")
	tt.Refuses("Pat use retaliation", "just attacked")
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Refuses("Pat use retaliation on Ogre", "just attacked")
	tt.Play("Pat use retaliation")
	tt.Want("Bandit.health", 28)
}

func TestTheMomentToRetaliatePassesWithOnesOwnTurn(t *testing.T) {
	tt := newTable(t, holding("retaliation"))
	tt.Play("start : 2", "next", "Bandit attack Pat", "Pat dodge : 9", "next", "next")
	tt.Refuses("Pat use retaliation", "just attacked")
}

func TestRetaliationIsOfferedToWhoeverAsks(t *testing.T) {
	tt := newTable(t, pat("cyphers: [retaliation], reactions: ask"))
	tt.Play("Bandit attack Pat", "Pat dodge : 9", "Pat pass")
	tt.Want("Bandit.health", 30)
	tt.Play("Bandit attack Pat", "Pat dodge : 2", "Pat use retaliation")
	tt.Want("Bandit.health", 28)
	tt.Want("prompts", []string{})
}

func TestImprovedDodgingAndBlockingGiveThreeAssetsToTheirOwnDefense(t *testing.T) {
	tt := newTable(t, holding("improved dodging, improved blocking"))
	tt.Play("Pat use improved dodging", "Ogre attack Pat", "Pat block : 15")
	tt.Want("last.target", 15)
	tt.Play("Ogre attack Pat", "Pat dodge assets 2 : 6")
	tt.Want("last.target", 6)
	tt.Play("Ogre attack Pat", "Pat block using improved blocking : 6")
	tt.Want("last.target", 6)
}

func TestCombatEnhancerGivesTwoAssetsWithinTheCap(t *testing.T) {
	tt := newTable(t, holding("combat enhancer"))
	tt.Play("Pat task might difficulty 5 assets 1 using combat enhancer : 9")
	tt.Want("last.target", 9)
}

func TestALateCypherCanSaveARollThatIsAlreadyMade(t *testing.T) {
	tt := newTable(t, pat("cyphers: [amazing effort], reactions: ask"))
	tt.Play("Pat task might difficulty 5 effort 1 : 6", "Pat use amazing effort")
	tt.Want("last.success", true)
	tt.Want("last.target", 6)
	tt.Want("Pat.pools.might.value", 7)
}

func TestASecondLateCypherCanFollowTheFirst(t *testing.T) {
	tt := newTable(t, pat("cyphers: [amazing effort, combat enhancer], reactions: ask"))
	tt.Play("Pat task might difficulty 4 : 1", "Pat use amazing effort", "Pat use combat enhancer")
	tt.Want("last.success", true)
	tt.Said("A natural 1")
}

func TestALateCypherIsNotOfferedWhenItWouldEaseNothing(t *testing.T) {
	tt := newTable(t, pat("cyphers: [combat enhancer, improved dodging], reactions: ask"))
	tt.Play("Pat task might difficulty 5 assets 2 : 2")
	tt.Want("prompts", []string{})
}

func TestAnEquipmentCacheGivesOneItemForADay(t *testing.T) {
	tt := newTable(t, holding("equipment cache"))
	tt.Play("Pat use equipment cache for rifle", "Pat attack Bandit with rifle : 12", "Pat recover hour : 1")
	tt.Has("Pat.equipment", "rifle")
	tt.Play("Pat recover ten hours : 1")
	tt.Lacks("Pat.equipment", "rifle")
}

func TestAReplenisherRestoresFourToItsPool(t *testing.T) {
	tt := newTable(t, pat(""))
	for _, pool := range []string{"might", "speed", "intellect"} {
		tt.Play("set Pat "+pool+" 3", "Pat gain "+pool+" replenisher", "Pat use "+pool+" replenisher")
		tt.Want("Pat.pools."+pool+".value", 7)
	}
}
