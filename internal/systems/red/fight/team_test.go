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

func TestATeamMemberInAnotherSceneCannotBeCalledInAgain(t *testing.T) {
	for split, bricksScene := range map[string]string{"E go to Roof": "Scene 1", "Brick go to Roof": "Roof"} {
		tt := cast(t, "E | role: exec, rank: 3, money: 200")
		exec := tt.Seat("E")
		tt.PlayAs(exec, "E hire staff bodyguard named Brick : 3", "E call in Brick")
		tt.Play("new scene Roof", "scene Scene 1", split)
		tt.RefusesAs(exec, "E call in Brick", "in another scene")
		tt.Play("scene "+bricksScene, "foe Thug combat 10 hp 30", "set Brick hp 0", "start : 10 1 10")
		tt.Said("fails the Death Save")
		tt.Play("end")
		tt.RefusesAs(exec, "E call in Brick", "in another scene")
		tt.Play("party go to Roof", "scene Roof", "remove Brick")
		tt.RefusesAs(exec, "E call in Brick", "is dead")
		tt.PlayAs(exec, "E let go Brick", "E hire staff driver named Brick", "E call in Brick")
	}
}

func TestATeamThatTravelsTogetherIsNotApart(t *testing.T) {
	tt := cast(t, "E | role: exec, rank: 3")
	exec := tt.Seat("E")
	tt.PlayAs(exec, "E hire staff bodyguard named Brick : 3", "E call in Brick")
	tt.Play("new scene Roof", "party go to Roof", "remove Brick")
	tt.PlayAs(exec, "E call in Brick")
	tt.Play("E go to Scene 1", "remove Brick", "scene Scene 1", "override E call in Brick", "remove Brick")
	tt.PlayAs(exec, "E call in Brick")
}
