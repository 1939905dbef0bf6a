package fight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/architecture"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A run starts and ends.
const (
	JackIn  Verb = "jack in"
	JackOut Verb = "jack out"
)

// accessMetres is how near an access point must be, without hardware.
const accessMetres = 6

var (
	// The choices are only those in range, so that the refusal of a mistyped name gives away no other architecture.
	inRangeField = verb.Name("architecture", "", setItem, func(d *draft) []string { return d.namesInRange(d.who()) }).Called("architecture in range")

	jackInAction = action{
		ID: JackIn, Tab: netTab, When: (*draft).mightJackIn, Offer: (*draft).offerJackIn,
		Fields: fields{inRangeField.Optional()},
		Start:  (*draft).noteRehearsal,
		Cost:   aNetAction, Check: (*Fight).canJackIn, Do: (*Fight).jackIn,
	}
	jackOutAction = action{
		ID: JackOut, Label: "Jack out", Tab: netTab, When: (*draft).jackedIn,
		Cost: aNetAction, Check: whileJackedIn((*Fight).checkNotTrapped), Do: (*Fight).jackOut,
	}
)

// noteRehearsal marks a player's preview, which must stop short of showing what a floor holds.
func (d *draft) noteRehearsal() { d.Rehearsed = d.Trial && !d.By.GM }

func (d *draft) mightJackIn() bool { return d.who().RankIn(content.Netrunner) > 0 && !d.jackedIn() }

func (d *draft) offerJackIn(m *menu) {
	for _, name := range d.namesInRange(d.who()) {
		m.Add("Jack in to "+name, inRangeField.Is(name))
	}
}

// inRange reports whether a combatant would be in range of an architecture from a square.
func (f *Fight) inRange(c *Combatant, from grid.Square, a *architecture.Architecture) bool {
	metres := accessMetres
	for _, name := range c.Loaded().Hardware {
		metres = max(metres, accessMetres+f.Catalog.Hardware.Must(name).Range)
	}
	return !f.Mapped() || len(a.Access) == 0 || slices.ContainsFunc(a.Access, func(point grid.Square) bool {
		return f.Size.Holds(point) && from.To(point)*grid.Metres <= metres && !f.Walled(from, point)
	})
}

func (f *Fight) namesInRange(c *Combatant) []string {
	return slices.DeleteFunc(f.Net.Names(), func(name string) bool { return !f.inRange(c, c.At, f.Net.Named(name)) })
}

// missingNetImplants lists those that a run takes, and that a combatant does not have.
func (c *Combatant) missingNetImplants() []string {
	return slices.DeleteFunc([]string{"Neural Link", content.InterfacePlugs}, c.HasImplant)
}

// hasNetEquipment reports whether a combatant has the implants and the cyberdeck that keep a run going.
func (f *Fight) hasNetEquipment(c *Combatant) bool {
	return len(c.missingNetImplants()) == 0 && c.Cyberdeck(f.Catalog) != nil
}

// canNetrun refuses someone who lacks what a run takes.
func (f *Fight) canNetrun(c *Combatant) error {
	used, slots := f.File(c).Slots(f.Catalog)
	lacking := c.missingNetImplants()
	switch {
	case c.RankIn(content.Netrunner) == 0:
		return game.Refuse(netrunning, "only a Netrunner can jack in, and %s is not one", c.Name)
	case len(lacking) > 0:
		return f.Forbid(netrunning, "%s needs %s to jack in; have that installed first", c.Name, names.And(lacking))
	case slots == 0 && len(f.Catalog.Programs.All) == 0:
		return f.Forbid(netrunning, "this campaign's packs are from before the NET; the GM can take the new content, or run \"referee pack upgrade\"")
	case slots == 0:
		return f.Forbid(netrunning, "%s has no cyberdeck; buy one first", c.Name)
	case used > slots:
		return f.Forbid(netrunning, "%s's deck has %d slots and is loaded with %d; unload something first", c.Name, slots, used)
	}
	return nil
}

func (f *Fight) canJackIn(c *Combatant, a *Action) error {
	if err := f.canNetrun(c); err != nil {
		return err
	}
	reached := f.namesInRange(c)
	switch {
	case f.Net.Runner(c.ID) != nil:
		return game.Refuse(netrunning, "%s is jacked in already", c.Name)
	case len(reached) == 0:
		return game.Refuse(netrunning, "no access point is in range of %s; use Scanner to find one, and go within %d m of it", c.Name, accessMetres)
	case a.Item == "" && len(reached) > 1:
		return game.Refuse(netrunning, "%s are in range; name one", names.And(reached))
	}
	a.Item = cmp.Or(a.Item, reached[0])
	return nil
}

func (f *Fight) jackIn(c *Combatant, action *Action) {
	if action.Rehearsed {
		return
	}
	a := f.Net.Named(action.Item)
	f.Net.Runners = append(f.Net.Runners, Runner{Who: c.ID, In: a.Name, Programs: names.Of(c.Loaded().Programs, freshProgram)})
	a.Traces = slices.DeleteFunc(a.Traces, func(t architecture.Trace) bool { return t.By == c.ID })
	a.Traces = append(a.Traces, architecture.Trace{By: c.ID}) // a new run leaves new traces, with no Cloak
	if c.Foe {
		f.log.Say(game.Plain, "%s jacks in.", c.Name) // the players may not know of the architecture
	} else {
		f.log.Say(game.Plain, "%s jacks in to %s.", c.Name, a.Name)
	}
	if !hasVirtuality(c) {
		f.log.RemarkTo(c.ID, "Without Virtuality, %s is unaware of the room until they are out", c.Name)
	}
	f.moveAlong(c, []architecture.ID{a.Floors[0].ID})
	f.alertDemons(a)
}

