package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// armed is able, with some weapons.
func armed(abilities, weapons string) string {
	return pat("focus_abilities: [" + abilities + "], weapons: [" + weapons + "]")
}

func TestAxeHookLeavesOnlyTheChosenOptionOnTheFoe(t *testing.T) {
	tt := newTable(t, armed("axe hook", "handaxe"))
	tt.Play("Pat attack Bandit with handaxe using axe hook as disarm : 9", "Bandit attack Pat", "Pat dodge : 9")
	tt.Want("last.target", 9)
	tt.Play("Pat attack Bandit with handaxe using axe hook as hinder : 9")
	tt.Reopen()
	tt.Play("Bandit attack Pat", "Pat dodge : 9")
	tt.Want("last.target", 6)
	tt.Want("Bandit.health", 29)
}

func TestGutRipperBleedsForTwoThroughArmorOnce(t *testing.T) {
	tt := newTable(t, armed("gut ripper", "dagger"))
	tt.Play("start : 16", "Pat attack Ogre with dagger : 12", "Pat react with gut ripper as bleeding cut", "next")
	tt.Want("Ogre.health", 18)
	nextRound(tt)
	tt.Want("Ogre.health", 18)
}

func TestSwingThroughEasesTheNextAttackAfterAHit(t *testing.T) {
	tt := newTable(t, armed("swing through", "rapier"))
	tt.Play("Pat attack Bandit with rapier using swing through as reposition : 6", "Pat attack Bandit with rapier using swing through as cut deep : 6")
	tt.Want("last.target", 3)
	tt.Want("Bandit.health", 24)
	tt.Lacks("Pat.conditions", "repositioned")
}

func TestIceArmorSoftensOnlyTheWoundsThatItIsBroughtTo(t *testing.T) {
	tt := newTable(t, able("ice armor"))
	tt.Refuses("Pat wound moderate using ice armor", "not in effect")
	tt.Play("Pat use ice armor", "Pat wound moderate using ice armor", "Pat wound moderate")
	tt.Play("Bandit attack Pat", "Pat dodge : 2", "Pat react with ice armor")
	tt.Want("Pat.wounds.minor.taken", 2)
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.pools.intellect.value", 9)
	tt.Refuses("Pat task might difficulty 2 using ice armor : 9", "does nothing")
}

func TestGentleWarmthCanBeDrawnOnByAnAlly(t *testing.T) {
	tt := newTable(t, able("gentle warmth"), core("Sam", ""))
	tt.Play("Pat use gentle warmth on Pat and Sam", "Sam wound major using gentle warmth")
	tt.Want("Sam.wounds.minor.taken", 1)
	tt.Lacks("Sam.cyphers", "gentle warmth")
	tt.Refuses("Sam use gentle warmth", "does not have")
}

func TestWeaponAugmentationOutlastsItsCypher(t *testing.T) {
	tt := newTable(t, pat("cyphers: [weapon augmentation], weapons: [dagger]"))
	tt.Play("Pat use weapon augmentation", "Pat attack Bandit with dagger using weapon augmentation : 6", "Pat attack Bandit with dagger : 6")
	tt.Want("Bandit.health", 24)
}

func TestHolySuccorGivesOneFreeLevelARound(t *testing.T) {
	tt := newTable(t, able("holy succor"), core("Sam", "wounds: {major: 1}"))
	tt.Play("Pat use holy succor on Sam", "start : 2 2", "Ogre attack Sam", "Sam dodge using holy succor : 15")
	tt.Want("last.target", 15)
	tt.Play("next", "Bandit attack Sam")
	tt.Refuses("Sam dodge using holy succor : 15", "cannot be used again")
}

func TestShroudOfFlameBurnsAttackersAndGivesAFreeTouchThatTakesTheAction(t *testing.T) {
	tt := newTable(t, able("shroud of flame"))
	tt.Refuses("Pat use shroud of flame on Bandit : 9", "not in effect")
	tt.Play("start : 16", "Pat use shroud of flame", "Pat use shroud of flame on Bandit : 9")
	tt.Refuses("Pat use shroud of flame on Bandit : 9", "already taken")
	tt.Play("next", "next", "Bandit attack Pat", "Pat dodge : 9")
	tt.Want("Bandit.health", 26)
	tt.Want("Pat.pools.intellect.value", 9)
}

func TestMindsliceCostsOneAndIgnoresArmor(t *testing.T) {
	tt := newTable(t, able("open inner eye"))
	tt.Play("Pat use open inner eye", "start : 16", "Pat use open inner eye on Ogre : 15")
	tt.Want("Ogre.health", 18)
	tt.Want("Pat.pools.intellect.value", 7)
	tt.Want("Pat.wounds.minor.taken", 1)
}

