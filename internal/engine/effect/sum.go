package effect

import (
	"strconv"
	"strings"
)

// A Sum is a number that can say where it came from. Its zero value keeps only the total, and never allocates.
type Sum struct {
	Total int
	terms *[]Term
}

// A Term is one part of a Sum.
type Term struct {
	Source string `json:"of,omitempty"`
	Amount int    `json:"n"`
}

// NewSum starts a sum, which remembers its terms if anyone will read them.
func NewSum(explained bool) Sum {
	if explained {
		return Sum{terms: new([]Term)}
	}
	return Sum{}
}

// Base adds a term that is shown even when it is zero.
func (s *Sum) Base(source string, amount int) {
	s.Total += amount
	if s.terms != nil {
		*s.terms = append(*s.terms, Term{source, amount})
	}
}

// Add adds a modifier.
func (s *Sum) Add(source string, amount int) {
	if amount != 0 {
		s.Base(source, amount)
	}
}

// AtLeast raises the total to a floor.
func (s *Sum) AtLeast(source string, floor int) { s.Add(source, max(0, floor-s.Total)) }

// AtMost lowers the total to a cap.
func (s *Sum) AtMost(source string, limit int) { s.Add(source, min(0, limit-s.Total)) }

// Terms returns the parts of an explained sum.
func (s Sum) Terms() []Term {
	if s.terms == nil {
		return nil
	}
	return *s.terms
}

// String writes the arithmetic, as in "REF 7 + Handgun 6 − Seriously Wounded 2".
func (s Sum) String() string { return Arithmetic(s.Terms()) }

// Arithmetic writes some terms, as Sum.String does.
func Arithmetic(terms []Term) string {
	const usualTerm = 20
	var text strings.Builder
	text.Grow(usualTerm * len(terms))
	for i, term := range terms {
		switch {
		case term.Amount < 0 && i == 0:
			text.WriteString("− ")
		case term.Amount < 0:
			text.WriteString(" − ")
		case i > 0:
			text.WriteString(" + ")
		}
		if term.Source != "" {
			text.WriteString(term.Source)
			text.WriteByte(' ')
		}
		text.WriteString(strconv.Itoa(max(term.Amount, -term.Amount)))
	}
	return text.String()
}
