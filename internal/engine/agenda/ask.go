package agenda

import (
	"fmt"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/view"
)

// An Ask is what a waiting task needs, and from whom.
type Ask struct {
	Owner game.ID `json:"owner"`
	// Purpose is what the dice are for, or which of the game's choices is to be made.
	Purpose string `json:"purpose"`
	Detail  string `json:"detail,omitempty"`
	// Count is 0 for a choice.
	Count int `json:"count,omitempty"`
	Sides int `json:"sides,omitempty"`
	// Seq is the command that asked.
	Seq int `json:"seq"`
	// Moment and N make the prompt's id. Moment only ever grows, even through an undo, so no id is used twice.
	Moment int `json:"moment"`
	N      int `json:"n"`
}

// ID returns the id of the prompt.
func (k Ask) ID() string { return fmt.Sprintf("%d.%d", k.Moment, k.N) }

// Roll returns the faces of some dice, good until the step ends, or false if the step must wait for them.
func (a *Agenda[S]) Roll(owner game.ID, purpose string, count, sides int) ([]int, bool) {
	first := len(a.faces)
	last := first + count
	if kept := a.running.Faces; first < len(kept) {
		a.faces = append(a.faces, kept[first:min(last, len(kept))]...)
	}
	for len(a.faces) < last {
		face, ok := a.dice.Roll(owner, sides)
		if !ok {
			a.waits = Ask{Owner: owner, Purpose: purpose, Count: last - len(a.faces), Sides: sides}
			return nil, false
		}
		a.faces = append(a.faces, face)
	}
	return a.faces[first:], true
}

// Die is Roll for a single die.
func (a *Agenda[S]) Die(owner game.ID, purpose string, sides int) (face int, ok bool) {
	if kept := a.running.Faces; len(a.faces) < len(kept) {
		face = kept[len(a.faces)]
	} else if face, ok = a.dice.Roll(owner, sides); !ok {
		a.waits = Ask{Owner: owner, Purpose: purpose, Count: 1, Sides: sides}
		return 0, false
	}
	a.faces = append(a.faces, face)
	return face, true
}

// Pick makes a random choice that nobody rolls for, from 0. A step that waits is run again, so it must pick only once it has
// all of its dice. Dice that cannot pick take the first.
func (a *Agenda[S]) Pick(among int) int {
	if picker, ok := a.dice.(game.Picker); ok && among > 1 {
		return picker.Pick(among)
	}
	return 0
}

// Commit tells the dice that the command has touched a secret, if they are a game.Committer.
func (a *Agenda[S]) Commit() {
	if committer, ok := a.dice.(game.Committer); ok {
		committer.Commit()
	}
}

// Explain tells whoever must roll what the dice will be added to.
func (a *Agenda[S]) Explain(detail string) { a.waits.Detail = detail }

// Choose makes the step wait for a character's choice.
func (a *Agenda[S]) Choose(owner game.ID, choice string) {
	a.waits = Ask{Owner: owner, Purpose: choice}
}

// Choosing returns the task that waits for a choice of a character's, or nil. Of several, it is the
// one with the given prompt, or else the first.
func (a *Agenda[S]) Choosing(owner game.ID, choice, prompt string) *Task[S] {
	for i := range a.Tasks {
		ask := &a.Tasks[i].Ask
		if ask.Owner == owner && ask.Count == 0 && ask.Purpose == choice && (prompt == "" || prompt == ask.ID()) {
			return &a.Tasks[i]
		}
	}
	return nil
}

// Find returns the task that waits on a prompt, or nil.
func (a *Agenda[S]) Find(prompt string) *Task[S] {
	for i := range a.Tasks {
		if ask := a.Tasks[i].Ask; ask.Purpose != "" && ask.ID() == prompt {
			return &a.Tasks[i]
		}
	}
	return nil
}

// Awaited returns what an unfinished action is waiting for. It looks only at actions with a step that passes the test.
func (a *Agenda[S]) Awaited(matters func(*S) bool) (Ask, bool) {
	for i := range a.Tasks {
		if !matters(&a.Tasks[i].Step) {
			continue
		}
		for _, task := range a.Tasks {
			if task.Action == a.Tasks[i].Action && task.Ask.Purpose != "" {
				return task.Ask, true
			}
		}
	}
	return Ask{}, false
}

// Prompts lists what is being waited for. The game puts each choice into words and offers its answers.
func (a *Agenda[S]) Prompts(v game.Viewer, name func(game.ID) string, question func(*Task[S]) string, answers func(*Task[S]) []view.Option) []view.Prompt {
	prompts := []view.Prompt{}
	for i := range a.Tasks {
		ask := a.Tasks[i].Ask
		if ask.Purpose == "" {
			continue
		}
		p := view.Prompt{ID: ask.ID(), Owner: ask.Owner, Yours: v.Controls(ask.Owner), Count: ask.Count, Sides: ask.Sides, Asked: ask.Seq}
		if ask.Count > 0 {
			p.Text = fmt.Sprintf("%s rolls %dd%d for %s", name(ask.Owner), ask.Count, ask.Sides, ask.Purpose)
			if p.Yours {
				p.Detail = ask.Detail
			}
		} else {
			p.Text = question(&a.Tasks[i])
			if p.Yours {
				p.Answers = answers(&a.Tasks[i])
			}
		}
		prompts = append(prompts, p)
	}
	return prompts
}

// Refusal tells someone to wait for this answer.
func (k Ask) Refusal(owner string) error {
	return game.Refuse("Prompts", "still waiting for %s (%s); answer that first, or undo", owner, k.Purpose)
}

// Waiting returns the first task that has asked for something, or else the first. There must be one.
func (a *Agenda[S]) Waiting() *Task[S] {
	for i := range a.Tasks {
		if a.Tasks[i].Ask.Purpose != "" {
			return &a.Tasks[i]
		}
	}
	return &a.Tasks[0]
}
