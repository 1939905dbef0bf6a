package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/architecture"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Program is one copy of a program, or of Black ICE, in a runner's deck during a run.
type Program struct {
	Name  string       `json:"name"`
	State ProgramState `json:"state"`
	// Damage is the REZ that it has lost.
	Damage int `json:"damage,omitempty"`
	// UsedIn is the latest round in which it was activated.
	UsedIn int `json:"used_in,omitempty"`
	// ICE is what it has become in the architecture, if it is Black ICE that is active.
	ICE architecture.ID `json:"ice,omitempty"`
}

// A ProgramState says whether a program is running.
type ProgramState string

// The states. A program that is Spent cannot be used again in this run.
const (
	Ready    ProgramState = "ready"
	Running  ProgramState = "running"
	Derezzed ProgramState = "derezzed"
	Spent    ProgramState = "spent"
)

// Programs are started and stopped.
const (
	Activate   Verb = "activate"
	Deactivate Verb = "deactivate"
)

var (
	programField = verb.Name("program", "", setItem, (*draft).programsInDeck).Of((*draft).name)

	activateAction = action{
		ID: Activate, Tab: netTab, When: (*draft).jackedIn, Offer: (*draft).offerActivations,
		Fields: fields{programField, netTargetField.After("on").Optional()},
		Cost:   aNetAction, Check: whileJackedIn((*Fight).canActivate), Do: (*Fight).activate,
	}
	deactivateAction = action{
		ID: Deactivate, Tab: netTab, When: (*draft).jackedIn, Offer: (*draft).offerDeactivations, Fields: fields{programField},
		Cost: aNetAction, Check: whileJackedIn((*Fight).canDeactivate), Do: (*Fight).deactivate,
	}
)

func freshProgram(name string) Program { return Program{Name: name, State: Ready} }

