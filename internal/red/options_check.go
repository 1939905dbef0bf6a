package red

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

const checkLabel = "Skill check"

// skillChoices lists a combatant's own skills first, and then all the rest that anyone can try.
func (o *offers) skillChoices() []game.Choice {
	skills := o.g.skills(o.c)
	for _, skill := range o.g.Catalog.Skills.All {
		if skill.Role == "" && !slices.Contains(skills, skill.Name) {
			skills = append(skills, skill.Name)
		}
	}
	choices := game.Judged(game.Names(skills...), func(i int) error { return o.can(fight.Action{Verb: fight.Check, Skill: skills[i]}) })
	for i, skill := range skills {
		choices[i].Hint = fmt.Sprintf("%+d", o.g.SkillSum(o.c, skill, 0, nil, false).Total)
	}
	return choices
}

func (o *offers) checks() {
	const usualDV = 13
	skill, dv := game.Choose("Skill", o.skillChoices()...), game.Number("DV", usualDV, 0, highestDV).After("dv")
	for _, rung := range o.g.Catalog.Difficulties.All {
		dv.Choices = append(dv.Choices, game.Choice{Label: rung.Name, Words: strconv.Itoa(rung.DV)})
	}
	means := game.Choose("How", game.Words("by sight", "by hearing", "by speech", "by hand", "obscured")...).Rarely()
	if o.c.RankIn(content.Tech) > 0 {
		means.Choices = append(means.Choices, game.Words("as upgrade", "as fabrication", "as invention")...)
	}
	o.Act(checkLabel, "check", nil, append(o.rolls(skill, dv), means,
		game.Toggle("Take extra time, +1", "extra time").Rarely(),
		game.Choose("Helping", o.g.Anyone(&o.c.Figure, func(game.ID) error { return nil })...).After("helping").Rarely(),
		game.Number("Turns that it takes", 0, 0, longestWait).After("taking").Before("turns").Rarely(),
		game.Text("The task, if trying again matters").After("for").Rarely())...)

	common := slices.DeleteFunc(o.g.Catalog.Skills.Names(), func(name string) bool { return o.g.Catalog.Skills.Must(name).Role != "" })
	o.Act("Opposed check", "check", nil, o.rolls(skill,
		game.Choose("Against", o.g.Others(&o.c.Figure, nil)...).After("vs"), game.Choose("Their skill", game.Names(common...)...))...)
	if o.c.Work.Task != nil {
		o.offer("Continue the task", "continue", fight.Action{Verb: fight.Continue})
	}
	o.Act("Facedown", "facedown", nil, o.rolls(o.onOthers("Against", fight.Action{Verb: fight.Facedown}))...)
	o.ifAllowed("LUCK on initiative", "initiative luck", fight.Action{Verb: fight.InitiativeLuck}, game.Number("LUCK", min(1, o.c.Luck), 0, o.c.Luck))
	o.Act("When attacked", "standing answer", nil, game.Choose("Dodge shots, or ask first",
		game.Choice{Label: "Ask me", Words: string(character.Ask), Hint: "also lets you spend LUCK on defense"},
		game.Choice{Label: "Always dodge", Words: string(character.Always)},
		game.Choice{Label: "Never dodge shots", Words: string(character.Never)}))
}
