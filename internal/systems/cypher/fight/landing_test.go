package fight_test

import "testing"

func TestDirtyTrickIsHinderedOnReuseInAFight(t *testing.T) {
	tt := newTable(t, able("dirty trick"))
	tt.Play("start : 19", "Pat use dirty trick on Bandit : 2", "Pat use dirty trick on Bandit : 2")
	tt.Want("last.target", 12)
	tt.Play("end", "start : 19", "Pat use dirty trick on Bandit : 2")
	tt.Want("last.target", 9)
}

func TestIgniteBurnsAnObjectFor5ARound(t *testing.T) {
	tt := newTable(t, holding("ignite"))
	tt.Play("object Door level 4", "start : 19", "Pat use ignite on Door")
	nextRound(tt)
	tt.Said("Door is damaged")
}

func TestSlipperyHindersAFoesSpeedTasks(t *testing.T) {
	tt := newTable(t, holding("slippery"))
	tt.Play("Pat use slippery on Bandit and Ogre", "Pat task speed against Ogre : 9")
	tt.Want("last.target", 12)
}

func TestTraumaticAmnesiaHindersRecallByTwoSteps(t *testing.T) {
	tt := newTable(t, holding("traumatic amnesia"))
	tt.Play("Pat use traumatic amnesia on Bandit : 9", "Pat task intellect against Bandit using traumatic amnesia : 9")
	tt.Want("last.target", 3)
}

func TestInspireAggressionDoesTheLevelOfAFoeUpTo4(t *testing.T) {
	tt := newTable(t, holding("inspire aggression, inspire aggression"))
	tt.Play("Pat use inspire aggression on Bandit and Ogre", "Pat use inspire aggression on Ogre and Bandit")
	tt.Want("Ogre.health", 19)
	tt.Want("Bandit.health", 30)
}

func TestRestrainIsHinderedFromLevel5AndStopsAttacks(t *testing.T) {
	tt := newTable(t, holding("restrain"))
	tt.Play("start : 19", "Pat attack Ogre with unarmed : 12", "Pat use restrain on Ogre speed : 18")
	tt.Want("last.target", 18)
	tt.Play("next")
	tt.Refuses("Ogre attack Pat", "kept from attacking")
}

func TestOffensiveObjectBreakDoes1FromLevel5(t *testing.T) {
	tt := newTable(t, holding("offensive object break, offensive object break"))
	tt.Play("npc Giant level 5", "Pat use offensive object break on Bandit", "Pat use offensive object break on Giant")
	tt.Want("Bandit.health", 26)
	tt.Want("Giant.health", 14)
}

func TestARiskyAttackLetsTheGMIntrudeOn1To3(t *testing.T) {
	tt := newTable(t, armed("gut ripper", "dagger"))
	tt.Play("Pat attack Bandit with dagger using gut ripper as deep cut : 3")
	tt.Said("the GM may intrude on 1 to 3")
}
