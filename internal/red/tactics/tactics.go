// Package tactics plays combatants that nobody else is playing, through the same fight as the table.
package tactics

import (
	"slices"

	"github.com/referee-rpg/referee/internal/agenda"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

// A Tactician plays one fight, from one goroutine. It keeps what it learns of the map from trial to trial.
type Tactician struct {
	f    *fight.Fight
	bout *game.Bout
	arms []arm
	// atlas is one of the two below: cover that has been destroyed must not cost the next trial what is known.
	atlas            *grid.Atlas
	intact, battered grid.Atlas
	sections         int
}

// New returns a Tactician for a fight, whose cover is taken to be intact.
func New(f *fight.Fight) *Tactician { return &Tactician{f: f, sections: len(f.Filled())} }

// The resources that a trial counts.
const (
	spentHP = iota
	spentLuck
	spentRounds
)

// Resources names them.
var Resources = [3]string{"HP", "LUCK", "Rounds fired"}

// Play starts the fight, and plays it until one side is left.
func (t *Tactician) Play(bout *game.Bout) error {
	f := t.f
	bout.Reset(len(f.Combatants))
	t.bout = bout
	t.account(+1)
	err := f.Start()
	for ; err == nil && f.Fighting() && f.Round <= game.MaxRounds; err = f.Next() {
		bout.Rounds = f.Round
		t.turn(f.Who(f.Turn()))
		if count := t.count(); !count.Contested {
			bout.Winner = count.Side
			break
		}
	}
	t.account(-1)
	return err
}

// account adds or takes away what everyone has, so that doing both leaves what they have spent.
func (t *Tactician) account(sign int) {
	for i, c := range t.f.Combatants {
		fate := &t.bout.Fates[i]
		fate.Spent[spentHP] += sign * max(0, c.HP)
		fate.Spent[spentLuck] += sign * c.Luck
		fate.Died = c.Dead
	}
}

func (t *Tactician) count() (count game.Count) {
	for i, c := range t.f.Combatants {
		if t.f.Dropped(c) {
			t.bout.Fates[i].Dropped = true
		} else {
			count.Stands(c.Side)
		}
	}
	return count
}

func (t *Tactician) turn(c *fight.Combatant) {
	switch {
	case c.Tactic == encounter.Passive || t.f.Dropped(c):
	case c.Tactic == encounter.Hold:
		t.hold(c)
	default:
		t.prepare(c)
		for t.step(c, nil) && !t.f.Dropped(c) { //nolint:revive // each step is the work
		}
	}
}

// Assail does the next thing in a turn against a target of the GM's choosing. With nothing left to do, it may say why.
func (t *Tactician) Assail(c, target *fight.Combatant) (acted bool, refusal error) {
	if t.prepare(c); !t.f.Helpless(c) && t.step(c, target) {
		return true, nil
	}
	return false, t.f.Can(fight.Action{Verb: fight.Attack, Actor: c.ID, Target: target.ID, Weapon: c.Weapons[0].Name})
}

// do reports whether an action was taken. In a trial, it also answers whatever that asks.
func (t *Tactician) do(a *fight.Action) bool {
	if t.f.Do(*a) != nil {
		return false
	}
	if t.bout == nil {
		return true
	}
	if a.Verb == fight.Attack {
		t.tally(a)
	}
	for len(t.f.Agenda.Tasks) > 0 && t.answer() { //nolint:revive // each answer is the work
	}
	return true
}

func (t *Tactician) tally(a *fight.Action) {
	t.bout.Attacks++
	switch fired := &t.bout.Fates[a.Actor-1].Spent[spentRounds]; {
	case a.Autofire:
		*fired += fight.Burst
	case t.f.Who(a.Actor).Weapon(a.Weapon).Profile.Ranges != nil:
		*fired++
	}
}

// answer dodges a shot when that is likelier to help than the range is, and has a missed explosive land clear of everyone.
func (t *Tactician) answer() bool {
	f := t.f
	task := &f.Agenda.Tasks[max(0, slices.IndexFunc(f.Agenda.Tasks, func(task agenda.Task[fight.Step]) bool { return task.Ask.Purpose != "" }))]
	if task.Ask.Purpose != fight.ChooseDefense {
		return f.Land("", nil, game.Nobody) == nil
	}
	const usualDie = 5
	c, s, answer := f.Who(task.Ask.Owner), &task.Step, fight.Stand
	switch rolls, blocks := f.Defenses(s); {
	case rolls && (f.IsArea(&s.Action) || f.SkillSum(c, content.Evasion, 0, nil, false).Total+usualDie >= s.Action.DV):
		answer = fight.Dodge
	case blocks:
		answer = fight.Block
	}
	return f.Do(fight.Action{Verb: answer, Actor: c.ID}) == nil
}

func mayAttack(c *fight.Combatant) bool { return !c.Turn.Acted || c.Turn.SecondAttack }

// hold attacks the nearest opponent in sight with the first weapon, reloads when that is empty, and never moves.
func (t *Tactician) hold(c *fight.Combatant) {
	f, w := t.f, &c.Weapons[0]
	switch {
	case c.Turn.Acted || w.Jammed && t.do(&fight.Action{Verb: fight.Unjam, Actor: c.ID, Weapon: w.Name}) || !f.InReadiness(c, w):
		return
	case empty(w):
		t.do(&fight.Action{Verb: fight.Reload, Actor: c.ID, Weapon: w.Name})
		return
	}
	attack := fight.Action{Verb: fight.Attack, Actor: c.ID, Weapon: w.Name}
	for mayAttack(c) && !empty(w) {
		target, metres := t.nearest(c, true)
		if _, reaches := f.Reach(w, false, metres); target == nil || !reaches {
			return
		}
		if attack.Target = target.ID; !t.do(&attack) {
			return
		}
	}
}

func empty(w *fight.Carried) bool { return w.Profile.Capacity > 0 && w.Left() == 0 }

func (t *Tactician) opposes(c, other *fight.Combatant) bool {
	return other.Side != c.Side && !t.f.Dropped(other)
}

func (t *Tactician) nearest(c *fight.Combatant, inSight bool) (target *fight.Combatant, metres int) {
	for _, other := range t.f.Combatants {
		if distance := t.f.Distance(&c.Figure, &other.Figure); (target == nil || distance < metres) && t.opposes(c, other) && (!inSight || t.f.Sees(c, other)) {
			target, metres = other, distance
		}
	}
	return target, metres
}
