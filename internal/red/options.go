package red

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

// offers collects what one combatant can do. Whether it may is always asked of the fight.
type offers struct {
	stage.Menu
	g      *Game
	v      game.Viewer
	c      *fight.Combatant
	prompt string
}

func (g *Game) offers(v game.Viewer, c *fight.Combatant, prompt string) *offers {
	return &offers{Menu: stage.Menu{Name: line.Quote(c.Name)}, g: g, v: v, c: c, prompt: prompt}
}

func (g *Game) options(v game.Viewer, c *fight.Combatant) []game.Option {
	o := g.offers(v, c, "")
	o.Fill("Attack", o.attacks)
	o.Fill("Move", o.movement)
	o.Fill("Skills", o.checks)
	o.Fill("Grapple", o.grappling)
	o.Fill("Hands and gear", o.handling)
	o.Fill("Medicine", o.medicine)
	o.Fill("Role", o.roleAbilities)
	o.Fill("Between games", o.downtime)
	if o.RefuseAll(stage.CheckBuild(v, &c.Figure, c.Illegal)); v.GM {
		o.Fill(stage.GMGroup, o.corrections)
	}
	if c.Hidden {
		o.OnlyOrders()
	}
	return o.List
}

func (o *offers) can(a fight.Action) error {
	a.Actor, a.Prompt = o.c.ID, o.prompt
	return o.g.Can(a)
}

// offer adds an action, which is shown with the reason if it is refused.
func (o *offers) offer(label, words string, a fight.Action, fields ...game.Field) {
	o.Act(label, words, o.can(a), fields...)
}

// ifAllowed is offer for an action that is not worth showing while it is refused.
func (o *offers) ifAllowed(label, words string, a fight.Action, fields ...game.Field) {
	if o.can(a) == nil {
		o.Act(label, words, nil, fields...)
	}
}

// hint puts some words at the top of the latest option's form.
func (o *offers) hint(text string) { o.List[len(o.List)-1].Hint = text }

// onOthers makes the field for whom an action is done to.
func (o *offers) onOthers(label string, a fight.Action) game.Field {
	return game.Choose(label, o.g.Others(&o.c.Figure, o.judge(a))...)
}

func (o *offers) onAnyone(label string, a fight.Action) game.Field {
	return game.Choose(label, o.g.Anyone(&o.c.Figure, o.judge(a))...)
}

func (o *offers) judge(a fight.Action) func(game.ID) error {
	return func(id game.ID) error {
		a.Target = id
		return o.can(a)
	}
}

func (o *offers) luck() game.Field { return game.Number("LUCK", 0, 0, o.c.Luck).After("luck").OrNot() }

// rolls appends the fields that any check has.
func (o *offers) rolls(fields ...game.Field) []game.Field {
	return append(fields, o.luck(), game.Number("Modifier", 0, -character.MaxMod, character.MaxMod).After("mod").Rarely(), game.Reason())
}

// targets offers the opponents who stand, everyone else and then cover, each with the DV that it would take.
func (o *offers) targets(a fight.Action) game.Field {
	a.Actor = o.c.ID
	hint := func(choice *game.Choice, a fight.Action) {
		planned, err := o.g.Plan(a)
		if choice.Refused = game.Why(err); err == nil && planned.DV > 0 {
			choice.Hint += fmt.Sprintf(" · DV %d", planned.DV)
		}
		if err == nil && a.Target != game.Nobody && (knows(o.v, o.g.Who(a.Target)) || planned.Against == "") {
			choice.Hint += " · " + game.Percent(o.g.Chance(&planned, o.g.guard(o.v, &planned)))
		}
	}
	var standing, rest []game.Choice
	for _, choice := range o.g.Others(&o.c.Figure, nil) {
		target := o.g.Who(o.g.Present()[slices.Index(o.g.Names(), choice.Label)].ID)
		a.Target, choice.Rare = target.ID, target.Side == o.c.Side || target.Dead
		if o.g.Dropped(target) {
			choice.Hint += " · down"
		}
		if hint(&choice, a); choice.Rare || o.g.Dropped(target) {
			rest = append(rest, choice)
		} else {
			standing = append(standing, choice)
		}
	}
	choices := slices.Concat(standing, rest)
	for i, cover := range o.g.Cover {
		if a.Target, a.Cover = game.Nobody, fight.CoverID(i+1); !cover.Gone && cover.HP > 0 {
			choices = append(choices, game.Choice{Label: cover.Name, Words: line.Quote(cover.Name), Hint: "cover", Rare: true})
			hint(&choices[len(choices)-1], a)
		}
	}
	return game.Choose("Target", choices...)
}

