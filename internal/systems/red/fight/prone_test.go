package fight_test

import "testing"

func TestTheProneMustGetUpBeforeMoving(t *testing.T) {
	tt := onMap(t, "V", "V")
	tt.Play("start : 5", "V drop prone")
	tt.Refuses("V move 1,0", "prone")
	tt.Play("V get up", "V move 1,0")
	tt.Refuses("V check perception dv 9 : 5", "no Action left")
}
