package game

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
)

// A Result is a roll or an effect as data. Package text lists the kinds, and says which fields each one uses.
type Result struct {
	Kind   Kind  `json:"kind" doc:"A stable id. More kinds may come, so fall back on the line's text"`
	Actor  Ref   `json:"actor,omitzero"`
	Target Ref   `json:"target,omitzero"`
	Others []Ref `json:"others,omitempty" doc:"Further targets"`

	With    string `json:"with,omitempty" doc:"The name of the weapon, skill, power, item or injury"`
	Count   int    `json:"count,omitempty" doc:"How many of those"`
	How     string `json:"how,omitempty" doc:"A stable id that narrows the kind, such as an aim or a wound's severity"`
	Until   string `json:"until,omitempty" doc:"A stable id of when a condition ends"`
	Note    string `json:"note,omitempty" doc:"Words from a pack or a person"`
	Amount  int    `json:"amount,omitempty"`
	Was     int    `json:"was,omitempty" doc:"What the GM's correction replaced"`
	Outcome Tone   `json:"outcome,omitempty" enum:"success,failure"`

	Rolls   []Roll  `json:"rolls,omitempty"`
	Damage  *Sum    `json:"damage,omitempty" doc:"Damage that took no dice, before armor"`
	Sum     *Sum    `json:"sum,omitempty" doc:"How the size of the first change was worked out"`
	Changes []Delta `json:"changes,omitempty"`
}

// A Kind says what a Result reports. Saved games hold these ids.
type Kind string

// Narration is the kind of a line that keeps its own sentence, and has a Result only to carry changes.
const Narration Kind = "narration"

// A Ref names a character, or with no ID, something else: cover, a square, the GM.
type Ref struct {
	ID ID `json:"id,omitempty"`
	// Alias is stored, and sent to players in place of the ID.
	Alias ID     `json:"alias,omitempty" hidden:"true"`
	Name  string `json:"name"`
}

// A Roll is some dice of one size that were rolled together.
type Roll struct {
	Who     Ref   `json:"who,omitzero" doc:"Left out if it is the actor"`
	Sides   int   `json:"d"`
	Faces   []int `json:"faces,omitempty" doc:"None if the task needed no die"`
	Dropped []int `json:"dropped,omitempty" doc:"The positions, from 0, of faces that do not count"`
	Typed   bool  `json:"typed,omitempty" doc:"Whether a person rolled them and typed them in"`
	// Source is the power that fixed or raised the die, so that it Counts as another face.
	Source string `json:"source,omitempty"`
	Counts int    `json:"counts,omitempty"`

	Sum       *Sum       `json:"sum,omitempty" doc:"Left out if it is secret, or if nothing is added to the faces"`
	Against   *Threshold `json:"vs,omitempty"`
	Unopposed bool       `json:"unopposed,omitempty"`
	Secret    bool       `json:"secret,omitempty"`
}

// A Sum is a total with its terms. In a Roll the total includes the dice, which Times multiplies.
type Sum struct {
	Terms  []effect.Term `json:"terms,omitempty"`
	Times  int           `json:"times,omitempty"`
	Total  int           `json:"total"`
	Secret bool          `json:"secret,omitempty"`
}

// SumOf returns some arithmetic as a Result holds it.
func SumOf(sum effect.Sum, secret bool) *Sum {
	return &Sum{Terms: sum.Terms(), Total: sum.Total, Secret: secret}
}

// A Threshold is the number that a Roll was measured against, with the difficulty or range that it came from.
type Threshold struct {
	Number     int  `json:"n"`
	Difficulty int  `json:"difficulty,omitempty"`
	Metres     int  `json:"m,omitempty" doc:"The range in metres"`
	Secret     bool `json:"secret,omitempty"`
}

// A Delta is a change to one number. A condition or an injury counts as 1 while it lasts.
type Delta struct {
	Who  Ref    `json:"who,omitzero" doc:"Left out if it is the target or, where there is none, the actor"`
	What string `json:"id" doc:"A stable id. It is that of the card's meter or condition, if there is one"`
	Name string `json:"name,omitempty" doc:"Which shield"`
	From int    `json:"from,omitempty"`
	To   int    `json:"to,omitempty"`
	Max  int    `json:"max,omitempty"`
	// A Secret change is also for whoever plays its Owner. The table stores that seat in Seats.
	Secret bool     `json:"secret,omitempty"`
	Owner  ID       `json:"-"`
	Seats  []string `json:"seats,omitempty" hidden:"true"`
}

