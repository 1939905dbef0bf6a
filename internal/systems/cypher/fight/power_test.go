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
		"always tinkering": 10, "craft device": 5, "fast talk": 9, "move metal": 9, "push": 8,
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

func TestAPowerThatHindersAllOfATurnsAttacksComesBeforeTheFirst(t *testing.T) {
	const shot = "Pat attack Bandit with bow"
	for power, file := range map[string]string{"double attack": "cyphers", "hidden shield": "focus_abilities", "arc spray": "focus_abilities"} {
		for name, lines := range map[string][]string{
			"used first":       {"Pat use " + power, shot + " : 14"},
			"brought to first": {shot + " using " + power + " : 14"},
		} {
			t.Run(power+" "+name, func(t *testing.T) {
				tt := newTable(t, pat("weapons: [bow], "+file+": ["+power+"]"))
				tt.Play("start : 20", shot+" : 2")
				tt.Refuses("Pat use "+power, "already attacked")
				tt.Refuses(shot+" using "+power, "already")
				nextRound(tt)
				tt.Play(lines...)
				tt.Want("last.target", 15) // level 3, hindered by the power and by the unpractised bow
				tt.Play(shot + " : 14")
				tt.Want("last.target", 15)
			})
		}
	}
}

func TestBlastNeedsATargetOrAnotherAttackToBeBroughtTo(t *testing.T) {
	tt := newTable(t, able("blast, frost bolt"))
	tt.Refuses("Pat use blast", `add "using Blast"`)
	tt.Play("Pat use blast on Bandit : 9")
	tt.Want("Bandit.health", 26)
	tt.Play("Pat use frost bolt on Bandit using blast : 9")
	tt.Want("Bandit.health", 21)
}

func TestAPowerUsedOnAnObjectNamesIt(t *testing.T) {
	tt := newTable(t, able("blast"))
	tt.Play("Pat use blast difficulty 2 : 9", "Pat use blast difficulty 2 for the hatch : 2")
	tt.Said("Pat hits the object with Blast.")
	tt.Said("Pat misses the hatch with Blast.")
}

func TestTelekinesisHindersAttackOrDefenseAsChosen(t *testing.T) {
	for as, want := range map[string][2]int{"": {12, 15}, "as attack": {12, 15}, "as defense": {15, 12}, "as move": {15, 15}} {
		tt := newTable(t, able("telekinesis"))
		tt.Play("Pat use telekinesis on Ogre "+as+" : 15", "Ogre attack Pat", "Pat dodge : 15")
		tt.Want("last.target", want[0])
		tt.Play("Pat attack Ogre with unarmed hinder 1 : 15")
		tt.Want("last.target", want[1])
	}
}

func TestResonantStrikeIsOnlyForTheLinkedFoeAndOnlyOnce(t *testing.T) {
	const strike = " with unarmed using resonant strike"
	playScript(t, newTable(t, able("resonant palm")), `!Pat attack Bandit`+strike+` | has hit with Resonant Palm; !Pat use resonant strike | has hit with Resonant Palm;
		Pat attack Bandit with unarmed using resonant palm : 15; Bandit.health = 30; !Pat attack Ogre`+strike+` | has hit with Resonant Palm;
		Pat attack Bandit`+strike+` : 3; Bandit.health = 28; !Pat attack Bandit`+strike+` | has hit with Resonant Palm`)
}

func TestActionProcessorLetsDataProcessorTrainACombatSkill(t *testing.T) {
	playScript(t, newTable(t, able("data processor")), `!Pat use data processor skill attacking as any skills | Action Processor`)
	playScript(t, newTable(t, able("data processor, action processor")), `!Pat use data processor skill attacking | noncombat;
		Pat use data processor skill attacking as any skills; Pat.pools.intellect.value = 5; Pat attack Bandit with unarmed : 3; Bandit.health = 28`)
}
