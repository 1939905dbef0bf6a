package fight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

const advancement = "Advancement"

// Advance buys an advancement, or takes a free one.
const Advance Verb = "advance"

var (
	anywayField    = verb.Flag("anyway", "", func(d *draft) { d.advancing().Anyway = true })
	abilityField   = verb.Entry("ability", "Ability", func(d *draft, name string) { d.advancing().Ability = name }, (*draft).abilityShelf).Among((*draft).abilitiesOfKind).Hint(summarize)
	replacingField = verb.Entry("replacing", "", func(d *draft, name string) { d.advancing().Replacing = name }, (*draft).abilityShelf).Clause().Shown("ABILITY")

	kinds        = kindFields()
	advanceField = kinds[character.MoreEffort].Or(
		kinds[character.MoreEdge].Then(verb.OneOf("pool", "Pool", func(d *draft, stat content.Stat) { d.advancing().Edge = stat }, content.Stats[:]...).Shown("POOL")),
		kinds[character.MorePoints].Then(verb.Pick("points", "Points", func(d *draft, p poolPoints) { d.advancing().Points = p }, everyShare, nameShare).
			Reading(readShare).Writing(writeShare).Shown("POOL N ...")),
		kinds[character.SkillStep].Then(skill("Skill", func(d *draft, name string) { d.advancing().Skill = name }).Joined("%s %s", specialtyField), anywayField),
		kinds[character.FocusAbility].Then(abilityField, anywayField),
		kinds[character.GenreAbility].Then(abilityField, replacingField, anywayField),
		kinds[character.MoreRecovery],
		kinds[character.AllArmor],
		kinds[character.AllWeapons],
	)
	specialtyField = verb.Name("kind", "", func(d *draft, kind string) { d.advancing().Specialty = kind }, (*draft).kindsOfSkill).Optional().
			Among((*draft).kindsOrNone).Describe(nameSpecialty)

	advanceAction = action{
		ID: Advance, Tab: advanceTab, When: (*draft).atLeisure, Offer: (*draft).offerAdvances, Also: offers{scene.GMTab: (*draft).offerLockedAbilities},
		Fields: fields{advanceField},
		Start:  func(d *draft) { d.Advance = &character.Advance{} },
		Ready: verb.All(forGM(anywayField.Keyword(), func(d *draft) bool { return d.Advance.Anyway }),
			func(d *draft) error { return d.who().CanTake(*d.Advance) }),
		Cost: betweenFights, Check: (*Fight).canAdvance, Do: (*Fight).advance,
	}
)

// kindFields makes the word for each kind of advance.
func kindFields() map[character.AdvanceKind]*verb.Value[draft, character.AdvanceKind] {
	words := map[character.AdvanceKind]*verb.Value[draft, character.AdvanceKind]{}
	for _, kind := range character.AdvanceKinds {
		words[kind] = verb.OneOf("advance "+string(kind), "", func(d *draft, kind character.AdvanceKind) { d.advancing().Kind = kind }, kind).Called("advancement").Is(kind)
	}
	return words
}

// advancing returns the draft's advance to be changed, which it then no longer shares with its copies.
func (d *draft) advancing() *character.Advance {
	d.Advance = new(*d.Advance)
	return d.Advance
}

func (d *draft) offerAdvances(m *menu) {
	pc := d.who().PC
	add := func(label string, kind character.AdvanceKind) {
		button := m.Add(label, kinds[kind])
		button.Weighty = true
		button.Hint = strconv.Itoa(character.AdvanceXP) + " XP"
		if pc.Owed(kind) > 0 {
			button.Hint = "Free with your tier"
		}
	}
	add("Raise Effort", character.MoreEffort)
	add("Raise an Edge", character.MoreEdge)
	add("Raise Pools", character.MorePoints)
	add("Train a skill", character.SkillStep)
	if len(pc.Trees()) > 0 {
		add("Take a focus ability", character.FocusAbility)
	}
	if len(d.genreAbilities()) > 0 {
		add("Take a genre ability", character.GenreAbility)
		for _, old := range pc.Replaceable() {
			m.Add("Replace "+old, kinds[character.GenreAbility], replacingField.Is(old))
		}
	}
	add("Improve recoveries", character.MoreRecovery)
	add("Learn all armor", character.AllArmor)
	add("Learn all weapons", character.AllWeapons)
}

// offerLockedAbilities lets the GM allow a focus ability that the tree does not lead to yet.
func (d *draft) offerLockedAbilities(m *menu) {
	if d.isPC() && d.atLeisure() {
		locked := abilityField.Where(func(d *draft) bool { return d.who().PC.Locked(d.Advance.Ability) != nil }).IfAny()
		m.IfAllowed("Allow a locked focus ability", kinds[character.FocusAbility], locked, anywayField.On())
	}
}

func (d *draft) abilityShelf() *pack.Collection[*content.Power] { return &d.Catalog.Abilities }
func summarize(d *draft, name string) string                    { return d.Catalog.Power(name).Summary() }