func TestEnhancedEnergyGivesAPointLessEachTime(t *testing.T) {
	tt := newTable(t, able("enhanced energy"))
	tt.Play("set Pat intellect 0")
	for _, want := range []int{4, 7, 9, 10} {
		tt.Play("Pat use enhanced energy")
		tt.Want("Pat.pools.intellect.value", want)
	}
	tt.Refuses("Pat use enhanced energy", "no more to give")
	tt.Play("Pat recover ten hours : 1", "set Pat intellect 0", "Pat use enhanced energy")
	tt.Want("Pat.pools.intellect.value", 4)
}

func TestFerociousWhenCorneredNeedsThreeMinorWounds(t *testing.T) {
	tt := newTable(t, able("ferocious when cornered"))
	tt.Repeat(2, "Pat wound minor")
	tt.Refuses("Pat attack Bandit with unarmed using ferocious when cornered : 6", "battered")
	tt.Play("Pat wound minor", "Pat attack Bandit with unarmed using ferocious when cornered : 6")
	tt.Want("last.target", 3)
}

func TestHealingFruitGivesADieOfPointsOrClearsAMinorWound(t *testing.T) {
	tt := newTable(t, able("healing fruit"))
	tt.Play("Pat wound minor", "Pat use healing fruit minor")
	tt.Want("Pat.wounds.minor.taken", 0)
	tt.Play("set Pat might 2", "Pat use healing fruit : 5")
	tt.Want("Pat.pools.might.value", 7)
}

func TestHealingHandLowersAWoundAndCostsMoreEachTime(t *testing.T) {
	tt := newTable(t, able("healing hand"))
	tt.Play("Pat wound major", "Pat use healing hand", "Pat use healing hand")
	tt.Want("Pat.wounds.minor.taken", 1)
	tt.Want("Pat.pools.intellect.value", 7)
}

func TestAPowerThatTakesATouchNeedsItsReceiverInReachDuringAFight(t *testing.T) {
	healer := func(abilities string) *tabletest.Table {
		tt := tabletest.New(t, cypher.System, `
system: cypher
size: [16, 10]
sides:
  party:
    - {name: Pat, at: [1, 1], focus: Tends to the Wounded, focus_abilities: [`+abilities+`]}
    - {name: Near, at: [3, 1], wounds: {minor: 2}}
    - {name: Short, at: [9, 1], wounds: {minor: 2}}
    - {name: Long, at: [10, 1], wounds: {minor: 2}}
  foes: [{name: Rat, level: 1, at: [3, 8]}]`)
		tt.Play("Pat use healing hand on Long", "start : 20 20 20 20", "Pat act last", "next", "next", "next", "next")
		return tt
	}
	tt := healer("healing hand")
	tt.Refuses("Pat use healing hand on Short", "16 m away; move next to them")
	tt.Play("Pat use healing hand on Near", "undo", "override Pat use healing hand on Long")
	tt.Want("Long.wounds.minor.taken", 0)

	tt = healer("healing hand, ranged healer")
	tt.Refuses("Pat use healing hand on Long", "18 m away; move within 16 m")
	tt.Play("Pat use healing hand on Short")
	tt.Want("Short.wounds.minor.taken", 1)
}

