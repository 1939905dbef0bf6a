package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

// A draft is an action or an order, as a line or a form fills it in. An order borrows whichever fields of the Action suit it.
type draft struct {
	*Fight
	scene.Request
	Action
	// step is what waits on the prompt that is being answered.
	step     *Step
	likely   likelyRoll
	npc      *character.NPC
	attached character.Attached
	firm     bool
	edit     npcEdit
}

type (
	fields = verb.Fields[draft]
	menu   = verb.Menu[draft]
	offers = map[verb.Tab]verb.Offer[draft]
)

func (f *Fight) draft(host scene.Game, cmd contract.Command, subject game.ID) *draft {
	return new(f.draftFor(f.Request(host, cmd, subject)))
}

func (f *Fight) draftFor(r scene.Request) draft { return draft{Fight: f, Request: r} }

// Play does one line or, if the command asks for odds, hands its action to weigh.
func (f *Fight) Play(host scene.Game, cmd contract.Command, l *line.Line, weigh func(Action) error) error {
	f.Bind(cmd)
	d := f.draft(host, cmd, game.Nobody)
	err := grammar.Play(d, l, func() error { return weigh(d.Action) })
	if err == nil && cmd.Odds == nil { // any order may have moved someone, or opened a door
		f.settleZones()
	}
	return err
}

// Usages lists every line.
func Usages() []string { return grammar.Usages() }

// Offers returns what a viewer can have done to a character or, with Nobody, to the scene.
func (f *Fight) Offers(host scene.Game, v game.Viewer, who game.ID) scene.Offers {
	return grammar.Offers(&f.Board, host, v, who, f.draftFor)
}

// Answers offers those to a task that waits for a choice.
func (f *Fight) Answers(task *agenda.Task[Step]) []view.Option {
	d := f.draft(nil, contract.Command{By: game.Viewer{GM: true}, Prompt: task.Ask.ID()}, task.Ask.Owner)
	d.step = &task.Step
	return grammar.Options(d, verb.Answers(task.Ask.Purpose))
}

func (d *draft) who() *Combatant    { return d.Who(d.Subject) }
func (d *draft) target() *Combatant { return d.Who(d.Target) }
func (d *draft) name() string       { return d.NameOf(d.Subject) }
func (d *draft) isPC() bool         { return d.who().PC != nil }
func (d *draft) isNPC() bool        { return d.who().PC == nil }
func (d *draft) atLeisure() bool    { return !d.Fighting() }

// mayBegin refuses an action that its actor has no turn or action for, whomever it would be aimed at.
func (d *draft) mayBegin() error {
	c := d.who()
	if !d.By.GM && !d.Verb.IsAnswer() { // answers are let through, or the table would wait for ever
		if err := scene.CheckBuild(d.By, &c.Token, d.Faults(c)); err != nil {
			return err
		}
	}
	return d.canBegin(c, ruleOf(d.Verb), d.cheapest())
}

// waitsForTurn reports whether a watched sheet can do without a button, since only its character's own turn could allow it.
// The attacks stay, since screens list the weapons by them.
func (d *draft) waitsForTurn() bool {
	return d.WatchedOutOfTurn() && d.Verb != Attack && !d.who().Turn.Delayed && d.costOf(d.who(), ruleOf(d.Verb), d.cheapest()) > anyTime
}

// allWaitForTurn is waitsForTurn for all of an action's buttons. Each power has a cost of its own.
func (d *draft) allWaitForTurn() bool { return d.Verb != Use && d.waitsForTurn() }

// cheapest returns a copy of the action. If its target is still to be chosen, it is the one against whom it costs least.
func (d *draft) cheapest() *Action {
	d.acting = d.Action
	a := &d.acting
	switch active := d.who().Is(a.Item); {
	case a.Target != game.Nobody:
	case a.Verb == Attack:
		a.Target = d.who().Attacker
	case a.Verb == Use && a.rolls() && active != nil:
		a.Target = active.On
	}
	return a
}

// forGM refuses a player's draft that has something which only the GM may give.
func forGM(what string, has func(*draft) bool) func(*draft) error {
	return func(d *draft) error {
		if has(d) {
			return d.MayOrder(what)
		}
		return nil
	}
}

func setTarget(d *draft, who game.ID) { d.Target = who }
func setAlly(d *draft, who game.ID)   { d.Ally = who }
func setItem(d *draft, name string)   { d.Item = name }
func setTask(d *draft, text string)   { d.Task = text }
func setPoints(d *draft, n int)       { d.Points = n }

func setStat(d *draft, stat content.Stat)             { d.Stat = stat }
func setSeverity(d *draft, severity content.Severity) { d.Severity = severity }

// These fields serve many actions. The rest are beside their rules.
var (
	subjectField  = scene.Subject[draft]()
	otherField    = scene.Other("target", "Target", setTarget)
	opponentField = otherField.Describe(markUnlikelyTarget)
	npcField      = opponentField.Shown("NPC").Among((*draft).standingNPCs)
	allyField     = scene.Character("ally", "Whom", setAlly).Among((*draft).comrades)
	poolField     = verb.OneOf("pool", "Pool", setStat, content.Stats[:]...).Called("Pool").Shown("POOL")
	severityField = verb.OneOf("severity", "Wound", setSeverity, content.Severities[:]...)
)

// markUnlikelyTarget keeps a form from starting on a friend, a bystander or someone who is down. A power that is for followers
// starts on a friend.
func markUnlikelyTarget(d *draft, choice *view.Choice) {
	target := d.target()
	likely := d.who().Opposes(&target.Token)
	if d.Verb == Use && d.power().Supposes(content.ForFollower) {
		likely = target.Side == d.who().Side
	}
	choice.Rare = !likely || target.Down()
}

// standingNPCs leaves out the fallen, who pile up from fight to fight. A broken object can still be destroyed.
func (d *draft) standingNPCs() []game.ID {
	return slices.DeleteFunc(d.Request.Others(), func(id game.ID) bool {
		c := d.Who(id)
		return c.PC != nil || c.Down() && !c.NPC.Object || c.Destroyed()
	})
}

// comrades lists the other player characters on the subject's side.
func (d *draft) comrades() []game.ID { return d.comradesOf(d.who()) }

func (f *Fight) comradesOf(c *Combatant) []game.ID {
	return f.Those(func(other *Combatant) bool { return other.ID != c.ID && other.PC != nil && other.Foe == c.Foe })
}

// party lists the player characters that are here and not foes.
func (f *Fight) party() []*Combatant {
	return slices.DeleteFunc(f.Here(), func(c *Combatant) bool { return c.PC == nil || c.Foe })
}

// named lists whom an order is about: its subject, or else the party.
func (d *draft) named() []*Combatant {
	if d.Subject == game.Nobody {
		return d.party()
	}
	return []*Combatant{d.who()}
}
