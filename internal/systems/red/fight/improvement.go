package fight

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/text"
)

const improving = "Improvement Points"

var improveOrder = order{
	ID: "improve", Named: true, Tab: downtimeTab, When: (*draft).atLeisure, Offer: (*draft).offerImprovement,
	Fields: fields{skillField.Label("Skill or role").Shown("SKILL|ROLE").Reading(readImprovable).Among((*draft).improvable).Hint(priceImprovement)},
	Ready:  func(d *draft) error { return d.CanShop(d.who()) },
	Check: func(d *draft) error {
		_, _, err := d.CanImprove(d.who(), d.Skill)
		return err
	},
	Do: func(d *draft) error { return d.Improve(d.who(), d.Skill, d.By) },
}

func (d *draft) offerImprovement(m *menu) {
	m.Add("Improve").Hint = fmt.Sprintf("%s has %d IP.", d.name(), d.who().IP)
}

func readImprovable(l *line.Line, d *draft) string {
	roles := d.Catalog.Roles.Names()
	if i := l.Match(roles); i >= 0 {
		return roles[i]
	}
	return d.readSkill(l, d.who())
}

func (d *draft) improvable() []string {
	list := append(d.who().Known(), d.Catalog.Roles.Names()...)
	for _, skill := range d.Catalog.Skills.All {
		list = append(list, slices.DeleteFunc(skill.Kinds(), func(name string) bool { return skill.Role != "" || slices.Contains(list, name) })...)
	}
	return list
}

func priceImprovement(d *draft, name string) string {
	next, price, _ := d.CanImprove(d.who(), name)
	return fmt.Sprintf("to %d · %d IP", next, price)
}

// CanImprove returns the next level of a skill or the next rank of a role, and what it costs.
func (f *Fight) CanImprove(c *Combatant, name string) (next, price int, err error) {
	const perSkillLevel, perRank = 20, 60
	skill, _, isSkill := c.Skill(f.Catalog, name)
	if isSkill && skill.Role == "" {
		level, _ := c.Level(name)
		next = level + 1
		price = next * perSkillLevel * skill.Cost()
	} else {
		next = c.RankIn(name) + 1
		price = next * perRank
		err = f.canRankUp(c, name)
	}
	if err == nil && next > character.MaxLevel {
		err = game.Refuse(improving, "%s is already as high as it goes", name)
	}
	if err != nil {
		return next, price, err
	}
	return next, price, cmp.Or(f.CanShop(c), f.canSpend(c, IPAccount, price))
}

func (f *Fight) canRankUp(c *Combatant, role string) error {
	switch {
	case f.Catalog.Roles.Must(role) == nil:
		return game.Refuse(improving, "%s rises with its role; improve that", role)
	case c.RankIn(role) == 0 && c.Role != "" && c.Rank < character.StartingRank:
		return game.Refuse(improving, "a new role opens at rank %d in %s; improve that first", character.StartingRank, c.Role)
	}
	return nil
}

// Improve spends Improvement Points on one level of a skill or one rank of a role. That ends
// creation, whose budgets leave no room for it.
func (f *Fight) Improve(c *Combatant, name string, by game.Viewer) error {
	next, price, err := f.CanImprove(c, name)
	if err := cmp.Or(err, f.CanFinishCreation(c, by)); err != nil {
		return err
	}
	file := f.File(c)
	switch {
	case f.Catalog.Roles.Must(name) == nil:
		file.Skills[name] = next
	case c.OtherRoles[name] > 0:
		file.OtherRoles[name] = next
	default:
		if name != c.Role && c.Role != "" {
			file.OtherRoles[c.Role] = c.Rank
		}
		file.Role, file.Rank = name, next
	}
	file.Veteran = true
	f.log.Report(game.Success, game.Result{Kind: text.Improve, Actor: c.Ref(), With: name, Amount: next})
	f.Refit(c, file)
	f.post(c, IPAccount, -price, fmt.Sprintf("%s %d", name, next))
	return nil
}