func (d *draft) genreAbilities() []string {
	return d.Catalog.GenreAbilities(d.who().PC.Genre, content.MidTier, content.HighTier)
}

func (d *draft) abilitiesOfKind() []string {
	if d.Advance.Kind == character.GenreAbility {
		return d.genreAbilities()
	}
	return d.who().PC.TreeAbilities()
}

func (d *draft) kindsOfSkill() []string {
	if d.isNPC() {
		return nil
	}
	return d.who().PC.Kinds(d.Advance.Skill)
}

func (d *draft) kindsOrNone() []string { return verb.OrNone(d.kindsOfSkill()) }

func nameSpecialty(d *draft, choice *view.Choice) {
	choice.Label = character.Specialty{Skill: d.Advance.Skill, Kind: d.Advance.Specialty}.String()
}

type poolPoints = map[content.Stat]int

// everyShare lists every way to place an advancement's Pool points, so that none can add up wrongly.
func everyShare(*draft) (shares []poolPoints) {
	for might := character.AdvancePoints; might >= 0; might-- {
		for speed := character.AdvancePoints - might; speed >= 0; speed-- {
			shares = append(shares, poolPoints{content.Might: might, content.Speed: speed, content.Intellect: character.AdvancePoints - might - speed})
		}
	}
	return shares
}

func nameShare(_ *draft, points poolPoints) string {
	return character.Advance{Kind: character.MorePoints, Points: points}.String()
}

func writeShare(_ *draft, points poolPoints) string {
	return strings.Join(names.Of(content.Stats[:], func(stat content.Stat) string { return fmt.Sprint(stat, " ", points[stat]) }), " ")
}

func readShare(l *line.Line, d *draft) poolPoints {
	points := poolPoints{}
	for !l.Ended() {
		stat := poolField.Read(l, d)
		points[stat] += l.Number("the points", 0, character.AdvancePoints)
	}
	return points
}

// priced marks an advance as free if the character is owed a free one of its kind.
func (c *Combatant) priced(advance character.Advance) character.Advance {
	advance.Free = advance.Replacing == "" && c.PC.Owed(advance.Kind) > 0
	return advance
}

// CanTake refuses a kind of advance that a player character has no room or no XP for.
func (c *Combatant) CanTake(advance character.Advance) error {
	advance = c.priced(advance)
	if err := c.PC.HasRoomFor(advance); err != nil {
		return game.Refuse(advancement, "%s", err.Error())
	}
	if advance.Bought() && c.XP < character.AdvanceXP {
		return game.Refuse(advancement, "that costs %d XP, and %s has %d", character.AdvanceXP, c.Name, c.XP)
	}
	return nil
}

func (f *Fight) canAdvance(c *Combatant, a *Action) error {
	advance := c.priced(*a.Advance)
	err := c.PC.CanAdvance(advance)
	// This is checked only for a new advance. Checking whole builds would bar stored characters whose picks are uneven.
	if err == nil && advance.Free && advance.Kind == character.FocusAbility && !advance.Anyway {
		err = c.PC.CanPickFree(advance.Ability)
	}
	if err != nil {
		return game.Refuse(advancement, "%s", err.Error())
	}
	return c.CanTake(*a.Advance)
}

func (f *Fight) advance(c *Combatant, a *Action) {
	advance := c.priced(*a.Advance)
	was := c.PC
	build := c.PC.Build
	build.Advances = append(slices.Clip(build.Advances), advance)
	f.log.Report(game.Success, game.Result{Kind: text.Advance, Actor: c.Ref(), With: advance.String()})
	f.log.ConcealIf(c.Secret())
	f.refit(c, build)
	if advance.Anyway {
		f.log.Remark("The GM allows it.")
	}
	if advance.Bought() {
		c.XP -= character.AdvanceXP
		c.Resources = min(c.Resources+was.ResourcesPerAdvance(), character.MaxTally)
		f.log.Remark("It costs %d XP, and brings %s", character.AdvanceXP, names.Count(was.ResourcesPerAdvance(), "resource point"))
		if more := c.Sum(content.CraftPoints, false).Total; more > 0 {
			c.CraftPoints = min(c.CraftPoints+more, character.MaxTally)
			f.log.Remark("And %d for crafting or repairs", more)
		}
	}
	if points := c.PC.PointsLeft() - was.PointsLeft(); points > 0 {
		f.log.Remark("Edit the character to place its %s", names.Count(points, "Pool point"))
	}
	if len(c.PC.Undecided()) > len(was.Undecided()) {
		f.log.Remark("Edit the character to choose what it is for")
	}
	if c.PC.Tier == was.Tier {
		return
	}
	f.log.Say(game.Success, "%s reaches tier %d.", c.Name, c.PC.Tier)
	f.log.ConcealIf(c.Secret())
	for _, kind := range character.AdvanceKinds {
		if c.PC.Owed(kind) > 0 {
			f.log.Remark("The next %s ability is free", kind)
		}
	}
	f.raiseFollowers(c)
}
