package history

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/table/audience"
)

// A mark is the summary of an entry that undo and the timelines need. Its fields are exported so that the index can encode
// them.
type mark struct {
	Kind    Kind
	Seat    string
	Request uint64
	Target  int
	Scenes  []game.SceneID
	// Readers is who may read any of its lines, if it has any.
	Witnesses, Readers audience.Set
	// HasLines is set if it has lines, and Shown if any of them is no secret. Secret is set if its witnesses do not know of it.
	HasLines, Shown, Secret bool
	// Turned is set if it moves the turn or the time on.
	Turned bool
}

var onlyFirst = []game.SceneID{game.FirstScene}

func markOf(e Entry) mark {
	m := mark{
		Kind: e.Kind, Seat: e.Seat, Request: requestKey(e.Seat, e.Request), Target: e.Target, Scenes: e.Scenes, Witnesses: e.Witnesses,
		Readers: audience.Of(), HasLines: len(e.Lines) > 0, Secret: IsSecret(e.Lines), Turned: movesOn(e.Lines),
	}
	for _, l := range e.Lines {
		m.Readers = m.Readers.With(e.readers(l))
		m.Shown = m.Shown || !l.Secret
	}
	if m.Scenes == nil {
		m.Scenes = onlyFirst
	}
	return m
}

// countsFor reports whether an entry is one of those that a seat's Seq counts.
func (m mark) countsFor(seat string) bool {
	return audience.KnowsAll(seat) || m.Seat == seat || m.HasLines && m.Readers.Has(seat)
}

// requestKey is a digest, since every request is remembered for good. One with no id is 0.
func requestKey(seat, id string) uint64 {
	if id == "" {
		return 0
	}
	digest := sha256.Sum256([]byte(seat + " " + id))
	return binary.BigEndian.Uint64(digest[:])
}
