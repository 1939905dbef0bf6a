package table

import "slices"

// An account is the history as one audience knows it. Every number that a player is sent is counted
// in the public account, so that a secret leaves no gap.
type account struct {
	done, undone []*action
	// moves counts the changes to those, and heard the entries that had something to tell.
	moves, heard int
	// travels counts the moves that were an undo or a redo.
	travels  int
	passages []passage
}

// A passage is where the lines of one Told are: an entry, or those of an action between two.
type passage struct {
	first, last int
	action      *action
}

// next returns the action that a redo would act on, or else that any other kind would.
func (c *account) next(kind Kind) *action {
	stack := c.done
	if kind == Redo {
		stack = c.undone
	}
	if len(stack) == 0 {
		return nil
	}
	return stack[len(stack)-1]
}

func (c *account) move(kind Kind, a *action) {
	c.moves++
	if kind == Undo || kind == Redo {
		c.travels++
	}
	switch kind {
	case Action:
		c.done, c.undone = append(c.done, a), nil
	case Undo:
		c.done, c.undone = without(c.done, a), append(c.undone, a)
	case Redo:
		c.done, c.undone = slices.Insert(c.done, c.place(a.seq), a), without(c.undone, a)
	default:
		c.undone = nil
	}
}

// place counts the actions that are done, and began before an entry.
func (c *account) place(seq int) int {
	place := len(c.done)
	for place > 0 && c.done[place-1].seq >= seq {
		place--
	}
	return place
}

// after returns the actions that are done, and began later than one.
func (c *account) after(a *action) []*action { return c.done[c.place(a.seq+1):] }

// sincePublic returns the latest public action and all that follow it, or every action if none is public.
func (c *account) sincePublic() []*action {
	first := len(c.done) - 1
	for first > 0 && c.done[first].secret {
		first--
	}
	return slices.Clone(c.done[first:])
}

// lastUndone returns the actions that were taken back together most recently, oldest first.
func (c *account) lastUndone() (actions []*action) {
	for _, a := range slices.Backward(c.undone) {
		if len(actions) > 0 && (a.undoneAt == 0 || a.undoneAt != actions[0].undoneAt) {
			break
		}
		actions = append(actions, a)
	}
	return actions
}

// without takes an action off a stack, searching from the top.
func without(stack []*action, a *action) []*action {
	for i, other := range slices.Backward(stack) {
		if other == a {
			return slices.Delete(stack, i, i+1)
		}
	}
	return stack
}

// tell adds an entry's lines. An action's stages are told as one.
func (c *account) tell(seq int, of *action) {
	c.heard++
	if n := len(c.passages); n > 0 && of != nil && c.passages[n-1].action == of {
		c.passages[n-1].last = seq
	} else {
		c.passages = append(c.passages, passage{seq, seq, of})
	}
}

// A private is what one player knows beyond the public account.
type private struct {
	// sent counts the entries from or to them that told the others nothing.
	sent     int
	whispers []whisper
}

// A whisper has a number in the log of the player who sent or received it, between the public passages.
type whisper struct{ number, seq int }

// confide counts an entry that a player knows of, and the others do not.
func (h *history) confide(seat string, kind Kind) {
	own := h.private[seat]
	if own == nil {
		own = &private{}
		h.private[seat] = own
	}
	own.sent++
	if kind == Aside {
		own.whispers = append(own.whispers, whisper{h.knownTo(seat).length() + 1, h.seq})
	}
}

func knowsAll(seat string) bool { return seat == GM || IsBot(seat) }

// A knowledge is the history as one seat knows it.
type knowledge struct {
	*account
	private
}

func (h *history) knownTo(seat string) knowledge {
	switch own := h.private[seat]; {
	case knowsAll(seat):
		return knowledge{&h.whole, private{sent: h.seq - h.whole.heard}}
	case own != nil:
		return knowledge{&h.public, *own}
	}
	return knowledge{account: &h.public}
}

// seq counts the entries that the seat knows of.
func (k knowledge) seq() int { return k.heard + k.sent }

// length counts the passages in the seat's log.
func (k knowledge) length() int { return len(k.passages) + len(k.whispers) }

// A leaf is a passage as it stands in a seat's log. Equal leaves read the same.
type leaf struct {
	passage
	number         int
	own, retracted bool
}

// leaf returns one by its number, from 1.
func (k knowledge) leaf(number int) leaf {
	i, own := slices.BinarySearchFunc(k.whispers, number, func(w whisper, number int) int { return w.number - number })
	if own {
		return leaf{passage: passage{first: k.whispers[i].seq, last: k.whispers[i].seq}, number: number, own: true}
	}
	p := k.passages[number-i-1]
	return leaf{passage: p, number: number, retracted: p.action != nil && p.action.retracted}
}
