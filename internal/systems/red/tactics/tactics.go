// Package tactics plays combatants that nobody else is playing, through the same fight as the table.
package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
)

// A Tactician plays one fight, from one goroutine. It keeps what it learns of the map from trial to trial.
type Tactician struct {
	f               *fight.Fight
	result          *contract.TrialResult
	sides, sideByID []*side
	// standing lists who had not dropped at the latest count. It is empty before a trial's first.
	standing []*fight.Combatant
	// startingCover has, for a fight without a map, the cover that each combatant began behind. It is cleared once they move away.
	startingCover []fight.CoverID
	// onAction, if it is set, is told of each action that a trial is about to try.
	onAction func(fight.Action)
	// At the table, shot is what the GM has chosen for the turn, and taken is the latest thing done.
	shot  scene.Shot
	taken scene.Step

	// These are for the current turn. ducked is set once the combatant has taken cover, since looking again would find nothing
	// better.
	ducked       bool
	attackedWith string
	arms         []arm
	views        []grid.View
	survey       survey
	// cache is intact until some cover is destroyed or a door is opened, and then damaged. Keeping two saves what is known of the intact map for
	// the next trial.
	cache           *grid.Cache
	intact, damaged grid.Cache
	sections        int
	barriers        *grid.Barriers
}

// New returns a Tactician for a fight, whose cover is taken to be intact.
func New(f *fight.Fight) *Tactician {
	t := &Tactician{f: f, sections: len(f.Filled()), barriers: f.Ground(nil).Barriers, startingCover: make([]fight.CoverID, len(f.Combatants))}
	t.sides, t.sideByID = sidesOf(f)
	return t
}

// inTrial tells a simulated fight from a turn at the table, where people answer for themselves.
func (t *Tactician) inTrial() bool { return t.result != nil }

func (t *Tactician) turn(c *fight.Combatant) {
	switch {
	case t.f.Broken(t.f, &c.Token) && t.runAway(c):
	case c.Tactic == encounter.Passive || t.f.Dropped(c):
	case c.Tactic == encounter.Hold:
		t.hold(c)
	default:
		t.prepare(c)
		for t.step(c, nil) && !t.f.Dropped(c) { //nolint:revive // each step is the work
		}
	}
}

// do reports whether an action was taken. In a trial, it also answers whatever that asks.
func (t *Tactician) do(a *fight.Action) bool {
	if t.attempt(a) != nil {
		return false
	}
	t.answerAll()
	return true
}

// attack reports whether an attack with a weapon was made. A trial counts it, and answers whatever it asks.
func (t *Tactician) attack(c *fight.Combatant, w *fight.Carried, a *fight.Action) bool {
	if t.attempt(a) != nil {
		return false
	}
	if t.inTrial() {
		t.tally(c, w, a.Autofire)
	}
	t.answerAll()
	return true
}

// shoot makes a plain shot in a trial, without the checks that tactics have made already.
func (t *Tactician) shoot(shot fight.PlainShot) {
	if t.onAction != nil {
		t.onAction(shot.Action())
	}
	t.f.Shoot(shot)
	t.tally(shot.By, shot.With, false)
	t.answerAll()
}

func (t *Tactician) answerAll() {
	for len(t.f.Agenda.Tasks) > 0 && t.inTrial() && t.answer() { //nolint:revive // each answer is the work
	}
}

func (t *Tactician) attempt(a *fight.Action) error {
	if t.onAction != nil {
		t.onAction(*a)
	}
	if !t.inTrial() {
		return t.attemptAtTable(a)
	}
	return t.f.Perform(a)
}

// answer dodges a shot when that is likelier to help than the range is, and has a missed explosive land clear of everyone.
func (t *Tactician) answer() bool {
	f := t.f
	task := f.Agenda.Waiting()
	if task.Ask.Purpose != fight.ChooseDefense {
		return f.Land("", nil, game.Nobody) == nil
	}
	c := f.Who(task.Ask.Owner)
	s := &task.Step
	answer := fight.Stand
	switch rolls, blocks := f.Defenses(s); {
	case rolls && (f.IsArea(&s.Action) || t.evasion(c) >= s.Action.DV):
		answer = fight.Dodge
	case blocks:
		answer = fight.Block
	}
	return t.attempt(&fight.Action{Verb: answer, Actor: c.ID}) == nil
}

func mayAttack(c *fight.Combatant) bool { return !c.Turn.Acted || c.Turn.SecondAttack }

func empty(w *fight.Carried) bool { return w.Profile.Capacity > 0 && w.Left() == 0 }
