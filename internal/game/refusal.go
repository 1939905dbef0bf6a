package game

import "fmt"

// A Refusal says why a command cannot be done. A refused command changes nothing.
type Refusal struct {
	// Rule names the rule that stands in the way, in the game's own words.
	Rule   string
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Seats is the rule that people act only for their own characters.
const Seats = "Seats"

// Refuse returns a Refusal. The reason gives the cause and, after a semicolon, the way out.
func Refuse(rule, format string, args ...any) error {
	return &Refusal{rule, fmt.Sprintf(format, args...)}
}

// Why returns an error's text, or "" if there is none.
func Why(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// MayAct refuses a sender who does not hold the character.
func (c Command) MayAct(who ID, name string) error {
	if c.By.Controls(who) {
		return nil
	}
	return Refuse(Seats, "you do not play %s; act for your own character, or ask the GM", name)
}

// MayOrder refuses anyone but the GM.
func (c Command) MayOrder(what string) error {
	if c.By.GM {
		return nil
	}
	return Refuse(Seats, "only the GM can use %q; ask them", what)
}
