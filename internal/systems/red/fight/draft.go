package fight

import (
	"github.com/referee-rpg/referee/internal/engine/agenda"
	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/view"
)

// A draft is an action or an order, as a line or a form fills it in. An order borrows whichever fields of the Action suit it.
type draft struct {
	*Fight
	scene.Request
	Action
	// step is what waits on the prompt that is being answered.
	step   *Step
	ware   *character.Ware
	role   *content.Role
	points map[string]int
	foe    quickFoe
	edit   npcEdit
	net    netEdit
	// fromFamily is set if a Nomad's family gives what is asked for.
	fromFamily bool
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
	if err := grammar.Play(d, l, func() error { return weigh(d.Action) }); err != nil {
		return err
	}
	f.checkForAddictions() // an order can let time pass, and run no step
	return nil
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

// Knows reports whether a viewer may see a combatant's numbers.
func Knows(v game.Viewer, c *Combatant) bool { return v.GM || !c.Secret() }

func (d *draft) who() *Combatant    { return d.Who(d.Subject) }
func (d *draft) target() *Combatant { return d.Who(d.Target) }
func (d *draft) name() string       { return d.NameOf(d.Subject) }
func (d *draft) weapon() *Carried   { return d.who().Weapon(d.Weapon) }

// atLeisure is the test for what is offered between games.
func (d *draft) atLeisure() bool { return !d.Fighting() && !d.who().Dead }

func (d *draft) hasLegalBuild() error {
	return scene.CheckBuild(d.By, &d.who().Token, d.who().Illegal)
}

// canBegin refuses an action that its actor has no turn or Action for, whatever it would be aimed at.
func (d *draft) canBegin() error {
	r := ruleOf(d.Verb)
	if r.Cost == anAnswer { // even with an illegal build, or the table would wait for ever
		return nil
	}
	if err := d.hasLegalBuild(); err != nil || d.answered(&d.Action) != nil {
		return err
	}
	return d.canAfford(d.who(), d.costOf(d.who(), r, &d.Action), &d.Action)
}

// waitsForTurn reports whether a watched sheet can do without a button, since only its character's own turn could allow it.
// The attacks stay, since screens list the weapons by them.
func (d *draft) waitsForTurn() bool {
	return d.WatchedOutOfTurn() && d.Verb != Attack && d.costOf(d.who(), ruleOf(d.Verb), &d.Action) > anyTime
}

// allWaitForTurn is waitsForTurn for all of an action's buttons. Hurling a weapon that is made for it is an attack.
func (d *draft) allWaitForTurn() bool { return d.Verb != Hurl && d.waitsForTurn() }

func setTarget(d *draft, who game.ID) { d.Target = who }
func setItem(d *draft, name string)   { d.Item = name }
func setTask(d *draft, text string)   { d.Task = text }
func setCount(d *draft, n int)        { d.Count = n }
func setLuck(d *draft, n int)         { d.Luck = n }

// These fields serve many actions. The rest are beside their rules.
var (
	subjectField = scene.Subject[draft]()
	otherField   = scene.Other("target", "Whom", setTarget)
	anyoneField  = otherField.Among((*draft).Anyone)
	countField   = verb.Number("count", "How many (0 for one, or a box of rounds)", 1, character.MaxMoney, setCount).Within(0, character.MaxCount).Rare()
	reasonField  = verb.Quoted("reason", "For what", setTask).Optional()
	ebField      = verb.Filler[draft](string(MoneyAccount))

	luckField = verb.Number("luck", "LUCK", 0, character.MaxStat, setLuck).Clause().Adjust(upToOwnLuck)
	modField  = verb.Number("modifier", "Modifier", -character.MaxMod, character.MaxMod, func(d *draft, n int) { d.Mods = append(d.Mods, Mod{Amount: n}) }).
			Then(verb.Quoted("reason", "Reason", func(d *draft, text string) { d.Mods[len(d.Mods)-1].Reason = text }).Rare())
	modClause      = modField.After("mod").Repeats().Rare()
	extraTimeField = verb.Flag("extra time", "Take extra time, +1", func(d *draft) { d.ExtraTime = true }).Rare()

	// rolls are the clauses that any roll takes.
	rolls = fields{luckField, modClause, defenderLuckField, meansField.Label("").Unlisted(), unawareField.Label("").Unlisted()}
)

func upToOwnLuck(d *draft, blank *view.Field) { blank.Max = d.who().Luck }

func (d *draft) everyoneElse() []game.ID {
	return d.Those(func(c *Combatant) bool { return c.ID != d.Subject })
}

// forEachWho offers a button for everyone alive who passes a test.
func forEachWho(label string, test func(*Fight, *Combatant) bool) verb.Offer[draft] {
	return func(d *draft, m *menu) {
		for _, id := range d.Those(func(c *Combatant) bool { return !c.Dead && test(d.Fight, c) }) {
			m.Add(label+d.NameOf(id), otherField.Is(id))
		}
	}
}
