package cypher

import (
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

func awardField() game.Field { return game.Number("XP", 1, 1, character.MaxPoints).Before("xp") }

// advance offers a kind of advance, with its price as the hint.
func (o *offers) advance(label string, kind character.AdvanceKind, fields ...game.Field) {
	refusal := o.c.CanTake(character.Advance{Kind: kind})
	if len(fields) == 0 {
		refusal = o.canAdvance(character.Advance{Kind: kind})
	}
	o.Act(label, "advance "+string(kind), refusal, fields...)
	o.List[len(o.List)-1].Weighty = true
	o.Hint(fmt.Sprintf("%d XP", character.AdvanceXP))
	if o.c.PC.Owed(kind) > 0 {
		o.Hint("Free with your tier")
	}
}

func (o *offers) canAdvance(advance character.Advance) error {
	return o.can(fight.Action{Verb: fight.Advance, Advance: &advance})
}

func (o *offers) advances() {
	if o.g.Fighting() {
		return
	}
	o.advance("Raise Effort", character.MoreEffort)
	o.advance("Raise an Edge", character.MoreEdge, game.Choose("Pool", game.Judged(game.Words(content.Stats[:]...), func(i int) error {
		return o.canAdvance(character.Advance{Kind: character.MoreEdge, Edge: content.Stats[i]})
	})...))
	o.advance("Raise Pools", character.MorePoints, game.Choose("Points", o.shares()...))
	o.advance("Train a skill", character.SkillStep, game.Choose("Skill", o.skillSteps()...))
	if tree := o.c.PC.TreeAbilities(); len(tree) > 0 {
		o.advance(focusLabel, character.FocusAbility, o.abilities(character.Advance{Kind: character.FocusAbility}, tree))
	}
	if list := o.g.Catalog.GenreAbilities(o.c.PC.Genre, content.MidTier, content.HighTier); len(list) > 0 {
		o.advance("Take a genre ability", character.GenreAbility, o.abilities(character.Advance{Kind: character.GenreAbility}, list))
		for _, old := range o.c.PC.Replaceable() {
			field := o.abilities(character.Advance{Kind: character.GenreAbility, Replacing: old}, list)
			o.Act("Replace "+old, "advance genre", nil, field.Before("replacing "+line.Quote(old)))
		}
	}
	o.advance("Improve recoveries", character.MoreRecovery)
	o.advance("Learn all armor", character.AllArmor)
	o.advance("Learn all weapons", character.AllWeapons)
	if o.c.Resources > 0 {
		o.offer("Spend resource points", "spend", fight.Action{Verb: fight.Invest, Points: 1},
			game.Number("Points", 1, 1, o.c.Resources).Before("resource points"), game.Text("On what").After("for").OrNot())
	}
	if o.c.CraftPoints > 0 {
		o.offer("Spend on crafting or repairs", "spend", fight.Action{Verb: fight.Invest, Points: 1, Crafting: true},
			game.Number("Points", 1, 1, o.c.Resources+o.c.CraftPoints).Before("resource points crafting"), game.Text("On what").After("for").OrNot())
	}
}

const focusLabel = "Take a focus ability"

func (o *offers) skillSteps() (choices []game.Choice) {
	add := func(specialty character.Specialty, words string) {
		refusal := o.canAdvance(character.Advance{Kind: character.SkillStep, Skill: specialty.Skill, Specialty: specialty.Kind})
		choices = append(choices, game.Choice{Label: specialty.String(), Words: words, Refused: game.Why(refusal)})
	}
	for _, skill := range o.g.skillNames(o.c) {
		kinds := o.c.PC.Kinds(skill)
		if len(kinds) == 0 {
			add(character.Specialty{Skill: skill}, line.Quote(skill))
		}
		for _, kind := range kinds {
			add(character.Specialty{Skill: skill, Kind: kind}, line.Quote(skill)+" "+line.Quote(kind))
		}
	}
	return choices
}

// shares lists every way to place an advancement's Pool points, so that none can add up wrongly.
func (o *offers) shares() (choices []game.Choice) {
	for might := character.AdvancePoints; might >= 0; might-- {
		for speed := character.AdvancePoints - might; speed >= 0; speed-- {
			intellect := character.AdvancePoints - might - speed
			advance := character.Advance{Kind: character.MorePoints, Points: map[content.Stat]int{content.Might: might, content.Speed: speed, content.Intellect: intellect}}
			choices = append(choices, game.Choice{
				Label: advance.String(), Words: fmt.Sprintf("might %d speed %d intellect %d", might, speed, intellect), Refused: game.Why(o.canAdvance(advance)),
			})
		}
	}
	return choices
}

func (o *offers) abilities(advance character.Advance, list []string) game.Field {
	choices := game.Names(list...)
	for i, name := range list {
		advance.Ability = name
		choices[i].Hint, choices[i].Refused = summaryOf(o.g.Catalog.Abilities.Must(name)), game.Why(o.canAdvance(advance))
	}
	return game.Choose("Ability", choices...)
}

// offChart lets the GM allow a focus ability that the tree does not lead to yet.
func (o *offers) offChart() {
	if o.g.Fighting() || o.c.CanTake(character.Advance{Kind: character.FocusAbility}) != nil {
		return
	}
	locked := slices.DeleteFunc(o.c.PC.TreeAbilities(), func(name string) bool { return o.c.PC.Locked(name) == nil })
	if len(locked) > 0 {
		o.Act("Allow a locked focus ability", "advance focus", nil, o.abilities(character.Advance{Kind: character.FocusAbility, Anyway: true}, locked).Before("anyway"))
	}
}
