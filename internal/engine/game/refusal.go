package game

import (
	"errors"
	"fmt"
	"slices"
)

// A Refusal says why a command cannot be done. A refused command changes nothing.
type Refusal struct {
	// Rule names the rule that stands in the way, in the game's own words.
	Rule   string
	Reason string
	// Overridable is set if the GM can have it done anyway. Otherwise there would be nothing to do.
	Overridable bool
}

func (r *Refusal) Error() string { return r.Reason }

// Seats is the rule that people act only for their own characters.
const Seats = "Seats"

// Refuse returns a Refusal. The reason gives the cause and, after a semicolon, the way out.
func Refuse(rule, format string, args ...any) error {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}

// Why returns an error's text, or "" if there is none.
func Why(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Distinct joins errors, less those that only repeat an earlier one, as the copies of one foe do.
func Distinct(errs []error) error {
	var distinct []error
	for _, err := range errs {
		if err != nil && !slices.ContainsFunc(distinct, func(other error) bool { return other.Error() == err.Error() }) {
			distinct = append(distinct, err)
		}
	}
	return errors.Join(distinct...)
}
