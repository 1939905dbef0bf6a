// Package tactics plays combatants that nobody else is playing, through the same fight as the table.
package tactics

import (
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

// A Tactician plays one fight, from one goroutine. It keeps what it learns of the map from trial to trial.
type Tactician struct {
	// Watch, if set, is told of each action once it is done or refused. The start of the fight and the end of a turn have no Verb.
	// What the simulator does as the GM has one of the verbs in ruling.go.
	Watch func(fight.Action, error)

	f      *fight.Fight
	result *contract.TrialResult
	// The cache is of a map with no rough ground while smoothed is set, which is for the rest of one turn. The spare is the other.
	cache, spare grid.Cache
	smoothed     bool
	// kits and memories are by ID less one.
	kits     []kit
	memories []memory
	// These are set if any kit has a power that changes an NPC's turn, or that brings a turn forward. They spare most fights the asking.
	obstructs, hurries bool
	// beliefs is nil unless a player character is cunning. The thinker is whose view of the fight tactics have now.
	beliefs beliefs
	thinker *fight.Combatant
	trial   fight.Action // weighed here, so that it is not allocated
	caught  []game.ID    // those in the area of an NPC's attack, kept for the same reason
	// These are all for one search or action at a time, and are kept for the same reason.
	using, as []string
	others    []game.ID
	centre    grid.Square
	effects   effect.List
	prospects []prospect
	// tried lists the powers whose free attack has been weighed and made in this turn.
	tried []*content.Power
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

// Play starts the fight unless it is on, and plays it until one side is left.
func (t *Tactician) Play(result *contract.TrialResult) error {
	f := t.f
	result.Reset(len(f.Combatants))
	t.result = result
	t.tallyResources(+1)
	t.gatherKits()
	t.forget()
	t.notePlaces()
	t.brief()
	err := t.start()
	for ; err == nil && f.Fighting() && f.Round <= contract.MaxRounds; err = t.next() {
		result.Rounds = f.Round
		if count := t.count(); !count.Contested {
			result.Winner = count.Side
			break
		}
	}
	t.tallyResources(-1)
	return err
}

func (t *Tactician) start() error {
	if t.f.Fighting() {
		return nil
	}
	for _, c := range t.f.Combatants {
		if c.PC != nil && c.Able() && c.Tactic != encounter.Passive {
			t.thinkAs(c)
			t.getReady(c)
		}
	}
	t.thinkAs(nil)
	return t.watch(&fight.Action{}, t.f.Start())
}

// next plays a turn, and passes it on unless that has happened already or the fight is decided.
func (t *Tactician) next() error {
	f := t.f
	t.openCache()
	c := t.strikeFirst()
	if c == nil {
		c = f.Who(f.Turn())
		t.thinkAs(c)
		turn := t.takeTurn(c)
		t.thinkAs(nil)
		if turn == putOff {
			return nil
		}
	}
	for i, other := range f.Combatants[:len(t.result.Fates)] {
		if other.Side != c.Side && (other.Down() || other.IsDoomed()) {
			t.result.Fates[i].Drop(t.credited(c), "")
		}
	}
	if !t.count().Contested {
		return nil
	}
	err := t.watch(&fight.Action{}, f.Next())
	t.answerAll()
	return err
}

func (t *Tactician) takeTurn(c *fight.Combatant) outcome {
	t.comeOut(c)
	switch {
	case t.obstructs && t.losesTurn(c):
	case t.f.Broken(t.f, &c.Token) && t.runAway(c):
	case c.PC != nil && c.Able() && t.liesLow(c):
	case c.Tactic == encounter.Passive || !c.Able() || c.Sum(content.Stunned, false).Total > 0:
	default:
		return t.engage(c)
	}
	return played
}

// engage is the turn of someone who fights.
func (t *Tactician) engage(c *fight.Combatant) outcome {
	t.seek(c)
	switch {
	case !c.Able(): // it has walked into a wall of fire
	case c.PC == nil:
		t.npcTurn(c)
	case t.act(c) == putOff:
		return putOff
	case !t.isHidden(c):
		t.layTrail(c)
		t.fallBack(c)
		t.jumpAfterActing(c)
	}
	return played
}

// tallyResources adds everyone's resources to the tally, or subtracts them. Doing one at the start and one at the end leaves what
// was spent.
func (t *Tactician) tallyResources(sign int) {
	for i, c := range t.f.Combatants[:len(t.result.Fates)] { // without those who were summoned
		fate := &t.result.Fates[i]
		fate.Spent[spentPoints] += sign * (c.Pools[0] + c.Pools[1] + c.Pools[2])
		fate.Spent[spentWounds] -= sign * (c.Wounds[0] + c.Wounds[1] + c.Wounds[2])
		fate.Spent[spentHealth] += sign * c.Health
		fate.Dropped = c.Down() || c.IsDoomed()
		fate.Died = fate.Dropped && c.PC != nil
	}
}

func (t *Tactician) count() (count contract.Count) {
	for _, c := range t.f.Combatants {
		if c.Able() {
			count.Stands(c.Side)
		}
	}
	return count
}

func (t *Tactician) watch(a *fight.Action, err error) error {
	if t.Watch != nil {
		t.Watch(*a, err)
	}
	return err
}

// do reports whether an action was taken, and answers whatever that asks.
func (t *Tactician) do(a *fight.Action) bool {
	if !t.commit(a) {
		return false
	}
	actor, attacked := t.f.Who(a.Actor), a.Verb == fight.Attack
	t.answerAll()
	if actor.PC != nil {
		t.remember(actor, a)
		t.intrudeOnFumble(actor)
	} else if attacked {
		t.react(actor)
	}
	return true
}

// commit hands an action to the rules, and reports whether they took it.
func (t *Tactician) commit(a *fight.Action) bool {
	thinker := t.thinkAs(nil)
	err := t.watch(a, t.f.Do(*a))
	t.thinkAs(thinker)
	return err == nil
}

func (t *Tactician) answerAll() {
	for len(t.f.Agenda.Tasks) > 0 && t.answer() { //nolint:revive // each answer is the work
	}
}

func (t *Tactician) answer() bool {
	task := t.f.Agenda.Waiting()
	c := t.f.Who(task.Ask.Owner)
	switch task.Ask.Purpose {
	case fight.ChooseDefense:
		return t.defend(c, &task.Step.Action, fight.Dodge)
	case fight.ChooseAttempt:
		return t.defend(c, &task.Step.Action, fight.Try)
	case fight.ChooseShares:
		return t.commit(&fight.Action{Verb: fight.Restore, Actor: c.ID, Shares: shares(c, task.Step.Action.Points)})
	}
	return t.commit(&fight.Action{Verb: fight.Pass, Actor: c.ID})
}

// credited returns who is given the credit for what a combatant does: its leader, if it was summoned in the trial.
func (t *Tactician) credited(c *fight.Combatant) game.ID {
	if int(c.ID) > len(t.result.Fates) {
		return c.Bond.Leader
	}
	return c.ID
}
