package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// expire ends what was lasting until one of these moments of a combatant's, on whomever it is.
func (f *Fight) expire(c *Combatant, moments ...content.Until) {
	turnStarts := len(moments) == 1 && moments[0] == content.NextTurn
	for bearer := range f.InPlay {
		if !bearer.waitsOn(c) {
			continue
		}
		due := func(a Active) bool { return cmp.Or(a.By, bearer.ID) == c.ID && slices.Contains(moments, a.Until) }
		f.finish(bearer, func(a Active) bool { return due(a) && (a.Rounds == 0 || !turnStarts) })
		for i := range bearer.Active {
			if active := &bearer.Active[i]; active.Rounds > 0 && due(*active) {
				active.Rounds--
			}
		}
		bearer.Spent = slices.DeleteFunc(bearer.Spent, due)
		if bearer.Bond.Leader == c.ID && slices.Contains(moments, bearer.Bond.Until) && !bearer.Gone {
			bearer.Gone = true
			f.log.Say(game.Plain, "%s is gone.", bearer.Name)
		}
		if bearer == c {
			c.Items = slices.DeleteFunc(c.Items, func(item Item) bool { return slices.Contains(moments, item.Until) })
		}
	}
	if c.Worn != "" && !c.Departed() && !c.Owns(c.Worn) {
		c.Worn = ""
		f.refresh(c)
	}
}

// waitsOn reports whether a combatant has anything that another's turns and recoveries could end.
func (c *Combatant) waitsOn(other *Combatant) bool {
	if c.ID == other.ID || c.Bond.Leader == other.ID {
		return true
	}
	for _, list := range [...][]Active{c.Active, c.Spent} {
		for i := range list {
			if list[i].By == other.ID {
				return true
			}
		}
	}
	return false
}

// needsTurns reports whether an end only ever comes in a fight.
func needsTurns(until content.Until) bool {
	return until == content.TurnEnds || until == content.NextTurn || until == content.AfterNext
}

// Ending words an Until.
func Ending(until content.Until) string {
	return text.Until(string(until))
}

// Aftermath returns what the end of something active brings, or nil.
func (f *Fight) Aftermath(active *Active) *content.Aftermath {
	if active.Handmade() || active.Inflicted || active.isOthersZone() {
		return nil
	}
	if condition := f.Catalog.Conditions.Must(active.Name); condition != nil {
		return condition.After
	}
	if power := f.Catalog.Power(active.Name); power != nil && power.Grants != nil {
		return power.Grants.After
	}
	return nil
}

// finish ends what is on a combatant and is over, and applies each one's aftermath. Where an aftermath offers several
// conditions, chosen picks one.
func (f *Fight) finish(c *Combatant, over func(Active) bool, chosen ...string) {
	var aftermaths []*content.Aftermath
	ends := false
	for i := range c.Active {
		if !over(c.Active[i]) {
			continue
		}
		ends = true
		if after := f.Aftermath(&c.Active[i]); after != nil && c.PC != nil {
			aftermaths = append(aftermaths, after)
		}
		if left := &c.Active[i]; left.Inflicted && f.riderOf(left).Then != "" && !c.Down() {
			aftermaths = append(aftermaths, &content.Aftermath{Conditions: []string{f.riderOf(left).Then}})
		}
	}
	if !ends {
		return
	}
	defied := c.defiant
	c.Active = slices.DeleteFunc(c.Active, over)
	f.refresh(c)
	if defied && c.Down() {
		f.perish(c)
	}
	for _, after := range aftermaths {
		if i := slices.IndexFunc(after.Conditions, func(name string) bool { return slices.Contains(chosen, name) && !c.isSpared(name) }); len(after.Conditions) > 0 {
			f.startCondition(c, after.Conditions[max(0, i)])
		}
		for _, severity := range content.Severities {
			for range after.Wounds[severity] {
				f.wound(c, severity)
			}
		}
		for _, stat := range content.Stats {
			if points := after.Damage[stat]; points > 0 {
				f.drain(c, &Action{Stat: stat, Points: points})
			}
		}
	}
}

// Stop ends a power that its user is keeping up.
const Stop Verb = "stop"

var (
	stoppedField = verb.Name("ability", "", setItem, (*draft).activeNames).Called("active ability")

	stopAction = action{
		ID: Stop, Tab: PowersTab, Offer: (*draft).offerStopping,
		Fields: fields{
			stoppedField,
			verb.Name("condition", "It leaves you", func(d *draft, name string) { d.As = []string{name} }, (*draft).afterConditions).After("as").Optional().Asked().
				If(func(d *draft) bool { return len(d.afterConditions()) > 1 }),
		},
		Cost: anyTime, Check: (*Fight).canStop, Do: (*Fight).stop,
	}
)

func (d *draft) offerStopping(m *menu) {
	for _, name := range d.activeNames() {
		if d.canStop(d.who(), &Action{Item: name}) == nil {
			m.IfAllowed("Stop "+name, stoppedField.Is(name))
		}
	}
}

func (d *draft) afterConditions() []string {
	if after := d.Aftermath(d.who().Is(d.Item)); after != nil {
		return after.Conditions
	}
	return nil
}

func (f *Fight) canStop(c *Combatant, a *Action) error {
	if active := c.Is(a.Item); active == nil || f.powerOf(active) == nil && f.Aftermath(active) == nil {
		return game.Refuse("Abilities", "%s is not keeping up %s", c.Name, a.Item)
	}
	return nil
}

func (f *Fight) stop(c *Combatant, a *Action) {
	f.log.Report(game.Plain, game.Result{Kind: text.Stop, Actor: c.Ref(), With: a.Item})
	f.finish(c, func(active Active) bool { return active.Name == a.Item }, a.As...)
	if power := f.Catalog.Power(a.Item); power != nil && power.Grants != nil && power.Grants.Locks && c.facts().Has(power.NeedsTags) {
		c.Spent = append(c.Spent, Active{Name: a.Item, Until: content.OneAction})
	}
}
