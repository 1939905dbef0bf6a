package convert_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/engine/contract"
)

// row reads cells that are written as "Column=text|Column=text".
func row(text string) contract.Reading {
	var cells []contract.Cell
	for cell := range strings.SplitSeq(text, "|") {
		column, text, _ := strings.Cut(cell, "=")
		cells = append(cells, contract.Cell{Column: column, Text: text})
	}
	return converter.Row(cells)
}

func TestTheTemplatesRowsAreUnderstood(t *testing.T) {
	for i, facts := range []string{
		"HP 35/35; SP 11/11; Handgun 11; Stun Baton: Stun Baton at 9, 2d6; 16 Basic heavy pistol ammo; 1 × Radio",
		"HP 25/25; SP 0/7; MOVE 7; initiative 8; Stealth 12; SMG: Poor SMG at 10, 2d6, 30/30 Basic; Machete: Medium Melee at 10, 2d6",
	} {
		var cells []contract.Cell
		for _, column := range converter.Columns() {
			if column.Examples[i] != "" {
				cells = append(cells, contract.Cell{Column: column.Name, Text: column.Examples[i]})
			}
		}
		s := stand(t, converter.Row(cells))
		if s.want(facts); len(s.Unread) > 0 {
			t.Errorf("row %d leaves %q", i, s.Unread)
		}
	}
}

func TestASkillsColumnIsABaseUnlessItSaysLevel(t *testing.T) {
	s := stand(t, row("Name=Zoë|Reflexes=7|DEX=6|handgun=12|Evasion (level)=3|Brawling=4|Hacking base=9|Stealth=-|SP=7|DS=3|Weapon 1=SMG|Weapon 2=SMG|Gang=Eels"))
	s.want("Handgun 12; Evasion 9; Brawling 4; Hacking 9; SP 7/7; save 3+0; 2 weapons; HP 35/35")
	wantSaid(t, s.Judged, "Brawling 4 is read as a base", "not given count as 5")
	wantSaid(t, s.Unread, "Gang: Eels")
}

func TestARowThatCannotBeReadSaysWhy(t *testing.T) {
	for text, want := range map[string]string{"Name=A|REF=7,5": `REF is "7,5"`, "Name=A|HP=20": "neither STATs nor a Combat Number"} {
		if err := row(text).Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func FuzzRow(f *testing.F) {
	f.Add("Name=A|REF=8 (6)|HP=5/20|Armor=Kevlar 7/11|Weapons=PQ SMG (Drum Magazine) 3d6 x2|Skill Bases=Interface 4, Handgun 3|Gear=Ammo x5, Cybereye (Anti-Dazzle)|Role=Solo")
	f.Add("Name=B|COM#=9|INIT=3|Judo level=2|Weapon 1=Judo 4d6|Cyberware=Skin Weave")
	f.Fuzz(func(t *testing.T, text string) { mustBeSound(t, row(text)) })
}
