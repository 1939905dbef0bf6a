package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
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

var removeOrder = order{
	ID: "remove", Label: "Remove from the scene", Tab: GMTab, When: func(d *draft) bool { return !d.subject().Hidden },
	Fields: fields{subjectField},
	Ready:  (*draft).canLeave,
	Do:     func(d *draft) error { return d.Host.Leave(d.Subject) },
}

func (d *draft) canLeave() error { return d.Host.CanLeave(d.Subject) }

var bringBackOrder = order{
	ID: "bring back", Label: "Bring someone back", Tab: SceneTab,
	Fields: fields{
		figure("name", "Who", setSubject, func(d *draft) []game.ID { return idsOf(d.departed()) }).
			Called("character who has left").Among((*draft).likeliestToReturn).IfAny(),
	},
	Do: (*draft).bringBack,
}

// bringBack takes back a removal, however long ago. One who was dismissed unseen comes back hidden.
func (d *draft) bringBack() error {
	name := names.Unique(d.NameOf(d.Subject), d.Taken())
	f := d.Host.Recall(d.Subject)
	f.Name = name
	if f.unseen() {
		d.Log.Note(true, "Waiting out of sight: %s.", f.Name)
		return nil
	}
	return d.bringIn([]*Figure{f})
}

func (d *draft) likeliestToReturn() []game.ID {
	const mostOffered = 30
	departed := d.departed()
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(departed, func(a, b *Figure) int { return rank[a.Foe] - rank[b.Foe] })
	return idsOf(departed[:min(len(departed), mostOffered)])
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

var sweepOrder = order{
	ID: "sweep", Label: "Clear away fallen foes", Tab: SceneTab, When: func(d *draft) bool { return len(d.fallen(d.Host)) > 0 },
	Ready: (*draft).busy,
	Do:    (*draft).sweep,
}

func (d *draft) sweep() error {
	fallen := d.fallen(d.Host)
	if len(fallen) == 0 {
		return game.Refuse("Foes", "no foe has fallen; remove others by name")
	}
	return d.leave(d.Host, idsOf(fallen))
}
