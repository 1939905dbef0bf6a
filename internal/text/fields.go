package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
)

func (r result) field(name string) string {
	switch name {
	case "actor":
		return r.Actor.Name
	case "target":
		return names.And(names.Of(append([]game.Ref{r.Target}, r.Others...), func(who game.Ref) string { return who.Name }))
	case "with":
		return r.With
	case "a_with":
		return names.A(r.With)
	case "note":
		return r.Note
	case "how":
		if wording, ok := phrases[r.How]; ok {
			return fill(wording, r.field)
		}
		return r.How
	case "until":
		return Until(r.Until)
	case "count":
		return unlessZero(r.Count)
	case "amount":
		return strconv.Itoa(r.Amount)
	case "some": // the amount, which is not there if it is 0
		return unlessZero(r.Amount)
	case "points":
		return names.Count(r.Amount, "point")
	case "was":
		return strconv.Itoa(r.Was)
	case "open_total": // a sentence reads the same for everyone, so not even the GM's has a secret total
		if r.Sum != nil && !r.Sum.Secret {
			return strconv.Itoa(r.Sum.Total)
		}
	case "roll_total":
		if len(r.Rolls) > 0 && r.Rolls[0].Sum != nil && !r.Rolls[0].Sum.Secret {
			return strconv.Itoa(r.Rolls[0].Sum.Total)
		}
	}
	return ""
}

func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// A sum may be nil, and then has no fields.
type sum struct{ *game.Sum }

func (s sum) field(name string) string {
	if s.Sum == nil {
		return ""
	}
	switch name {
	case "terms":
		return effect.Arithmetic(s.Terms)
	case "total":
		return strconv.Itoa(s.Total)
	case "times":
		return unlessZero(s.Times)
	case "days":
		return names.Count(s.Times, "day")
	case "ease":
		if len(s.Terms) > 0 {
			return Ease(s.Terms)
		}
	}
	return ""
}

// A roll also has the fields of its sum and of its result.
type roll struct {
	game.Roll
	of result
}

func (r roll) field(name string) string {
	switch name {
	case "who":
		return cmp.Or(r.Who, r.of.Actor).Name
	case "pool":
		return strconv.Itoa(len(r.Faces))
	case "pips":
		pips := 0
		for _, face := range r.kept() {
			pips += face
		}
		return strconv.Itoa(pips)
	case "dice":
		return r.dice(r.kept()...)
	case "best":
		if len(r.Dropped) > 0 && len(r.kept()) > 0 {
			return r.dice(r.Faces...) + ", and the best counts"
		}
		return ""
	case "check_dice":
		return r.checkDice()
	case "d20":
		return r.d20()
	case "bonus":
		return r.bonus()
	case "working":
		return Working(r.Roll)
	case "unopposed":
		if r.Unopposed {
			return "unopposed"
		}
		return ""
	}
	return cmp.Or(thresholdField(r.Against, name), sum{r.Sum}.field(name), r.of.field(name))
}

func thresholdField(t *game.Threshold, name string) string {
	switch {
	case t == nil:
	case name == "vs":
		return strconv.Itoa(t.Number)
	case name == "metres":
		return unlessZero(t.Metres)
	case name == "chance" && t.Number > 0:
		return fmt.Sprintf("needing %d or less", t.Number)
	case name == "chance":
		return "with no chance"
	}
	return ""
}

func (r roll) kept() (faces []int) {
	for i, face := range r.Faces {
		if !slices.Contains(r.Dropped, i) {
			faces = append(faces, face)
		}
	}
	return faces
}

// dice writes each face in brackets, which is how screens find them: "d6 [3] [5]".
func (r roll) dice(faces ...int) string {
	return fmt.Sprintf("d%d %s", r.Sides, strings.Join(names.Of(faces, bracketed), " "))
}

func bracketed(face int) string { return "[" + strconv.Itoa(face) + "]" }

// allFaces writes the dice of a free roll in one row, with those that were dropped in parentheses.
func allFaces(rolls []game.Roll) string {
	var row []string
	for _, r := range rolls {
		for i, face := range r.Faces {
			if slices.Contains(r.Dropped, i) {
				row = append(row, fmt.Sprintf("(%d)", face))
			} else {
				row = append(row, bracketed(face))
			}
		}
	}
	return strings.Join(row, " ")
}

type delta struct {
	game.Delta
	of result
}

// words is "" for a condition or an injury, which the sentence or the card already shows.
func (d delta) words() string {
	class := strings.SplitAfter(d.What, ":")[0]
	wording := changes[class]
	if class == Wounds && d.To < d.From {
		wording = woundsHealed
	}
	if wording != "" && d.Who.Name != "" && !strings.Contains(wording, "$who") {
		wording = "$who: " + wording
	}
	return fill(wording, d.field)
}

func (d delta) field(name string) string {
	_, part, _ := strings.Cut(d.What, ":")
	switch name {
	case "who":
		return cmp.Or(d.Who, d.of.Subject()).Name
	case "name":
		return d.Name
	case "part":
		return part
	case "Part":
		return names.Capital(part)
	case "from":
		return strconv.Itoa(d.From)
	case "to":
		return strconv.Itoa(d.To)
	case "max":
		return strconv.Itoa(d.Max)
	}
	return ""
}
