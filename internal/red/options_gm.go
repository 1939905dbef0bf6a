package red

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// corrections are what the GM can do to one combatant.
func (o *offers) corrections() {
	if stage.Acceptable(&o.c.Figure, o.c.Illegal, o.g.Unchosen(o.c)) {
		o.Order("Accept the build", "accept "+o.Name, nil)
	}
	o.Order("Set HP", "set "+o.Name+" hp", nil, game.Number("HP", o.c.HP, -character.MaxHP, o.c.MaxHP))
	var figures []game.Choice
	for _, f := range o.g.figures(o.c)[1:] {
		figures = append(figures, game.Choice{Label: f.label, Words: f.name, Hint: fmt.Sprintf("now %d", f.now)})
	}
	o.Order("Set another number", "set "+o.Name, nil, game.Choose("Which", figures...), game.Number("To", 1, -character.MaxMoney, character.MaxMoney))
	o.Order("Modify the next roll", "mod "+o.Name, nil, game.Number("Modifier", -2, -character.MaxMod, character.MaxMod), game.Text("Reason").OrNot())
	o.Order("Add a condition", "set "+o.Name+" condition", nil,
		game.Text("Prone, Unconscious, or your own words"), game.Number("Modifier on every check", 0, -character.MaxMod, character.MaxMod).After("mod").OrNot())
	injuries := slices.DeleteFunc(o.g.Catalog.Injuries.Names(), func(injury string) bool { return slices.Contains(o.c.Troubles(), injury) })
	o.Order("Add an injury", "set "+o.Name+" injury", nil, game.Choose("Injury", game.Names(injuries...)...))
	o.harms()
	o.Order("Give gear", "set "+o.Name+" item", nil, game.Text("What"), game.Number("How many they now have", 1, 0, character.MaxCount).After("count"))
	o.Order("Award", "award "+o.Name, nil, awardFields()...)
	o.Order("Award Reputation", "award "+o.Name, nil, game.Number("Level of the deed", 1, 1, character.MaxLevel).Before("reputation"))
	if o.c.NeedsRepair() {
		o.Order("Have the armor repaired", "repair "+o.Name, nil, game.Number("Price", 0, 0, max(0, o.c.Money)).After("for").OrNot())
	}
	o.g.Corrections(&o.Menu, &o.c.Figure, o.c.Troubles(), o.c.Possessions(), o.g.Idle())
}

func (o *offers) harms() {
	harm, dice := game.Choose("Kind", game.Words(fight.Harms...)...), make([]string, character.MaxDice)
	for i := range dice {
		dice[i] = fmt.Sprintf("%dd6", i+1)
	}
	suffer := fight.Action{Verb: fight.Suffer}
	o.offer("Deal damage", "suffer", suffer, game.Number("Amount", 5, 1, character.MaxHP), harm)
	o.offer("Roll damage", "suffer", suffer, game.Choose("Dice", game.Words(dice...)...), harm)
	o.offer("Fire, poison and the like", "suffer", suffer, game.Choose("Hazard", game.Names(o.g.Catalog.Hazards.Names()...)...))
	o.offer("Fall", "fall", suffer, game.Number("Metres", 10, 1, highestFall))
}

func awardFields() []game.Field {
	return []game.Field{
		game.Number("How much", 50, 1, character.MaxMoney),
		game.Choose("Of", game.Choice{Label: "Improvement Points", Words: "ip"}, game.Choice{Label: "Eurobucks", Words: "eb"}),
		game.Text("For what").OrNot(),
	}
}

// Options implements game.Game.
func (g *Game) Options(v game.Viewer) []game.Option {
	return append(g.TurnOptions(v, host{g}, g.CanStart(), g.CanEnd()), g.EncounterOptions(v)...)
}

// Menu implements game.Game.
func (g *Game) Menu() []game.Option {
	m := stage.Menu{Group: stage.SceneGroup}
	m.Order("Add foes", "foe", nil, append([]game.Field{game.Choose("Kind", g.foeChoices()...)}, g.ArrivalFields()...)...)
	sold := slices.DeleteFunc(slices.Clone(g.Catalog.Weapons.All), func(w *content.Weapon) bool { return w.Innate })
	m.Order("Make a quick foe", "foe", nil, append([]game.Field{game.Text("Name"),
		game.Number("Combat number", 10, 1, character.MaxStat).After("combat"), game.Number("HP", 30, 1, character.MaxHP).After("hp"),
		game.Number("SP", 7, 0, character.MaxSP).After("sp"),
		game.Choose("Weapon", game.Names(names.Of(sold, func(w *content.Weapon) string { return w.Name })...)...).After("with"),
	}, g.ArrivalFields()...)...)

	cover := []game.Field{game.Text("Name"), game.Choose("Material", game.Words(g.Catalog.Materials.Names()...)...)}
	if g.Mapped() {
		cover = append(cover, game.Square("Where").After("at"))
	}
	m.Order("Add cover", "cover", nil, cover...)
	if standing := slices.DeleteFunc(g.coverNames(), func(name string) bool { return name == "" }); len(standing) > 0 {
		m.Order("Remove cover", "remove", g.Idle(), game.Choose("Which", game.Names(standing...)...))
	}
	g.SceneOptions(&m, host{g})
	m.Order("Rest", "rest", g.CanPassTime(), game.Number("Days", 1, 1, longestRest).Before("days"))
	m.Order("Let time pass", "wait", g.CanPassTime(), game.Number("How long", 1, 1, longestWait), game.Choose("In", game.Words("minutes", "hours")...))
	m.Order("Award the party", "award party", nil, awardFields()...)
	m.Order("Set what sales fetch", "sale rate", nil, game.Number("Percent of the list price", g.SaleRate, 0, highestSaleRate))
	m.Order("New session", "new session", nil)
	m.Order("Choose the rules", "rules", nil, game.Choose("Preset", game.Words(fight.Easy, fight.Core)...))
	var switches []game.Choice
	for _, s := range g.Rules.Switches() {
		change := fight.Setting(!*s.On)
		switches = append(switches, game.Choice{Label: s.Text, Words: s.Name + " " + change, Hint: "turn " + change})
	}
	m.Order("Change a house rule", "rule", nil, game.Choose("Rule", switches...))
	return m.List
}
