package history

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// A Timeline is the history as some seats know it. Every count that a seat is sent comes from its own timeline, so that a
// secret action leaves no gap in the numbers.
type Timeline struct {
	done, undone []*Action
	// Moves counts the changes to those, and Reversals the ones that were an undo or a redo.
	Moves, Reversals int
	// Turns counts the times that the turn or the time has moved in each scene, forward or back.
	Turns map[game.SceneID]int
	// withLines counts the entries that had lines for these seats. The log has one item for each span.
	withLines int
	spans     []logSpan
}

// A logSpan locates the stored lines behind one item of a seat's log: a single entry, or the entries
// of one action from first to last.
type logSpan struct {
	first, last int
	action      *Action
}

func newTimeline() *Timeline { return &Timeline{Turns: map[game.SceneID]int{}} }

func (t *Timeline) clone() *Timeline {
	own := *t
	own.done = slices.Clone(t.done)
	own.undone = slices.Clone(t.undone)
	own.Turns = maps.Clone(t.Turns)
	own.spans = slices.Clone(t.spans)
	return &own
}

// KnownTo returns a seat's timeline.
func (h *History) KnownTo(seat string) *Timeline {
	if audience.KnowsAll(seat) {
		return h.whole
	}
	return cmp.Or(h.bySeat[seat], h.public)
}

// SeqOf counts the entries that a seat has sent or been told of.
func (h *History) SeqOf(seat string) int {
	if audience.KnowsAll(seat) {
		return h.seq
	}
	return h.KnownTo(seat).withLines + h.withoutLines[seat]
}

// timelinesOf yields the players' timelines that are to learn of something. A seat gets one of its own
// the first time that it learns what not everyone does.
func (h *History) timelinesOf(readers audience.Set) iter.Seq[*Timeline] {
	return func(yield func(*Timeline) bool) {
		if readers.IsEveryone() && !yield(h.public) {
			return
		}
		for _, seat := range readers {
			if !audience.KnowsAll(seat) && h.bySeat[seat] == nil {
				h.bySeat[seat] = h.public.clone()
			}
		}
		for seat, own := range h.bySeat {
			if readers.Has(seat) && !yield(own) {
				return
			}
		}
	}
}

// Next returns the action that a redo would act on, or else the latest that is done.
func (t *Timeline) Next(kind Kind) *Action {
	stack := t.done
	if kind == Redo {
		stack = t.undone
	}
	if len(stack) == 0 {
		return nil
	}
	return stack[len(stack)-1]
}

func (t *Timeline) move(kind Kind, a *Action, turned bool) {
	t.Moves++
	switch kind {
	case Start:
		t.done = append(t.done, a)
		t.undone = nil
	case Undo:
		t.Reversals++
		t.done = without(t.done, a)
		t.undone = append(t.undone, a)
	case Redo:
		t.Reversals++
		t.done = slices.Insert(t.done, t.place(a.Seq), a)
		t.undone = without(t.undone, a)
	default:
		t.undone = nil
	}
	for i := 0; turned && i < len(a.Scenes); i++ {
		t.Turns[a.Scenes[i]]++
	}
}

// place counts the actions that are done, and began before an entry.
func (t *Timeline) place(seq int) int {
	place, _ := slices.BinarySearchFunc(t.done, seq, func(a *Action, seq int) int { return a.Seq - seq })
	return place
}

// Find returns the action that began with an entry, if it is done.
func (t *Timeline) Find(seq int) *Action {
	if i := t.place(seq); i < len(t.done) && t.done[i].Seq == seq {
		return t.done[i]
	}
	return nil
}

// after returns the actions that are done, and began later than one.
func (t *Timeline) after(a *Action) []*Action { return t.done[t.place(a.Seq+1):] }

// lastUndone returns the actions that were taken back together most recently, oldest first.
func (t *Timeline) lastUndone() (actions []*Action) {
	for _, a := range slices.Backward(t.undone) {
		if len(actions) > 0 && (a.undoneAt == 0 || a.undoneAt != actions[0].undoneAt) {
			break
		}
		actions = append(actions, a)
	}
	return actions
}

// without takes an action off a stack, searching from the top.
func without(stack []*Action, a *Action) []*Action {
	for i, other := range slices.Backward(stack) {
		if other == a {
			return slices.Delete(stack, i, i+1)
		}
	}
	return stack
}

// addLines adds an entry's lines. An action and its answers make one item.
func (t *Timeline) addLines(seq int, of *Action) {
	t.withLines++
	if n := len(t.spans); n > 0 && of != nil && t.spans[n-1].action == of {
		t.spans[n-1].last = seq
	} else {
		t.spans = append(t.spans, logSpan{seq, seq, of})
	}
}

// A LogItem is a span as it stands in a seat's log. Equal items read the same.
type LogItem struct {
	span logSpan
	// Number is its place in the log, from 1.
	Number    int
	Retracted bool
}

// Item returns one by its number, from 1.
func (t *Timeline) Item(number int) LogItem {
	span := t.spans[number-1]
	return LogItem{span, number, span.action != nil && span.action.retracted}
}

// Items counts those in the log.
func (t *Timeline) Items() int { return len(t.spans) }

// Entries lists those that have the item's lines.
func (i LogItem) Entries() []int {
	if i.span.action == nil {
		return []int{i.span.first}
	}
	return slices.DeleteFunc(i.span.action.Entries(), func(seq int) bool { return seq < i.span.first || seq > i.span.last })
}

// Scene returns where the item happened, or nil unless it was an action in one scene.
func (i LogItem) Scene() *game.SceneID {
	if a := i.span.action; a != nil && len(a.Scenes) == 1 {
		return new(a.Scenes[0])
	}
	return nil
}
