package dice

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A SyntaxError says where notation stops making sense, and why.
type SyntaxError struct {
	Column int // in characters, from 1
	Reason string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Reason) }

// Parse reads dice notation, in any case and spacing:
//
//	3d6  d%  4dF  dRED    dice, joined by + - * and brackets
//	kh3  kl1  dh1  dl1    keep or drop the highest or lowest
//	!                     explode on the highest face
//	r1  r<3  ro=1         reroll until the face stands, or once
//	>=8  >7  <3  =6       count successes; < and > are strict
//	[fire]                a label
//
// Its error is a [*SyntaxError].
func Parse(text string) (*Expr, error) {
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, &SyntaxError{maxLength + 1, fmt.Sprintf("an expression has at most %d characters", maxLength)}
	}
	p := parser{scanner{text: text}}
	p.advance()
	root := p.sum()
	if p.next != end {
		p.refuseTheRest()
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{text: strings.TrimSpace(text), root: root}, nil
}

type parser struct{ scanner }

func (p *parser) refuseTheRest() {
	advice := "join terms with +, - or *"
	switch {
	case p.next == ')':
		advice = "no bracket is open"
	case p.next == '/' || p.next == '÷':
		advice = "there is no division"
	case p.atComparison():
		advice = "a comparison counts successes, and goes straight after numbered dice, as in 6d10>=8"
	}
	p.failAt(p.at, "%q is not understood; %s", p.text[p.at:], advice)
}

func (p *parser) sum() node {
	left := p.product()
	for p.next == '+' || p.next == '-' {
		sign := p.next
		p.advance()
		left = operation{sign, left, p.product()}
	}
	return left
}

func (p *parser) product() node {
	left := p.factor()
	for p.take('*') {
		left = operation{'*', left, p.factor()}
	}
	return left
}

func (p *parser) factor() node {
	switch {
	case p.take('-'):
		return operation{'-', number(0), p.factor()}
	case p.take('+'):
		return p.factor()
	}
	term := p.term()
	if p.next == '[' {
		return labelled{term, p.label()}
	}
	return term
}

func (p *parser) term() node {
	start := p.at
	if p.take('(') {
		return p.bracketed()
	}
	count, counted := p.number()
	if !p.take('d') {
		if !counted {
			p.failAt(start, "expected a number or dice, such as 2d6")
		}
		return number(count)
	}
	if !counted {
		count = 1
	}
	if count < 1 || count > maxDice {
		p.failAt(start, "roll from 1 to %d dice at a time", maxDice)
	}
	if p.takeWord("red") {
		return redDice{count}
	}
	return p.pool(count)
}

func (p *parser) bracketed() node {
	inner := p.sum()
	if p.next == end {
		p.failAt(p.at, "a bracket is still open; close it with )")
	} else if !p.take(')') {
		p.refuseTheRest()
	}
	return inner
}

func (p *parser) label() string {
	text, _, closed := strings.Cut(p.text[p.after:], "]")
	label := strings.TrimSpace(text)
	switch {
	case !closed || strings.Contains(text, "["):
		p.failAt(p.at, "a label is still open; close it with ]")
	case label == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		p.failAt(p.at, "a label holds plain text, as in 2d6[fire]")
	default:
		p.after += len(text) + len("]")
		p.advance()
	}
	return label
}
