package stage

import (
	"slices"

	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/verb"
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
	CanStart() error
	Start() error
	CanPassTurn() error
	Next() error
	CanEnd() error
	End() error
	Join(who game.ID) error
	CanLeave(who game.ID) error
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

// A Request is the part that every draft has: who asks, and about whom.
type Request struct {
	game.Command
	Host Host
	// Subject is who acts, or whom an order is about.
	Subject game.ID
	// Arrival and Copies are for the orders that add foes.
	Arrival encounter.Member
	Copies  int

	stage *Stage
	// ordered is set in an order, which may name a hidden figure and is then secret.
	ordered, secret bool
}

func (r *Request) request() *Request { return r }

// WatchedOutOfTurn reports whether the request is for a player's watched sheet, during someone else's turn.
func (r *Request) WatchedOutOfTurn() bool {
	return r.By.Watch != nil && !r.By.GM && r.stage.Fighting() && r.stage.Turn() != r.Subject
}

// A drafter is a pointer to any draft, since each embeds a Request.
type drafter[D any] interface {
	*D
	request() *Request
}

// Request starts one.
func (s *Stage) Request(host Host, cmd game.Command, subject game.ID) Request {
	return Request{Command: cmd, Host: host, Subject: subject, Copies: 1, stage: s}
}

// A Grammar is a game's own actions, with the tabs of its sheets.
type Grammar[D any] struct {
	*verb.List[D]
	tabs    []verb.Tab
	request func(*D) *Request
}

// NewGrammar makes one.
func NewGrammar[D any, P drafter[D]](tabs []verb.Tab, actions []verb.Action[D]) *Grammar[D] {
	request := func(d *D) *Request { return P(d).request() }
	actor := func(d *D) string {
		if r := request(d); r.Subject != game.Nobody && !r.stage.Figure(r.Subject).Hidden {
			return r.stage.NameOf(r.Subject)
		}
		return ""
	}
	return &Grammar[D]{verb.NewList(actor, actions...), tabs, request}
}

// Usages lists every line of the game, for help.
func (g *Grammar[D]) Usages() []string { return append(g.List.Usages(), orders.Usages()...) }

// Play reads a line into a draft, and does it if it has no mistake and its sender may. For a command
// that wants odds, it calls weigh instead.
func (g *Grammar[D]) Play(d *D, l *line.Line, weigh func() error) error {
	r := g.request(d)
	s := r.stage
	defer func() { s.direction = direction{} }()
	if err := s.readDirection(r.Command, l); err != nil {
		return err
	}
	if err := g.open(r, l); err != nil {
		return err
	}
	usage, run := g.read(d, l)
	switch err := l.Done(usage); {
	case err != nil && r.By.GM:
		return s.explainHidden(l, err)
	case err != nil:
		return err
	case r.Odds != nil:
		return weigh()
	}
	if err := run(); err != nil {
		return err
	}
	r.Host.Settle()
	s.ownUp(r.Log)
	s.direction = direction{}
	r.Log.Secret = false
	return s.Carry(r.Host, r.Log)
}

// open reads who acts, and refuses a sender who may not. Orders are the GM's, except that a player may end their own turn.
func (g *Grammar[D]) open(r *Request, l *line.Line) error {
	s := r.stage
	switch actor, keyword := l.Open(s.Names(), g.Keywords(true), slices.Concat(g.Keywords(false), orders.Keywords(false))); {
	case l.Failed():
		return nil
	case actor >= 0:
		r.Subject = s.Present()[actor].ID
		return r.MayAct(r.Subject, s.NameOf(r.Subject))
	case r.Odds != nil:
		return game.ErrNoOdds
	case keyword == nextOrder.ID && s.Fighting():
		return r.MayAct(s.Turn(), s.NameOf(s.Turn()))
	default:
		return r.MayOrder(keyword)
	}
}

// read reads the rest as one of the game's lines or, if it is an order, one of the stage's.
func (g *Grammar[D]) read(d *D, l *line.Line) (usage string, run func() error) {
	r := g.request(d)
	if r.Subject != game.Nobody {
		return readInto(g.List, d, r, l)
	}
	r.ordered = true
	own := &draft{Stage: r.stage, Request: *r}
	var usages [2]string
	var runs [2]func() error
	best := l.Either(len(runs), func(i int) {
		if i == 0 {
			usages[i], runs[i] = readInto(orders, own, &own.Request, l)
		} else {
			usages[i], runs[i] = readInto(g.List, d, r, l)
		}
	})
	return usages[best], runs[best]
}

func readInto[D any](list *verb.List[D], d *D, r *Request, l *line.Line) (usage string, run func() error) {
	action := list.Read(l, !r.ordered, d)
	if action == nil {
		return "", nil
	}
	return action.Usage(), func() error {
		r.Log.Secret = r.Log.Secret || r.secret
		return action.Run(d)
	}
}
