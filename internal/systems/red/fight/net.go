package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/architecture"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Net is a scene's architectures, with whoever is jacked in to them.
type Net struct {
	Architectures []architecture.Architecture `json:"architectures,omitempty"`
	Runners       []Runner                    `json:"runners,omitempty"`
}

// A Runner is a character during a run.
type Runner struct {
	Who game.ID `json:"who"`
	// In names the architecture.
	In    string          `json:"in"`
	Floor architecture.ID `json:"floor"`
	// Programs has the state of each copy that is in the deck.
	Programs []Program `json:"programs,omitempty"`
	// UsedUp names the programs that were destroyed after their one use in this run. It is replaced, never changed in place.
	UsedUp []string `json:"used_up,omitempty"`
	// Met lists the Black ICE that this run has met, in that order.
	Met []architecture.ID `json:"met,omitempty"`
	// Found lists the others whose traces they have found.
	Found []game.ID `json:"found,omitempty"`
	// SlidIn is the latest round in which they tried to Slide.
	SlidIn       int `json:"slid_in,omitempty"`
	TrappedUntil int `json:"trapped_until,omitempty"`
	// Slowed is how many NET Actions their next turn will lose. As that turn starts, the number moves to Lost.
	Slowed int `json:"slowed,omitempty"`
	Lost   int `json:"lost,omitempty"`
	// Virus is one that is still being written.
	Virus Work `json:"virus,omitzero"`
	// CutOff is set once they have moved out of range, or lost the equipment that a run takes.
	CutOff bool `json:"cut_off,omitempty"`
	// Leaving is set while the ICE strikes them on their way out.
	Leaving bool `json:"leaving,omitempty"`
}

const netrunning = "Netrunning"

var netTab = verb.Tab{ID: "net", Label: "NET"}

func (n *Net) copyFrom(other *Net) {
	*n = *other
	if len(n.Architectures) == 0 {
		return
	}
	n.Architectures = names.Of(n.Architectures, architecture.Architecture.Clone)
	n.Runners = slices.Clone(n.Runners)
	for i := range n.Runners {
		n.Runners[i].Programs = slices.Clone(n.Runners[i].Programs)
	}
}

func (n *Net) busy() bool { return len(n.Runners) > 0 }

// Runner returns a character's run, or nil if they are not jacked in.
func (n *Net) Runner(who game.ID) *Runner {
	for i := range n.Runners {
		if n.Runners[i].Who == who {
			return &n.Runners[i]
		}
	}
	return nil
}

// Named returns an architecture by its name, or nil.
func (n *Net) Named(name string) *architecture.Architecture {
	if i := slices.Index(n.Names(), name); i >= 0 {
		return &n.Architectures[i]
	}
	return nil
}

// Names lists the architectures' names.
func (n *Net) Names() []string {
	return names.Of(n.Architectures, func(a architecture.Architecture) string { return a.Name })
}

// Inside lists the runners in an architecture.
func (n *Net) Inside(a *architecture.Architecture) (runners []*Runner) {
	for i := range n.Runners {
		if n.Runners[i].In == a.Name {
			runners = append(runners, &n.Runners[i])
		}
	}
	return runners
}

// ICEOf returns the ICE that a virtual token stands for, with its architecture, or nil for any other token.
func (n *Net) ICEOf(token game.ID) (*architecture.ICE, *architecture.Architecture) {
	for i := range n.Architectures {
		a := &n.Architectures[i]
		if j := slices.IndexFunc(a.ICE, func(ice architecture.ICE) bool { return ice.Token == token }); j >= 0 && token != game.Nobody {
			return &a.ICE[j], a
		}
	}
	return nil, nil
}

// where returns a jacked-in character's run, with its architecture and the floor that they are on.
func (n *Net) where(who game.ID) (*Runner, *architecture.Architecture, *architecture.Floor) {
	r := n.Runner(who)
	a := n.Named(r.In)
	return r, a, a.Floor(r.Floor)
}

func (n *Net) startTurn(who game.ID) {
	if r := n.Runner(who); r != nil {
		r.Lost = r.Slowed
		r.Slowed = 0
	}
}

// forgetRounds ends the limits that go by the round, since the next fight counts from 1 again.
func (n *Net) forgetRounds() {
	for i := range n.Runners {
		r, a, _ := n.where(n.Runners[i].Who)
		r.SlidIn = 0
		r.Slowed = 0
		r.Lost = 0
		for j := range r.Programs {
			r.Programs[j].UsedIn = 0
		}
		for j := range a.Floors {
			a.Floors[j].Hold.WorkedIn = 0
		}
	}
}

// thisRound reports whether a round is the present one. Outside a fight none is, so nothing is limited to once in a round.
func (f *Fight) thisRound(round int) bool { return f.Fighting() && round == f.Round }

// NetActions returns how many NET Actions a combatant has in a turn.
func (f *Fight) NetActions(c *Combatant) int {
	const fewestWhenSlowed = 2
	if c.Virtual() {
		return f.actionsOfICE(c)
	}
	all := f.total(c, content.NetActions, 0)
	if r := f.Net.Runner(c.ID); r != nil {
		return max(all-r.Lost, min(all, fewestWhenSlowed))
	}
	return all
}

// NetActionsLeft returns how many remain of a combatant's turn. The Action takes the place of them all.
func (f *Fight) NetActionsLeft(c *Combatant) int {
	if c.Turn.Acted && c.Turn.NetActions == 0 {
		return 0
	}
	return max(0, f.NetActions(c)-c.Turn.NetActions)
}

// inTheNET reports whether an action is aimed at something in the NET, which need not be anywhere in the room.
func (f *Fight) inTheNET(a *Action) bool {
	return (a.Verb.InTheNET() || a.Verb == Activate) && f.isInNet(a.Target)
}

func (d *draft) jackedIn() bool { return d.Net.Runner(d.Subject) != nil }

// whileJackedIn makes a Check that also refuses anyone who is not jacked in. The check may be nil.
func whileJackedIn(check func(*Fight, *Combatant, *Action) error) func(*Fight, *Combatant, *Action) error {
	return func(f *Fight, c *Combatant, a *Action) error {
		if f.Net.Runner(c.ID) == nil {
			return game.Refuse(netrunning, "%s is not in the NET; jack in first", c.Name)
		}
		if check == nil {
			return nil
		}
		return check(f, c, a)
	}
}

// logRun logs something that a runner does alone. A foe's is secret, since it would show the players the architecture.
func (f *Fight) logRun(c *Combatant, format string, args ...any) {
	f.log.Say(game.Plain, format, args...)
	f.log.ConcealIf(c.Foe)
}

// The stages of what is done in the NET.
const (
	stepNetCheck   StepKind = "net check"
	stepMeet       StepKind = "meet ice"
	stepSpeed      StepKind = "ice speed"
	stepStrike     StepKind = "ice strikes"
	stepPayload    StepKind = "net payload"
	stepDisconnect StepKind = "disconnect"
)

func netResolver(kind StepKind) func(*Fight, *Step) {
	switch kind {
	case stepNetCheck:
		return (*Fight).rollNetCheck
	case stepMeet:
		return (*Fight).meetICE
	case stepSpeed:
		return (*Fight).rollSpeed
	case stepStrike:
		return (*Fight).strikeUnopposed
	case stepPayload:
		return (*Fight).rollPayload
	case stepDisconnect:
		return (*Fight).finishLeaving
	default:
		panic("fight: unknown step " + string(kind))
	}
}
