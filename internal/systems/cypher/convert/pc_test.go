package convert_test

import (
	"strings"
	"testing"
)

func TestAClassicCharacterKeepsItsPrintedNumbers(t *testing.T) {
	reading := actor(t, fixture(t, "classic.json", "Tamsin Roake", "Tam"))
	tt := seated(t, reading)
	tt.Want("Tam.sentence", "A Dogged Warden (Warrior) who Keeps the Ford")
	for path, want := range map[string]int{
		"tier": 2, "effort": 2, "xp": 3, "cypher_limit": 3, "pools.might.value": 11, "pools.might.max": 17, "pools.might.edge": 2,
		"pools.speed.max": 12, "wounds.minor.taken": 0, "wounds.moderate.taken": 0, "recoveries.action": 0, "recoveries.hour": 1,
	} {
		tt.Want("Tam."+path, want)
	}
	tt.Want("Tam.skills", map[string]string{
		"defending (dodge)": "trained", "attacking (medium bladed)": "trained", "reading rivers": "specialized", "stealth": "inability",
	})
	tt.Want("Tam.equipment", []string{"Broadsword", "Hunting Knife", "Ferry pole", "Eelskin coat", "Candle", "Candle", "Candle", "Sling stones ×40", "40 shillings"})
	tt.Want("Tam.wearing", "Eelskin coat")
	tt.Want("Tam.cyphers", []string{"Gill draught", "Green flask"})
	tt.Want("Tam.conditions", []string{"Cracked rib"})
	tt.Play("Tam recover hour : 1")
	tt.Said("for 5 points")
	wantRemarks(t, reading.Judged, "no wounds", `"Speed defense" becomes`, "archived", `"River charm"`, `"Eelskin coat" is medium armor`, "40 shillings", "Cracked rib")
	wantRemarks(t, reading.Unread, "GM's notes", "not identified")
	wantRemarks(t, []string{string(reading.File)}, "nine winters", "minor favour, 1/2 repaid", "on the Marches", "Archived, Stealth", "River charm", "for 1d6 hours")
	if file := string(reading.File); reading.Foe || strings.Contains(file, "The heir") || strings.Contains(file, "plague") {
		t.Errorf("a foe, or one that tells the GM's secrets: %s", file)
	}
}

func TestAnAttackCountsNoBonusTwice(t *testing.T) {
	tt := seated(t, actor(t, fixture(t, "classic.json", "Tamsin Roake", "Tam")))
	wantHit(tt, "Tam attack Post with broadsword", 12, 5)    // trained once, and Combat Prowess once
	wantHit(tt, "Tam attack Post with hunting knife", 12, 3) // light once
	tt.Play("Tam attack Post with ferry pole : 18")
	tt.Want("last.target", 18)
	tt.Want("Post.health", 97-9-2)
}

func TestAnUnknownAbilityPaysItsPrintedCost(t *testing.T) {
	tt := seated(t, actor(t, fixture(t, "classic.json", "Tamsin Roake", "Tam")))
	tt.Play("Tam use stand fast")
	tt.Said("Nobody passes you.")
	tt.Want("Tam.pools.might.value", 10)
	tt.Play("set Post armor 3")
	wantHit(tt, `Tam use "Onslaught, mind" on Post`, 15, 2)
	tt.Want("Tam.pools.intellect.value", 7)
}

func TestTheDamageTrackBecomesWounds(t *testing.T) {
	for state, want := range map[string][3]int{"Hale": {}, "Hurt": {1, 0, 0}, "Impaired": {3, 0, 1}, "debilitated": {3, 2, 3}} {
		tt := seated(t, actor(t, fixture(t, "classic.json", "Tamsin Roake", "Tam", "Hale", state)))
		tt.Want("Tam.wounds.moderate.taken", want[0])
		tt.Want("Tam.wounds.major.taken", want[1])
		tt.Want("Tam.hindered", want[2])
		tt.Want("Tam.dead", false)
	}
}

func TestTheOldLayoutIsReadUnderEitherRoot(t *testing.T) {
	for _, root := range []string{`"data"`, `"system"`} {
		reading := actor(t, strings.ReplaceAll(fixture(t, "old.json"), `"data"`, root))
		tt := seated(t, reading)
		for path, want := range map[string]int{
			"tier": 3, "cypher_limit": 4, "pools.might.value": 7, "pools.speed.edge": 1, "pools.intellect.max": 20, "pools.intellect.edge": 3,
			"hindered": 1, "recoveries.action": 1, "recoveries.ten minutes": 0,
		} {
			tt.Want("Pell."+path, want)
		}
		tt.Want("Pell.skills", map[string]string{"initiative": "trained"})
		tt.Want("Pell.equipment", []string{"Spring gun", "Apron", "Oil can", "Oil can", "12 cogs"})
		tt.Play("set Pell moderate wounds 0", "Pell use stop the clock", "set Pell xp 4")
		tt.Want("Pell.pools.intellect.value", 16)
		wantHit(tt, "Pell attack Post with spring gun", 9, 3) // its two steps are those of a light weapon and of the shift
		tt.Refuses("Pell advance effort", "once in each tier")
		wantRemarks(t, reading.Judged, "Impaired", `teen form, so they are kept in the notes and do not count: "Sulking"`)
	}
}

func TestTheCharacterBuildersExportBringsItsWoundTracks(t *testing.T) {
	reading := actor(t, fixture(t, "builder-synthetic.json", "Ansa Brill", "Ansa"))
	tt := seated(t, reading)
	tt.Want("Ansa.sentence", "A Fast Dwarf Barbarian who Fights Unarmed")
	for path, want := range map[string]int{
		"pools.might.max": 15, "pools.speed.max": 13, "wounds.minor.taken": 1, "wounds.minor.max": 6, "wounds.moderate.max": 5, "hindered": 0,
	} {
		tt.Want("Ansa."+path, want)
	}
	tt.Want("Ansa.skills", map[string]string{"initiative": "trained", "outdoor survival": "trained"})
	tt.Want("Ansa.equipment", []string{"Greataxe", "Maul", "Chainmail"})
	tt.Want("Ansa.wearing", "Chainmail")
	wantHit(tt, "Ansa attack Post with greataxe", 15, 7)
	wantRemarks(t, reading.Judged, `"Greataxe" is printed with only its weight's damage`)
	tt.Play("Ansa attack Post with maul : 2")
	tt.Want("last.target", 18)
	wantRemarks(t, []string{string(reading.File)}, `"notes":"Hates boats."`)

	short := actor(t, fixture(t, "builder-synthetic.json", "<p>Major: [--] 0/3</p>", ""))
	wantRemarks(t, short.Unread, "no major wound track")
}

func TestOddValuesAreReportedAndLoseNothingElse(t *testing.T) {
	reading := actor(t, fixture(t, "classic.json", "Tamsin Roake", "Tam", `"tier": 2`, `"tier": 40`, `"xp": 3`, `"xp": "lots"`, `"value": 11`, `"value": 30`,
		`"items": [`, `"items": ["Ab3dEf6hIj9kLm2n", null, {"name": "Kite", "type": "vehicle", "system": {}}, `, "1d6 + 4", "2d8"))
	wantRemarks(t, reading.Judged, "The tier is 40", "Might is 30")
	wantRemarks(t, reading.Unread, `XP is "lots"`, "only their ids", `"Kite"`, `"2d8"`)
	tt := seated(t, reading)
	tt.Want("Tam.pools.might.value", 17)
	tt.Has("Tam.equipment", "Broadsword")
}
