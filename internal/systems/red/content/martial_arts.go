package content

import "github.com/referee-rpg/referee/internal/files/pack"

// A Move is a special move of the martial arts.
type Move struct {
	pack.Named
	// Form is empty for a move that every form has.
	Form    string  `json:"form"`
	Handler Handler `json:"handler"`
	// DV is 0 for a move that is opposed by Evasion.
	DV   int  `json:"dv" range:"0,100"`
	Free bool `json:"free"`
	// Needs is the least of each STAT.
	Needs      map[StatName]int `json:"needs" range:"0,100"`
	Injury     string           `json:"injury"`
	HeadInjury string           `json:"head_injury"`
}

// Inflicts returns the injury that it does, aimed at the head or not, or "".
func (m *Move) Inflicts(head bool) string {
	if head {
		return m.HeadInjury
	}
	return m.Injury
}

// A Handler names the Go code that a move runs.
type Handler string

// The handlers.
const (
	Recovery     Handler = "recovery"
	Disarm       Handler = "disarm"
	IronGrip     Handler = "iron grip"
	BreakArmor   Handler = "break armor"
	Strike       Handler = "strike"
	CounterThrow Handler = "counter throw"
	GrabEscape   Handler = "grab escape"
	FlyingKick   Handler = "flying kick"
)

// Choices lists the handlers.
func (Handler) Choices() []string {
	return []string{
		string(Recovery), string(Disarm), string(IronGrip), string(BreakArmor),
		string(Strike), string(CounterThrow), string(GrabEscape), string(FlyingKick),
	}
}
