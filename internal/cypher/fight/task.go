package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/names"
)

func (f *Fight) canAttempt(c *Combatant, a *Action) error {
	if a.Task != "" && names.Has(c.Failed, a.Task) && a.Levels()+f.freeLevels(c, a) == 0 {
		return game.Refuse("Retrying a Task", "%s has already failed at %q; apply at least one level of Effort", c.Name, a.Task)
	}
	if foe := f.opponent(a); foe != nil && (foe.PC != nil || foe.Down()) {
		return game.Refuse("Tasks", "a task is opposed by an NPC who is up; give a difficulty instead")
	}
	if a.Ally != game.Nobody {
		return cmp.Or(f.canAid(c, a), f.canPush(c, a))
	}
	return f.canPush(c, a)
}

// landTask remembers a failure against a retry, and gives the asset of a complementary task.
func (f *Fight) landTask(c *Combatant, a *Action, success bool) {
	c.Failed = slices.DeleteFunc(c.Failed, func(task string) bool { return names.Same(task, a.Task) })
	if !success && a.Task != "" {
		c.Failed = append(c.Failed, a.Task)
	}
	if success && a.Ally != game.Nobody {
		f.aid(c, f.Who(a.Ally), Active{Name: content.Helped, Until: content.NextRoll, Times: 1})
	}
}
