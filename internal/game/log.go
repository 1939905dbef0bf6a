package game

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Line is one thing that happened, with its arithmetic.
type Line struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone" enum:"plain,turn,success,failure,harm,gm,chat"`
	// A line with seats in To is for them and the GM. Any other is for whoever witnesses its command, unless it is Secret.
	Secret bool `json:"secret,omitempty"`
	// Readers lists the characters whose players are to read it. The table stores their seats as To.
	Readers []ID     `json:"-"`
	To      []string `json:"to,omitempty" hidden:"true"`
	ByGM    bool     `json:"by_gm,omitempty" doc:"Whether the GM wrote this chat or made this free roll"`
	Details []Detail `json:"details,omitempty"`
}

// A Detail is one step of a Line's arithmetic. A face is written in brackets: "d10 [7]".
type Detail struct {
	Text string `json:"text"`
	// Players see the Veiled text of a Secret detail, or nothing if it has none.
	Secret bool   `json:"secret,omitempty"`
	Veiled string `json:"veiled,omitempty"`
	// A Secret detail is also for whoever plays its Owner. The table stores that seat as To.
	Owner ID       `json:"-"`
	To    []string `json:"to,omitempty" hidden:"true"`
}

// InSecret is the line that opens what the GM does secretly.
const InSecret = "In secret:"

// A Tone says how a Line is drawn.
type Tone string

// The tones.
const (
	Plain   Tone = "plain"
	Turn    Tone = "turn"
	Success Tone = "success"
	Failure Tone = "failure"
	Harm    Tone = "harm"
	Ruling  Tone = "gm"
	Chat    Tone = "chat"
)

// Outcome returns the tone of a success or a failure.
func Outcome(success bool) Tone {
	if success {
		return Success
	}
	return Failure
}

// For returns the line as the viewer may read it.
func (l Line) For(v Viewer) Line {
	seen := Line{Text: l.Text, Tone: l.Tone, Secret: l.Secret, ByGM: l.ByGM}
	for _, detail := range l.Details {
		switch {
		case !detail.Secret || v.GM || slices.Contains(detail.To, v.Seat):
			seen.Details = append(seen.Details, Detail{Text: detail.Text, Secret: detail.Secret})
		case detail.Veiled != "":
			seen.Details = append(seen.Details, Detail{Text: detail.Veiled})
		}
	}
	return seen
}

// A Log collects the lines of one command. A nil Log takes them at no cost, which is how the
// simulator runs the same rules as the table.
type Log struct {
	Lines []Line
	// Secret makes every further line so, except those of the Turn tone: everyone sees turns and time pass.
	Secret bool
	// Overridden is set if the GM has waived a refusal.
	Overridden bool
}

// Say starts a line that everyone sees, unless the log is secret. Its arguments are strings and integers.
func (l *Log) Say(tone Tone, format string, args ...any) {
	if l != nil {
		l.Lines = append(l.Lines, Line{Text: sprintf(format, args...), Tone: tone, Secret: l.Secret && tone != Turn})
	}
}

// Show adds a detail to the latest line.
func (l *Log) Show(format string, args ...any) { l.Confide(false, format, args...) }

// Confide adds a detail that, if it is secret, only the GM sees.
func (l *Log) Confide(secret bool, format string, args ...any) {
	if l != nil {
		latest := &l.Lines[len(l.Lines)-1]
		latest.Details = append(latest.Details, Detail{Text: sprintf(format, args...), Secret: secret})
	}
}

// Tell adds a detail that only the GM and a character's own player see.
func (l *Log) Tell(owner ID, format string, args ...any) {
	if l != nil {
		latest := &l.Lines[len(l.Lines)-1]
		latest.Details = append(latest.Details, Detail{Text: sprintf(format, args...), Secret: true, Owner: owner})
	}
}

// Note starts a line that, if it is secret, only the GM sees.
func (l *Log) Note(secret bool, format string, args ...any) {
	if l != nil {
		l.Lines = append(l.Lines, Line{Text: sprintf(format, args...), Tone: Ruling, Secret: secret || l.Secret})
	}
}

// Address has the players of some characters read the latest line, though it is secret.
func (l *Log) Address(readers ...ID) {
	if l != nil {
		l.Lines[len(l.Lines)-1].Readers = readers
	}
}

// Veil gives players something to read in place of the latest detail, if that is secret.
func (l *Log) Veil(format string, args ...any) {
	if l == nil {
		return
	}
	details := l.Lines[len(l.Lines)-1].Details
	if latest := &details[len(details)-1]; latest.Secret {
		latest.Veiled = sprintf(format, args...)
	}
}

// sprintf formats copies of its arguments. Handing fmt the originals would move them to the heap in
// every caller, even when the log is nil.
func sprintf(format string, args ...any) string {
	if false {
		_ = fmt.Sprintf(format, args...) // has vet check the callers' formats
	}
	copies := make([]any, len(args))
	for i, arg := range args {
		switch v := reflect.ValueOf(arg); v.Kind() {
		case reflect.String:
			copies[i] = strings.Clone(v.String())
		default:
			copies[i] = v.Int()
		}
	}
	return fmt.Sprintf(format, copies...)
}

// Faces writes dice for a Detail.
func Faces(faces ...int) string {
	written := make([]string, len(faces))
	for i, face := range faces {
		written[i] = "[" + strconv.Itoa(face) + "]"
	}
	return strings.Join(written, " ")
}

// Text formats part of a line to come. With no log to write to, it is "".
func (l *Log) Text(format string, args ...any) string {
	if l == nil {
		return ""
	}
	return sprintf(format, args...)
}

// Reveal makes a secret command public after all, and drops the lines that announced it as secret.
func (l *Log) Reveal() {
	l.Secret = false
	l.Lines = slices.DeleteFunc(l.Lines, func(line Line) bool { return line.Secret })
}
