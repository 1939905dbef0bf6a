package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

// An Item is one possession. It need not be in a pack.
type Item struct {
	Name string `json:"name"`
	// Until is when it is gone, if it does not last.
	Until content.Until `json:"until,omitempty"`
	// Wounds are a shield's.
	Wounds [3]int `json:"wounds,omitzero"`
	// Used counts a kit's treatments.
	Used int `json:"used,omitempty"`
}

func (c *Combatant) itemAt(name string) int {
	return slices.IndexFunc(c.Items, func(item Item) bool { return item.Name == name })
}

// Owns reports whether a combatant has an item.
func (c *Combatant) Owns(name string) bool { return c.itemAt(name) >= 0 }

// Possessions lists a combatant's items and cyphers, each once.
func (c *Combatant) Possessions() []string {
	all := append(names.Of(c.Items, func(item Item) string { return item.Name }), c.Cyphers...)
	slices.Sort(all)
	return slices.Compact(all)
}

func (f *Fight) loseItem(c *Combatant, name string) (lost Item) {
	if i := c.itemAt(name); i >= 0 {
		lost = c.Items[i]
		c.Items = slices.Delete(c.Items, i, i+1)
	}
	if c.Worn == name && !c.Owns(name) {
		c.Worn = ""
		f.refresh(c)
	}
	return lost
}

func (f *Fight) canGain(c *Combatant, _ *Action) error {
	if c.PC == nil {
		return nil
	}
	if limit := c.Measure(content.CypherLimit, false).Total; len(c.Cyphers) >= limit {
		return f.Forbid("Cypher Limit", "%s can have only %d cyphers at once; use or discard one first", c.Name, limit)
	}
	return nil
}

func (f *Fight) gain(c *Combatant, a *Action) {
	c.Cyphers = append(c.Cyphers, a.Item)
	f.log.Say(game.Success, "%s gains the cypher %s.", c.Name, a.Item)
}

func (f *Fight) draw(_ *Combatant, a *Action) { f.Agenda.Then(Step{Kind: stepDraw, Action: *a}) }

// rollDraw is the one roll that the GM makes. Some tables lead to another.
func (f *Fight) rollDraw(s *Step) {
	c, table := f.Who(s.Action.Actor), cmp.Or(s.Action.Table, content.Standard)
	var faces []int
	var cypher *content.Power
	for cypher == nil {
		face, ok := f.Agenda.Die(game.Nobody, "a cypher", 100)
		if !ok {
			f.Agenda.Explain("On the " + string(table) + " table")
			return
		}
		faces = append(faces, face)
		if cypher = f.Catalog.Draw(table, face); table == content.Manifest {
			table = content.ManifestTable(face)
		} else {
			table = content.Standard
		}
	}
	if err := f.canGain(c, nil); err != nil { // the room went while the die was awaited
		f.log.Say(game.Plain, "%s has no room for another cypher.", c.Name)
		return
	}
	f.gain(c, &Action{Item: cypher.Name})
	f.log.Show("d100 %s", game.Faces(faces...))
}

func (f *Fight) canDiscard(c *Combatant, a *Action) error {
	if !slices.Contains(c.Possessions(), a.Item) {
		return game.Refuse("Equipment", "%s has no %s", c.Name, a.Item)
	}
	return nil
}

func (f *Fight) discard(c *Combatant, a *Action) {
	f.handOver(c, &Combatant{}, a.Item)
	f.log.Say(game.Plain, "%s discards %s.", c.Name, a.Item)
}

// parties returns who parts with an action's item, and who gets it.
func (f *Fight) parties(c *Combatant, a *Action) (from, to *Combatant) {
	if a.Verb == Take {
		return f.Who(a.Target), c
	}
	return c, f.Who(a.Target)
}

func (f *Fight) canHandOver(from, to *Combatant, item string) error {
	switch err := f.canDiscard(from, &Action{Item: item}); {
	case err != nil:
		return err
	case from == to:
		return game.Refuse("Equipment", "%s already has it", to.Name)
	case !from.Owns(item):
		return f.canGain(to, nil)
	}
	return canCarry(to)
}

func canCarry(c *Combatant) error {
	if len(c.Items) >= character.MaxList {
		return game.Refuse("Equipment", "%s cannot carry any more; discard something first", c.Name)
	}
	return nil
}

func (f *Fight) handOver(from, to *Combatant, item string) {
	if f.describe(to, from, item); from.Owns(item) {
		to.Items = append(to.Items, f.loseItem(from, item))
		return
	}
	i := slices.Index(from.Cyphers, item)
	from.Cyphers, to.Cyphers = slices.Delete(from.Cyphers, i, i+1), append(to.Cyphers, item)
}

func (f *Fight) canPass(c *Combatant, a *Action) error {
	from, to := f.parties(c, a)
	return cmp.Or(f.canHandOver(from, to, a.Item), f.canTouch(from, to))
}

func (f *Fight) pass(c *Combatant, a *Action) {
	from, to := f.parties(c, a)
	f.handOver(from, to, a.Item)
	f.log.Say(game.Plain, "%s goes from %s to %s.", names.Capital(a.Item), from.Name, to.Name)
}

// Transfer is the GM moving something between characters, with no action and at any distance.
func (f *Fight) Transfer(from, to *Combatant, item string) error {
	if err := f.canHandOver(from, to, item); err != nil {
		return err
	}
	f.pass(from, &Action{Verb: Give, Target: to.ID, Item: item})
	return nil
}

func (f *Fight) canBuy(c *Combatant, a *Action) error {
	if funds, price := c.Funds, f.Catalog.Items.Must(a.Item).Price; price == "" || !funds.Spend(price) {
		return f.Forbid("Prices", "%s has no money for %s item; the GM can give some with \"set\"", c.Name, names.A(string(cmp.Or(price, "unsold"))))
	}
	return canCarry(c)
}

func (f *Fight) buy(c *Combatant, a *Action) {
	c.Funds.Spend(f.Catalog.Items.Must(a.Item).Price)
	c.Items = append(c.Items, Item{Name: a.Item})
	f.log.Say(game.Plain, "%s buys %s.", c.Name, a.Item)
}

// canWear takes an empty Item for wearing none.
func (f *Fight) canWear(c *Combatant, a *Action) error {
	switch armor := c.Item(a.Item); {
	case a.Item == c.Worn:
		return game.Refuse("Armor", "that is what %s is already wearing", c.Name)
	case a.Item != "" && (armor == nil || armor.Armor == "" || !c.Owns(a.Item)):
		return game.Refuse("Armor", "%s has no armor called %s", c.Name, a.Item)
	}
	return nil
}

func (f *Fight) wear(c *Combatant, a *Action) {
	c.Worn = a.Item
	f.refresh(c)
	f.log.Say(game.Plain, "%s is wearing %s.", c.Name, cmp.Or(a.Item, "no armor"))
}