func hasVirtuality(c *Combatant) bool {
	gives := func(name string) bool { return strings.Contains(names.Key(name), "virtuality") }
	return slices.ContainsFunc(c.Cyberware, gives) || slices.ContainsFunc(c.Gear, func(item character.Item) bool { return gives(item.Name) })
}

// checkNotTrapped refuses a runner who is trapped.
func (f *Fight) checkNotTrapped(c *Combatant, _ *Action) error {
	if r := f.Net.Runner(c.ID); r.TrappedUntil > f.Clock {
		return f.Forbid(netrunning, "%s is held fast for %s more; wait for that to pass", c.Name, names.Count(Turns(r.TrappedUntil-f.Clock), "round"))
	}
	return nil
}

func (f *Fight) jackOut(c *Combatant, _ *Action) {
	f.log.Say(game.Plain, "%s jacks out.", c.Name)
	f.disconnect(c)
}

// eject is an unsafe jack-out: each piece of Black ICE that was met and is still rezzed strikes, except one that forced it.
func (f *Fight) eject(c *Combatant, forcedBy architecture.ID) {
	r := f.Net.Runner(c.ID)
	r.Leaving = true
	for _, id := range r.Met {
		if id != forcedBy {
			f.Agenda.Then(Step{Kind: stepStrike, Who: c.ID, Action: Action{Count: id}})
		}
	}
	f.Agenda.Then(Step{Kind: stepDisconnect, Who: c.ID})
}

func (f *Fight) finishLeaving(s *Step) {
	if f.Net.Runner(s.Who) != nil {
		f.disconnect(f.Who(s.Who))
	}
}

// disconnect ends a run. The runner's own ICE and hold on nodes go with them, and the last one out resets the architecture.
func (f *Fight) disconnect(c *Combatant) {
	_, a, _ := f.Net.where(c.ID)
	for i := range a.ICE {
		if ice := &a.ICE[i]; ice.Owner == c.ID || f.quarryOf(ice) == c.ID {
			f.standDownICE(ice)
		}
	}
	a.ICE = slices.DeleteFunc(a.ICE, func(ice architecture.ICE) bool { return ice.Owner == c.ID })
	for i := range a.Floors {
		if a.Floors[i].Hold.By == c.ID {
			a.Floors[i].Hold = architecture.Hold{}
		}
	}
	f.Net.Runners = slices.DeleteFunc(f.Net.Runners, func(r Runner) bool { return r.Who == c.ID })
	if len(f.Net.Inside(a)) == 0 {
		a.Reset()
	}
	f.alertDemons(a)
	f.aimCameras()
}

// pullPlug takes someone out of the NET unharmed, outside any action.
func (f *Fight) pullPlug(c *Combatant) {
	if f.Net.Runner(c.ID) != nil {
		f.Agenda.Begin()
		f.disconnect(c)
		f.run()
	}
}

// checkRangeOnTheWay cuts off a runner whose move leaves the range of the access points, even if it ends within it.
func (f *Fight) checkRangeOnTheWay(c *Combatant, move *Action) {
	if r := f.Net.Runner(c.ID); r != nil && f.Mapped() {
		outOfRange := func(at grid.Square) bool { return !f.inRange(c, at, f.Net.Named(r.In)) }
		r.CutOff = r.CutOff || slices.ContainsFunc(f.Route(&c.Token, move.Course.To, f.Ground(f.Filled())), outOfRange)
	}
}

// SettleNet throws out the runners who are dead, or who have lost their access point or their equipment.
func (f *Fight) SettleNet() {
	for _, who := range names.Of(f.Net.Runners, func(r Runner) game.ID { return r.Who }) {
		switch c, r := f.Who(who), f.Net.Runner(who); {
		case r == nil || r.Leaving || c.Gone || f.Idle(who) != nil:
		case c.Dead:
			f.pullPlug(c)
		case r.CutOff || !f.inRange(c, c.At, f.Net.Named(r.In)):
			f.log.Say(game.Harm, "%s loses the connection, and is torn out of the NET.", c.Name)
			f.Agenda.Begin()
			f.eject(c, 0)
			f.run()
		}
	}
}

// EndRuns drops every run with no consequences, for a copy of the scene that starts afresh.
func (f *Fight) EndRuns() {
	f.Net.Runners = nil
	f.Fog.Cameras = nil
	for c := range f.InPlay {
		c.Quarry = game.Nobody
	}
	for i := range f.Net.Architectures {
		a := &f.Net.Architectures[i]
		a.ICE = slices.DeleteFunc(a.ICE, func(ice architecture.ICE) bool { return ice.Owner != game.Nobody })
		a.Reset()
	}
}

// ForgetRuns is EndRuns for a copy that nobody has visited, so it also drops what earlier runs learned and left.
func (f *Fight) ForgetRuns() {
	f.EndRuns()
	for i := range f.Net.Architectures {
		a := &f.Net.Architectures[i]
		a.Forget()
		a.Viruses = nil
		a.Traces = nil
		a.Scanned = nil
		for j := range a.Floors {
			a.Floors[j].Identified = false
			a.Floors[j].CopiedBy = nil
		}
		for j := range a.ICE {
			a.ICE[j].Token = game.Nobody
		}
	}
}
