package fight_test

import "testing"

func TestTenMinutesClearEveryMinorWound(t *testing.T) {
	tt := newTable(t, pat("wounds: {minor: 3, moderate: 1}"))
	tt.Play("Pat recover ten minutes : 1")
	tt.Want("Pat.wounds.minor.taken", 0)
	tt.Want("Pat.wounds.moderate.taken", 1)
}

func TestAnHourClearsOneModerateWoundOrEveryMinor(t *testing.T) {
	tt := newTable(t, pat("wounds: {minor: 3, moderate: 2}"))
	tt.Play("Pat recover hour : 1")
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.wounds.minor.taken", 3)
	tt.Play("undo", "Pat recover hour minor : 1")
	tt.Want("Pat.wounds.moderate.taken", 2)
	tt.Want("Pat.wounds.minor.taken", 0)
}

func TestTenHoursClearEveryModerateWoundOrKeepOneToClearTheMinor(t *testing.T) {
	tt := newTable(t, pat("wounds: {minor: 2, moderate: 3}"))
	tt.Play("Pat recover ten hours : 1")
	tt.Want("Pat.wounds.moderate.taken", 0)
	tt.Want("Pat.wounds.minor.taken", 2)
	tt.Play("undo", "Pat recover ten hours minor : 1")
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.wounds.minor.taken", 0)
}

func TestTenHoursWithNoModerateWoundClearTheMinor(t *testing.T) {
	tt := newTable(t, pat("wounds: {minor: 2}"))
	tt.Play("Pat recover ten hours : 1")
	tt.Want("Pat.wounds.minor.taken", 0)
}

func TestTenHoursAllowAMightTaskAgainstOneMajorWound(t *testing.T) {
	tt := newTable(t, pat("wounds: {major: 1}"))
	tt.Play("Pat recover ten hours : 1 19")
	tt.Want("last.target", 21)
	tt.Want("Pat.wounds.major.taken", 1)
	tt.Play("Pat recover ten hours effort 1 : 2 18", "Pat restore might 3")
	tt.Want("Pat.wounds.major.taken", 0)
	tt.Refuses("Pat recover ten hours effort 1 : 2", "only ten hours with a major wound")
}

func TestRestAloneHealsButGivesNoPointsAndUsesNoRecovery(t *testing.T) {
	tt := newTable(t, pat("wounds: {moderate: 2}, pools: {might: 1}"))
	tt.Play("Pat rest hour")
	tt.Want("Pat.wounds.moderate.taken", 1)
	tt.Want("Pat.pools.might.value", 1)
	tt.Want("Pat.recoveries.hour", 1)
}
