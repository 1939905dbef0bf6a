package fight_test

import "testing"

// Each volley here ends the round, and so whatever was lasting until the next turn, before Pat answers.
func TestADefenseUsesWhatHeldWhenTheAttackWasMade(t *testing.T) {
	for name, c := range map[string]struct {
		round  []string
		target int
	}{
		"unbalance":      {[]string{"Pat attack Ogre with unarmed : 19", "Pat choose unbalance", "next", "next"}, 12},
		"distract":       {[]string{"Pat distract Ogre", "next", "next"}, 12},
		"draw an attack": {[]string{"Pat draw attack Ogre", "next", "next"}, 21},
	} {
		t.Run(name, func(t *testing.T) {
			tt := newTable(t, pat("xp: 1"), core("Sam", ""))
			tt.Play("start : 18 17")
			tt.Play(c.round...)
			tt.Play("volley Ogre at Pat Bandit at Sam")
			tt.Want("round", 2)
			tt.Play("Pat dodge : 2")
			tt.Want("last.target", c.target)
			tt.Play("Pat reroll : 3")
			tt.Want("last.target", c.target)
		})
	}
}

func TestHelpToDefendOutlastsTheHelpersTurnOnlyForAttacksAlreadyMade(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 17 18", "Sam help Pat skill defending", "next", "next", "volley Ogre at Pat Bandit waits")
	tt.Lacks("Pat.conditions", "defended")
	tt.Play("override Bandit attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
	tt.Play("Pat dodge : 12")
	tt.Want("last.target", 9)
}

func TestWhatIsDoneInALaterTurnIsTooLateForADefense(t *testing.T) {
	for _, line := range []string{"Sam distract Ogre", "Sam help Pat skill defending"} {
		tt := newTable(t, pat(""), core("Sam", ""))
		tt.Play("start : 17 18", "next", "next", "volley Ogre at Pat Bandit waits", line, "Pat dodge : 15")
		tt.Want("last.target", 15)
	}
}

func TestADefenseKeepsWhatHeldWhileItsDieIsAwaited(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("start : 17 18", "Sam distract Ogre", "next", "next", "Ogre attack Pat")
	tt.Begin("Pat dodge :")
	tt.Play("next", "next", ": 12")
	tt.Want("last.target", 12)
}

func TestAnAttackFromUpCloseStaysSoThoughTheFoeWalksAway(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("range Pat Ogre 2", "set Pat condition prone", "start : 2", "Ogre attack Pat", "Ogre move away from Pat 10", "Pat dodge : 18")
	tt.Want("last.target", 18)
}

func TestHelpAndTheGMsModifierStillCountForARollThatIsCalledFor(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("call Pat might difficulty 4", "Sam help Pat", "ease Pat 1", "Pat try : 6")
	tt.Want("last.target", 6)
}

func TestRetaliationFollowsTheAttackThatWasAnsweredLast(t *testing.T) {
	tt := newTable(t, holding("retaliation"))
	tt.Play("Bandit attack Pat", "Ogre attack Pat", "Pat dodge : 18", "Pat use retaliation")
	tt.Want("Bandit.health", 28)
}
