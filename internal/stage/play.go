package stage

import (
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

// Play reads one line of a grammar with the game's two readers, and does it if it has no mistake and
// its sender may. Orders are the GM's, except that a player may end their own turn.
func Play[A, O any](
	s *Stage, cmd game.Command, l *line.Line, grammar line.Grammar[A, O],
	act func(game.ID, A) game.Deed, order func(O) game.Deed,
) error {
	var usage string
	var do game.Deed
	switch actor, verb := grammar.Open(l, s.Names()); {
	case l.Failed():
	case actor >= 0:
		f := s.Present()[actor]
		if err := cmd.MayAct(f.ID, f.Name); err != nil {
			return err
		}
		if verb := grammar.Act(l); !l.Failed() {
			usage, do = verb.Usage, act(f.ID, verb.Read)
		}
	default:
		refusal := cmd.MayOrder(verb.Keyword())
		if verb.Keyword() == "next" && s.Fighting() {
			refusal = cmd.MayAct(s.Turn(), s.NameOf(s.Turn()))
		}
		if refusal != nil {
			return refusal
		}
		usage, do = verb.Usage, order(verb.Read)
	}
	if err := l.Done(usage); err != nil {
		return err
	}
	return do()
}
