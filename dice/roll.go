package dice

import (
	"cmp"
	"fmt"
	"slices"
)

// Limits on an expression, well above anything rolled at a table.
const (
	maxLength = 500
	maxDice   = 10_000
	maxNumber = 1_000_000
	maxTotal  = 1_000_000_000
)

// An Expr is parsed dice notation. It may be rolled any number of times, from any goroutine.
type Expr struct {
	text string
	root node
}

// String returns the notation as it was written.
func (e *Expr) String() string { return e.text }

// A Result is one roll of an expression.
type Result struct {
	Total int   `json:"total"`
	Dice  []Die `json:"dice"`
}

// A Die is one face of a Result.
type Die struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
	// Dropped dice were rerolled or not kept, and count for nothing.
	Dropped bool `json:"dropped,omitempty"`
	// Exploded dice caused the next one to be rolled.
	Exploded bool `json:"exploded,omitempty"`
	// Subtracted marks the second die of a critical failure of dRED.
	Subtracted bool `json:"subtracted,omitempty"`
}

// Roll takes faces from the source in the order that the dice are written.
func (e *Expr) Roll(source Source) (Result, error) {
	r := rolling{source: source, dice: []Die{}}
	total, err := e.root.roll(&r)
	if err != nil {
		return Result{}, err
	}
	return Result{Total: total, Dice: r.dice}, nil
}

type node interface {
	roll(r *rolling) (int, error)
}

type rolling struct {
	source Source
	dice   []Die
}

// die rolls and records one die. The pointer is good until the next call.
func (r *rolling) die(sides int) (*Die, error) {
	if len(r.dice) == maxDice {
		return nil, fmt.Errorf("this roll needs more than %d dice, which is the limit", maxDice)
	}
	face, err := r.source.Face(sides)
	if err != nil {
		return nil, err
	}
	r.dice = append(r.dice, Die{Sides: sides, Face: face})
	return &r.dice[len(r.dice)-1], nil
}

type number int

func (n number) roll(*rolling) (int, error) { return int(n), nil }

type operation struct {
	sign        byte
	left, right node
}

func (o operation) roll(r *rolling) (int, error) {
	left, err := o.left.roll(r)
	if err != nil {
		return 0, err
	}
	right, err := o.right.roll(r)
	if err != nil {
		return 0, err
	}
	total := int64(left)
	switch o.sign {
	case '+':
		total += int64(right)
	case '-':
		total -= int64(right)
	default:
		total *= int64(right)
	}
	if max(total, -total) > maxTotal {
		return 0, fmt.Errorf("the total passes %d, which is the limit", maxTotal)
	}
	return int(total), nil
}

// A pool is NdS with its modifiers. Each die is rerolled, then explodes; keeping comes last, and
// treats a die with its explosions as one.
type pool struct {
	count, sides      int
	explodes          bool
	reroll            faceRange
	rerollOnce        bool
	dropLow, dropHigh int
}

// A faceRange holds the faces from low to high. Its zero value holds none.
type faceRange struct{ low, high int }

func (f faceRange) holds(face int) bool { return f.low <= face && face <= f.high }

func (p pool) roll(r *rolling) (int, error) {
	type chain struct{ sum, from, to int }
	chains := make([]chain, p.count)
	for i := range chains {
		from := len(r.dice)
		sum, err := p.rollOne(r)
		if err != nil {
			return 0, err
		}
		chains[i] = chain{sum, from, len(r.dice)}
	}
	slices.SortStableFunc(chains, func(a, b chain) int { return cmp.Compare(a.sum, b.sum) })
	total := 0
	for rank, c := range chains {
		if p.dropLow <= rank && rank < p.count-p.dropHigh {
			total += c.sum
			continue
		}
		for i := c.from; i < c.to; i++ {
			r.dice[i].Dropped = true
		}
	}
	return total, nil
}

func (p pool) rollOne(r *rolling) (int, error) {
	sum, mayReroll := 0, true
	for {
		die, err := r.die(p.sides)
		if err != nil {
			return 0, err
		}
		if mayReroll && p.reroll.holds(die.Face) {
			die.Dropped, mayReroll = true, !p.rerollOnce
			continue
		}
		sum += die.Face
		if !p.explodes || die.Face < p.sides {
			return sum, nil
		}
		die.Exploded, mayReroll = true, false
	}
}
