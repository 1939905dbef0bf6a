package fight

import (
	"cmp"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// Call is the GM asking a player character for a task or a defense. The player then says what goes into it.
func (f *Fight) Call(task Action) {
	task.Verb = Try
	f.log.Say(game.Ruling, "The GM calls for %s from %s.", task.Describe(), f.NameOf(task.Actor))
	f.log.Confide(task.Secret, "Difficulty %d", task.Difficulty)
	f.hold(f.Who(task.Actor), &task)
	f.Agenda.Begin()
	f.Agenda.Then(Step{Kind: stepDefense, Action: task})
	f.run()
}

// Describe words what is called for, as in "a Might defense".
func (a *Action) Describe() string {
	if a.Defends {
		return names.A(names.Capital(a.Stat)) + " defense"
	}
	return names.A(cmp.Or(a.Skill, names.Capital(a.Stat))) + " task"
}
