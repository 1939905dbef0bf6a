package table

import "slices"

// An action is what one undo takes back: a command and the answers to its prompts.
type action struct {
	seq    int
	stages []int
	// since is an entry before which the state was just what the actions beneath this one make it, or 0 if there is none.
	since int
	// seat is who, besides the GM, may take it back.
	seat string
	// secret is set if the players were not told of it.
	secret    bool
	retracted bool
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

// object returns the action that an entry continues, undoes or redoes, if there is one.
func (h *history) object(kind Kind, seat string) *action {
	if kind == Stage || kind != SecretStage && !knowsAll(seat) {
		return h.public.next(kind)
	}
	return h.whole.next(kind)
}

// move returns the action that an entry starts, continues, undoes or redoes.
func (h *history) move(m mark) *action {
	a := h.object(m.Kind, m.Seat)
	switch m.Kind {
	case Action:
		a = &action{seq: h.seq, since: h.seq, seat: m.Seat, secret: m.Secret}
	case Stage, SecretStage:
		if a.stages = append(a.stages, h.seq); m.Seat != a.seat && m.Seat != GM {
			a.seat = GM // another player has had a hand in it
		}
	default:
		a.retracted = m.Kind == Undo
	}
	if m.Adds {
		a.seat = GM // characters are taken back in the order that they came, and a secret one may have come since
	}
	h.restack(m.Kind, a)
	if !a.secret {
		h.public.move(m.Kind, a)
	} else if m.Public {
		h.public.move(Stage, a) // what the players have seen of it, a redo of theirs must not go over
	}
	return a
}

// restack moves an action in the GM's account. A move beneath others changes what they stand on.
func (h *history) restack(kind Kind, a *action) {
	place := h.whole.place(a.seq + 1)
	above, since := slices.Clone(h.whole.done[place:]), a.since
	if kind == Redo {
		a.since = h.seq
	}
	if kind == Redo || len(above) > 0 {
		h.tangled = h.seq
	}
	for i, other := range above {
		if i == 0 && kind == Redo {
			a.since = other.since
		}
		if other.since = 0; i == 0 && kind == Undo {
			other.since = since
		}
	}
	h.whole.move(kind, a)
}
