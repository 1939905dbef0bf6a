package dice

import (
	"cmp"
	"fmt"
)

// Limits on an expression, well above anything rolled at a table.
const (
	maxLength = 500
	maxDice   = 10_000
	maxNumber = 1_000_000
	maxTotal  = 1_000_000_000
	maxSides  = maxTotal / maxDice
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
	// Fudge dice, written dF, have three Sides and a Face of -1, 0 or 1.
	Fudge bool `json:"fudge,omitempty"`
	// Success marks a die that was counted, in a pool such as 6d10>=8.
	Success bool `json:"success,omitempty"`
	// Label is the nearest label that covers the die: "fire" in 2d6[fire].
	Label string `json:"label,omitempty"`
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
	estimate() (estimate, error)
	// distribution may be called only once estimate has allowed it.
	distribution() distribution
}

type rolling struct {
	source Source
	dice   []Die
}

// die gives a die its face and records it. The pointer is good until the next call.
func (r *rolling) die(die Die) (*Die, error) {
	if len(r.dice) == maxDice {
		return nil, fmt.Errorf("this roll needs more than %d dice, which is the limit", maxDice)
	}
	var err error
	if die.Fudge {
		die.Face, err = fudgeFace(r.source)
	} else {
		die.Face, err = r.source.Face(die.Sides)
	}
	if err != nil {
		return nil, err
	}
	r.dice = append(r.dice, die)
	return &r.dice[len(r.dice)-1], nil
}

type number int

func (n number) roll(*rolling) (int, error) { return int(n), nil }

type labelled struct {
	node
	label string
}

func (l labelled) roll(r *rolling) (int, error) {
	first := len(r.dice)
	total, err := l.node.roll(r)
	for i := first; i < len(r.dice); i++ {
		r.dice[i].Label = cmp.Or(r.dice[i].Label, l.label)
	}
	return total, err
}

type operation struct {
	sign        rune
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
	total := o.apply(left, right)
	if max(total, -total) > maxTotal {
		return 0, fmt.Errorf("the total passes %d, which is the limit", maxTotal)
	}
	return int(total), nil
}

func (o operation) apply(left, right int) int64 {
	switch o.sign {
	case '+':
		return int64(left) + int64(right)
	case '-':
		return int64(left) - int64(right)
	}
	return int64(left) * int64(right)
}
