package fight_test

import "testing"

func TestALevelCosts20IPTimesItselfDoubledForHardSkillsAnd60ForARank(t *testing.T) {
	tt := cast(t, "V | role: nomad, skills: {handgun: 2, autofire: 2}, ip: 500")
	for _, c := range []struct {
		name string
		left int
	}{{"handgun", 440}, {"autofire", 320}, {"nomad", 20}, {"dance", 0}} {
		tt.Play("V improve " + c.name)
		tt.Want("V.ip", c.left)
	}
	tt.Want("V.skills.handgun", 3)
	tt.Refuses("V improve dance", "costs 40")
}

func TestANewRoleOpensOnceTheNewestIsAtRank4(t *testing.T) {
	tt := cast(t, "V | role: nomad, ip: 900")
	tt.Play("V improve fixer", "V improve nomad")
	tt.Want("V.roles", map[string]int{"nomad": 5, "fixer": 1})
	tt.Refuses("V improve media", "rank 4 in Fixer")
}

func TestNothingImprovesPast10(t *testing.T) {
	cast(t, "V | skills: {dance: 10}, ip: 900").Refuses("V improve dance", "as high as it goes")
}
