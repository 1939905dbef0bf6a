package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/tabletest"
)

const brawler = "genre: dungeon fantasy, focus: Fights Unarmed, focus_abilities: [Brawler, Resilience], "

// seasoned is a table where Pat has XP to spare.
func seasoned(t *testing.T, more string) *tabletest.Table {
	t.Helper()
	return newTable(t, pat("xp: 400, "+more))
}

func nextTier(tt *tabletest.Table) {
	tt.Play("Pat advance edge might", "Pat advance pools might 1 speed 3", "Pat advance recovery", "Pat advance effort")
}

func TestAnAdvancementCostsFourXP(t *testing.T) {
	tt := newTable(t, pat("xp: 7"))
	tt.Play("Pat advance effort")
	tt.Want("Pat.xp", 3)
	tt.Refuses("Pat advance edge might", "costs 4 XP")
}

func TestFourDifferentAdvancementsMakeATier(t *testing.T) {
	tt := seasoned(t, "")
	nextTier(tt)
	for path, want := range map[string]int{"tier": 2, "effort": 2, "pools.might.edge": 1, "pools.speed.max": 13, "pools.speed.value": 13} {
		tt.Want("Pat."+path, want)
	}
	tt.Play("Pat advance effort")
	tt.Refuses("Pat advance effort", "once in each tier")
	tt.Refuses("Pat advance pools might 3", "exactly")
}

func TestOneAdvancementInATierCanBeSwapped(t *testing.T) {
	tt := seasoned(t, "weapons: [maul]")
	tt.Play("Pat advance weapons", "Pat attack Bandit with maul : 9")
	tt.Want("last.target", 9)
	tt.Refuses("Pat advance armor", "only one")
}

func TestImprovedRecoveriesRestoreTwoMore(t *testing.T) {
	tt := seasoned(t, "")
	tt.Play("Pat advance recovery", "Pat recover action : 1")
	tt.Said("4 points")
}

func TestEffortStopsAtSixAndTiersGoOn(t *testing.T) {
	tt := seasoned(t, "")
	for range 5 {
		nextTier(tt)
	}
	tt.Refuses("Pat advance effort", "the most Effort")
	tt.Play("Pat advance edge might", "Pat advance pools might 4", "Pat advance recovery", "Pat advance skill riding")
	tt.Want("Pat.tier", 7)
}

func TestSkillsWaitForTheirTiers(t *testing.T) {
	tt := seasoned(t, "genre: dungeon fantasy")
	tt.Refuses("Pat advance skill athletics", "takes tier 2")
	tt.Refuses("Pat advance skill defending dodge", "takes tier 2")
	tt.Refuses("Pat advance skill hacking", "not a skill of")
	tt.Play("set Pat tier 3", "Pat advance skill athletics")
	tt.Want("Pat.skills.athletics", "specialized")
}

func TestCombatSkillsAreLearnedOneKindAtATime(t *testing.T) {
	tt := seasoned(t, "tier: 2")
	tt.Refuses("Pat advance skill defending", "one kind at a time")
	tt.Play("Pat advance skill defending dodge", "Bandit attack Pat", "Pat dodge : 10")
	tt.Want("last.target", 6)
	tt.Play("Bandit attack Pat", "Pat block : 10")
	tt.Want("last.target", 9)
}

func TestAnExpertCombatantSpecializesEarlyInOneKindOfWeapon(t *testing.T) {
	tt := seasoned(t, "tier: 2, type: Fighter, weapon_training: medium bladed, weapons: [saber, mace]")
	tt.Play("Pat advance skill attacking medium bladed", "Pat attack Ogre with saber : 10")
	tt.Want("last.target", 9)
	tt.Play("Pat attack Ogre with mace : 10")
	tt.Want("last.target", 15)
}

func TestOnlyAnAbilityOpensExpertise(t *testing.T) {
	const step = "{kind: skill, skill: stealth}, {kind: effort}, {kind: recovery}, {kind: edge, edge: might}"
	tt := newTable(t, pat("xp: 4, tier: 5, type: Rogue, advances: ["+step+"]"), core("Sam", "xp: 4, tier: 5, descriptor: Stealthy, descriptor_skill: stealth, advances: ["+step+"]"))
	tt.Play("Pat advance skill stealth")
	tt.Want("Pat.skills.stealth", "expert")
	tt.Refuses("Sam advance skill stealth", "an ability")
}

func TestATierBringsAFreeFocusAbilityAlongTheTree(t *testing.T) {
	tt := seasoned(t, brawler)
	nextTier(tt)
	tt.Refuses("Pat advance focus high and low", "comes after No Need for Weapons")
	tt.Refuses("Pat advance focus throw", "takes tier 3")
	tt.Refuses("Pat advance focus resilience", "cannot be repeated")
	tt.Play("Pat advance focus no need for weapons")
	tt.Want("Pat.xp", 384)
	tt.Play("Pat advance focus high and low")
	tt.Want("Pat.xp", 380)
}

func TestOnlyTheGMAllowsAnAbilityOffTheChart(t *testing.T) {
	tt := seasoned(t, brawler)
	tt.Refuses("Pat advance focus push", "not an ability of Fights Unarmed")
	tt.RefusesAs(tt.Seat("Pat"), "Pat advance focus push anyway", "GM")
	tt.Play("Pat advance focus push anyway")
	tt.Has("Pat.abilities", "Push")
}

func TestGenreAbilitiesComeAtTiersThreeAndSixAndCopiesStack(t *testing.T) {
	tt := seasoned(t, brawler)
	tt.Refuses("Pat advance genre cypher use", "takes tier 3")
	tt.Play("set Pat tier 3")
	tt.Refuses("Pat advance genre spin attack", "takes tier 6")
	tt.Play("Pat advance genre cypher use", "set Pat tier 6", "Pat advance genre spin attack", "set Pat tier 9", "Pat advance genre cypher use")
	tt.Want("Pat.xp", 400)
	tt.Want("Pat.cypher_limit", 4)
	tt.Play("Pat advance genre snipe replacing cypher use")
	tt.Want("Pat.cypher_limit", 3)
	tt.Refuses("Pat advance genre fury replacing snipe", "once")
}

func TestARealPersonGainsASkillAtTierThree(t *testing.T) {
	tt := seasoned(t, "genre: real world, tier: 3")
	tt.Play("Pat advance skill driving", "Pat advance skill riding")
	tt.Want("Pat.xp", 396)
}