func (o *offers) attacks() {
	circumstances := []game.Field{game.Toggle("Smoke or darkness", "obscured").Rarely(), game.Toggle("Target is unaware", "unaware").Rarely()}
	for i := range o.c.Weapons {
		w := &o.c.Weapons[i]
		if w.Profile.Shield > 0 {
			continue
		}
		with, shot := "with "+line.Quote(w.Name), fight.Action{Verb: fight.Attack, Weapon: w.Name}
		fields := []game.Field{o.targets(shot).Before(with)}
		square := game.Square("Centre of the blast").Before(with)
		if w.Profile.Explosive {
			fields[0].Blast, square.Blast = fight.BlastSquares, fight.BlastSquares
		} else if !o.c.Turn.SecondAttack {
			fields = append(fields, o.aims())
		}
		if rounds := o.g.Catalog.Ammunition.Must(w.Ammo); rounds != nil && rounds.Smart {
			fields = append(fields, game.Number("LUCK on the smart round's second try", 0, 0, o.c.Luck).After("smart luck").Rarely())
		}
		o.Act(w.Name, "attack", nil, append(o.rolls(fields...), circumstances...)...)
		if shot.Course.To = o.c.At; w.Profile.Explosive && o.g.Mapped() {
			o.offer(w.Name+" at a square", "attack", shot, o.rolls(square)...)
		}
		if shot.Autofire = true; w.Profile.AutofireRanges != nil {
			o.Act(w.Name+" on autofire", "attack", nil, append(o.rolls(o.targets(shot).Before(with+" autofire")), circumstances...)...)
			o.offer("Suppress with "+w.Name, "suppress "+with, fight.Action{Verb: fight.Suppress, Weapon: w.Name}, o.rolls()...)
		}
		if w.Profile.Caliber != "" {
			o.reload(w)
		}
		if w.Jammed {
			o.offer("Unjam "+w.Name, "unjam "+line.Quote(w.Name), fight.Action{Verb: fight.Unjam, Weapon: w.Name})
		}
	}
	o.specialMoves()
	o.holding()
}

// aims offers the hand once more for each thing that could be knocked out of it.
func (o *offers) aims() game.Field {
	aims := game.Words(fight.AimHead, fight.AimLeg, fight.AimHand)
	for _, thing := range o.picks() {
		aims = append(aims, game.Choice{Label: "Hand holding " + thing.Label, Words: "hand for " + thing.Words})
	}
	return game.Choose("Aim, at −8", aims...).After("aim").Rarely()
}

// picks lists what a disarmed target could be made to drop, of those who hold more than one thing.
func (o *offers) picks() []game.Choice {
	var held []string
	for _, other := range o.g.Here() {
		if things := inHand(other); other != o.c && len(things) > 1 {
			held = append(held, things...)
		}
	}
	slices.Sort(held)
	return game.Names(slices.Compact(held)...)
}

