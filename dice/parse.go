package dice

import (
	"fmt"
	"strings"
	"unicode"
)

// A SyntaxError says where notation stops making sense, and why.
type SyntaxError struct {
	Column int // in characters, from 1
	Reason string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Reason) }

// Parse reads dice notation, in any case and spacing: NdS, d%, dRED, + - *, brackets,
// khN klN dhN dlN, ! to explode, and r or ro with = < > <= >= to reroll.
// Its error is a [*SyntaxError].
func Parse(text string) (*Expr, error) {
	p := parser{text: []rune(text)}
	if len(p.text) > maxLength {
		return nil, &SyntaxError{maxLength, fmt.Sprintf("an expression has at most %d characters", maxLength)}
	}
	root := p.sum()
	if p.skipSpace(); p.at < len(p.text) {
		p.fail("%q is not understood; join terms with +, - or *", string(p.text[p.at:]))
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{text: strings.TrimSpace(text), root: root}, nil
}

// A parser keeps its first error and then matches nothing, so the grammar below needs no error paths.
type parser struct {
	text []rune
	at   int
	err  *SyntaxError
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &SyntaxError{p.at + 1, fmt.Sprintf(format, args...)}
	}
}

func (p *parser) skipSpace() {
	for p.at < len(p.text) && unicode.IsSpace(p.text[p.at]) {
		p.at++
	}
}

func (p *parser) take(word string) bool {
	p.skipSpace()
	if p.err != nil || p.at+len(word) > len(p.text) {
		return false
	}
	for i, want := range word {
		if unicode.ToLower(p.text[p.at+i]) != want {
			return false
		}
	}
	p.at += len(word)
	return true
}

func (p *parser) number() (n int, ok bool) {
	p.skipSpace()
	for p.err == nil && p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9' {
		n, ok = n*10+int(p.text[p.at]-'0'), true
		if n > maxNumber {
			p.fail("a number is at most %d", maxNumber)
		}
		p.at++
	}
	return n, ok
}

func (p *parser) sum() node {
	left := p.product()
	for {
		switch {
		case p.take("+"):
			left = operation{'+', left, p.product()}
		case p.take("-"):
			left = operation{'-', left, p.product()}
		default:
			return left
		}
	}
}

func (p *parser) product() node {
	left := p.term()
	for p.take("*") {
		left = operation{'*', left, p.term()}
	}
	return left
}

func (p *parser) term() node {
	if p.take("-") {
		return operation{'-', number(0), p.term()}
	}
	if p.take("(") {
		inner := p.sum()
		if !p.take(")") {
			p.fail("a bracket is still open; close it with )")
		}
		return inner
	}
	count, counted := p.number()
	if !p.take("d") {
		if !counted {
			p.fail("expected a number or dice, such as 2d6")
		}
		return number(count)
	}
	if !counted {
		count = 1
	}
	if count < 1 || count > maxDice {
		p.fail("roll from 1 to %d dice at a time", maxDice)
	}
	if p.take("red") {
		return redDice{count}
	}
	return p.pool(count)
}

func (p *parser) pool(count int) pool {
	d := pool{count: count, sides: 100}
	if !p.take("%") {
		d.sides, _ = p.number()
	}
	if d.sides < 1 || d.sides > maxTotal/maxDice {
		p.fail("a die has from 1 to %d sides, as in d6", maxTotal/maxDice)
	}
	for {
		switch {
		case p.take("kh"):
			d.dropLow = count - p.howMany(d)
		case p.take("kl"):
			d.dropHigh = count - p.howMany(d)
		case p.take("dh"):
			d.dropHigh = p.howMany(d)
		case p.take("dl"):
			d.dropLow = p.howMany(d)
		case p.take("!"):
			if d.sides == 1 || d.explodes {
				p.fail("these dice cannot explode; write one ! after a die of two sides or more")
			}
			d.explodes = true
		case p.take("ro"):
			d.reroll, d.rerollOnce = p.rerolled(d), true
		case p.take("r"):
			if d.reroll = p.rerolled(d); d.reroll.holds(1) && d.reroll.holds(d.sides) {
				p.fail("every face would be rerolled for ever; leave one that stands")
			}
		default:
			return d
		}
	}
}

func (p *parser) howMany(d pool) int {
	n, given := p.number()
	if !given {
		n = 1
	}
	if d.dropLow+d.dropHigh > 0 {
		p.fail("keep or drop only once in a pool")
	}
	if n > d.count {
		p.fail("cannot keep or drop %d of %d dice", n, d.count)
	}
	return n
}

func (p *parser) rerolled(d pool) faceRange {
	if d.reroll != (faceRange{}) {
		p.fail("reroll only once in a pool; a range such as r<3 covers several faces")
	}
	face := func() int {
		n, given := p.number()
		if !given {
			p.fail("say which faces to reroll, as in r=1 or r<3")
		}
		return n
	}
	switch {
	case p.take("<="):
		return faceRange{1, face()}
	case p.take("<"):
		return faceRange{1, face() - 1}
	case p.take(">="):
		return faceRange{face(), d.sides}
	case p.take(">"):
		return faceRange{face() + 1, d.sides}
	}
	p.take("=")
	n := face()
	return faceRange{n, n}
}
