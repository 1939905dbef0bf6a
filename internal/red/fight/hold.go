package fight

import (
	"cmp"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
)

// Held is an Action that is put off until an Event, or until the queue reaches a number.
type Held struct {
	Action *Action `json:"action,omitempty"`
	Event  string  `json:"event,omitempty"`
	Number int     `json:"number,omitempty"`
	// Half is set once the first attack of ROF 2 is made.
	Half bool `json:"half,omitempty"`
}

// Until says what it waits for.
func (h Held) Until() string {
	if h.Event != "" {
		return h.Event
	}
	return strconv.Itoa(h.Number) + " in the queue"
}

func (f *Fight) canHold(c *Combatant, a *Action) error {
	if err := cmp.Or(f.CheckFighting(), f.CheckTurn(&c.Figure)); err != nil {
		return err
	}
	switch cost := f.costOf(c, ruleOf(a.Then.Verb), a.Then); {
	case cost != anAction && cost != anAttack || a.Then.Verb == Hold || a.Then.Verb == Run:
		return game.Refuse("Hold Action", "only an Action can be held, and not movement; choose another")
	case a.Task == "" && a.Count >= c.Initiative[0]:
		return game.Refuse("Hold Action", "the queue is already at %d; choose a lower number", c.Initiative[0])
	}
	return nil
}

func (f *Fight) hold(c *Combatant, a *Action) {
	c.Held = Held{Action: a.Then, Event: a.Task, Number: a.Count}
	f.log.Say(game.Plain, "%s holds their Action until %s.", c.Name, c.Held.Until())
}

// heldDue returns whoever waits for the highest number that comes before the next turn, or nil.
func (f *Fight) heldDue() (due *Combatant) {
	for c := range f.InPlay {
		if c.Held.Action == nil || c.Held.Event != "" || due != nil && due.Held.Number >= c.Held.Number {
			continue
		}
		if next := f.Place + 1; next == len(f.Order) || f.Who(f.Order[next]).Initiative[0] < c.Held.Number {
			due = c
		}
	}
	return due
}

// offerHeld asks first, since the target may have moved or fallen in the meantime.
func (f *Fight) offerHeld(s *Step) {
	switch c := f.Who(s.Who); {
	case c.Held.Action == nil:
	case s.Answer == "":
		f.Agenda.Choose(c.ID, ChooseHeld)
	case s.Answer == Trigger:
		f.trigger(c, nil)
	default:
		c.Held = Held{}
		f.log.Say(game.Plain, "%s lets the held Action go.", c.Name)
	}
}

func (f *Fight) canTrigger(c *Combatant, _ *Action) error {
	if c.Held.Action == nil {
		return game.Refuse("Hold Action", "%s is not holding an Action", c.Name)
	}
	if c.Held.Event == "" && f.Agenda.Choosing(c.ID, ChooseHeld, "") == nil {
		return game.Refuse("Hold Action", "%s is waiting for %s; go on with \"next\"", c.Name, c.Held.Until())
	}
	held := *c.Held.Action
	return f.objection(c, &held)
}

func (f *Fight) trigger(c *Combatant, _ *Action) {
	held := *c.Held.Action
	_ = f.objection(c, &held) // it has passed once already, and is asked again only to fill in the DV for the present range
	f.log.Say(game.Plain, "%s uses the held Action.", c.Name)
	if c.Held.Half || !isQuick(c, &held) {
		c.Held = Held{}
	} else { // the second attack of ROF 2 is still to come
		second := *c.Held.Action
		second.Luck, second.SmartLuck, second.DefenderLuck = 0, 0, 0 // declared LUCK was spent on the first
		c.Held.Action = &second
		c.Held.Half = true
	}
	ruleOf(held.Verb).does(f, c, &held)
}

func (f *Fight) lapseHeld() {
	for c := range f.InPlay {
		if c.Held.Action != nil && !c.Held.Half {
			f.log.Say(game.Plain, "%s's held Action lapses with the round.", c.Name)
		}
		c.Held = Held{}
	}
}
