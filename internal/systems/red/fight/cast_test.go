package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// cast seats people within reach of each other, with no map. Each is written "NAME STAT=N ... | more of
// the file". STATs are 6 unless given, which makes 40 HP, 12 m of movement and 2d6 of brawling.
func cast(t *testing.T, people ...string) *tabletest.Table {
	t.Helper()
	return onMap(t, "", people...)
}

// onMap is cast on a drawn map, where # is a Wall of 25 HP and + a Door of 5. Names are one letter.
func onMap(t *testing.T, picture string, people ...string) *tabletest.Table {
	t.Helper()
	var cover []string
	text, squares := "system: red\n", map[string]string{}
	for y, row := range strings.Split(strings.TrimSpace(picture), "\n") {
		for x, mark := range strings.Fields(row) {
			at := fmt.Sprintf("at: [%d, %d], ", x, y)
			switch mark {
			case "#":
				cover = append(cover, "{"+at+"name: Wall, material: thick concrete}")
			case "+":
				cover = append(cover, "{"+at+"name: Door, material: thin wood}")
			default:
				squares[mark] = at
			}
		}
	}
	if picture != "" {
		text += "size: [20, 20]\ncover: [" + strings.Join(cover, ", ") + "]\n"
	}
	text += "sides:\n  all:\n"
	for _, person := range people {
		head, more, _ := strings.Cut(person, "|")
		words := strings.Fields(head)
		text += fmt.Sprintf("    - {name: %s, %sveteran: true, stats: {%s}, %s}\n", words[0], squares[words[0]], stats(words[1:]), more)
	}
	return tabletest.New(t, red.System, text)
}

func stats(given []string) string {
	var all []string
	for stat := range strings.FieldsSeq("int ref dex tech cool will luck move body emp") {
		value := "6"
		for _, word := range given {
			if n, ok := strings.CutPrefix(word, stat+"="); ok {
				value = n
			}
		}
		all = append(all, stat+": "+value)
	}
	return strings.Join(all, ", ")
}

// core switches a table to the full game's rules.
func core(tt *tabletest.Table) *tabletest.Table {
	tt.Play("rules core")
	return tt
}

// armed is V, who adds 10 to the die with any weapon.
func armed(weapons string) string {
	return "V | skills: {handgun: 4, shoulder arms: 4, autofire: 4, heavy weapons: 4, archery: 4, melee weapon: 4, athletics: 4, brawling: 4}, " +
		"weapons: [" + weapons + "]"
}

// archer is V with a bow, and one arrow of a special type.
func archer(rounds string) string {
	return armed("{type: bow, ammo: "+rounds+"}") + ", ammo: [{for: arrow, type: " + rounds + ", count: 1}]"
}

// armored is H, in SP 11 from head to foot.
const armored = "H | armor: light armorjack"

// wantTotal plays a line, and wants its check to come to a total.
func wantTotal(t *testing.T, tt *tabletest.Table, line string, total int) {
	t.Helper()
	tt.Play(line)
	tt.Want("last.total", total)
}
