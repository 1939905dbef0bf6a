package game

import (
	"iter"
	"slices"
)

// A Gauge is one of a character's numbers or conditions, as it stands. Its fields become those of a Delta.
type Gauge struct {
	What       string
	Value, Max int
	// A Secret one is for the GM, and for whoever plays its Owner, if it has one.
	Secret bool
	Owner  ID
}

// Watch makes the log notice every change to some characters' gauges, and add it to the line that was the latest
// when it was made. So a rule starts its line first, and then changes the game with plain assignments.
func (l *Log) Watch(gauges iter.Seq2[Ref, []Gauge]) {
	l.NoteChanges()
	l.gauges = gauges
	l.lastRead = map[ID][]Gauge{}
	l.readChanges()
}

// NoteChanges adds to the latest line what has changed since it was started. With no line yet, that waits for the
// first. The log does this before each new line, and whoever reads the log does it once at the end.
func (l *Log) NoteChanges() {
	if l.gauges == nil || len(l.Lines) == 0 {
		return
	}
	for _, change := range l.readChanges() {
		l.Change(change)
	}
}

// readChanges compares the gauges with their last reading. A newcomer's first reading is no change.
func (l *Log) readChanges() (changes []Delta) {
	for who, now := range l.gauges {
		before, known := l.lastRead[who.ID]
		if known && slices.Equal(before, now) {
			continue
		}
		if known {
			changes = append(changes, differences(who, before, now)...)
		}
		l.lastRead[who.ID] = slices.Clone(now)
	}
	return changes
}

// differences takes a gauge that is missing from either reading to be 0.
func differences(who Ref, before, now []Gauge) (changes []Delta) {
	both := slices.Concat(now, before)
	for i, g := range both {
		from, to := valueOf(before, g.What), valueOf(now, g.What)
		if from == to || indexOf(both, g.What) < i {
			continue
		}
		changes = append(changes, Delta{Who: who, What: g.What, From: from, To: to, Max: g.Max, Secret: g.Secret, Owner: g.Owner})
	}
	return changes
}

func indexOf(gauges []Gauge, what string) int {
	return slices.IndexFunc(gauges, func(g Gauge) bool { return g.What == what })
}

func valueOf(gauges []Gauge, what string) int {
	if i := indexOf(gauges, what); i >= 0 {
		return gauges[i].Value
	}
	return 0
}
