package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

var (
	tableField = verb.OneOf("table", "Table", func(d *draft, table content.Table) { d.Table = table }, content.Tables[:]...).Optional().Asked().Shown("TABLE")

	gainAction = action{
		ID: "gain", Label: "Hand out a cypher", Tab: scene.GMTab,
		Ready:  (*draft).mayHandOut,
		Fields: fields{verb.Entry("cypher", "Cypher", setItem, func(d *draft) *pack.Collection[*content.Power] { return &d.Catalog.Cyphers }).Hint(summarize)},
		Cost:   anyTime, Check: (*Fight).canGainCypher, Do: (*Fight).gainCypher,
	}
	drawAction = action{
		ID: Draw, Keyword: "draw cypher", Label: "Draw a cypher", Tab: scene.GMTab, Ready: (*draft).mayHandOut, Fields: fields{tableField},
		Cost: anyTime, Check: (*Fight).canGainCypher, Do: (*Fight).drawCypher,
	}
	dealOrder = order{
		ID: "deal", Label: "Deal cyphers to the party", Hint: "Each draws up to their limit.", Tab: scene.SceneTab,
		Fields: fields{scene.SubjectOrParty[draft](), verb.Word[draft]("cyphers"), tableField},
		Ready:  func(d *draft) error { return CanDeal(d.named()) },
		Do:     verb.Surely(func(d *draft) { d.Deal(d.named(), d.Table) }),
	}
)

// Draw is a cypher from a table.
const Draw Verb = "draw"

func (d *draft) mayHandOut() error {
	return cmp.Or(d.MayOrder(string(d.Verb)), d.canGainCypher(d.who(), nil))
}

func (f *Fight) canGainCypher(c *Combatant, _ *Action) error {
	if len(c.Cyphers) >= character.MaxList {
		return game.Refuse("Cypher Limit", "%s has %d cyphers, which is the most that Referee keeps; discard one first", c.Name, character.MaxList)
	}
	if c.PC == nil || c.room() > 0 {
		return nil
	}
	return f.Forbid("Cypher Limit", "%s can have only %d cyphers at once; use or discard one first", c.Name, c.Measure(content.CypherLimit, false).Total)
}

func (f *Fight) gainCypher(c *Combatant, a *Action) {
	c.Cyphers = append(c.Cyphers, a.Item)
	f.log.Report(game.Success, game.Result{Kind: text.GainCypher, Target: c.Ref(), With: a.Item})
	f.log.ConcealIf(c.Secret())
}

// HandOut gives a combatant a cypher whatever its limit, as the GM can.
func (f *Fight) HandOut(c *Combatant, cypher string) {
	a := &Action{Item: cypher}
	f.spendTurn(c, anyTime, a)
	f.gainCypher(c, a)
}

func (f *Fight) drawCypher(_ *Combatant, a *Action) { f.Agenda.Then(Step{Kind: stepDraw, Action: *a}) }

// room returns how many more cyphers a player character can have.
func (c *Combatant) room() int {
	return max(0, min(c.Measure(content.CypherLimit, false).Total, character.MaxList)-len(c.Cyphers))
}

func (c *Combatant) takesCyphers() bool { return c.PC != nil && !c.Down() && c.room() > 0 }

// CanDeal refuses a deal that would give nobody a cypher.
func CanDeal(takers []*Combatant) error {
	if !slices.ContainsFunc(takers, (*Combatant).takesCyphers) {
		return game.Refuse("Cypher Limit", "that names no player character who is up and has room for a cypher")
	}
	return nil
}

// Deal draws cyphers for some player characters until each is at their limit.
func (f *Fight) Deal(takers []*Combatant, table content.Table) {
	f.Agenda.Begin()
	for _, c := range takers {
		if c.takesCyphers() {
			for range c.room() {
				f.drawCypher(c, &Action{Verb: Draw, Actor: c.ID, Table: table})
			}
		}
	}
	f.run()
}

// rollDraw is the one roll that the GM makes. Some tables lead to another.
func (f *Fight) rollDraw(s *Step) {
	c := f.Who(s.Action.Actor)
	table := cmp.Or(s.Action.Table, content.Standard)
	var faces []int
	var cypher *content.Power
	for cypher == nil {
		face, ok := f.Agenda.Die(game.Nobody, "a cypher", 100)
		if !ok {
			f.Agenda.Explain("On the " + string(table) + " table")
			return
		}
		faces = append(faces, face)
		cypher = f.Catalog.Draw(table, face)
		if table == content.Manifest {
			table = content.ManifestTable(face)
		} else {
			table = content.Standard
		}
	}
	if err := f.canGainCypher(c, nil); err != nil { // the room went while the die was awaited
		f.log.Report(game.Plain, game.Result{Kind: text.NoRoomForCypher, Target: c.Ref()})
	} else {
		f.gainCypher(c, &Action{Item: cypher.Name})
	}
	f.log.Roll(game.Roll{Who: game.Ref{Name: f.NameOf(game.Nobody)}, Sides: 100, Faces: faces})
}
