package fight_test

import "testing"

func TestHelpIsOneAssetOrTwoFromTheTrained(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	for help, target := range map[string]int{"Sam help Pat": 9, "Sam help Pat skill athletics": 6, "Bandit help Pat": 9, "Ogre help Pat": 6} {
		tt.Play(help, "Pat task might difficulty 4 : 10")
		tt.Want("last.target", target)
		tt.Play("Pat task might difficulty 4 : 10")
		tt.Want("last.target", 12)
	}
}

func TestHelpersDoNotAddUpOrPassTheAssetCap(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("Sam help Pat", "Bandit help Pat", "Pat task might difficulty 4 : 10")
	tt.Want("last.target", 9)
	tt.Play("Sam help Pat skill athletics", "Bandit help Pat", "Pat task might difficulty 4 : 10")
	tt.Want("last.target", 6)
	tt.Play("Sam help Pat skill athletics", "Pat task might difficulty 4 assets 2 : 10")
	tt.Want("last.target", 6)
}

func TestAnInabilityIsNoHelp(t *testing.T) {
	tt := newTable(t, pat(""), "{name: Sam, skills: [athletics, healing, stealth], inability: persuasion}")
	tt.Refuses("Sam help Pat skill persuasion", "inability")
	tt.Refuses("Sam help Sam", "someone else")
}

func TestHelpOnDefenseCoversEveryDefenseUntilTheHelpersTurn(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 16 20", "Sam help Pat skill defending", "next", "Pat task might difficulty 3 : 10")
	tt.Want("last.target", 9)
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 20")
	tt.Want("last.target", 12)
	tt.Play("next", "Bandit attack Pat", "Pat block : 20")
	tt.Want("last.target", 6)
	tt.Play("next")
	tt.Lacks("Pat.conditions", "Defended")
}

func TestAComplementaryTaskGivesAnAssetIfItSucceeds(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("Sam task intellect difficulty 2 helping Pat : 5", "Pat task might difficulty 4 : 10")
	tt.Want("last.target", 12)
	tt.Play("Sam task intellect difficulty 2 helping Pat : 6", "Pat task might difficulty 4 : 10")
	tt.Want("last.target", 9)
}

func TestADistractedFoesAttacksAreHinderedButNotItsDefense(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 16 20", "Sam distract Ogre", "next", "Pat attack Ogre with unarmed : 2")
	tt.Want("last.target", 12)
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 20")
	tt.Want("last.target", 12)
	tt.Play("next", "next")
	tt.Lacks("Ogre.conditions", "Distracted")
}

func TestAGuardsDefenseIsEasedUntilTheirNextAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 20", "Pat guard")
	nextRound(tt)
	tt.Play("next", "Ogre attack Pat", "Pat dodge : 20")
	tt.Want("last.target", 12)
	tt.Play("next", "Bandit guard", "next", "Pat attack Bandit with unarmed : 2")
	tt.Want("last.target", 9)
	tt.Lacks("Pat.conditions", "Guarding")
}

func TestTakingTheAttackIsAHitAndAMinorWoundOnceARound(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Refuses("Sam intercept Pat", "no attack")
	tt.Play("start : 16 20", "next", "next", "Ogre attack Pat", "Sam intercept Pat")
	tt.Want("Sam.wounds.major.taken", 1)
	tt.Want("Sam.wounds.minor.taken", 1)
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Refuses("Pat dodge", "not been asked")
	tt.Play("next", "Bandit attack Pat")
	tt.Refuses("Sam intercept Pat", "already")
}

func TestTakeOneForTheTeamStopsAttacksUpToLevel4(t *testing.T) {
	for foe, minor := range map[string]int{"Bandit": 0, "Ogre": 1} {
		tt := newTable(t, holding("take one for the team"), core("Sam", ""))
		tt.Play(foe+" attack Sam", "Pat intercept Sam using take one for the team")
		tt.Want("Pat.wounds.minor.taken", minor)
	}
}

func TestMotivatedAidCanFollowTheRollThatWasHelped(t *testing.T) {
	tt := newTable(t, holding("motivated aid"), core("Sam", ""))
	tt.Play("Sam task might difficulty 5 : 6")
	tt.Refuses("Pat react with motivated aid for Sam", "not helping")
	tt.Play("Pat help Sam", "Sam task might difficulty 5 : 6", "Pat react with motivated aid for Sam")
	tt.Want("last.target", 6)
	tt.Lacks("Pat.cyphers", "motivated aid")
}

func TestLightingAFireLetsALastActionBeTakenInTheUsualTurn(t *testing.T) {
	tt := newTable(t, able("lighting a fire under them"), core("Sam", "weapons: [greataxe]"))
	tt.Play("start : 18 19")
	tt.Refuses("Sam attack Bandit with greataxe : 12", "Last action")
	tt.Play("next", "Pat act last", "next", "next", "Pat use lighting a fire under them on Sam", "next", "Sam attack Bandit with greataxe : 12")
	tt.Want("Bandit.health", 24)
}