func TestTauntingDefenseCostsAMinorWoundOnlyOnAHit(t *testing.T) {
	tt := newTable(t, able("taunting defense"))
	tt.Play("Bandit attack Pat", "Pat dodge using taunting defense : 6", "Bandit attack Pat", "Pat dodge using taunting defense : 5")
	tt.Want("Pat.wounds.minor.taken", 1)
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestNotDeadYetUndoesOneDeathADay(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [not dead yet], wounds: {moderate: 1, major: 2}, pools: {might: 0}"))
	tt.Refuses("Pat use not dead yet", "by itself")
	tt.Play("Pat wound major : 3", "Pat restore might 9")
	tt.Want("Pat.wounds.major.taken", 2)
	tt.Want("Pat.wounds.moderate.taken", 0)
	tt.Play("Pat wound major")
	tt.Said("Pat dies")
}

func TestNotDeadYetTakenTwiceHealsTwiceAsMuchAndCostsATurn(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [not dead yet, not dead yet], wounds: {major: 2}"))
	tt.Play("start : 2", "Ogre attack Pat", "Pat yield : 3")
	tt.Said("15 points")
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Play("next", "next")
	tt.Refuses("Pat attack Bandit with unarmed : 9", "loses this turn")
}

func TestMotivatedAidMakesHelpWorthThreeAssets(t *testing.T) {
	tt := newTable(t, holding("motivated aid"), core("Sam", ""))
	tt.Play("Pat help Sam using motivated aid", "Sam task might difficulty 5 : 6")
	tt.Want("last.target", 6)
}

func TestTakeOneForTheTeamCancelsBothWounds(t *testing.T) {
	tt := newTable(t, holding("take one for the team"), core("Sam", ""))
	tt.Play("Bandit attack Sam", "Pat intercept Sam using take one for the team")
	tt.Want("Pat.wounds.minor.taken", 0)
	tt.Want("Pat.wounds.moderate.taken", 0)
}

func TestWintersGripHurtsOnlyByTouch(t *testing.T) {
	tt := newTable(t, able("winter's grip"))
	tt.Play("range Pat Ogre 10")
	tt.Refuses("Pat use winter's grip on Ogre as by touch : 15", "10 m away")
	tt.Play("Pat use winter's grip on Bandit as by touch : 6", "Pat use winter's grip on Bandit as at range : 9")
	tt.Want("Bandit.health", 28)
}

func TestWeaponMasterAppliesByItselfToTheKindThatEachCopyIsFor(t *testing.T) {
	const master = "focus_abilities: [weapon master, weapon master], weapons: [mace, bow, broadsword], choices: "
	tt := newTable(t, pat(master+"{weapon master: medium bashing, weapon master 2: medium ranged}"), core("Sam", master+"{weapon master: medium bashing}"))
	for _, c := range []struct {
		line           string
		target, health int
	}{
		{"Pat attack Bandit with mace", 9, 25}, {"Pat attack Bandit with bow", 9, 20}, {"Pat attack Bandit with broadsword", 12, 16},
		{"Sam attack Bandit with mace", 9, 11},
	} {
		tt.Play(c.line + " : 12")
		tt.Want("last.target", c.target)
		tt.Want("Bandit.health", c.health)
	}
}

func TestTwoCopiesOfDamageDealerAddUpByThemselves(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [damage dealer ii, damage dealer ii], choices: {damage dealer ii: unarmed, damage dealer ii 2: unarmed}"))
	tt.Play("Pat attack Bandit with unarmed : 12")
	tt.Want("Bandit.health", 22)
}

func TestEffortDoesNotRaiseAFixedFloor(t *testing.T) {
	tt := newTable(t, able("preternaturally strong"), core("Sam", "species: gnome"))
	tt.Refuses("Pat task might difficulty 4 using preternaturally strong floor effort 1 : 1", "none to raise")
	tt.Play("Pat task might difficulty 3 using preternaturally strong : 1")
	tt.Want("last.success", true)
	tt.Play("Bandit attack Sam")
	tt.Refuses("Sam dodge floor effort 1 : 1", "none to raise")
}

func TestInspiringPerformanceGivesAnAssetAndAddsToARecovery(t *testing.T) {
	tt := newTable(t, able("inspiring performance"), core("Sam", ""))
	tt.Play("Pat use inspiring performance on Sam", "Sam task might difficulty 3 using inspiring performance : 6")
	tt.Want("last.target", 6)
	tt.Play("Sam recover action : 1")
	tt.Said("for 3 points")
}

func TestTribulationStunsNoFoeAboveItsLevelUnlessEffortRaisesThat(t *testing.T) {
	tt := newTable(t, able("tribulation"))
	tt.Play("edit Bandit tag undead", "Pat use tribulation on Bandit : 9")
	tt.Lacks("Bandit.conditions", "tribulation")
	tt.Play("Pat use tribulation on Bandit option effort 1 : 9")
	tt.Has("Bandit.conditions", "tribulation")
}

func TestQuarryCountsOnlyAgainstTheMarkedFoe(t *testing.T) {
	tt := newTable(t, able("quarry"))
	tt.Play("Pat use quarry on Bandit", "Pat attack Bandit with unarmed : 3", "Pat attack Ogre with unarmed : 3")
	tt.Want("Bandit.health", 27)
	tt.Want("last.target", 12)
}

func TestBeastCompanionSummonsOneFollower(t *testing.T) {
	tt := newTable(t, able("beast companion"))
	tt.Play("Pat use beast companion for Wolf")
	tt.Want("Wolf.health", 6)
	tt.Refuses("Pat use beast companion", "all the followers")
}

func TestInhibitFoeMakesItsWoundsAStepLessSevere(t *testing.T) {
	tt := newTable(t, holding("inhibit foe"))
	tt.Play("start : 16", "Pat attack Ogre with unarmed using inhibit foe : 12", "next", "Ogre attack Pat", "Pat yield")
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestCounterattackIsEasedAndOutOfTurn(t *testing.T) {
	tt := newTable(t, holding("counterattack"))
	tt.Play("start : 2", "next", "Bandit attack Pat", "Pat dodge : 2", "Pat attack Bandit with unarmed using counterattack : 3")
	tt.Want("Bandit.health", 28)
}

func TestFortunateFlukeKeepsTheNewDieEvenIfItIsWorse(t *testing.T) {
	tt := newTable(t, holding("fortunate fluke"))
	tt.Play("Pat task might difficulty 3 : 9", "Pat react with fortunate fluke : 8")
	tt.Want("last.success", false)
}

func TestDespiteMyWoundsGivesOneFreeRerollARound(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [despite my wounds], wounds: {moderate: 2}"))
	tt.Play("start : 16", "Pat task might difficulty 3 : 2", "Pat reroll : 3")
	tt.Refuses("Pat reroll : 9", "XP")
}

func TestBurgleGivesOneExtraAction(t *testing.T) {
	tt := newTable(t, able("burgle"))
	tt.Play("start : 16", "Pat task speed difficulty 1 : 9", "Pat use burgle", "Pat task speed difficulty 1 : 9")
	tt.Refuses("Pat task speed difficulty 1 : 9", "already taken")
}

func TestBeastFormEnlargesPoolsWhileItLasts(t *testing.T) {
	tt := newTable(t, able("beast form"))
	tt.Play("Pat use beast form as light")
	tt.Want("Pat.pools.might.value", 14)
	tt.Play("Pat stop beast form")
	tt.Want("Pat.pools.might.value", 10)
}

func TestFireballRollsForEachFoeAndDoesOneOnAMiss(t *testing.T) {
	tt := newTable(t, able("fireball"))
	tt.Play("Pat use fireball on Ogre and Bandit : 15 2")
	tt.Want("Ogre.health", 19)
	tt.Want("Bandit.health", 29)
	tt.Want("Pat.pools.intellect.value", 6)
}

func TestOnslaughtOfTheMindPiercesArmor(t *testing.T) {
	tt := newTable(t, able("onslaught"))
	tt.Play("Pat use onslaught on Ogre as mind : 15")
	tt.Want("Ogre.health", 18)
}

func TestBoostsTakeSixOffACostAndAddABandOfRange(t *testing.T) {
	tt := newTable(t, pat("focus_abilities: [onslaught], cyphers: [source boost, range boost]"))
	tt.Play("range Pat Bandit 30")
	tt.Refuses("Pat use onslaught on Bandit as force : 9", "30 m away")
	tt.Play("Pat use onslaught on Bandit as force effort 1 using range boost using source boost : 9")
	tt.Want("last.cost", 0)
}

func TestIgnoreThePainAndEnhancedSelfRepairMakeWoundsMatterLess(t *testing.T) {
	tt := newTable(t, able("ignore the pain, enhanced self-repair"))
	tt.Repeat(3, "Pat wound moderate")
	tt.Want("Pat.hindered", 0)
	tt.Play("Pat rally moderate")
	tt.Want("Pat.pools.might.value", 7)
}

func TestAlwaysMightyAddsAPointOfMightForEachCopy(t *testing.T) {
	tt := newTable(t, able("always mighty, always mighty"))
	tt.Play("set Pat might 0", "Pat recover action : 1")
	tt.Want("Pat.pools.might.value", 2)
}

func TestIllusionCocoonLeavesAFoeToBeHitWithoutARoll(t *testing.T) {
	tt := newTable(t, able("illusion cocoon"))
	tt.Play("Pat use illusion cocoon on Bandit : 9", "Pat attack Bandit with unarmed")
	tt.Want("Bandit.health", 28)
}

func TestNaturesGripKeepsAFoeFromMoving(t *testing.T) {
	tt := newTable(t, able("nature's grip"))
	tt.Play("start : 16", "Pat use nature's grip on Ogre : 15", "next")
	tt.Refuses("Ogre move away from Pat 4", "kept from moving")
}

func TestPryOpenDefenseTakesTwoOffArmor(t *testing.T) {
	tt := newTable(t, able("pry open defense"))
	tt.Play("Pat use pry open defense on Ogre : 15", "Pat attack Ogre with unarmed : 12")
	tt.Want("Ogre.health", 18)
}

func TestTheCopiesOfAShiftAddUp(t *testing.T) {
	tt := newTable(t, able("savant shift, savant shift"))
	tt.Play("Pat task intellect difficulty 4 using savant shift : 6")
	tt.Want("last.target", 6)
}
