package history

import (
	"iter"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// An Action is what one undo takes back: a command and the answers to its prompts.
type Action struct {
	Seq     int
	answers []int
	// Scenes lists those that it changes. Actions that share none do not depend on each other.
	Scenes []game.SceneID
	// An undo restores the state from just before the entry since. That is 0 if an earlier action was answered after this one
	// began. No stored state then lacks only this action, so the two are undone together.
	since int
	// A redo restores the state from just before the entry undoneAt. That is 0 if the action cannot be redone.
	undoneAt int
	// Seat is who, besides the GM, may ask to take it back.
	Seat      string
	Witnesses audience.Set
	// Secret is set if the witnesses were not told of it, and turned if it moved the turn or the time on.
	Secret, turned bool
	retracted      bool
}

// Entries lists the command and its answers.
func (a *Action) Entries() []int { return append([]int{a.Seq}, a.answers...) }

func (a *Action) changesAny(scenes ...game.SceneID) bool {
	return slices.ContainsFunc(scenes, func(id game.SceneID) bool { return slices.Contains(a.Scenes, id) })
}

// latestIn yields the actions that are done in some scenes, newest first.
func (h *History) latestIn(scenes ...game.SceneID) iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for _, a := range slices.Backward(h.whole.done) {
			if a.changesAny(scenes...) && !yield(a) {
				return
			}
		}
	}
}

// laterBeside returns the actions that began after one and share a scene with it.
func (h *History) laterBeside(a *Action) []*Action {
	return slices.DeleteFunc(slices.Clone(h.whole.after(a)), func(later *Action) bool { return !later.changesAny(a.Scenes...) })
}

// ActionAt returns the action that an entry of a scene is part of, unless that has been undone.
func (h *History) ActionAt(seq int, id game.SceneID) *Action {
	for a := range h.latestIn(id) {
		if a.Seq == seq || slices.Contains(a.answers, seq) {
			return a
		}
		if a.Seq < seq && !a.Secret {
			break // those before it have no later answers
		}
	}
	return nil
}

// Answered returns the action that an answer in a scene would continue, or nil.
func (h *History) Answered(kind Kind, scenes ...game.SceneID) *Action {
	for a := range h.latestIn(scenes...) {
		if kind == SecretAnswer || !a.Secret {
			return a
		}
	}
	return nil
}

// together returns the actions that must be undone to undo one, oldest first. They are itself, any earlier action that was
// still being answered when it began, and every later one that shares a scene with those.
func (h *History) together(a *Action) []*Action {
	for earlier := range h.latestIn(a.Scenes...) {
		if a.since == 0 && earlier.Seq < a.Seq {
			a = earlier
		}
		if a.since != 0 {
			break
		}
	}
	actions, scenes := []*Action{a}, slices.Clone(a.Scenes)
	for _, later := range h.whole.after(a) {
		if later.changesAny(scenes...) {
			actions = append(actions, later)
			scenes = append(scenes, later.Scenes...)
		}
	}
	return actions
}

// targets returns the actions that an entry continues, undoes or redoes, oldest first.
func (h *History) targets(m mark) []*Action {
	known := h.KnownTo(m.Seat)
	var a *Action
	switch m.Kind {
	case Redo:
		return known.lastUndone()
	case Rewind:
		if a = h.whole.Find(m.Target); a != nil {
			return h.together(a)
		}
	case Undo:
		a = known.Next(Undo)
	default:
		a = h.Answered(m.Kind, m.Scenes...)
	}
	if a == nil {
		return nil
	}
	return []*Action{a}
}

// begin adds an action to the history.
func (h *History) begin(m mark) *Action {
	a := &Action{Seq: h.seq, since: h.seq, Scenes: m.Scenes, Seat: m.Seat, Witnesses: m.Witnesses, Secret: m.Secret, turned: m.Turned}
	h.move(m, Start, a)
	return a
}

// extend adds an answer to the action that asked for it.
func (h *History) extend(m mark) *Action {
	a := h.targets(m)[0]
	a.answers = append(a.answers, h.seq)
	a.turned = a.turned || m.Turned
	if m.Seat != a.Seat && m.Seat != audience.GM {
		a.Seat = audience.GM // another player has had a hand in it
	}
	for _, later := range h.laterBeside(a) {
		later.since = 0
	}
	h.move(m, m.Kind, a)
	return a
}

// retract takes actions back. Version 1 let a player's undo pass over secret actions, so in a stored
// log some may remain after the one that goes.
func (h *History) retract(m mark) {
	for _, a := range slices.Backward(h.targets(m)) {
		since := a.since
		for _, later := range h.laterBeside(a) {
			later.since = since
			since = 0
		}
		a.retracted = true
		a.undoneAt = h.seq
		h.move(m, Undo, a)
	}
}

// restore redoes actions. As with retract, a log of version 1 may do that out of order.
func (h *History) restore(m mark) {
	actions := h.targets(m)
	first := actions[0]
	if first != h.whole.Next(Redo) {
		for _, other := range h.whole.undone {
			other.undoneAt = 0
		}
	}
	first.since = h.seq
	for i, later := range h.laterBeside(first) {
		if i == 0 {
			first.since = later.since
		}
		later.since = 0
	}
	for _, a := range actions {
		a.retracted = false
		h.move(m, Redo, a)
	}
}

// move records a change to an action in every timeline that knows of it.
func (h *History) move(m mark, kind Kind, a *Action) {
	turned := m.Turned || a.turned && (kind == Undo || kind == Redo)
	h.whole.move(kind, a, turned)
	if a.Secret {
		if !m.Shown || !m.Secret && kind != SecretAnswer {
			return
		}
		kind = Answer // the witnesses saw some of it, so they can no longer redo what came before
	}
	seen := false
	for known := range h.timelinesOf(a.Witnesses) {
		known.move(kind, a, turned)
		seen = true
	}
	for i := 0; seen && i < len(a.Scenes); i++ {
		h.moments[a.Scenes[i]]++
	}
}
