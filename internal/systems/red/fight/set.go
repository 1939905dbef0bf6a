package fight

import (
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/view"
)

// The GM's corrections. What they do is in correction.go.
var (
	numberField = scene.Numbers((*draft).numbers)
	valueField  = scene.NewValue[draft](-character.MaxMoney, character.MaxMoney)

	setNumberOrder = order{
		ID: "set number", Keyword: "set", Label: "Set another number", Tab: scene.GMTab,
		Fields: fields{subjectField, numberField, valueField},
		Do:     verb.Surely((*draft).Correct),
	}
	setHPOrder = order{
		ID: "set hp", Keyword: "set", Label: "Set HP", Tab: scene.GMTab,
		Fields: fields{subjectField, verb.Number("hp", "HP", -character.MaxHP, character.MaxHP, setCount).After("hp").Adjust(startAtOwnHP)},
		Do:     func(d *draft) error { return d.SetHP(d.who(), d.Count) },
	}
	setSkillOrder = order{
		ID: "set skill", Keyword: "set",
		Fields: fields{subjectField, skillField.After("skill"), verb.Number("level", "", 0, character.MaxStat, setCount)},
		Do:     (*draft).setSkill,
	}
	setInjuryOrder = order{
		ID: "set injury", Keyword: "set", Label: "Add an injury", Tab: scene.GMTab,
		Fields: fields{subjectField, injuryField.After("injury").Where(func(d *draft) bool { return d.who().injury(d.Item) == nil })},
		Do:     func(d *draft) error { return d.SetInjury(d.who(), d.Catalog.Injuries.Must(d.Item)) },
	}

	conditionModField = verb.Number("modifier", "Modifier on every check", -character.MaxMod, character.MaxMod, setCount).After("mod").Optional()
	setConditionOrder = order{
		ID: "set condition", Keyword: "set", Label: "Add a condition", Tab: scene.GMTab,
		Fields: fields{
			subjectField, verb.Text("condition", "Prone, Unconscious, or your own words", setItem, conditionModField).After("condition"),
			conditionModField.After("").Label("").Unlisted(), conditionModField,
		},
		Do: verb.Surely(func(d *draft) { d.SetCondition(d.who(), d.Item, d.Count) }),
	}

	itemCountField = verb.Number("count", "How many they now have", 0, character.MaxCount, setCount).Clause().Asked().From(1)
	setItemOrder   = order{
		ID: "set item", Keyword: "set", Label: "Give gear", Tab: scene.GMTab,
		Fields: fields{subjectField, verb.Text("item", "What", setItem, itemCountField).After("item"), itemCountField},
		Start:  func(d *draft) { d.Count = 1 },
		Do:     func(d *draft) error { return d.SetItem(d.who(), d.Item, d.Count) },
	}

	boostOrder = order{
		ID: "mod", Label: "Modify the next roll", Tab: scene.GMTab,
		Fields: fields{subjectField, modField.From(-2).Then(reasonField.Label("Reason"))},
		Do:     verb.Surely(func(d *draft) { d.SetBoost(d.who(), Mod{Amount: d.Mods[0].Amount, Reason: d.Task}) }),
	}
	clearOrder = order{
		ID: "clear", Label: "Clear a condition", Tab: scene.GMTab,
		Fields: fields{
			subjectField,
			verb.Name("trouble", "What", setItem, func(d *draft) []string { return d.who().Troubles() }).Of((*draft).name).
				Called("condition or injury").Shown("CONDITION|INJURY").IfAny(),
		},
		Do: verb.Surely(func(d *draft) { d.Clear(d.who(), d.Item) }),
	}
)

func startAtOwnHP(d *draft, blank *view.Field) {
	blank.Value = d.who().HP
	blank.Max = d.who().MaxHP
}

func (d *draft) setSkill() error {
	if skill, _, ok := d.Catalog.Skill(d.Skill); ok && !skill.HasStat {
		return game.Refuse("Role Abilities", "%s goes by the rank in %s; improve that", d.Skill, skill.Role)
	}
	d.SetBuild(d.who(), d.Skill, d.who().Skills[d.Skill], d.Count, func(b *character.Build) { b.Skills[d.Skill] = d.Count })
	return nil
}

func (d *draft) numbers() []scene.Number {
	f := d.Fight
	c := d.who()
	build := func(name, label string, now, low, high int, set func(*character.Build, int)) scene.Number {
		return scene.NumberOf(name, label, now, low, high, func(n int) { f.SetBuild(c, label, now, n, func(b *character.Build) { set(b, n) }) })
	}
	account := func(name string, account Account, now, low int) scene.Number {
		return scene.NumberOf(name, names.Capital(name), now, low, character.MaxMoney, func(n int) { f.SetAccount(c, account, n) })
	}
	numbers := []scene.Number{
		scene.NumberOf("sp", "Body SP", c.SP(character.Body), 0, character.MaxSP, func(n int) { f.SetSP(c, character.Body, n) }),
		scene.NumberOf("head sp", "Head SP", c.SP(character.Head), 0, character.MaxSP, func(n int) { f.SetSP(c, character.Head, n) }),
		scene.NumberOf("luck pool", "LUCK Pool", c.Luck, 0, character.MaxStat, func(n int) { f.SetLuck(c, n) }),
		build("max hp", "maximum HP", c.MaxHP, 1, character.MaxHP, func(b *character.Build, n int) { b.MaxHP = n }),
		build("reputation", "Reputation", c.Reputation, -character.MaxLevel, character.MaxLevel, func(b *character.Build, n int) { b.Reputation = n }),
		account("humanity", HumanityAccount, c.Humanity, -character.MaxMoney),
		account("money", MoneyAccount, c.Money, -character.MaxMoney),
		account("IP", IPAccount, c.IP, 0),
	}
	for stat := range content.StatCount {
		name := content.NameOf(stat)
		numbers = append(numbers, build(string(name), content.StatNames[stat], c.Base[stat], 0, character.MaxStat, func(b *character.Build, n int) {
			b.Stats[name] = n
		}))
	}
	return numbers
}
