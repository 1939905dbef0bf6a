package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/names"
)

// A Failure is a named task that was failed, and how good the chances were.
type Failure struct {
	Task string `json:"task"`
	// Margin is the base less the DV. LUCK is left out: it does not make a second try a better one.
	Margin int `json:"margin"`
}

func (c *Combatant) failed(task string) int {
	return slices.IndexFunc(c.Failures, func(f Failure) bool { return names.Same(f.Task, task) })
}

func (f *Fight) margin(c *Combatant, a *Action) int { return f.Base(c, a, 0, false).Total - a.DV }

// canTryAgain refuses a task that was failed, until the chances are better.
func (f *Fight) canTryAgain(c *Combatant, a *Action) error {
	if i := c.failed(a.Task); i >= 0 && f.margin(c, a) <= c.Failures[i].Margin {
		return f.Forbid("Trying Again", "%s has already failed at %q; take extra time, find a better tool or get help first", c.Name, a.Task)
	}
	return nil
}

// noteTry remembers a named task's latest failure, and forgets it on a success.
func (c *Combatant) noteTry(task string, margin int, succeeded bool) {
	if i := c.failed(task); i >= 0 {
		c.Failures = slices.Delete(c.Failures, i, i+1)
	}
	if !succeeded && task != "" {
		c.Failures = append(c.Failures, Failure{task, margin})
	}
}
