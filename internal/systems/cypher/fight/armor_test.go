package fight_test

import "testing"

func TestArmorEasesBlocksAndHindersDodgesByItsWeight(t *testing.T) {
	for i, armor := range []string{"light", "medium", "heavy"} {
		tt := newTable(t, pat("armor: "+armor))
		tt.Play("Ogre attack Pat", "Pat block : 19")
		tt.Want("last.target", []int{12, 9, 6}[i])
		tt.Play("Bandit attack Pat", "Pat dodge : 19")
		tt.Want("last.target", []int{12, 15, 18}[i])
	}
}

func TestArmorThatIsNotFreelyUsedHindersEverySpeedTask(t *testing.T) {
	tt := newTable(t, pat("armor: medium"), core("Sam", "armor: medium, type: Barbarian"))
	tt.Play("Pat task speed difficulty 2 : 9")
	tt.Want("last.target", 12)
	tt.Play("Pat task might difficulty 2 : 9")
	tt.Want("last.target", 6)
	tt.Play("Sam task speed difficulty 2 : 9")
	tt.Want("last.target", 6)
}

func TestArmorCountsOnlyWhileItIsWorn(t *testing.T) {
	tt := newTable(t, pat("armor: chainmail"), core("Sam", ""))
	tt.Play("Pat give chainmail to Sam", "Pat task speed difficulty 2 : 9")
	tt.Want("last.target", 6)
	tt.Refuses("Pat wear chainmail", "possession")
	tt.Play("Sam wear chainmail", "Sam task speed difficulty 2 : 9")
	tt.Want("last.target", 12)
	tt.Play("Sam wear none", "Sam task speed difficulty 2 : 9")
	tt.Want("last.target", 6)
}

func TestDamagedArmorEasesBlocksLessAndHindersDodgesAsMuch(t *testing.T) {
	tt := newTable(t, pat("type: Barbarian, armor: medium"))
	tt.Play("set Pat condition damaged armor", "Bandit attack Pat", "Pat block : 6")
	tt.Want("last.target", 6)
	tt.Play("Bandit attack Pat", "Pat dodge : 15")
	tt.Want("last.target", 15)
}

func TestFineArmorHindersAsALighterKind(t *testing.T) {
	tt := newTable(t, pat("armor: impact cloak"))
	tt.Play("Bandit attack Pat", "Pat dodge : 12")
	tt.Want("last.target", 12)
}
