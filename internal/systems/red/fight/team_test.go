package fight_test

import "testing"

func TestNobodyIsLetGoWhileAHiringWaitsForItsDie(t *testing.T) {
	tt := cast(t, "E | role: exec, rank: 5")
	tt.Play("E hire staff bodyguard named Brick : 3")
	tt.Begin("E hire staff driver :")
	tt.Refuses("E let go Brick", "still waiting")
}

func TestADeadMemberIsNotCalledInAgain(t *testing.T) {
	tt := cast(t, "E | role: exec, rank: 3, money: 200")
	tt.Play("E hire staff bodyguard named Brick : 3", "E call in Brick", "set Brick hp 0", "start : 1 10 10")
	tt.Said("fails the Death Save")
	tt.Play("end", "remove Brick")
	tt.Refuses("E call in Brick", "Brick is dead")

	tt.Play("undo", "set Brick hp 5", "remove Brick", "E call in Brick")
	tt.Said("Joining the scene: Brick")
}

func TestAFoeWhoSharesAMembersNameDiesAlone(t *testing.T) {
	tt := cast(t, "E | role: exec, rank: 3, money: 200")
	tt.Play("E hire staff bodyguard named Brick : 3", "foe Brick combat 10 hp 30", "set Brick hp 0", "start : 1 10 10")
	tt.Said("fails the Death Save")
	tt.Play("end", "remove Brick", "E call in Brick")
	tt.Said("Joining the scene: Brick")
}
