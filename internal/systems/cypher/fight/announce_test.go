package fight_test

import "testing"

func TestTheLogSaysWhatHappened(t *testing.T) {
	const task = "Pat task might difficulty 3 "
	for _, c := range []struct {
		pat   string
		lines []string
		want  string
	}{
		{"wounds: {major: 1}", []string{task + ": 9"}, "hindered 1 (wounds 1): needs 12"},
		{"wounds: {major: 2}", []string{task + "effort 1 : 9"}, "hindered 1 (wounds 2 − Effort 1): needs 12"},
		{"wounds: {major: 1}", []string{task + "effort 1 : 9"}, "neither eased nor hindered (Effort 1 − wounds 1): needs 9"},
		{"wounds: {major: 1}", []string{task + `ease 2 "a lever" : 9`}, "eased 1 (a lever 2 − wounds 1): needs 6"},
		{"", []string{task + ": 19"}, "Pat may choose a minor effect\n"},
		{"", []string{"Pat attack Bandit with unarmed : 19"}, "Pat may choose a minor effect, in place of any extra damage"},
		{"xp: 1", []string{task + ": 2", "Pat reroll : 9"}, "Pat takes a reroll."},
		{"type: Mage, edge: intellect", []string{"Pat use mage armor"}, "Pat spends no Intellect."},
		{"type: Cleric, wounds: {minor: 1, moderate: 1}", []string{"Pat use healing hand"}, "2 of 5 minor wounds\n  Pat's moderate wounds: 1 → 0"},
		{"equipment: [shield]", []string{"Bandit attack Pat", "Pat block with shield : 15"}, "shield takes a moderate wound.\n  1 of its 2 moderate wounds"},
	} {
		tt := newTable(t, pat(c.pat))
		tt.Play(c.lines...)
		tt.Said(c.want)
	}
}
