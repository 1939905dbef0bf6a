package table

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// An account is the history as some seats know it. Every number that a seat is sent is counted in its
// own account, so that what it does not know of leaves no gap.
type account struct {
	done, undone []*action
	// moves counts the changes to those, and reversals the ones that were an undo or a redo.
	moves, reversals int
	// turns counts the times that the turn or the time has moved in each scene, forward or back.
	turns map[game.SceneID]int
	// heard counts the entries that had something to tell. The log has one item for each span.
	heard int
	spans []logSpan
}

// A logSpan locates the stored lines behind one item of a seat's log: a single entry, or the entries
// of one action from first to last.
type logSpan struct {
	first, last int
	action      *action
}

func newAccount() *account { return &account{turns: map[game.SceneID]int{}} }

func (c *account) clone() *account {
	own := *c
	own.done = slices.Clone(c.done)
	own.undone = slices.Clone(c.undone)
	own.turns = maps.Clone(c.turns)
	own.spans = slices.Clone(c.spans)
	return &own
}

// knownTo returns a seat's account.
func (h *history) knownTo(seat string) *account {
	if knowsAll(seat) {
		return h.whole
	}
	return cmp.Or(h.bySeat[seat], h.public)
}

// seqOf counts the entries that a seat has sent or been told of.
func (h *history) seqOf(seat string) int {
	if knowsAll(seat) {
		return h.seq
	}
	return h.knownTo(seat).heard + h.unheard[seat]
}

// accountsOf yields the players' accounts that are to learn of something. A seat gets one of its own
// the first time that it learns what not everyone does.
func (h *history) accountsOf(audience Audience) iter.Seq[*account] {
	return func(yield func(*account) bool) {
		if audience.isEveryone() && !yield(h.public) {
			return
		}
		for _, seat := range audience {
			if !knowsAll(seat) && h.bySeat[seat] == nil {
				h.bySeat[seat] = h.public.clone()
			}
		}
		for seat, own := range h.bySeat {
			if audience.has(seat) && !yield(own) {
				return
			}
		}
	}
}

// next returns the action that a redo would act on, or else the latest that is done.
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

func (c *account) move(kind Kind, a *action, turned bool) {
	c.moves++
	switch kind {
	case Action:
		c.done = append(c.done, a)
		c.undone = nil
	case Undo:
		c.reversals++
		c.done = without(c.done, a)
		c.undone = append(c.undone, a)
	case Redo:
		c.reversals++
		c.done = slices.Insert(c.done, c.place(a.seq), a)
		c.undone = without(c.undone, a)
	default:
		c.undone = nil
	}
	for i := 0; turned && i < len(a.scenes); i++ {
		c.turns[a.scenes[i]]++
	}
}

// place counts the actions that are done, and began before an entry.
func (c *account) place(seq int) int {
	place, _ := slices.BinarySearchFunc(c.done, seq, func(a *action, seq int) int { return a.seq - seq })
	return place
}

// find returns the action that began with an entry, if it is done.
func (c *account) find(seq int) *action {
	if i := c.place(seq); i < len(c.done) && c.done[i].seq == seq {
		return c.done[i]
	}
	return nil
}

// after returns the actions that are done, and began later than one.
func (c *account) after(a *action) []*action { return c.done[c.place(a.seq+1):] }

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
	if n := len(c.spans); n > 0 && of != nil && c.spans[n-1].action == of {
		c.spans[n-1].last = seq
	} else {
		c.spans = append(c.spans, logSpan{seq, seq, of})
	}
}

// A logItem is a span as it stands in a seat's log. Equal items read the same.
type logItem struct {
	logSpan
	number    int
	retracted bool
}

// item returns one by its number, from 1.
func (c *account) item(number int) logItem {
	span := c.spans[number-1]
	return logItem{span, number, span.action != nil && span.action.retracted}
}
