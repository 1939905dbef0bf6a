// Package agenda runs an action as a series of steps, any of which can stop to wait for a person.
// What is waiting is plain data, so it survives a restart and a simulator can answer it.
package agenda

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
)

// An Agenda is the steps still to be resolved, of any number of actions. S is a game's own step.
//
// A step asks for all of its dice and answers first, and changes the game only once it has them.
// If it has to wait, it is run again from the top later, and given the same faces as before.
type Agenda[S any] struct {
	Tasks []Task[S] `json:"tasks,omitempty"`

	// memory is where Tasks moves back to, once taking tasks off its front has left it no room.
	memory []Task[S]

	dice   game.Dice
	seq    int // of the current command
	moment int
	asked  int // prompts opened in this moment
	action int // the action whose steps are being run

	running   Task[S]
	resolving bool // set while running has been taken out of Tasks to be resolved
	reused    bool // set if running is being reused as the next step; see ThenCopy
	resuming  bool // set while a task that has been resumed is still in Tasks
	from      int  // the index in Tasks that running returns to if it must wait
	then      int  // the index in Tasks for the next step that it adds
	faces     []int
	waits     Ask
}

// A Task is a step with its progress.
type Task[S any] struct {
	Step S `json:"step"`
	// Action tells apart the actions that are under way. Each waits only on its own steps.
	Action int `json:"action"`
	// Together steps, such as everyone's initiative, do not wait on one another.
	Together bool  `json:"together,omitempty"`
	Faces    []int `json:"faces,omitempty"`
	Ask      Ask   `json:"ask,omitzero"`

	resumed bool
	tried   int // the latest command to run it
}

// Bind readies the agenda for one command.
func (a *Agenda[S]) Bind(cmd contract.Command) {
	a.dice = cmd.Dice
	a.seq = cmd.Seq
	a.moment = cmd.Moment
	a.asked = 0
	for i := range a.Tasks { // secret commands share a moment
		if ask := &a.Tasks[i].Ask; ask.Moment == a.moment {
			a.asked = max(a.asked, ask.N)
		}
	}
}

// Begin starts a new action, whose steps are then given to Then and Together.
func (a *Agenda[S]) Begin() {
	a.action = 1
	a.from = len(a.Tasks)
	a.then = len(a.Tasks)
	a.running.Together = false
	for i := range a.Tasks {
		a.action = max(a.action, a.Tasks[i].Action+1)
	}
}

// Then adds a step, to come straight after the current one and whatever that has already added.
func (a *Agenda[S]) Then(step S) { a.add().Step = step }

// Together adds a step that need not wait for the Together steps before it.
func (a *Agenda[S]) Together(step S) {
	task := a.add()
	task.Step = step
	task.Together = true
}

// ThenCopy adds a copy of the current step, as Then would, and returns it for the caller to change. Steps are large, so if the copy
// would run next anyway, the current step is reused in its place.
func (a *Agenda[S]) ThenCopy() *S {
	if !a.reusable() {
		task := a.add()
		task.Step = a.running.Step
		return &task.Step
	}
	a.reused = true
	return &a.running.Step
}

// Start begins an action whose first step the caller resolves at once. It returns that step, to be filled in.
func (a *Agenda[S]) Start() *S {
	a.Begin()
	a.running.restart(a.action)
	a.resolve()
	return &a.running.Step
}

// Reuse makes the current step the next one too, for the caller to resolve at once. If the step has added another, which must
// come first, it returns false and the caller must use Then.
func (a *Agenda[S]) Reuse() bool {
	if !a.reusable() {
		return false
	}
	a.running.restart(a.action)
	a.faces = a.faces[:0]
	return true
}

func (a *Agenda[S]) reusable() bool { return !a.reused && a.then == a.from && !a.running.Together }

// add inserts an empty task at the place for the next follow-up, and returns it to be filled in.
func (a *Agenda[S]) add() *Task[S] {
	task := a.insert(a.then)
	a.then++
	task.restart(a.action)
	return task
}

// insert makes room for a task at an index. What it returns may hold the remains of another.
func (a *Agenda[S]) insert(i int) *Task[S] {
	n := len(a.Tasks)
	if n == cap(a.Tasks) {
		a.memory = slices.Grow(a.memory[:0], n+1)
		a.Tasks = append(a.memory, a.Tasks...)
	}
	a.Tasks = a.Tasks[:n+1]
	if i < n {
		copy(a.Tasks[i+1:], a.Tasks[i:])
	}
	return &a.Tasks[i]
}

