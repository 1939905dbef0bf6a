// Package text puts results into words. It is the only package that does, so a log is stored as data and can be
// reworded without touching a rule or a saved game.
//
// Each kind of result is declared once, with its wording, in shared.go or in a file named for its game. In a template:
//
//   - $name stands for a field of the result. See fields.go.
//   - [a|b] is the first choice whose fields are all there, or nothing. That is also how a secret drops out
//     of a sentence: the viewer's copy of the result lacks it.
//   - A line break starts another detail.
package text

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
)

// The templates, by id.
var (
	sentences = map[game.Kind][]string{}
	phrases   = map[string]string{}
	changes   = map[string]string{}
)

// kind declares a kind of result with its sentence, followed by the one for a failure if it can fail.
func kind(id game.Kind, wording ...string) game.Kind {
	if sentences[id] != nil {
		panic("text: two kinds have the id " + id)
	}
	sentences[id] = wording
	return id
}

// phrase declares the words for one value of a result's How. Any other value is its own wording.
func phrase(id, wording string) string {
	phrases[id] = wording
	return id
}

// change declares something that can change. An id that ends in a colon is completed by a part, as in "sp:head".
func change(id, wording string) string {
	changes[id] = wording
	return id
}

// For returns a line as a viewer reads it: without what they may not know, and with its result in words.
func For(stored game.Line, v game.Viewer) game.Line {
	line := stored.For(v)
	if line.Result == nil {
		return line
	}
	r := result{line.Result}
	if r.Kind != game.Narration {
		line.Text = r.sentence()
	}
	line.Details = slices.Concat(r.rollDetails(), r.effectDetails(), line.Details)
	return line
}

// A result has been filtered for its reader already.
type result struct{ *game.Result }

func (r result) sentence() string {
	switch wording := sentences[r.Kind]; {
	case len(wording) == 0:
		return "Something happens that only a later Referee can describe."
	case r.Outcome == game.Failure:
		return fill(wording[len(wording)-1], r.field)
	default:
		return fill(wording[0], r.field)
	}
}

func (r result) rollDetails() (details []game.Detail) {
	if r.Kind == FreeRoll {
		return []game.Detail{{Text: allFaces(r.Rolls)}}
	}
	for _, rolled := range r.Rolls {
		secret := rolled.Secret || rolled.Sum != nil && rolled.Sum.Secret || rolled.Against != nil && rolled.Against.Secret
		words := fill(rollWording(r.Kind, rolled.Sides), roll{rolled, r}.field)
		for detail := range strings.SplitSeq(words, "\n") {
			details = append(details, game.Detail{Text: detail, Secret: secret})
		}
	}
	return details
}

// effectDetails words the sums and the changes. The first change shares a detail with the sum that explains it.
func (r result) effectDetails() (details []game.Detail) {
	if r.Damage != nil {
		details = append(details, game.Detail{Text: fill("[$terms = ]$total damage", sum{r.Damage}.field), Secret: r.Damage.Secret})
	}
	if r.Kind == Set && !slices.ContainsFunc(r.Changes, func(d game.Delta) bool { return d.From == r.Was && d.To == r.Amount }) {
		details = append(details, game.Detail{Text: fill("$was → $amount", r.field)})
	}
	var changed []game.Detail
	for _, d := range r.Changes {
		if words := (delta{d, r}).words(); words != "" {
			changed = append(changed, game.Detail{Text: words, Secret: d.Secret})
		}
	}
	if r.Sum != nil {
		working := game.Detail{Text: fill(cmp.Or(sums[r.Kind], "$terms = $total"), sum{r.Sum}.field), Secret: r.Sum.Secret}
		if len(changed) > 0 {
			working.Text += "; " + changed[0].Text
			changed = changed[1:]
		}
		details = append(details, working)
	}
	return append(details, changed...)
}

// fill completes a template. A field that is not there is "".
func fill(template string, field func(name string) string) string {
	plain, rest, hasChoices := strings.Cut(template, "[")
	if !hasChoices {
		return os.Expand(plain, field)
	}
	choices, rest, _ := strings.Cut(rest, "]")
	return os.Expand(plain, field) + firstComplete(choices, field) + fill(rest, field)
}

func firstComplete(choices string, field func(name string) string) string {
	for choice := range strings.SplitSeq(choices, "|") {
		complete := true
		words := os.Expand(choice, func(name string) string {
			value := field(name)
			complete = complete && value != ""
			return value
		})
		if complete {
			return words
		}
	}
	return ""
}
