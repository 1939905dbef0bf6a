// Package tactics plays combatants that nobody else is playing, through the same fight as the table.
package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
)

// A Tactician plays one fight, from one goroutine. It keeps what it learns of the map from trial to trial.
type Tactician struct {
	f     *fight.Fight
	bout  *game.Bout
	atlas grid.Atlas
	trial fight.Action // weighed here, so that it is not allocated
}

// New returns a Tactician for a fight.
func New(f *fight.Fight) *Tactician { return &Tactician{f: f} }

// The resources that a trial counts.
const (
	spentPoints = iota
	spentWounds
	spentHealth
)

// Resources names them.
var Resources = [3]string{"Pool points", "Wounds", "Health"}

// Play starts the fight, and plays it until one side is left.
func (t *Tactician) Play(bout *game.Bout) error {
	f := t.f
	bout.Reset(len(f.Combatants))
	t.bout = bout
	t.account(+1)
	err := f.Start()
	for ; err == nil && f.Fighting() && f.Round <= game.MaxRounds; err = t.next() {
		bout.Rounds = f.Round
		if count := t.count(); !count.Contested {
			bout.Winner = count.Side
			break
		}
	}
	t.account(-1)
	return err
}

// next plays a turn, and passes it on unless that has happened already or the fight is decided.
func (t *Tactician) next() error {
	f := t.f
	if f.Mapped() {
		t.atlas.Open(f.Ground(nil))
	}
	c := f.Who(f.Turn())
	switch {
	case c.Tactic == encounter.Passive || c.Down() || c.Sum(content.Stunned, false).Total > 0:
	case c.PC == nil:
		t.assail(c)
	case t.act(c) == putOff:
		return nil
	}
	if !t.count().Contested {
		return nil
	}
	return f.Next()
}

// account adds or takes away what everyone has, so that doing both leaves what they have spent.
func (t *Tactician) account(sign int) {
	for i, c := range t.f.Combatants {
		fate := &t.bout.Fates[i]
		fate.Spent[spentPoints] += sign * (c.Pools[0] + c.Pools[1] + c.Pools[2])
		fate.Spent[spentWounds] -= sign * (c.Wounds[0] + c.Wounds[1] + c.Wounds[2])
		fate.Spent[spentHealth] += sign * c.Health
		fate.Dropped, fate.Died = c.Down(), c.Down() && c.PC != nil
	}
}

func (t *Tactician) count() (count game.Count) {
	for _, c := range t.f.Combatants {
		if c.Able() {
			count.Stands(c.Side)
		}
	}
	return count
}

// do reports whether an action was taken, and answers whatever that asks.
func (t *Tactician) do(a *fight.Action) bool {
	if t.f.Do(*a) != nil {
		return false
	}
	for len(t.f.Agenda.Tasks) > 0 && t.answer() { //nolint:revive // each answer is the work
	}
	return true
}

func (t *Tactician) answer() bool {
	f := t.f
	task := &f.Agenda.Tasks[max(0, slices.IndexFunc(f.Agenda.Tasks, func(task agenda.Task[fight.Step]) bool { return task.Ask.Purpose != "" }))]
	c := f.Who(task.Ask.Owner)
	a := fight.Action{Verb: fight.Pass, Actor: c.ID}
	switch task.Ask.Purpose {
	case fight.ChooseDefense:
		a = t.defense(c, &task.Step.Action)
	case fight.ChooseShares:
		a.Verb = fight.Restore
		left := task.Step.Action.Points
		for i, stat := range content.Stats {
			a.Shares[i] = min(left, c.Short(stat))
			left -= a.Shares[i]
		}
	}
	return f.Do(a) == nil
}

// target returns the nearest opponent and, among those as near as each other, the one closest to falling.
// NPCs share their attacks out instead.
func (t *Tactician) target(c *fight.Combatant) (target *fight.Combatant, metres int) {
	least := 0
	for i := range t.f.Combatants {
		other := t.f.Combatants[(i+int(c.ID)+t.f.Round)%len(t.f.Combatants)]
		if other.Side == c.Side || !other.Able() || c.PC != nil && other.PC != nil {
			continue
		}
		distance := t.f.Distance(&c.Figure, &other.Figure)
		rank := max(distance, content.Immediate.Metres())*character.MaxPoints + other.Health
		if t.f.Mapped() && !t.atlas.Sees(other.At, c.At) {
			rank *= character.MaxPoints
		}
		if target == nil || rank < least {
			target, metres, least = other, distance, rank
		}
	}
	return target, metres
}

// walk gets as near to another as some metres allow.
func (t *Tactician) walk(c, other *fight.Combatant, metres int) bool {
	course, ok := t.f.Toward(&t.atlas, &c.Figure, &other.Figure, metres)
	return ok && c.Tactic != encounter.Hold && t.do(&fight.Action{Verb: fight.Move, Actor: c.ID, Course: course})
}

func (t *Tactician) reaches(c, other *fight.Combatant, reach content.Range) bool {
	return t.f.Distance(&c.Figure, &other.Figure) <= reach.Metres() && (!t.f.Mapped() || t.atlas.Sees(other.At, c.At))
}

// assail is an NPC's turn. It fights hand to hand, unless it holds its ground, when it attacks as far as long range.
func (t *Tactician) assail(c *fight.Combatant) {
	target, metres := t.target(c)
	reach := content.Immediate
	if c.Tactic == encounter.Hold {
		reach = content.Long
	}
	if target == nil {
		return
	}
	if !t.reaches(c, target, reach) {
		t.approach(c, target, metres, reach)
	}
	if !c.Turn.Acted && t.reaches(c, target, reach) && t.do(&fight.Action{Verb: fight.Attack, Actor: c.ID, Target: target.ID}) {
		t.bout.Attacks++
	}
}

// approach goes an immediate distance if that brings a target within reach, and otherwise a short one.
func (t *Tactician) approach(c, target *fight.Combatant, metres int, reach content.Range) {
	free, most := t.f.Strides(c)
	if metres > reach.Metres()+free || metres <= reach.Metres() {
		free = min(most, content.Short.Metres()-c.Turn.Moved)
	}
	t.walk(c, target, min(free, most))
}
