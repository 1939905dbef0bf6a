package fight

import (
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

const mostEffect = 20

// The GM's corrections. What they do is in correction.go.
var (
	numberField = scene.Numbers((*draft).numbers)
	valueField  = scene.NewValue[draft](0, character.MaxPoints)

	setNumberOrder = order{
		ID: "set number", Keyword: "set", Tab: scene.GMTab, Offer: (*draft).offerNumbers,
		Fields: fields{subjectField, numberField, valueField},
		Do:     verb.Surely((*draft).Correct),
	}
	setWoundOrder = order{
		ID: "set wound", Keyword: "set", Label: "Set its wound", Tab: scene.GMTab, When: (*draft).isCreature,
		Fields: fields{subjectField, verb.Only((*draft).isNPC), severityField.After("wound")},
		Do:     verb.Surely(func(d *draft) { d.SetWound(d.who(), d.Severity) }),
	}
	setExceptionOrder = order{
		ID: "set exception", Keyword: "set", Label: "Set an exception", Tab: scene.GMTab, When: (*draft).isCreature,
		Fields: fields{
			subjectField, verb.Only((*draft).isNPC), exceptionField.After("except"),
			verb.Number("level", "Its level at that", 0, character.MaxLevel, setPoints).Adjust(func(d *draft, blank *view.Field) { blank.Value = d.who().NPC.Level }),
		},
		Do: verb.Surely(func(d *draft) { d.SetException(d.who(), d.Versus, d.Points) }),
	}

	giftField         = verb.Text("item", "What", setItem).After("item")
	artifactGiftField = giftField.Label("Artifact").Among((*draft).artifactsOfGenre).Hint(func(d *draft, name string) string { return d.Catalog.Items.Must(name).Text }).IfAny()
	setItemOrder      = order{
		ID: "set item", Keyword: "set", Tab: scene.GMTab, Offer: (*draft).offerGifts,
		Fields: fields{subjectField, giftField},
		Do:     func(d *draft) error { return d.AddItem(d.who(), d.Item) },
	}

	conditionField    = verb.Text("condition", "What it is", setItem, easeField, hinderField).After("condition")
	setConditionOrder = order{
		ID: "set condition", Keyword: "set", Tab: scene.GMTab, Offer: (*draft).offerConditions,
		Fields: fields{
			subjectField, conditionField, verb.Number("steps", "", -maxSteps, maxSteps, setPoints).Optional().Unlisted(),
			steps("ease", "Steps eased, or hindered below 0", +1).Clause().Repeats().Then(reasonField.Label("").Unlisted()), hinderField,
		},
		Do: (*draft).setCondition,
	}

	easeOrder = order{
		ID: "ease", Label: "Modify the next roll", Tab: scene.GMTab,
		Fields: fields{subjectField, steps("steps", "Steps eased, or hindered below 0", +1).From(-1).Then(reasonField)},
		Do:     verb.Surely(func(d *draft) { d.SetBoost(d.who(), d.Mods[0]) }),
	}
	hinderOrder = order{ID: "hinder", Fields: fields{subjectField, steps("steps", "", -1)}, Do: easeOrder.Do}

	effectTargets = slices.Sorted(maps.Keys(content.Targets))
	effectOrder   = order{
		ID: "effect", Label: "Attach an effect", Tab: scene.GMTab,
		Fields: fields{
			subjectField,
			verb.Text("label", "Its label", setItem).Reading(func(l *line.Line, _ *draft) string { return l.Text("a label for the effect", effectTargets...) }),
			verb.OneOf("target", "What it changes", func(d *draft, target string) { d.attached.Target = target }, effectTargets...).Called("effect target").Shown("TARGET"),
			verb.Number("amount", "By", -mostEffect, mostEffect, func(d *draft, n int) { d.attached.Amount = n }).From(1),
			verb.OneOf("fact", "Only when", func(d *draft, fact string) { d.attached.When = append(d.attached.When, fact) }, slices.Sorted(maps.Keys(content.Tags))...).
				After("when").Optional().Repeats().Shown("FACT"),
			verb.Entry("skill", "Only for a skill", func(d *draft, name string) { d.attached.Skill = name }, (*draft).skillShelf).Clause().Rare(),
			verb.OneOf("end", "Until", func(d *draft, end string) { d.Recovery = content.Until(end) }, content.Ended.Choices()...).After("until").Optional().Shown("END"),
		},
		Do: func(d *draft) error { return d.Attach(d.who(), d.Item, new(d.attached), d.Recovery) },
	}

	activeField = verb.Name("condition", "What", setItem, (*draft).activeNames).Of((*draft).name).IfAny()
	clearOrder  = order{
		ID: "clear", Label: "Clear a condition", Tab: scene.GMTab, Fields: fields{subjectField, activeField},
		Do: verb.Surely(func(d *draft) { d.Clear(d.who(), d.Item) }),
	}
)

func (d *draft) isCreature() bool { return d.isNPC() && !d.who().NPC.Object }

func (d *draft) offerNumbers(m *menu) {
	if c := d.who(); c.PC == nil {
		label := "Set health"
		blank := "Health"
		health := d.numbers()[0]
		if c.NPC.Object {
			label = "Set its present level"
			blank = "Level"
		}
		m.Add(label, numberField.Is(health), verb.Number("value", blank, health.Low, health.High, func(d *draft, n int) { d.NewValue = n }).From(health.Now))
	}
	m.Add("Set a number")
}

func (d *draft) offerGifts(m *menu) {
	m.Add("Give gear")
	if d.isPC() {
		m.Add("Give an artifact", artifactGiftField)
	}
}

func (d *draft) artifactsOfGenre() (artifacts []string) {
	genre := d.Catalog.Genres.Must(d.Campaign.Genre)
	for _, item := range d.Catalog.Items.All {
		if item.Artifact != nil && genre.Sells(item) {
			artifacts = append(artifacts, item.Name)
		}
	}
	return artifacts
}

func (d *draft) offerConditions(m *menu) {
	known := conditionField.Label("Condition").Among(func(d *draft) []string { return d.Catalog.Conditions.Names() }).Hint(func(d *draft, name string) string {
		condition := d.Catalog.Conditions.Must(name)
		return condition.Text + condition.Reminder
	})
	m.Add("Add a condition", known, easeField.Label(""))
	m.Add("Add your own condition")
}

func (d *draft) setCondition() error {
	steps := d.Points
	for _, mod := range d.Mods {
		steps += mod.Steps
	}
	return d.SetCondition(d.who(), d.Item, steps)
}

// numbers lists the numbers that the GM can correct on the subject.
func (d *draft) numbers() []scene.Number {
	f := d.Fight
	c := d.who()
	if c.PC != nil {
		return f.pcNumbers(c)
	}
	health := number("health", c.Health, 0, character.MaxPoints, func(n int) { f.SetHealth(c, n) })
	level := number("level", c.NPC.Level, 1, character.MaxLevel, func(n int) { f.SetLevel(c, n) })
	if c.NPC.Object {
		health.High = character.MaxLevel
		return []scene.Number{health, level}
	}
	return []scene.Number{health, level, f.plainNumber(c, "Armor", &c.NPC.Armor, character.MaxPoints)}
}

func (f *Fight) plainNumber(c *Combatant, name string, value *int, high int) scene.Number {
	return number(name, *value, 0, high, func(n int) { f.Set(c, name, value, n) })
}

func (f *Fight) pcNumbers(c *Combatant) (numbers []scene.Number) {
	status := func(name string, value *int, high int) {
		numbers = append(numbers, f.plainNumber(c, name, value, high))
	}
	build := func(name string, now, low, high int, set func(*character.Build, int)) {
		numbers = append(numbers, number(name, now, low, high, func(n int) {
			f.Set(c, name, &now, n)
			f.SetBuild(c, func(b *character.Build) { set(b, n) })
		}))
	}
	for i, stat := range content.Stats {
		status(names.Capital(stat), &c.Pools[i], c.Measure(stat.Pool(), false).Total)
	}
	for i, severity := range content.Severities {
		status(string(severity)+" wounds", &c.Wounds[i], c.Measure(severity.Boxes(), false).Total)
	}
	status("XP", &c.XP, character.MaxTally)
	status("craft points", &c.CraftPoints, character.MaxTally)
	status("resource points", &c.Resources, character.MaxTally)
	// The GM moves where the character started, and what it has earned stays on top.
	tiers := c.PC.Tier - max(1, c.PC.Build.Tier)
	levels := c.PC.Effort - max(1, c.PC.Build.Effort)
	build("tier", c.PC.Tier, 1+tiers, character.MaxTier, func(b *character.Build, n int) { b.Tier = n - tiers })
	build("Effort", c.PC.Effort, 1+levels, character.MaxEffort, func(b *character.Build, n int) { b.Effort = n - levels })
	for _, ability := range c.PC.Abilities {
		if len(ability.PerPoint) > 0 {
			build(ability.Name, c.PC.Bonuses[ability.Name], 0, character.MaxBonus, func(b *character.Build, n int) { b.Bonuses[ability.Name] = n })
		}
	}
	for i, price := range content.Prices {
		numbers = append(numbers, number(string(price)+" funds", c.Funds[i], 0, character.MaxPoints, func(n int) { f.SetFunds(c, price, n) }))
	}
	return numbers
}

func number(name string, now, low, high int, set func(int)) scene.Number {
	return scene.NumberOf(name, names.Capital(name), now, low, high, set)
}
