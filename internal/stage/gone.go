package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
)

// departed lists those who were removed or dismissed, newest first. Of namesakes, only the newest is listed.
func (s *Stage) departed() (figures []*Figure) {
	seen := map[string]bool{}
	for _, f := range slices.Backward(s.Figures) {
		if key := names.Key(f.Name); f.Departed() && !f.Elsewhere && !seen[key] {
			figures, seen[key] = append(figures, f), true
		}
	}
	return figures
}

// readBringBack takes back a removal, however long ago. One who was dismissed unseen comes back hidden.
func readBringBack(c *Cue) game.Deed {
	f := line.Pick(c.Line, "character who has left", c.departed(), func(f *Figure) string { return f.Name })
	return func() error {
		name := names.Unique(f.Name, c.Taken())
		f := c.Host.Recall(f.ID)
		if f.Name = name; f.Alias == game.Nobody {
			c.Log.Note(true, "Waiting out of sight: %s.", f.Name)
			return nil
		}
		if err := c.Unhide([]*Figure{f}, c.Host.Filled()); err != nil {
			return err
		}
		return c.announce(c.Log, []*Figure{f}, c.Host.Join)
	}
}

func (s *Stage) returns(m *Menu) {
	const mostOffered = 30
	departed, who := s.departed(), game.Choose("Who")
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(departed, func(a, b *Figure) int { return rank[a.Foe] - rank[b.Foe] })
	for _, f := range departed[:min(len(departed), mostOffered)] {
		who.Choices = append(who.Choices, game.Choice{Label: f.Name, Words: line.Quote(f.Name)})
	}
	if len(departed) > 0 {
		m.Order("Bring someone back", "bring back", nil, who)
	}
}

func (s *Stage) fallen(host Host) []*Figure {
	return slices.DeleteFunc(s.Present(), func(f *Figure) bool { return !f.Foe || !host.Beaten(f.ID) })
}

// leave takes some figures out of the scene. Whoever has the turn goes last, since the turn then passes.
func (s *Stage) leave(host Host, who []game.ID) error {
	inOrder := slices.DeleteFunc(slices.Clone(who), func(id game.ID) bool { return id == s.Turn() })
	if len(inOrder) < len(who) {
		inOrder = append(inOrder, s.Turn())
	}
	err := host.Busy()
	for i := 0; err == nil && i < len(inOrder); i++ {
		err = host.Leave(inOrder[i])
	}
	return err
}

func readSweep(c *Cue) game.Deed {
	return func() error {
		fallen := c.fallen(c.Host)
		if len(fallen) == 0 {
			return game.Refuse("Foes", "no foe has fallen; remove others by name")
		}
		return c.leave(c.Host, names.Of(fallen, func(f *Figure) game.ID { return f.ID }))
	}
}
