package fight_test

import "testing"

func TestAnEffectTakesThePlaceOfTheExtraDamage(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat attack Bandit with unarmed : 19")
	tt.Want("Bandit.health", 25)
	tt.Refuses("Pat choose stun", "natural 20")
	tt.Play("Pat choose knock back")
	tt.Want("Bandit.health", 28)
	tt.Refuses("Pat choose move past", "already chosen")
}

func TestAnEffectTakesASuccessWithA19Or20(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat attack Bandit with unarmed : 18")
	tt.Refuses("Pat choose knock back", "19 or 20")
	tt.Play("Pat task might difficulty 7 : 20")
	tt.Refuses("Pat choose gain an opening", "success")
}

func TestAMinorEffectHindersAFoeForARound(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat attack Ogre with unarmed : 19", "Pat choose unbalance", "next", "Ogre attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
	tt.Play("next")
	tt.Lacks("Ogre.conditions", "Off Balance")
}

func TestAMajorEffectHindersAFoeForTheFightAndStillRefunds(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat attack Bandit with unarmed effort 1 : 20", "Pat choose impair")
	tt.Want("Pat.pools.speed.value", 10)
	nextRound(tt)
	tt.Play("Pat attack Bandit with unarmed : 3")
	tt.Want("last.target", 3)
	tt.Play("end")
	tt.Lacks("Bandit.conditions", "Impaired")
}

func TestAFoeStunnedByAFirstActionLosesOnlyItsNextAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 2", "Pat act first", "Pat attack Ogre with unarmed : 20", "Pat choose stun", "next")
	tt.Refuses("Ogre attack Pat", "loses this turn")
	tt.Play("next", "next", "next", "Ogre attack Pat")
}

func TestTheFallbackEffectsAreAnAssetOrAnotherAction(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("start : 15", "Pat task might difficulty 2 : 20")
	tt.Refuses("Pat choose stun", "needs a foe")
	tt.Play("Pat choose act again", "Pat task might difficulty 2 : 19", "Pat choose gain an opening")
	nextRound(tt)
	tt.Play("Pat task might difficulty 2 : 3")
	tt.Want("last.target", 3)
}

func TestANatural1InvitesAnIntrusion(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 2 : 1")
	tt.Said("the GM may intrude")
}

func TestA19Or20OnATaskBringsAnEffect(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("Pat task might difficulty 2 : 19", "Pat task might difficulty 2 : 20")
	tt.Said("19: Pat may choose a minor effect")
	tt.Said("20: Pat may choose a major effect")
}