func (o *offers) reload(w *fight.Carried) {
	kinds := []string{w.Ammo}
	for _, rounds := range o.g.Catalog.RoundsFor(w.Profile.Weapon) {
		if rounds.Name != w.Ammo && o.c.Spare(w.Profile.Caliber, rounds.Name) > 0 {
			kinds = append(kinds, rounds.Name)
		}
	}
	o.Act("Reload "+w.Name, "reload "+line.Quote(w.Name)+" with", nil, game.Choose("Ammunition", game.Judged(game.Names(kinds...), func(i int) error {
		return o.can(fight.Action{Verb: fight.Reload, Weapon: w.Name, Item: kinds[i]})
	})...))
}

func (o *offers) specialMoves() {
	for _, move := range o.g.Catalog.Moves.All {
		a, words := fight.Action{Verb: fight.SpecialMove, Item: move.Name}, "use "+line.Quote(move.Name)
		switch {
		case o.g.FormFor(o.c, move) == nil:
			continue
		case move.Handler == content.Recovery:
			o.offer(move.Name, words, a, o.rolls()...)
		case move.Handler == content.Disarm:
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a), game.Choose("What they drop", o.picks()...).After("for").OrNot())...)
		case move.HeadInjury != "":
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a), game.Toggle("At the head, −8", "aim head"))...)
		default:
			o.Act(move.Name, words+" on", nil, o.rolls(o.onOthers("Target", a))...)
		}
		o.hint(move.Text)
	}
}

func (o *offers) holding() {
	if o.c.Held.Event != "" {
		o.offer("Use the held Action", "trigger", fight.Action{Verb: fight.Trigger})
	}
	if !o.g.Fighting() || len(o.c.Initiative) == 0 {
		return
	}
	var held []game.Choice
	for _, other := range o.g.Others(&o.c.Figure, nil) {
		for _, w := range o.c.Weapons {
			if w.Profile.Shield == 0 {
				held = append(held, game.Choice{Label: "Attack " + other.Label + " with " + w.Name, Words: "attack " + other.Words + " with " + line.Quote(w.Name)})
			}
		}
		held = append(held,
			game.Choice{Label: "Grab " + other.Label, Words: "grab " + other.Words},
			game.Choice{Label: "Stabilize " + other.Label, Words: "stabilize " + other.Words})
	}
	then, below := game.Choose("Action", held...), o.c.Initiative[0]-1
	a := fight.Action{Verb: fight.Hold, Count: below, Then: &fight.Action{Verb: fight.GetUp}}
	o.offer("Hold for an event", "hold until", a, game.Text("Until"), then)
	o.offer("Hold to a number", "hold until", a, game.Number("Place in the queue", below, min(0, below), below), then)
}

func (o *offers) movement() {
	fields := append(o.g.CourseFields(&o.c.Figure), game.Choose("How", game.Words(fight.Gaits...)...).Rarely())
	o.Act("Move", "move", cmp.Or(o.g.CanSpend(o.c, fight.Move), o.g.CanStir(o.c, fight.Move)), fields...)
	if o.g.Fighting() {
		o.Act("Run", "run", cmp.Or(o.g.CanSpend(o.c, fight.Run), o.g.CanStir(o.c, fight.Run)), fields...)
	}
	if o.c.Is(content.Prone) {
		o.offer("Get up", "get up", fight.Action{Verb: fight.GetUp})
	} else {
		o.offer("Drop prone", "drop prone", fight.Action{Verb: fight.DropProne})
	}
	for i, cover := range o.g.Cover {
		o.ifAllowed("Take cover behind "+cover.Name, "take cover behind "+line.Quote(cover.Name), fight.Action{Verb: fight.TakeCover, Cover: fight.CoverID(i + 1)})
	}
	o.ifAllowed("Leave cover", "leave cover", fight.Action{Verb: fight.TakeCover})
	o.ifAllowed("Join the fight", "join", fight.Action{Verb: fight.Join})
}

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
	const usualDV, highestDV, longestTask = 13, 100, 1000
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
		game.Number("Turns that it takes", 0, 0, longestTask).After("taking").Before("turns").Rarely(),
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