// programsInDeck lists the names of the loaded programs, without repeats.
func (d *draft) programsInDeck() (distinct []string) {
	for _, name := range d.who().Loaded().Programs {
		if !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	return distinct
}

// copyIn returns the first copy of a program that is in one of some states, or nil.
func (r *Runner) copyIn(name string, states ...ProgramState) *Program {
	if i := slices.IndexFunc(r.Programs, func(p Program) bool { return p.Name == name && slices.Contains(states, p.State) }); i >= 0 {
		return &r.Programs[i]
	}
	return nil
}

// Rezzed names each running copy.
func (r *Runner) Rezzed() []string {
	rezzed := []string{}
	for _, p := range r.Programs {
		if p.State == Running {
			rezzed = append(rezzed, p.Name)
		}
	}
	return rezzed
}

// runningPrograms lists the programs that a runner has running, apart from Black ICE. The runner may be nil.
func (f *Fight) runningPrograms(r *Runner) (programs []*content.Program) {
	if r == nil {
		return nil
	}
	for _, name := range r.Rezzed() {
		if known := f.Catalog.Programs.Must(name); known != nil {
			programs = append(programs, known)
		}
	}
	return programs
}

// runningCopy returns the first running copy of a program that passes a test, or nil.
func (f *Fight) runningCopy(r *Runner, test func(*content.Program) bool) *Program {
	running := f.runningPrograms(r)
	if i := slices.IndexFunc(running, test); i >= 0 {
		return r.copyIn(running[i].Name, Running)
	}
	return nil
}

func (f *Fight) boosts(r *Runner, ability string) []Mod {
	return names.Of(f.runningPrograms(r), func(p *content.Program) Mod { return Mod{Amount: p.Boosts[ability], Reason: p.Name} })
}

func (f *Fight) isAttacker(name string) bool {
	known := f.Catalog.Programs.Must(name)
	return known != nil && known.Class == content.Attacker
}

func (d *draft) offerActivations(m *menu) {
	for _, name := range d.programsInDeck() {
		if d.isAttacker(name) || d.Net.Runner(d.Subject).copyIn(name, Ready) == nil {
			continue
		}
		m.Add("Activate "+name, programField.Is(name))
		if d.Catalog.ICE.Must(name) != nil {
			for _, target := range d.netTargets() {
				m.IfAllowed("Send "+name+" at "+nameNetTarget(d, target), programField.Is(name), netTargetField.Is(target))
			}
		}
	}
}

func (d *draft) offerDeactivations(m *menu) {
	for _, name := range d.programsInDeck() {
		if d.Net.Runner(d.Subject).copyIn(name, Running, Derezzed) != nil {
			m.Add("Deactivate "+name, programField.Is(name))
		}
	}
}

// usableCopy returns the copy of a program that activating it would take, or nil. It prefers one that is unused this round.
func (f *Fight) usableCopy(r *Runner, name string) *Program {
	if i := slices.IndexFunc(r.Programs, func(p Program) bool { return p.Name == name && p.State == Ready && !f.thisRound(p.UsedIn) }); i >= 0 {
		return &r.Programs[i]
	}
	return r.copyIn(name, Ready)
}

func (f *Fight) canUseCopy(c *Combatant, name string) error {
	r := f.Net.Runner(c.ID)
	switch p := f.usableCopy(r, name); {
	case p != nil && f.thisRound(p.UsedIn):
		return f.Forbid(netrunning, "each copy of %s works once in a round; wait for the next", name)
	case p != nil:
		return nil
	case r.copyIn(name, Running) != nil:
		return game.Refuse(netrunning, "%s is running already", name)
	case r.copyIn(name, Derezzed) != nil:
		return game.Refuse(netrunning, "%s is derezzed; deactivate it first", name)
	}
	return game.Refuse(netrunning, "%s cannot be used again in this run; jack out and in", name)
}

// useCopy marks a copy of a program as activated in this round, and returns it.
func (f *Fight) useCopy(c *Combatant, name string) *Program {
	p := f.usableCopy(f.Net.Runner(c.ID), name)
	p.UsedIn = f.Round
	return p
}

func (f *Fight) canActivate(c *Combatant, a *Action) error {
	switch known := f.Catalog.Programs.Must(a.Item); {
	case known == nil:
		return cmp.Or(f.canSendICE(c, a), f.canUseCopy(c, a.Item))
	case known.Class == content.Attacker:
		return game.Refuse(netrunning, "%s needs a target on this floor; add \"on TARGET\"", a.Item)
	case a.Target != game.Nobody:
		return game.Refuse(netrunning, "%s takes no target; leave that out", a.Item)
	case known.Class == content.Defender && f.Net.Runner(c.ID).copyIn(a.Item, Running) != nil:
		return game.Refuse(netrunning, "%s is running already, and only one copy of it can", a.Item)
	}
	return f.canUseCopy(c, a.Item)
}

func (f *Fight) activate(c *Combatant, a *Action) {
	p := f.useCopy(c, a.Item)
	p.State = Running
	f.logRun(c, "%s activates %s.", c.Name, a.Item)
	if kind := f.Catalog.ICE.Must(a.Item); kind != nil {
		p.ICE = f.sendICE(c, kind, a.Target)
	}
}

func (f *Fight) canDeactivate(c *Combatant, a *Action) error {
	if f.Net.Runner(c.ID).copyIn(a.Item, Running, Derezzed) == nil {
		return game.Refuse(netrunning, "%s is not running", a.Item)
	}
	return nil
}

// deactivate takes a derezzed copy before a running one, and restores its REZ.
func (f *Fight) deactivate(c *Combatant, a *Action) {
	r := f.Net.Runner(c.ID)
	p := cmp.Or(r.copyIn(a.Item, Derezzed), r.copyIn(a.Item, Running))
	f.logRun(c, "%s deactivates %s.", c.Name, a.Item)
	f.recallICE(r, p)
	p.Damage = 0
	p.State = Ready
	if f.isDefender(p) {
		p.State = Spent
	}
}

func (f *Fight) isDefender(p *Program) bool {
	known := f.Catalog.Programs.Must(p.Name)
	return known != nil && known.Class == content.Defender
}

// isUsedUp reports whether a program cannot be activated again in this run. A defender is activated only once.
func (f *Fight) isUsedUp(p *Program) bool {
	return p.State == Spent || p.State != Ready && f.isDefender(p)
}

// destroyProgram takes one copy of a program out of a runner's deck for good, unless a Backup Drive keeps it.
func (f *Fight) destroyProgram(c *Combatant, p *Program) {
	r := f.Net.Runner(c.ID)
	name := p.Name // p points into the list that it is about to be deleted from
	f.log.Say(game.Harm, "%s's %s is destroyed.", c.Name, name)
	usedUp := f.isUsedUp(p)
	i := slices.Index(r.Programs, *p)
	r.Programs = slices.Delete(r.Programs, i, i+1)
	deck := c.Loaded()
	if i := slices.Index(deck.Programs, name); i >= 0 {
		deck.Programs = slices.Delete(deck.Programs, i, i+1)
	}
	if c.BacksUp(f.Catalog) && len(deck.Backups) < character.MaxList/2 {
		deck.Backups = append(deck.Backups, name)
		if usedUp {
			r.UsedUp = append(slices.Clip(r.UsedUp), name)
		}
		f.log.RemarkTo(c.ID, "The Backup Drive keeps it")
	}
	file := f.File(c)
	file.SetDeck(deck)
	f.restock(c, file, "destroyed")
}
