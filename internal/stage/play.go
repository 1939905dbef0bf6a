package stage

import (
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
)

// A Host is a game, as the stage's own lines need it.
type Host interface {
	// Filled returns the squares that the game's own things stand on, and Sweep takes those off some squares.
	Filled() []grid.Square
	Sweep(squares func(grid.Square) bool)
	// ReadCover reads what follows "paint cover" up to the squares, and returns what paints them.
	ReadCover(l *line.Line) func([]grid.Square) error

	// Settle ends whatever a line has left unable to hold, such as a grapple between two who now stand apart.
	Settle()
	// Busy refuses while any action is unfinished.
	Busy() error
	CanPassTurn() error
	Next() error
	Join(who game.ID) error
	Leave(who game.ID) error
	// Recall puts someone who has departed among the hidden.
	Recall(who game.ID) *Figure
	// Copy brings in a fresh character like another.
	Copy(who game.ID, as encounter.Member, seq int) error
	// Takes reports whether someone still has a turn to take in this pass, and Beaten whether they are out of the fight.
	Takes(who game.ID) bool
	Beaten(who game.ID) bool
	// Assail does the next thing in an NPC's turn against a target. With nothing left to do, it may say why.
	Assail(who, target game.ID) (acted bool, refusal error)
}

// A Cue is one of the stage's own lines being read.
type Cue struct {
	*line.Line
	*Stage
	Host Host
	game.Command
}

// Cue readies a line for an Order.
func (s *Stage) Cue(l *line.Line, host Host, cmd game.Command) *Cue { return &Cue{l, s, host, cmd} }

// An Order reads one of those.
type Order func(*Cue) game.Deed

// Orders returns the lines that are the same in every game, each adapted to a game's own kind of reader.
func Orders[O any](adapt func(Order) O) (verbs []line.Verb[O]) {
	for _, verb := range []line.Verb[Order]{
		{Usage: "volley FOE at NAME|waits ...", Read: readVolley},
		{Usage: "copy FOE" + ArrivalUsage, Read: readCopy},
		{Usage: "tactic NAME skirmish|charge|hold|passive", Read: readTactic},
		{Usage: "bring in FOE|ENCOUNTER", Read: readBringIn},
		{Usage: "dismiss FOE|ENCOUNTER", Read: readDismiss},
		{Usage: "hide FOE [for ENCOUNTER]", Read: readHide},
		{Usage: "bring back NAME", Read: readBringBack},
		{Usage: "offer NAME", Read: readOffer(Offered)},
		{Usage: "reserve NAME", Read: readOffer(Reserved)},
		{Usage: "sweep", Read: readSweep},
		{Usage: "flee FOE", Read: readFlee},
		{Usage: "numbers FOE shown|secret", Read: readNumbers},
		{Usage: "map WIDTH HEIGHT|none|back|clear", Read: readMap},
		{Usage: "paint wall|rough|cover|clear X,Y [to X,Y] ...", Read: readPaint},
		{Usage: "picture ID|none", Read: readPicture},
		{Usage: "entrance X,Y", Read: readEntrance},
		{Usage: "note [for everyone|NAME [and NAME]] TEXT", Read: readNote},
		{Usage: "erase note TEXT", Read: readEraseNote},
		{Usage: "expose FOE to NAME [and NAME]|nobody", Read: readGlimpse},
		{Usage: "place NAME X,Y", Read: readPlace},
		{Usage: "range NAME NAME N", Read: readRange},
	} {
		verbs = append(verbs, line.Verb[O]{Usage: verb.Usage, Read: adapt(verb.Read)})
	}
	return verbs
}

// Play reads one line of a grammar with the game's two readers, and does it if it has no mistake and
// its sender may. Orders are the GM's, except that a player may end their own turn.
func Play[A, O any](
	s *Stage, host Host, cmd game.Command, l *line.Line, grammar line.Grammar[A, O],
	act func(game.ID, A) game.Deed, order func(O) game.Deed,
) error {
	defer func() { s.direction = direction{} }()
	if err := s.readDirection(cmd, l); err != nil {
		return err
	}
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
	case cmd.Odds != nil:
		return game.ErrNoOdds
	default:
		refusal := cmd.MayOrder(verb.Keyword())
		if verb.Keyword() == "next" && s.Fighting() {
			refusal = cmd.MayAct(s.Turn(), s.NameOf(s.Turn()))
		}
		if refusal != nil {
			return refusal
		}
		s.direction.orders = cmd.Log
		usage, do = verb.Usage, order(verb.Read)
	}
	if err := l.Done(usage); err != nil && cmd.By.GM {
		return s.explainHidden(l, err)
	} else if err != nil {
		return err
	}
	if err := do(); err != nil || cmd.Odds != nil {
		return err
	}
	host.Settle()
	s.ownUp(cmd.Log)
	s.direction, cmd.Log.Secret = direction{}, false
	return s.Carry(host, cmd.Log)
}
