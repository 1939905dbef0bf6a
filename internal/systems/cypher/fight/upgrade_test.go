package fight_test

import "testing"

// veteran is able, at tier 3 and with an Effort of 3.
func veteran(abilities string) string {
	return pat("tier: 3, effort: 3, focus_abilities: [" + abilities + "]")
}

func TestLightningBoltTakesASecondTargetFromTier3(t *testing.T) {
	newTable(t, able("lightning bolt")).Refuses("Pat use lightning bolt on Bandit and Ogre : 15 15", "1 target")
	tt := newTable(t, veteran("lightning bolt"))
	tt.Play("Pat use lightning bolt on Bandit and Ogre : 15 15")
	tt.Want("Bandit.health", 24)
	tt.Want("Ogre.health", 16)
}

func TestTwoQuarriesCountFromTier3(t *testing.T) {
	for who, target := range map[string]int{able("quarry"): 6, veteran("quarry"): 3} {
		tt := newTable(t, who)
		tt.Play("Pat use quarry on Bandit", "Pat use quarry on Ogre", "Pat attack Bandit with unarmed : 9")
		tt.Want("last.target", target)
	}
}

func TestInspiringPerformanceAdds2ToARecoveryFromTier3(t *testing.T) {
	tt := newTable(t, veteran("inspiring performance"), core("Sam", ""))
	tt.Play("Pat use inspiring performance on Sam", "Sam recover action : 3")
	tt.Said("for 6 points")
}

func TestFrenzyWithEffortEasesOnlyAlliesAttacksOnOneFoe(t *testing.T) {
	tt := newTable(t, able("frenzy"), core("Sam", ""))
	tt.Play("start : 19 18")
	tt.Refuses("Pat use frenzy on Ogre", "needs Effort")
	tt.Play("Pat use frenzy on Ogre effort 1", "Pat attack Ogre with unarmed : 2")
	tt.Want("last.target", 12)
	tt.Want("Pat.pools.intellect.value", 6)
	tt.Reopen()
	tt.Play("next", "Sam attack Ogre with unarmed : 2")
	tt.Want("last.target", 9)
}

func TestBadMedicineWithTwoLevelsKnocksOut(t *testing.T) {
	tt := newTable(t, veteran("bad medicine"))
	tt.Play("Pat use bad medicine on Bandit speed option effort 2 : 9", "Pat attack Bandit with unarmed")
	tt.Want("Bandit.health", 28)
	tt.Want("Pat.pools.speed.value", 3)
}

func TestDrainLifeWithTwoLevelsDoes5AndHealsAModerateWound(t *testing.T) {
	tt := newTable(t, veteran("drain life"), core("Sam", "wounds: {moderate: 1}"))
	tt.Play("Pat use drain life on Bandit on Sam option effort 2 : 9")
	tt.Want("Bandit.health", 25)
	tt.Want("Sam.wounds.moderate.taken", 0)
}

func TestEvilEyeDoes2ForEachLevelAndLastsLongerForOne(t *testing.T) {
	tt := newTable(t, veteran("evil eye"))
	tt.Play("Pat use evil eye on Ogre damage effort 2 option effort 1 : 15")
	tt.Want("Ogre.health", 16)
	tt.Said("until a ten-hour recovery")
}

func TestAnimalShapeBuysAnAssetOnASkill(t *testing.T) {
	tt := newTable(t, able("animal shape"))
	tt.Refuses("Pat use animal shape as small skill stealth", "needs Effort")
	tt.Play("Pat use animal shape as small skill stealth effort 1", "Pat task speed difficulty 3 skill stealth : 9")
	tt.Want("last.target", 6)
}

func TestDataProcessorTrainsASkillMoreForEachLevel(t *testing.T) {
	tt := newTable(t, able("data processor"))
	tt.Refuses("Pat use data processor skill history also physics", "needs Effort")
	tt.Play("Pat use data processor skill history also physics effort 1", "Pat task intellect difficulty 3 skill physics : 9")
	tt.Want("last.target", 6)
}

func TestALongMoveIsFreeWithFleetOfFootAndHindersOneStepWithBurstOfSpeed(t *testing.T) {
	for use, target := range map[string]int{"fleet of foot effort 1": 9, "burst of speed": 12} {
		tt := newTable(t, pat("focus_abilities: [fleet of foot], cyphers: [burst of speed]"))
		tt.Play("start : 19", "Pat use "+use, "Pat move away from Ogre 30", "Pat task might difficulty 3 : 9")
		tt.Want("last.target", target)
	}
}

func TestBleedLastsARoundMoreForEachLevel(t *testing.T) {
	tt := newTable(t, holding("bleed"))
	tt.Play("start : 19", "Pat attack Bandit with unarmed using bleed option effort 1 : 9")
	for _, health := range []int{25, 22, 22} {
		nextRound(tt)
		tt.Want("Bandit.health", health)
	}
}
