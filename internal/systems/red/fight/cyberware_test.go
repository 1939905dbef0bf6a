package fight_test

import "testing"

func TestImplantsAddToTheirChecks(t *testing.T) {
	for _, c := range []struct {
		implants, check string
		bonus           int
	}{
		{"cybereye, cybereye, image enhance", "lip reading dv 9", 2},
		{"cybereye, cybereye, image enhance", "perception dv 9 by hearing", 0},
		{"cyberaudio suite, amplified hearing", "perception dv 9 by hearing", 2},
		{"cyberaudio suite, voice stress analyzer", "interrogation dv 9", 2},
		{"toxin binders, toxin binders", "resist torture/drugs dv 9", 2},
		{"audiovox", "acting dv 9", 2},
		{"cyberarm, medscanner", "first aid dv 9", 2},
		{"cyberarm, techscanner", "cybertech dv 9", 2},
		{"neural link, chipware socket, skill chip (dance)", "dance dv 9", 3},
	} {
		wantTotal(t, cast(t, "V | cyberware: ["+c.implants+"]"), "V check "+c.check+" : 5", 11+c.bonus)
	}
}

func TestASkillChipDoesNotAddToABetterLevel(t *testing.T) {
	tt := cast(t, "V | skills: {dance: 4}, cyberware: [neural link, chipware socket, skill chip (dance)]")
	wantTotal(t, tt, "V check dance dv 9 : 5", 15)
}

func TestAPainEditorLiftsOnlyTheSeriousPenalty(t *testing.T) {
	tt := cast(t, "V | hp: 5, gear: [stim], cyberware: [neural link, chipware socket, pain editor]")
	tt.Play("V use stim")
	wantTotal(t, tt, "V check stealth dv 9 : 5", 11)
	tt.Play("set V hp 0")
	wantTotal(t, tt, "V check stealth dv 9 : 5", 7)
}

func TestSpeedwareAddsToInitiative(t *testing.T) {
	tt := cast(t, "V | cyberware: [neural link, sandevistan]", "H | cyberware: [neural link, kerenzikov]", "K ref=7")
	tt.Play("V use sandevistan", "start : 5 5 5")
	tt.Want("order", []string{"V", "H", "K"})
	tt.Refuses("V use sandevistan", "again yet")
}

func TestGraftsRaiseBODYTo10AndAFrameSetsIt(t *testing.T) {
	const grafts = "cyberware: [grafted muscle and bone lace, grafted muscle and bone lace"
	tt := cast(t, "V body=7 | "+grafts+"]", "H body=7 | "+grafts+", linear frame beta]")
	tt.Want("V.stats.body", 10)
	tt.Want("V.max_hp", 50)
	tt.Want("H.stats.body", 14)
	tt.Want("H.max_hp", 60)
}

func TestACyberarmBrawlsForAtLeast2d6AndWolversFor3d6(t *testing.T) {
	tt := cast(t, "V body=3 | cyberware: [cyberarm, wolvers]", "H")
	tt.Play("V attack H with brawling : 9 2 1 1", "V attack H with wolvers : 9 2 1 1 1")
	tt.Want("H.hp", 35)
}

func TestSkinArmorMendsAndAntibodiesDoubleHealing(t *testing.T) {
	tt := cast(t, "V | cyberware: [skin weave, enhanced antibodies]")
	tt.Repeat(2, "V suffer 15 damage")
	tt.Play("V stabilize V : 5", "rest 1 day")
	tt.Want("V.hp", 40-8-9+12)
	tt.Want("V.sp.body", 6)
}

func TestSkateFeetRun6MetresFarther(t *testing.T) {
	tt := onMap(t, "V", "V | cyberware: [cyberleg, cyberleg, skate foot]")
	tt.Play("start : 5", "V move 6,0")
	tt.Refuses("V run 16,0", "go less far")
	tt.Play("V run 15,0")
}
