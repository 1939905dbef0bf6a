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

func TestMotivatedAidCanFollowTheRollThatWasHelped(t *testing.T) {
	tt := newTable(t, holding("motivated aid"), core("Sam", ""))
	tt.Play("Sam task might difficulty 5 : 6")
	tt.Refuses("Pat react with motivated aid for Sam", "not helping")
	tt.Play("Pat help Sam", "Sam task might difficulty 5 : 6", "Pat react with motivated aid for Sam")
	tt.Want("last.target", 6)
	tt.Lacks("Pat.cyphers", "motivated aid")
}
