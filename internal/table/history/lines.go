package history

import (
	"context"
	"maps"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// heldLines are one entry's, kept in memory while screens still ask for them.
type heldLines struct {
	lines []game.Line
	// readAt is how long the log was when they were last wanted.
	readAt int
}

// Lines returns the lines of some entries. An entry that cannot be read gives a line that says so, since the rest of the
// screen is still useful.
func (h *History) Lines(seqs []int) (lines []game.Line) {
	for _, seq := range seqs {
		if err := h.hold(seq); err != nil {
			lines = append(lines, game.Line{Text: "This cannot be read from the disk.", Tone: game.Ruling, Details: []game.Detail{{Text: err.Error(), Secret: true}}})
			continue
		}
		lines = append(lines, h.recent[seq].lines...)
	}
	return lines
}

// hold has an entry's lines in memory, and notes that they are wanted.
func (h *History) hold(seq int) error {
	if held, ok := h.recent[seq]; ok {
		h.recent[seq] = heldLines{held.lines, h.seq}
		return nil
	}
	const atOnce = 32 // a log is read backwards, so the entries before are wanted next
	entries, err := h.stored(context.Background(), max(1, seq-atOnce), seq)
	if err != nil {
		entries, err = h.stored(context.Background(), seq, seq)
	}
	if err != nil {
		return err
	}
	for _, e := range entries {
		h.remember(e)
	}
	return nil
}

func (h *History) remember(e Entry) {
	const most = 256
	if len(h.recent) >= most {
		clear(h.recent)
	}
	h.recent[e.Seq] = heldLines{e.Addressed(), h.seq}
}

// forgetUnread lets go of the lines that nobody has wanted for a few commands. Every garbage collection would have to visit them.
func (h *History) forgetUnread() {
	const commands = 4
	maps.DeleteFunc(h.recent, func(_ int, held heldLines) bool { return h.seq-held.readAt > commands })
}
