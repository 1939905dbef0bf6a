// Package agenda runs an action as a series of steps, any of which can stop to wait for a person.
// What is waiting is plain data, so it survives a restart and a simulator can answer it.
package agenda

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// An Agenda is the steps still to be resolved, of any number of actions. S is a game's own step.
//
// A step asks for all of its dice and answers first, and changes the game only once it has them.
// If it has to wait, it is run again from the top later, and given the same faces as before.
type Agenda[S any] struct {
	Tasks []Task[S] `json:"tasks,omitempty"`

	dice   game.Dice
	seq    int // of the current command
	asked  int // prompts opened by it
	action int // the only one that it advances

	running  Task[S]
	resolves bool // running is out of Tasks, being resolved
	from     int  // where running goes back if it waits
	then     int  // where its next follow-up goes
	faces    []int
	waits    Ask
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

// Attend readies the agenda for one command.
func (a *Agenda[S]) Attend(dice game.Dice, seq int) { a.dice, a.seq, a.asked = dice, seq, 0 }

// Begin starts a new action, whose steps are then given to Then and Together.
func (a *Agenda[S]) Begin() {
	a.action, a.then = 1, len(a.Tasks)
	for i := range a.Tasks {
		a.action = max(a.action, a.Tasks[i].Action+1)
	}
}

// Then adds a step, to come straight after the current one and whatever that has already added.
func (a *Agenda[S]) Then(step S) { a.add(Task[S]{Step: step, Action: a.action}) }

// Together adds a step that need not wait for the Together steps before it.
func (a *Agenda[S]) Together(step S) { a.add(Task[S]{Step: step, Action: a.action, Together: true}) }

func (a *Agenda[S]) add(task Task[S]) {
	a.Tasks = slices.Insert(a.Tasks, a.then, task)
	a.then++
}

// Resume goes on with the action of a waiting task, starting with that task.
func (a *Agenda[S]) Resume(task *Task[S]) { a.action, task.resumed = task.Action, true }

// Next returns the next step that can be resolved, or nil when the action is over or must wait.
// The step is good until the next call.
func (a *Agenda[S]) Next() *S {
	if a.resolves && a.waits.Purpose != "" {
		a.suspend()
	}
	i := a.ready()
	if a.resolves = i >= 0; !a.resolves {
		return nil
	}
	a.running = a.Tasks[i]
	a.Tasks = slices.Delete(a.Tasks, i, i+1)
	a.from, a.then, a.faces, a.waits = i, i, a.faces[:0], Ask{}
	return &a.running.Step
}

func (a *Agenda[S]) ready() int {
	found, first := -1, true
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
		if first = false; !task.Together {
			break
		}
	}
	return found
}

func (a *Agenda[S]) suspend() {
	if a.then != a.from {
		panic("agenda: a step added another before it had all its answers")
	}
	task := a.running
	if task.Ask.Purpose == "" || task.resumed || len(a.faces) != len(task.Faces) {
		a.asked++
		task.Ask = a.waits
		task.Ask.Seq, task.Ask.N = a.seq, a.asked
	}
	task.Faces, task.resumed, task.tried = append([]int(nil), a.faces...), false, a.seq
	a.Tasks = slices.Insert(a.Tasks, a.from, task)
}

// Drop abandons the steps for which the function is true.
func (a *Agenda[S]) Drop(abandoned func(*S) bool) {
	a.Tasks = slices.DeleteFunc(a.Tasks, func(task Task[S]) bool { return abandoned(&task.Step) })
}

// CopyFrom makes this agenda equal to another, reusing its memory.
func (a *Agenda[S]) CopyFrom(other *Agenda[S]) {
	a.Tasks, a.resolves = append(a.Tasks[:0], other.Tasks...), false
}
