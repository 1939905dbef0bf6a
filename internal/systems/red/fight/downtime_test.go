package fight_test

import (
	"testing"

	"github.com/referee-rpg/referee/internal/table"
)

const tinker = "T tech=8 | role: tech, rank: 4, money: 2000, specialties: {fabrication: 4, upgrade: 4}, skills: {weaponstech: 4, basic tech: 4, cybertech: 4}, " +
	"armor: kevlar, weapons: [very heavy pistol]"

func TestAHustlePaysByRoleAndRankAndTakesTheWeek(t *testing.T) {
	tt := cast(t, "S | role: solo, rank: 4, hp: 20, conditions: [stabilized]", "Q | role: media, rank: 5, other_roles: {fixer: 10}", "N |")
	tt.Play("S hustle : 2", "Q hustle as fixer : 4")
	tt.Want("S.money", 200)
	tt.Want("Q.money", 300)
	tt.Refuses("S hustle", "at work")
	tt.Refuses("N hustle", "no role")
	tt.Play("rest 8 days", "Q hustle : 6")
	tt.Want("S.hp", 26)
	tt.Want("Q.money", 800)
}

func TestTheWeekCarriesOutEveryPlanAtOnce(t *testing.T) {
	tt := cast(t, tinker, "S | role: solo, rank: 4", "H | hp: 10, conditions: [stabilized]", "C | money: 500, humanity: 30")
	solo := tt.Seat("S")
	tt.Play("downtime", "T plan make heavy pistol", "H plan heal", "C plan therapy standard", "new scene Docks", "C go to Docks", "scene Scene 1")
	tt.PlayAs(solo, "S plan heal", "S plan hustle")
	tt.RefusesAs(solo, "pass the week", "GM")
	tt.Shows(table.GM, "Make something: Heavy Pistol")
	tt.Want("S.money", 0)
	tt.Play("pass the week : 5 2 3 4")
	tt.Want("T.money", 1950)
	tt.Want("T.weapons.heavy_pistol.loaded", 8)
	tt.Want("S.money", 200)
	tt.Want("H.hp", 40)
	tt.Play("scene Docks")
	tt.Want("C.humanity", 37)
	tt.Play("undo")
	tt.Want("C.humanity", 30)
}

func TestAPlanThatCanNoLongerBePaidForFallsThrough(t *testing.T) {
	tt := cast(t, "C | money: 500, humanity: 30")
	tt.Play("C plan therapy standard", "C pay 100", "pass the week")
	tt.Said("falls through")
	tt.Want("C.money", 400)
}

func TestAPlanFollowsWorkThatEndsWithinTheWeek(t *testing.T) {
	tt := cast(t, tinker)
	tt.Play("T upgrade body armor with more sp : 2") // which takes 6 hours
	tt.Refuses("T hustle", "at work")
	tt.Play("T plan hustle", "pass the week : 3")
	tt.Said("T hustles")
	tt.Refuses("T hustle", "6 hours")

	tt.Play("rest 1 day", "T hustle : 3")
	tt.Refuses("T plan hustle", "at work")
}

func TestTheWeekWaitsForRealDice(t *testing.T) {
	tt := cast(t, "S | role: solo, rank: 4")
	tt.Play("S plan hustle")
	tt.Begin("pass the week :")
	tt.Refuses("pass the week", "hustle")
	tt.Play("roll : 3")
	tt.Said("until day 8")
	tt.Want("S.money", 200)
}

func TestTheMonthChargesFoodThenRentThenDebt(t *testing.T) {
	tt := cast(t, "S | money: 1500, debt: 500", "Q | money: 700", "V | role: exec, rank: 8, money: 2000", "F | combat_number: 8, money: 150")
	tt.Refuses("S housing corporate conapt", "employer")
	tt.Play("new scene Docks", "V go to Docks", "end of month")
	tt.Want("V.money", 1400)
	tt.Play("scene Scene 1")
	tt.Want("S.money", 0)
	tt.Want("Q.money", 600)
	tt.Want("F.money", 150)
	tt.Has("Q.conditions", "evicted")
	tt.Refuses("Q pay bills", "1000")
	tt.Play("Q housing cube hotel", "Q pay bills")
	tt.Want("Q.money", 100)
	tt.Lacks("Q.conditions", "evicted")
}

func TestAFailedMakingCostsHalfTheTimeAndNoMaterials(t *testing.T) {
	tt := cast(t, tinker, "N |")
	tt.Refuses("N make shotgun", "Fabrication")
	tt.Play("T make shotgun : 5", "rest 3 days")
	tt.Want("T.money", 2000)
	tt.Refuses("T make shotgun", "at work")
	tt.Play("rest 1 day", "T make shotgun : 6")
	tt.Want("T.money", 1900)
	tt.Want("T.weapons.shotgun.loaded", 4)
}

func TestEachThingTakesOneUpgrade(t *testing.T) {
	tt := cast(t, tinker)
	tt.Refuses("T upgrade body armor with another slot", "only with more sp or quick repair")
	tt.Play("T upgrade body armor with more sp : 2", "rest 1 day", "T upgrade very heavy pistol with excellence : 2", "rest 1 day")
	tt.Want("T.sp.body", 8)
	tt.Want("T.money", 1850)
	tt.Refuses("T upgrade body armor with quick repair", "choose head armor")
	tt.Refuses("T upgrade very heavy pistol with another slot", "choose head armor")
	tt.Play("T sell very heavy pistol")
	tt.Want("T.money", 1850+250)
}

func TestGentleCyberwareCostsADieLess(t *testing.T) {
	tt := cast(t, tinker)
	tt.Play("T make neural link : 6", "rest 7 days", `T upgrade "Neural Link (not installed)" with gentleness : 6`, "T install neural link (gentle) : 4")
	tt.Want("T.humanity", 56)
}

func TestBackupComesByRankAndOneTierBetterOnASix(t *testing.T) {
	tt := cast(t, "L | role: lawman, rank: 4", "M | role: lawman, rank: 10")
	tt.Refuses("L meet backup", "call for it")
	tt.Play("L call backup : 4 6", "M call backup : 9 6")
	tt.Refuses("L meet backup", "on its way")
	tt.Play("wait 1 minute", "L meet backup", "M meet backup")
	tt.Want("Response Trooper 2.side", "all")
	tt.Want("Federal Agent 4.max_hp", 50)
	tt.Refuses("L meet backup", "call for it")
}

func TestAnExecRunsATeamWhoseLoyaltyChanges(t *testing.T) {
	tt := cast(t, "E | role: exec, rank: 3, money: 200")
	exec := tt.Seat("E")
	tt.PlayAs(exec, "E hire staff bodyguard named Brick : 3", "E call in Brick", "Brick check brawling dv 9 : 5", "E command Brick : 3")
	tt.Want("last.success", true)
	tt.Refuses("E hire staff driver", "room for 1")
	tt.Play("new session", "E command Brick : 3")
	tt.Want("last.success", false)
	tt.Play("loyalty E Brick 12", "new session")
	tt.Said("from 15 to 10")
	tt.Play("E let go Brick", "E hire staff driver")
	tt.Said("at Loyalty 1")
	tt.Want("E.money", 0)
}
