package table

import (
	"iter"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// An action is what one undo takes back: a command and the answers to its prompts.
type action struct {
	seq    int
	stages []int
	// scenes lists those that it changes. Actions that share none do not depend on each other.
	scenes []game.SceneID
	// since is the entry whose preceding state an undo restores. It is 0 if no such state exists, because
	// an earlier action changed after this one began. The two are then taken back together.
	since int
	// undoneAt is the entry whose preceding state a redo restores, or 0 if it cannot be redone.
	undoneAt int
	// seat is who, besides the GM, may ask to take it back.
	seat      string
	witnesses Audience
	// secret is set if the witnesses were not told of it, and turned if it moved the turn or the time on.
	secret, turned bool
	retracted      bool
}

func (a *action) entries() []int { return append([]int{a.seq}, a.stages...) }

func (a *action) changesAny(scenes ...game.SceneID) bool {
	return slices.ContainsFunc(scenes, func(id game.SceneID) bool { return slices.Contains(a.scenes, id) })
}

// latestIn yields the actions that are done in some scenes, newest first.
func (h *history) latestIn(scenes ...game.SceneID) iter.Seq[*action] {
	return func(yield func(*action) bool) {
		for _, a := range slices.Backward(h.whole.done) {
			if a.changesAny(scenes...) && !yield(a) {
				return
			}
		}
	}
}

// laterBeside returns the actions that began after one, in any of its scenes.
func (h *history) laterBeside(a *action) []*action {
	return slices.DeleteFunc(slices.Clone(h.whole.after(a)), func(later *action) bool { return !later.changesAny(a.scenes...) })
}

// actionAt returns the action that an entry of a scene is part of, unless that has been undone.
func (h *history) actionAt(seq int, id game.SceneID) *action {
	for a := range h.latestIn(id) {
		if a.seq == seq || slices.Contains(a.stages, seq) {
			return a
		}
		if a.seq < seq && !a.secret {
			break // those before it have no later stages
		}
	}
	return nil
}

// answered returns the action that a stage in a scene would continue, or nil.
func (h *history) answered(kind Kind, scenes ...game.SceneID) *action {
	for a := range h.latestIn(scenes...) {
		if kind == SecretStage || !a.secret {
			return a
		}
	}
	return nil
}

// together returns all that must be taken back for one action to be, oldest first: any earlier action that it
// is caught up in, and every later one that shares a scene with those.
func (h *history) together(a *action) []*action {
	for earlier := range h.latestIn(a.scenes...) {
		if a.since == 0 && earlier.seq < a.seq {
			a = earlier
		}
		if a.since != 0 {
			break
		}
	}
	actions, scenes := []*action{a}, slices.Clone(a.scenes)
	for _, later := range h.whole.after(a) {
		if later.changesAny(scenes...) {
			actions = append(actions, later)
			scenes = append(scenes, later.scenes...)
		}
	}
	return actions
}

// objects returns the actions that an entry continues, undoes or redoes, oldest first.
func (h *history) objects(m mark) []*action {
	known := h.knownTo(m.Seat)
	var a *action
	switch m.Kind {
	case Redo:
		return known.lastUndone()
	case Rewind:
		if a = h.whole.find(m.Target); a != nil {
			return h.together(a)
		}
	case Undo:
		a = known.next(Undo)
	default:
		a = h.answered(m.Kind, m.Scenes...)
	}
	if a == nil {
		return nil
	}
	return []*action{a}
}

// begin adds an action to the history.
func (h *history) begin(m mark) *action {
	a := &action{seq: h.seq, since: h.seq, scenes: m.Scenes, seat: m.Seat, witnesses: m.Witnesses, secret: m.Secret, turned: m.Turned}
	h.move(m, Action, a)
	return a
}

// extend adds an answer to the action that asked for it.
func (h *history) extend(m mark) *action {
	a := h.objects(m)[0]
	a.stages = append(a.stages, h.seq)
	a.turned = a.turned || m.Turned
	if m.Seat != a.seat && m.Seat != GM {
		a.seat = GM // another player has had a hand in it
	}
	for _, later := range h.laterBeside(a) {
		later.since = 0
	}
	h.move(m, m.Kind, a)
	return a
}

// retract takes actions back. Version 1 let a player's undo pass over secret actions, so in a stored
// log some may remain after the one that goes.
func (h *history) retract(m mark) {
	for _, a := range slices.Backward(h.objects(m)) {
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
func (h *history) restore(m mark) {
	actions := h.objects(m)
	first := actions[0]
	if first != h.whole.next(Redo) {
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

// move records a change to an action in every account that knows of it.
func (h *history) move(m mark, kind Kind, a *action) {
	turned := m.Turned || a.turned && (kind == Undo || kind == Redo)
	h.whole.move(kind, a, turned)
	if a.secret {
		if !m.Shown || !m.Secret && kind != SecretStage {
			return
		}
		kind = Stage // the witnesses saw some of it, so they can no longer redo what came before
	}
	seen := false
	for known := range h.accountsOf(a.witnesses) {
		known.move(kind, a, turned)
		seen = true
	}
	for i := 0; seen && i < len(a.scenes); i++ {
		h.moments[a.scenes[i]]++
	}
}
