package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Phase is one of the four passes that a round makes through the order. Saved games hold these words.
type Phase string

const (
	firstActions  Phase = "first"
	normalActions Phase = ""
	followUps     Phase = "follow-ups"
	lastActions   Phase = "last"
)

var phases = [...]Phase{firstActions, normalActions, followUps, lastActions}

// Able reports whether a combatant takes turns.
func (c *Combatant) Able() bool { return !c.Gone && !c.NPC.Object && !c.Down() }

// due reports whether a combatant has a turn in a phase.
func (c *Combatant) due(phase Phase) bool {
	switch turn := &c.Turn; phase {
	case firstActions:
		return turn.Timing == content.First && !turn.Acted && turn.Moved == 0
	case followUps:
		return turn.Timing == content.First || turn.Delayed && !turn.Acted
	case lastActions:
		return turn.Timing == content.Last
	default:
		return turn.Timing == content.Normal
	}
}

// Due reports whether a combatant has a turn in the present pass through the order.
func (f *Fight) Due(c *Combatant) bool { return c.Able() && c.due(f.Phase) }

// CanPassTurn refuses while whoever has the turn is in the middle of something. Defenses do not hold
// up the turns, so several players can be answering at once.
func (f *Fight) CanPassTurn() error {
	if !f.Fighting() {
		return f.Idle(game.Nobody)
	}
	return f.Idle(f.Turn())
}

// Next ends the current turn and starts the next one of anyone who is still up.
func (f *Fight) Next() error {
	if err := cmp.Or(f.CheckFighting(), f.CanPassTurn()); err != nil {
		return err
	}
	f.closeOpenings()
	switch c := f.Who(f.Turn()); {
	case c.Departed():
		f.expire(c, content.TurnEnds)
	case f.Phase != firstActions:
		c.Attacker = game.Nobody
		c.Turn.Over = true
		c.Prepaid = Prepaid{}
		if c.defiant {
			f.askToDefy(c)
		}
		f.expire(c, content.TurnEnds)
	case !c.Turn.Acted && c.Turn.Moved == 0: // it did not use its First action, so it gets a usual turn
		c.Turn.Timing = content.Normal
	}
	if !slices.ContainsFunc(f.Order, func(id game.ID) bool { return f.Who(id).Able() }) {
		return f.End()
	}
	f.Place++
	f.findTurn()
	f.excuseTheFallen() // the end of a power can wound
	f.settleZones()
	return nil
}

// findTurn starts the turn of whoever is next due, from the present place in the order.
func (f *Fight) findTurn() {
	for ; ; f.Place++ {
		if f.Place == len(f.Order) && f.Phase == lastActions {
			f.startRound()
		} else if f.Place == len(f.Order) {
			f.Place = 0
			f.Phase = phases[slices.Index(phases[:], f.Phase)+1]
		}
		switch c := f.Who(f.Turn()); {
		case !c.due(f.Phase):
		case c.Able():
			f.startTurn(c)
			return
		default:
			f.expire(c, content.NextTurn)
		}
	}
}

func (f *Fight) startRound() {
	f.Round++
	f.Place = 0
	f.Phase = firstActions
	for _, c := range f.Combatants {
		if c.NPC.Object && !c.Gone && !c.Destroyed() { // an object has no turn in which to take it
			f.dealOngoingDamage(c)
		}
		if c.Turn.Delayed {
			f.expire(c, content.TurnEnds)
		}
	}
	for c := range f.InPlay {
		c.Turn = Turn{}
		if c.Declared {
			c.Turn.Timing = content.First
			c.Declared = false
		}
	}
}

var turnNames = map[Phase]string{firstActions: "First action", normalActions: "turn", followUps: "follow-up", lastActions: "Last action"}

func (f *Fight) startTurn(c *Combatant) {
	if f.log != nil {
		f.log.Say(game.Turn, "Round %d: %s's %s.", f.Round, c.Name, turnNames[f.Phase])
	}
	if c.Turn.Begun {
		// A turn that was put off or interrupted still counts as the next turn, for conditions that were inflicted meanwhile.
		for i := 0; i < len(c.Active) && !c.Turn.Acted && c.Turn.Moved == 0; i++ {
			if active := &c.Active[i]; active.Until == content.AfterNext && f.powerOf(active) == nil {
				active.Until = content.TurnEnds
			}
		}
		return
	}
	c.Turn.Begun = true
	f.expire(c, content.NextTurn)
	for i := range c.Active {
		if c.Active[i].Until == content.AfterNext {
			c.Active[i].Until = content.TurnEnds
		}
	}
	for i := range c.Spent {
		if c.Spent[i].Until == content.AfterNext {
			c.Spent[i].Until = content.TurnEnds
		}
	}
	f.dealOngoingDamage(c)
	if len(c.Active) > 0 {
		f.dealZoneDamage(c)
		f.regenerate(c)
	}
}

// CanEnd refuses to stop a fight that is waiting on someone.
func (f *Fight) CanEnd() error { return cmp.Or(f.CheckFighting(), f.Idle(game.Nobody)) }

// End stops the fight, and all that lasts no longer than it.
func (f *Fight) End() error {
	if err := f.CanEnd(); err != nil {
		return err
	}
	f.Abandon()
	f.run() // the end of a power can kill, and another can then undo that
	return nil
}

// Abandon is End without a question. Whatever is waiting is dropped.
func (f *Fight) Abandon() {
	f.closeOpenings()
	f.Disband()
	f.Phase = normalActions
	f.Agenda.Tasks = f.Agenda.Tasks[:0]
	f.log.Say(game.Turn, "The fight is over.")
	for _, c := range f.Combatants {
		f.standDown(c)
	}
}

// standDown ends all that a combatant has going in a fight.
func (f *Fight) standDown(c *Combatant) {
	if !c.Departed() {
		c.Turn = Turn{}
		c.Attacker = game.Nobody
		c.Declared = false
		c.Prepaid = Prepaid{}
	}
	f.expire(c, content.TurnEnds, content.NextTurn, content.AfterNext, content.FightEnds)
}
