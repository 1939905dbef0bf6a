package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
)

var callOrder = order{
	ID: "call", Label: "Call for a roll", Tab: scene.GMTab, When: (*draft).isPC, Also: offers{scene.SceneTab: verb.Button[draft]("Call for a roll from the party")},
	Fields: fields{
		scene.SubjectOrParty[draft](), taskPoolField, difficultyField,
		verb.Entry("skill", "Skill", setSkill, (*draft).skillShelf).Clause(),
		secretField.Label("Keep the difficulty secret"), verb.Flag("defense", "It is a defense", func(d *draft) { d.Defends = true }),
	},
	Ready: (*draft).canCall,
	Do:    verb.Surely((*draft).callForRolls),
}

func (d *draft) rollers() []*Combatant {
	return slices.DeleteFunc(d.named(), func(c *Combatant) bool { return c.PC == nil || c.Down() })
}

func (d *draft) canCall() error {
	if len(d.rollers()) == 0 {
		return game.Refuse("Tasks", "only player characters who are up can roll")
	}
	return nil
}

func (d *draft) callForRolls() {
	task := d.Action
	task.Stat = cmp.Or(task.Stat, d.Catalog.UsualPool(task.Skill))
	if d.Log.Secret { // players make the roll, so only its difficulty can be kept from them
		task.Secret = true
		d.Log.Reveal()
	}
	for _, c := range d.rollers() {
		task.Actor = c.ID
		d.Call(task)
	}
}

// Call is the GM asking a player character for a task or a defense. The player then says what goes into it.
func (f *Fight) Call(task Action) {
	task.Verb = Try
	f.log.Say(game.Ruling, "The GM calls for %s from %s.", task.Describe(), f.NameOf(task.Actor))
	f.log.RemarkSecretIf(task.Secret, "Difficulty %d", task.Difficulty)
	f.hold(f.Who(task.Actor), &task)
	f.Agenda.Begin()
	f.Agenda.Then(Step{Kind: stepDefense, Action: task})
	f.run()
}

// Describe words what is called for, as in "a Might defense".
func (a *Action) Describe() string {
	if a.Defends {
		return names.A(names.Capital(a.Stat)) + " defense"
	}
	return names.A(cmp.Or(a.Skill, names.Capital(a.Stat))) + " task"
}
