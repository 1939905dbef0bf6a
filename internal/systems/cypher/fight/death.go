package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/game"
)

// excuseTheFallen cancels every prompt that waits for someone who is dead or defeated. The rest of the action goes on
// without them: a fight can start without one initiative roll, for instance.
func (f *Fight) excuseTheFallen() {
	for task := f.askedOfTheFallen(); task != nil; task = f.askedOfTheFallen() {
		f.noteExcused(task.Step)
		task.Step = Step{}
		f.Agenda.Resume(task)
		f.resolve()
	}
}

func (f *Fight) askedOfTheFallen() *agenda.Task[Step] {
	for i := range f.Agenda.Tasks {
		task := &f.Agenda.Tasks[i]
		if actor := task.Step.Action.Actor; task.Ask.Purpose != "" && actor != game.Nobody && f.Who(actor).Down() {
			return task
		}
	}
	return nil
}

// noteExcused keeps a step with the roll that killed its actor, since a reroll may yet undo the death.
func (f *Fight) noteExcused(step Step) {
	c := f.Who(step.Action.Actor)
	if c.Latest == nil || !f.intact(c.Latest) {
		return
	}
	killing := *c.Latest
	killing.Excused = append(slices.Clip(killing.Excused), step)
	c.Latest = &killing
}

// askAgain brings back the steps that a death had ended, each as an action of its own.
func (f *Fight) askAgain(excused []Step) {
	for _, step := range excused {
		f.Agenda.Then(step)
		f.resolve()
		f.Agenda.Begin()
	}
}
