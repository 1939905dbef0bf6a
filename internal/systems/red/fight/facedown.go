package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// A Facedown, and the loser's way out of it.
const (
	Facedown  Verb = "facedown"
	BackDown  Verb = "back down"
	StandFirm Verb = "stand firm"
)

var (
	facedownAction = action{
		ID: Facedown, Label: "Facedown", Tab: skillsTab,
		Fields: fields{otherField.Label("Against"), rolls},
		Cost:   anyTime, Check: (*Fight).canFacedown, Do: (*Fight).facedown,
	}
	backDownAction  = action{ID: BackDown, Label: "Back down", Tab: verb.Answers(ChooseFace), Cost: anAnswer}
	standFirmAction = action{ID: StandFirm, Label: "Stand firm", Tab: verb.Answers(ChooseFace), Cost: anAnswer}
)

func (c *Combatant) cowedBy(id game.ID) bool { return slices.Contains(c.CowedBy, id) }

func (f *Fight) canFacedown(c *Combatant, a *Action) error {
	if a.Target == c.ID || f.Helpless(f.Who(a.Target)) {
		return game.Refuse("Facedowns", "a Facedown takes two who can look at each other; choose someone else")
	}
	return nil
}

func (f *Fight) facedown(_ *Combatant, a *Action) {
	a.Skill, a.Against = "Facedown", content.StatNames[content.COOL] // opposed, so that the other side is asked about LUCK
	f.Agenda.Then(Step{Kind: stepFacedown, Action: *a, Who: a.Target})
}

// rollCool rolls one side of a Facedown. It is no skill check, so wounds do not count.
func (f *Fight) rollCool(c *Combatant, luck int, mods []Mod) (roll, bool) {
	base := effect.NewSum(f.log != nil)
	base.Base("COOL", f.Stat(c, content.COOL))
	if f.Rules.FacedownReputation {
		base.Add("Reputation", c.Reputation)
	}
	addMods(&base, mods...)
	addMods(&base, c.Boost)
	base.Add("LUCK", min(luck, c.Luck))
	return f.roll(c, "a Facedown", base, criticalsIf(f.Rules.FacedownReputation))
}

func (f *Fight) rollFacedown(s *Step) {
	a := &s.Action
	if !f.chooseDefense(s) {
		return
	}
	c, other := f.Who(a.Actor), f.Who(a.Target)
	mine, ok := f.rollCool(c, a.Luck, a.Mods)
	if !ok {
		return
	}
	theirs, ok := f.rollCool(other, s.Luck, nil)
	if !ok {
		return
	}
	c.spendOnRoll(a.Luck)
	other.spendOnRoll(s.Luck)
	f.Last = Last{Success: mine.total() > theirs.total(), Total: mine.total()}
	winner, loser := other, c
	if f.Last.Success {
		winner, loser = c, other
	}
	if mine.total() == theirs.total() {
		f.log.Report(game.Plain, game.Result{Kind: text.FacedownTie, Actor: c.Ref(), Target: other.Ref()})
	} else {
		f.log.Resolve(f.Last.Success, game.Result{Kind: text.Facedown, Actor: c.Ref(), Target: other.Ref()})
		f.Agenda.Then(Step{Kind: stepFaced, Who: loser.ID, Action: Action{Actor: winner.ID}})
	}
	f.show(c, mine, noThreshold)
	f.show(other, theirs, noThreshold)
}

func (f *Fight) settleFacedown(s *Step) {
	switch loser, winner := f.Who(s.Who), f.Who(s.Action.Actor); s.Answer {
	case "":
		f.Agenda.Choose(loser.ID, ChooseFace)
	case BackDown:
		f.log.Say(game.Plain, "%s backs down.", loser.Name)
	default:
		if !loser.cowedBy(winner.ID) {
			loser.CowedBy = append(loser.CowedBy, winner.ID)
		}
		f.log.Say(game.Plain, "%s stands firm, at −2 against %s until they beat them.", loser.Name, winner.Name)
	}
}