// restart clears a task's progress, and leaves its step.
func (t *Task[S]) restart(action int) {
	t.Action = action
	t.Together = false
	t.resumed = false
	if t.Ask.Purpose != "" { // only a task that has waited has the rest
		t.Faces = nil
		t.Ask = Ask{}
		t.tried = 0
	}
}

// Resume goes on with the action of a waiting task, starting with that task.
func (a *Agenda[S]) Resume(task *Task[S]) {
	a.action = task.Action
	task.resumed = true
	a.resuming = true
}

// Next returns the next step that can be resolved, or nil when the action is over or must wait.
// The step is good until the next call.
func (a *Agenda[S]) Next() *S {
	if a.resolving && a.waits.Purpose != "" {
		a.suspend()
	}
	if a.reused {
		a.running.restart(a.action)
	} else if len(a.Tasks) == 0 || !a.takeReady() {
		a.resolving = false
		return nil
	}
	a.resolve()
	return &a.running.Step
}

func (a *Agenda[S]) resolve() {
	a.resolving = true
	a.reused = false
	a.then = a.from
	a.faces = a.faces[:0]
	a.waits.Purpose = ""
}

// Finish ends the action and returns true, if nothing is left for Next to do. Unlike Next, it is small enough to be inlined.
func (a *Agenda[S]) Finish() bool {
	if len(a.Tasks) > 0 || a.reused || a.waits.Purpose != "" {
		return false
	}
	a.resolving = false
	return true
}

// takeReady makes the next task that can be resolved the running one, if there is any.
func (a *Agenda[S]) takeReady() bool {
	if a.from = a.ready(); a.from < 0 {
		return false
	}
	a.running = a.Tasks[a.from]
	a.resuming = false
	if a.from == 0 { // which spares moving the others up
		a.Tasks = a.Tasks[1:]
	} else {
		a.Tasks = append(a.Tasks[:a.from], a.Tasks[a.from+1:]...)
	}
	return true
}

func (a *Agenda[S]) ready() int {
	found := -1
	first := true
	for i := range a.Tasks {
		task := &a.Tasks[i]
		if task.Action != a.action {
			continue
		}
		if task.resumed {
			return i
		}
		// Spare typed faces flow on to the next dice that were asked for.
		unasked := task.Ask.Purpose == "" || task.Ask.Count > 0 && task.tried != a.seq && a.dice.Typed()
		if found < 0 && unasked && (first || task.Together) {
			found = i
		}
		first = false
		if !task.Together || found >= 0 && !a.resuming {
			break
		}
	}
	return found
}

func (a *Agenda[S]) suspend() {
	if a.then != a.from || a.reused {
		panic("agenda: a step added another before it had all its answers")
	}
	task := a.running
	if task.Ask.Purpose == "" || task.resumed || len(a.faces) != len(task.Faces) {
		a.asked++
		task.Ask = a.waits
		task.Ask.Seq = a.seq
		task.Ask.Moment = a.moment
		task.Ask.N = a.asked
	}
	task.Faces = append([]int(nil), a.faces...)
	task.resumed = false
	task.tried = a.seq
	*a.insert(a.from) = task
}

// CopyFrom makes this agenda equal to another, reusing its memory.
func (a *Agenda[S]) CopyFrom(other *Agenda[S]) {
	a.Tasks = append(a.Tasks[:0], other.Tasks...)
	a.resolving = false
	a.reused = false
}

// Has reports whether any step passes a test.
func (a *Agenda[S]) Has(test func(*S) bool) bool {
	return slices.ContainsFunc(a.Tasks, func(task Task[S]) bool { return test(&task.Step) })
}

// Drop removes the waiting steps that pass a test, and returns whom they waited for. Each must be the only step of its action.
func (a *Agenda[S]) Drop(test func(*S) bool) (owners []game.ID) {
	a.Tasks = slices.DeleteFunc(a.Tasks, func(task Task[S]) bool {
		dropped := test(&task.Step)
		if dropped {
			owners = append(owners, task.Ask.Owner)
		}
		return dropped
	})
	return owners
}
