package fight

import (
	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// A Gait is a way of moving other than walking.
type Gait string

// The gaits.
const (
	Swimming     Gait = "swimming"
	Climbing     Gait = "climbing"
	Jumping      Gait = "jumping"
	StandingJump Gait = "jumping from standing"
)

// Gaits lists them.
var Gaits = []Gait{Swimming, Climbing, Jumping, StandingJump}

// The Move Action, and the Action that gives a second one.
const (
	Move Verb = "move"
	Run  Verb = "run"
)

var (
	openDoorAction  = order(scene.DoorAction[draft](scene.Open, moveTab))
	closeDoorAction = order(scene.DoorAction[draft](scene.Closed, moveTab))
)

var (
	courseField = scene.Destination(func(d *draft) *scene.Course { return &d.Course })

	moveAction = action{
		ID: Move, Label: "Move", Tab: moveTab, When: func(d *draft) bool { return !d.drives() }, Ready: (*draft).canSetOut,
		Fields: fields{
			courseField,
			verb.OneOf("gait", "How", func(d *draft, gait Gait) { d.Gait = gait }, Gaits...).Called("way of moving").Rare(),
		},
		Cost: onOwnTurn, Check: (*Fight).canMove, Do: (*Fight).move,
	}
	runAction = action{
		ID: Run, Label: "Run", Tab: moveTab, When: (*draft).Fighting, Ready: (*draft).canSetOut, Fields: moveAction.Fields,
		Cost: anAction, Check: (*Fight).canMove, Do: (*Fight).move,
	}
)

func (d *draft) canSetOut() error { return d.CanMoveAtAll(d.who(), d.Verb) }

var gaitFacts = map[Gait]effect.Tags{Swimming: content.Swimming, Climbing: content.Climbing, Jumping: content.Jumping, StandingJump: content.Jumping}

// gaitCost returns the metres of movement that one metre takes.
func (f *Fight) gaitCost(c *Combatant, g Gait) int {
	if g == "" {
		return 1
	}
	cost := effect.Sum{Total: 2}
	f.apply(c, content.MovementCost, gaitFacts[g], &cost)
	cost.AtLeast("minimum", 1)
	if g == StandingJump {
		return 2 * cost.Total
	}
	return cost.Total
}

// MetresLeft returns what remains of a combatant's movement this turn.
func (f *Fight) MetresLeft(c *Combatant) int { return c.Turn.left(f.speed(c)) }

// speed returns a combatant's MOVE or, for a driver, the vehicle's.
func (f *Fight) speed(c *Combatant) int {
	if c.Seat.Driving {
		return f.StatsOf(c.Ride()).Move
	}
	return f.Stat(c, content.MOVE)
}

// Pace returns the metres of a whole Move Action.
func (f *Fight) Pace(c *Combatant) int { return f.speed(c) * grid.Metres }

func (t *Turn) left(move int) int {
	if t.Rooted {
		return 0
	}
	return max(0, move*grid.Metres+t.Run-t.Moved)
}

// RunMetres returns how much farther running takes a combatant.
func (f *Fight) RunMetres(c *Combatant) int {
	return f.total(c, content.RunMetres, f.Stat(c, content.MOVE)*grid.Metres)
}

// Mobile reports whether a combatant is able to move at all, whatever is left of its turn.
func (f *Fight) Mobile(c *Combatant) bool {
	return c.afoot() && f.Stat(c, content.MOVE) > 0
}

func (c *Combatant) afoot() bool { return c.Aboard == 0 && !c.Is(content.Prone) && !c.Grappled() }

// Stride is MetresLeft for one who is Mobile, and otherwise 0.
func (f *Fight) Stride(c *Combatant) int {
	if move := f.Stat(c, content.MOVE); move > 0 && c.afoot() {
		return c.Turn.left(move)
	}
	return 0
}

// CanMoveAtAll refuses a combatant who cannot use a Move Action at all.
func (f *Fight) CanMoveAtAll(c *Combatant, verb Verb) error {
	switch move := f.Stat(c, content.MOVE); {
	case c.Aboard != 0:
		return game.Refuse(vehicleRule, "%s is in %s; get out of it first", c.Name, f.CoverBy(c.Ride()).Name)
	case c.Is(content.Prone):
		return f.Forbid("Being Prone", "%s is prone; get up first", c.Name)
	case c.Grappled():
		return f.Forbid("Grab", "%s is held by %s; escape first", c.Name, f.NameOf(c.Grapple.With))
	case move == 0:
		return f.Forbid("Move Action", "%s has MOVE 0; take off the heavy armor", c.Name)
	case f.Fighting() && verb == Run && (c.Turn.Moved == 0 || c.Turn.Rooted):
		return f.Forbid("Run", "%s can only Run after a Move Action; move first", c.Name)
	case f.Fighting() && verb != Run && c.Turn.left(move) == 0:
		return f.Forbid("Move Action", "%s has no movement left this turn", c.Name)
	}
	return nil
}

// canMove also leaves the metres to be covered in the action's Count.
func (f *Fight) canMove(c *Combatant, a *Action) error {
	if err := f.CanMoveAtAll(c, a.Verb); err != nil {
		return err
	}
	filled := f.Filled()
	if err := f.canEnter(c, a.Course, filled); err != nil {
		return err
	}
	left := f.MetresLeft(c)
	if a.Verb == Run {
		left += f.RunMetres(c)
	}
	a.Count = f.Length(&c.Token, a.Course, left/f.gaitCost(c, a.Gait))
	if f.Mapped() {
		if a.Gait == "" || a.Gait == Swimming { // the others go over cover
			metres, ok := f.Walk(&c.Token, a.Course.To, f.Ground(filled))
			if !ok {
				return f.Forbid("Move Action", "there is no way round to %s; climb or jump", a.Course.To)
			}
			a.Count = metres
		} else if f.Parted(c.At, a.Course.To) {
			return f.Forbid("Move Action", "a wall is in the way; walk round it")
		}
	}
	if needed := a.Count * f.gaitCost(c, a.Gait); f.Fighting() && needed > left {
		return f.Forbid("Move Action", "that takes %d m of movement, and %s has %d m; go less far", needed, c.Name, left)
	}
	return nil
}

func (f *Fight) canEnter(c *Combatant, course scene.Course, filled []grid.Square) error {
	if f.Mapped() && course.Other == game.Nobody {
		return f.CheckPlace(&c.Token, course.To, filled)
	}
	return f.CheckCourse(&c.Token, course)
}

func (f *Fight) move(c *Combatant, a *Action) {
	verb := "moves"
	from := c.At
	if a.Verb == Run {
		verb = "runs"
	}
	if f.Net.busy() {
		f.checkRangeOnTheWay(c, a)
	}
	f.Follow(&c.Token, a.Course, a.Count, f.log, verb)
	if a.Gait != "" {
		f.log.Remark("%s: %d m × %d = %d m of movement", a.Gait, a.Count, f.gaitCost(c, a.Gait), a.Count*f.gaitCost(c, a.Gait))
	}
	c.Behind = 0
	if c.Grappling() {
		f.drag(c, from)
	}
	onFoot := a.Count
	if a.Gait == Swimming {
		onFoot = 0
	}
	if !f.Fighting() {
		f.strain(c, onFoot)
		return
	}
	if a.Verb == Run {
		c.Turn.Run = f.RunMetres(c)
	}
	c.Turn.Moved += a.Count * f.gaitCost(c, a.Gait)
	c.Turn.OnFoot += onFoot
}

// drag brings whoever is held along, to the square behind their holder.
func (f *Fight) drag(c *Combatant, from grid.Square) {
	held := f.Who(c.Grapple.With)
	held.Behind = 0
	f.log.Remark("dragging %s", held.Name)
	if !f.Mapped() {
		for _, third := range f.Tokens {
			if third.ID != c.ID && third.ID != held.ID && !third.Departed() {
				f.SetRange(&held.Token, third, f.Distance(&c.Token, third))
			}
		}
		f.SetRange(&held.Token, &c.Token, scene.Reach)
		return
	}
	if held.At.To(c.At) > 1 {
		f.placeNear(held, from, func(at grid.Square) bool { return at.To(c.At) == 1 })
	}
}

// placeNear puts a combatant on the free square nearest to another, of those that suit and that no wall keeps it from.
func (f *Fight) placeNear(c *Combatant, near grid.Square, suits func(grid.Square) bool) {
	if at, ok := f.Size.Nearest(near, func(at grid.Square) bool {
		return suits(at) && !f.Parted(near, at) && f.CheckPlace(&c.Token, at, f.Filled()) == nil
	}); ok {
		c.At = at
	}
}
