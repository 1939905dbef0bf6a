// Package dice parses dice notation, rolls it with a generator or with real dice, and works out its exact odds.
package dice

import (
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
)

// A Source supplies the faces of dice, one at a time.
type Source interface {
	// Face returns a number from 1 to sides.
	Face(sides int) (int, error)
}

// A Generator is a Source that never runs out. It is not safe for concurrent use.
type Generator struct{ rand *rand.Rand }

// Random returns a generator whose faces cannot be predicted from earlier ones.
func Random() *Generator {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // documented never to fail
	return &Generator{rand.New(rand.NewChaCha8(seed))}
}

// Seeded returns a generator that gives the same faces for the same seed.
func Seeded(seed uint64) *Generator {
	return &Generator{rand.New(rand.NewPCG(seed, 0))}
}

// Face rolls one die. Its only error is for a die with no sides.
func (g *Generator) Face(sides int) (int, error) {
	if sides < 1 {
		return 0, fmt.Errorf("a die cannot have %d sides", sides)
	}
	return g.rand.IntN(sides) + 1, nil
}

// ErrTooFew is wrapped by the error of a [Typed] source that has run out.
var ErrTooFew = errors.New("too few dice")

// Typed is a Source of faces that were rolled by hand.
type Typed struct {
	faces []int
	used  int
}

// Faces returns a source that gives these faces, in order. The face of a dF is -1, 0 or 1.
func Faces(faces ...int) *Typed { return &Typed{faces: faces} }

// Face returns the next face, or an error if there is none or the die cannot show it.
func (t *Typed) Face(sides int) (int, error) {
	if t.Left() == 0 {
		return 0, fmt.Errorf("%w: a d%d is still to be rolled; add its face", ErrTooFew, sides)
	}
	face := t.faces[t.used]
	if face < 1 || face > sides {
		return 0, fmt.Errorf("die %d is a d%d and cannot show %d; type a face from 1 to %d", t.used+1, sides, face, sides)
	}
	t.used++
	return face, nil
}

// fudgeFace reads a dF as it is typed from real dice, and as a d3 from any other source.
func fudgeFace(source Source) (int, error) {
	t, typed := source.(*Typed)
	if !typed {
		face, err := source.Face(3)
		return face - 2, err
	}
	if t.Left() == 0 {
		return 0, fmt.Errorf("%w: a dF is still to be rolled; add its face", ErrTooFew)
	}
	face := t.faces[t.used]
	if face < -1 || face > 1 {
		return 0, fmt.Errorf("die %d is a dF and cannot show %d; type -1, 0 or 1", t.used+1, face)
	}
	t.used++
	return face, nil
}

// Left returns how many faces have not been used.
func (t *Typed) Left() int { return len(t.faces) - t.used }

// Done returns an error if any face has not been used.
func (t *Typed) Done() error {
	if t.Left() == 0 {
		return nil
	}
	if t.used == 0 {
		return errors.New("too many dice: nothing is rolled here; leave the faces out")
	}
	return fmt.Errorf("too many dice: %d given but %d needed; leave out the last %d", len(t.faces), t.used, t.Left())
}

// Pick returns one of the items, each equally likely. There must be at least one.
func Pick[T any](g *Generator, items []T) T { return items[g.rand.IntN(len(items))] }
