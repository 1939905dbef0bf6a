package form

import (
	"cmp"
	"encoding/json"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/pack"
)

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
