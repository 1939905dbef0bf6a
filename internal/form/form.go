// Package form puts a character builder together. Each question is declared once, with both what it
// shows and what an answer changes, so that the browser needs no rule and no knowledge of the file.
package form

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Form is the questions about one draft.
type Form struct {
	Steps   []game.Step
	name    string
	answers map[string]func(string)
}

// Step starts a group of questions.
func (f *Form) Step(title, summary string, done bool) {
	f.Steps = append(f.Steps, game.Step{Title: title, Summary: summary, Done: done})
}

func (f *Form) ask(q game.Question, answer func(string)) {
	step := &f.Steps[len(f.Steps)-1]
	q.Key = step.Title + "/" + q.Label
	step.Questions = append(step.Questions, q)
	if f.answers == nil {
		f.answers = map[string]func(string){}
	}
	f.answers[q.Key] = answer
}

// Name starts the first step, with the character's name.
func (f *Form) Name(name *string) {
	f.name = *name
	f.Step("Name", cmp.Or(*name, "None yet"), *name != "")
	f.Text("Name", "", name)
}

// Left words what remains of a budget.
func Left(left int, unit string) string {
	if left < 0 {
		return names.Count(-left, unit) + " over"
	}
	return names.Count(left, unit) + " left"
}

// Text asks for one line.
func (f *Form) Text(label, help string, text *string) {
	f.Entry(label, help, *text, func(answer string) { *text = answer })
}

// Entry asks for one line, and hands it to a function.
func (f *Form) Entry(label, help, text string, set func(string)) {
	f.ask(game.Question{Kind: "text", Label: label, Help: help, Text: text}, func(answer string) { set(strings.TrimSpace(answer)) })
}

// Notes asks for a few paragraphs.
func (f *Form) Notes(label, help string, text *string) {
	f.ask(game.Question{Kind: "notes", Label: label, Help: help, Text: *text}, func(answer string) { *text = answer })
}

// Counter asks for a number, which is answered with a step up or down.
func (f *Form) Counter(label, help string, value, low, high int, step func(change int)) {
	f.ask(game.Question{Kind: "counter", Label: label, Help: help, Value: value, Min: low, Max: high}, func(answer string) {
		if change, _ := strconv.Atoi(answer); change == 1 && value < high || change == -1 && value > low {
			step(change)
		}
	})
}

// One asks for one of the picks. Picking it again gives it up.
func One[S ~string](f *Form, label, help string, chosen *S, picks []game.Pick, then ...func()) {
	f.Picks(label, help, []string{string(*chosen)}, picks, func(value string, wasChosen bool) {
		if *chosen = S(value); wasChosen {
			*chosen = ""
		}
		for _, follow := range then {
			follow()
		}
	})
}

// Many asks for any number of the picks.
func (f *Form) Many(label, help string, chosen *[]string, picks []game.Pick) {
	f.Picks(label, help, *chosen, picks, func(value string, wasChosen bool) {
		if *chosen = slices.DeleteFunc(*chosen, func(other string) bool { return names.Same(other, value) }); !wasChosen {
			*chosen = append(*chosen, value)
		}
	})
}

// Picks asks for a choice, and tells a function what was tapped. Whatever is chosen is always among
// the picks, so that a choice that has become illegal can still be given up.
func (f *Form) Picks(label, help string, chosen []string, picks []game.Pick, tapped func(value string, wasChosen bool)) {
	picks = slices.Clone(picks)
	for _, value := range chosen {
		if i := slices.IndexFunc(picks, func(p game.Pick) bool { return names.Same(p.Value, value) }); i >= 0 {
			picks[i].Chosen = true
		} else if value != "" {
			picks = append(picks, game.Pick{Value: value, Label: value, Chosen: true})
		}
	}
	f.ask(game.Question{Kind: "picks", Label: label, Help: help, Picks: picks}, func(answer string) {
		if i := slices.IndexFunc(picks, func(p game.Pick) bool { return p.Value == answer }); i >= 0 {
			tapped(answer, picks[i].Chosen)
		}
	})
}

// Words makes picks that are only their names.
func Words[S ~string](words ...S) []game.Pick {
	picks := make([]game.Pick, len(words))
	for i, word := range words {
		picks[i] = game.Pick{Value: string(word), Label: names.Capital(word)}
	}
	return picks
}

// Entries makes picks of entries from a pack, each with its description.
func Entries[T interface{ Label() *pack.Named }](entries []T) []game.Pick {
	picks := make([]game.Pick, len(entries))
	for i, entry := range entries {
		picks[i] = game.Pick{Value: entry.Label().Name, Label: entry.Label().Name, Help: entry.Label().Text}
	}
	return picks
}

// A Subject is how one game reads, asks about and describes a draft of type F.
type Subject[F any] struct {
	// Read decodes and judges a draft.
	Read func(pack.Node) (*F, pack.Problems, error)
	Ask  func(*Form, *F, pack.Problems)
	// Describe shows the draft as the character that it would make.
	Describe func(*F) (game.Sheet, error)
}

// Build applies a change to its draft or, if it has none yet, to the start.
func (s Subject[F]) Build(change game.Change, start *F) (b game.Builder, err error) {
	if b.Draft = change.Draft; b.Draft == "" {
		if b.Draft, err = encode(start); err != nil {
			return b, err
		}
	}
	file, form, problems, err := s.open(b.Draft)
	if err != nil {
		return b, err
	}
	// A question that an earlier answer has taken away is simply no longer asked.
	if answer, asked := form.answers[change.Question]; asked {
		answer(change.Answer)
		if b.Draft, err = encode(file); err != nil {
			return b, err
		}
		if file, form, problems, err = s.open(b.Draft); err != nil {
			return b, err
		}
	}
	b.Steps, b.Missing, b.Illegal = form.Steps, problems.Texts(pack.Missing), problems.Texts(pack.Illegal)
	if form.name == "" {
		b.Missing = append(b.Missing, "there is no name yet")
	}
	b.Sheet, err = s.Describe(file)
	b.Sheet.Card.Name, b.Sheet.Options = cmp.Or(form.name, "New character"), nil
	return b, err
}

func (s Subject[F]) open(draft string) (*F, *Form, pack.Problems, error) {
	root, err := pack.Parse(pack.Draft, []byte(draft))
	if err != nil {
		return nil, nil, nil, err
	}
	file, problems, err := s.Read(root)
	if err != nil {
		return nil, nil, nil, err
	}
	form := &Form{}
	s.Ask(form, file, problems)
	return file, form, problems, nil
}

func encode[F any](file *F) (string, error) {
	data, err := json.Marshal(file)
	return string(data), err
}