// Subject returns whom a result's changes are to, unless they name someone else.
func (r *Result) Subject() Ref { return cmp.Or(r.Target, r.Actor) }

// EachRef visits whoever acts, is acted on, or rolls.
func (r *Result) EachRef(visit func(*Ref)) {
	visit(&r.Actor)
	visit(&r.Target)
	r.Rolls = slices.Clone(r.Rolls) // the results of one blast share their dice
	for i := range r.Rolls {
		visit(&r.Rolls[i].Who)
	}
}

// HideUnless makes each sum, threshold and change secret, unless one of the expected lines has the same. It does nothing to a
// nil result.
func (r *Result) HideUnless(expected []Line) {
	var usual []string
	for _, line := range expected {
		line.Result.eachNumber(func(description string, _ func()) { usual = append(usual, description) })
	}
	r.eachNumber(func(description string, hide func()) {
		if !slices.Contains(usual, description) {
			hide()
		}
	})
}

// eachNumber visits the parts of a result that can be secret, each with a description that tells it from any other.
func (r *Result) eachNumber(visit func(description string, hide func())) {
	if r == nil {
		return
	}
	sums := []*Sum{r.Damage, r.Sum}
	for _, roll := range r.Rolls {
		sums = append(sums, roll.Sum)
		if roll.Against != nil {
			visit(fmt.Sprint(*roll.Against), func() { roll.Against.Secret = true })
		}
	}
	for _, sum := range sums {
		if sum != nil {
			visit(fmt.Sprint(*sum), func() { sum.Secret = true })
		}
	}
	for i := range r.Changes {
		change := &r.Changes[i]
		visit(fmt.Sprint(change.Who, change.What, change.From, change.To, change.Max), func() {
			change.Secret = true
			change.Seats = nil
		})
	}
}

// seenBy returns a copy with only what a viewer may know, or nil if there is nothing.
func (r *Result) seenBy(v Viewer) *Result {
	if r == nil {
		return nil
	}
	seen := *r
	seen.Actor = r.Actor.seenBy(v)
	seen.Target = r.Target.seenBy(v)
	seen.Damage = r.Damage.seenBy(v)
	seen.Sum = r.Sum.seenBy(v)
	seen.Others = nil
	seen.Rolls = nil
	seen.Changes = nil
	for _, other := range r.Others {
		seen.Others = append(seen.Others, other.seenBy(v))
	}
	for _, roll := range r.Rolls {
		if !roll.Secret || v.GM {
			roll.Who = roll.Who.unless(r.Actor).seenBy(v)
			roll.Sum = roll.Sum.seenBy(v)
			if roll.Against != nil && roll.Against.Secret && !v.GM {
				roll.Against = nil
			}
			seen.Rolls = append(seen.Rolls, roll)
		}
	}
	for _, change := range r.Changes {
		if !change.Secret || v.GM || slices.Contains(change.Seats, v.Seat) {
			change.Who = change.Who.unless(r.Subject()).seenBy(v)
			change.Owner = Nobody
			change.Seats = nil
			seen.Changes = append(seen.Changes, change)
		}
	}
	if r.Kind == Narration && len(seen.Rolls)+len(seen.Changes) == 0 { // an empty one would show that something was kept back
		return nil
	}
	return &seen
}

func (s *Sum) seenBy(v Viewer) *Sum {
	if s != nil && s.Secret && !v.GM {
		return nil
	}
	return s
}

func (r Ref) seenBy(v Viewer) Ref {
	if v.GM {
		return Ref{ID: r.ID, Name: r.Name}
	}
	return Ref{ID: r.Alias, Name: r.Name}
}

// unless returns the zero Ref if the reader can infer this one, to keep what phones are sent small.
func (r Ref) unless(implied Ref) Ref {
	if r == implied {
		return Ref{}
	}
	return r
}
