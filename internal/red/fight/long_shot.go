package fight

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/content"
)

// A longShot is a role ability or a Reputation roll: one plain die that must come up low, and takes no LUCK.
type longShot struct {
	role           string
	sides, highest int
	yes, no        string
}

func (f *Fight) longShotOf(c *Combatant, a *Action) longShot {
	switch a.Verb {
	case CallBackup:
		return longShot{content.Lawman, 10, c.RankIn(content.Lawman), "Backup answers %s's call.", "Nobody answers %s's call."}
	case Publish:
		highest := f.total(c, content.Belief, 0)
		if a.Count >= 1 {
			highest++
		}
		if a.Count >= 5 {
			highest += 2
		}
		return longShot{content.Media, 10, highest, "%s's story is believed.", "%s's story is not believed."}
	case Command:
		return longShot{content.Exec, 6, a.Count - 1, "%s's order is obeyed.", "%s's order is refused or botched."}
	default:
		fame := f.Who(a.Target).Reputation
		return longShot{"", 10, max(fame, -fame) - 1, "%s has heard of them.", "%s has not heard of them."}
	}
}

func (f *Fight) canTryLongShot(c *Combatant, a *Action) error {
	if role := f.longShotOf(c, a).role; role != "" && c.RankIn(role) == 0 {
		return f.Forbid("Role Abilities", "only %s can do that", names.A(role))
	}
	return nil
}

func (f *Fight) tryLongShot(_ *Combatant, a *Action) {
	f.Agenda.Then(Step{Kind: stepLongShot, Action: *a})
}

func (f *Fight) rollLongShot(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	shot := f.longShotOf(c, a)
	shot.highest += c.Boost.Amount
	face, ok := f.Agenda.Die(c.ID, string(a.Verb), shot.sides)
	rounds := 0
	if ok && a.Verb == CallBackup && face <= shot.highest {
		rounds, ok = f.Agenda.Die(c.ID, "how soon backup comes", 6)
	}
	if !ok {
		return
	}
	c.Boost, f.Last = Mod{}, Last{Success: face <= shot.highest, Total: face}
	said := shot.no
	if f.Last.Success {
		said = shot.yes
	}
	f.log.Say(game.Outcome(f.Last.Success), said, c.Name)
	f.log.Confide(c.Secret() || a.Target != game.Nobody && f.Who(a.Target).Foe, "d%d %s, needing %d or less", shot.sides, game.Faces(face), shot.highest)
	f.log.Veil("d%d %s", shot.sides, game.Faces(face))
	if rounds > 0 {
		f.put(c, Condition{Name: content.BackupComes, Until: f.Clock + rounds*secondsInRound})
		f.log.Show("d6 %s rounds away", game.Faces(rounds))
	}
	if rounds == 6 {
		f.log.Show("On a 6, the backup is one tier better")
	}
}
