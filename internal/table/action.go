package table

import "slices"

// An action is what one undo takes back: a command and the answers to its prompts.
type action struct {
	seq    int
	stages []int
	// since is the entry whose preceding state an undo restores. It is 0 if no such state exists, because
	// an earlier action changed after this one began. The two are then taken back together.
	since int
	// undoneAt is the entry whose preceding state a redo restores, or 0 if it cannot be redone.
	undoneAt int
	// seat is who, besides the GM, may ask to take it back.
	seat string
	// secret is set if the players were not told of it, and turned if it moved the turn or the time on.
	secret, turned bool
	retracted      bool
}

func (a *action) entries() []int { return append([]int{a.seq}, a.stages...) }

// actionAt returns the action that an entry is part of, unless that has been undone.
func (h *history) actionAt(seq int) *action {
	for _, a := range slices.Backward(h.whole.done) {
		if a.seq == seq || slices.Contains(a.stages, seq) {
			return a
		}
		if a.seq < seq && !a.secret {
			break // those before it have no later stages
		}
	}
	return nil
}

// objects returns the actions that an entry from a seat would continue, undo or redo, oldest first.
func (h *history) objects(kind Kind, seat string) []*action {
	known := &h.whole
	if kind == Stage || kind != SecretStage && !knowsAll(seat) {
		known = &h.public
	}
	latest := known.next(kind)
	switch {
	case latest == nil:
		return nil
	case kind == Rewind:
		return known.sincePublic()
	case kind == Redo:
		return known.lastUndone()
	}
	return []*action{latest}
}

// begin adds an action to the history.
func (h *history) begin(m mark) *action {
	a := &action{seq: h.seq, since: h.seq, seat: m.Seat, secret: m.Secret, turned: m.Turned}
	h.move(m, Action, a)
	return a
}

// extend adds an answer to the action that asked for it.
func (h *history) extend(m mark) *action {
	a := h.objects(m.Kind, m.Seat)[0]
	a.stages = append(a.stages, h.seq)
	a.turned = a.turned || m.Turned
	if m.Seat != a.seat && m.Seat != GM {
		a.seat = GM // another player has had a hand in it
	}
	for _, later := range h.whole.after(a) {
		later.since = 0
	}
	h.move(m, m.Kind, a)
	return a
}

// retract takes actions back. Version 1 let a player's undo pass over secret actions, so in a stored
// log some may remain after the one that goes.
func (h *history) retract(m mark) {
	for _, a := range slices.Backward(h.objects(m.Kind, m.Seat)) {
		since := a.since
		for _, later := range h.whole.after(a) {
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
	actions := h.objects(Redo, m.Seat)
	first := actions[0]
	if first != h.whole.next(Redo) {
		for _, other := range h.whole.undone {
			other.undoneAt = 0
		}
	}
	first.since = h.seq
	for i, later := range h.whole.after(first) {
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

// move records a change to an action in the account of each audience that knows of it.
func (h *history) move(m mark, kind Kind, a *action) {
	h.whole.move(kind, a)
	if m.Turned || a.turned && (kind == Undo || kind == Redo) {
		h.turns++
	}
	switch {
	case !a.secret:
		h.public.move(kind, a)
	case m.Public && (m.Secret || kind == SecretStage): // the players saw some of it, so they can no longer redo what came before
		h.public.move(Stage, a)
	}
}
