package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/grid"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Move takes no action, up to a short distance.
const Move Verb = "move"

var (
	openDoorAction  = order(scene.DoorAction[draft](scene.Open, moveTab))
	closeDoorAction = order(scene.DoorAction[draft](scene.Closed, moveTab))
)

var moveAction = action{
	ID: Move, Label: "Move", Tab: moveTab, Ready: func(d *draft) error { return d.CanStir(d.who()) },
	Fields: fields{scene.Destination(func(d *draft) *scene.Course { return &d.Course })},
	Cost:   onOwnTurn, NPC: true, Check: (*Fight).canMove, Do: (*Fight).move,
}

// freeMetres is how far a combatant can go and still act unhindered.
func (c *Combatant) freeMetres() int {
	if metres := c.Sum(content.FreeMove, false).Total * content.Immediate.Metres(); metres > content.Long.Metres() {
		return metres
	}
	if c.Sum(content.LongMove, false).Total > 1 {
		return content.Long.Metres()
	}
	if c.has(content.Swiftness) {
		return content.Short.Metres()
	}
	return content.Immediate.Metres()
}

// GroundOf returns the map as a combatant crosses it, with some squares closed.
func (f *Fight) GroundOf(c *Combatant, filled []grid.Square) grid.Ground {
	ground := f.Ground(filled)
	if c.has(content.SureFooting) {
		ground.Rough = nil
	}
	return ground
}

// CanStir refuses a combatant who cannot move at all just now.
func (f *Fight) CanStir(c *Combatant) error {
	if f.Fighting() && c.has(content.Rooted) {
		return f.Forbid("Moving", "%s is kept from moving by %s", c.Name, c.effects.Source(content.Rooted, effect.Situation{}))
	}
	if f.sidestep(c) > 0 {
		return f.canSpendTurn(c, anyTime, &Action{})
	}
	switch err := f.canSpendTurn(c, onOwnTurn, &Action{}); {
	case err != nil:
		return err
	case f.Phase == firstActions && c.Turn.Acted:
		return f.Forbid(timings, "%s has taken a First action; end the turn, and move in the follow-up", c.Name)
	case f.metresLeft(c) <= 0:
		return f.Forbid("Moving", "%s can go no farther this turn", c.Name)
	}
	return nil
}

// sidestep returns the metres that a power lets a combatant move now, out of turn.
func (f *Fight) sidestep(c *Combatant) int {
	if f.Turn() == c.ID || !f.Fighting() {
		return 0
	}
	return c.Sum(content.Sidestep, false).Total * content.Immediate.Metres()
}

// metresLeft is a short distance for someone who has acted, and a long one as a Last action.
func (f *Fight) metresLeft(c *Combatant) int {
	switch {
	case f.sidestep(c) > 0:
		return f.sidestep(c)
	case c.has(content.FreeMove):
		return max(c.freeMetres(), content.Long.Metres()) - c.Turn.Moved
	case c.has(content.LongMove), f.dashes(c) && !c.Turn.Acted:
		return content.Long.Metres() - c.Turn.Moved
	case c.Turn.Timing == content.First:
		return c.freeMetres() - c.Turn.Moved
	case c.Turn.Timing == content.Last && c.Turn.Acted:
		return 0
	case c.Turn.Acted, c.PC != nil && !f.mayActLast(c):
		return content.Short.Metres() - c.Turn.Moved
	case c.has(content.Sprint):
		return content.VeryLong.Metres() - c.Turn.Moved
	}
	return content.Long.Metres() - c.Turn.Moved
}

func (f *Fight) dashes(c *Combatant) bool {
	return c.Turn.Timing == content.First && f.Phase == firstActions && c.has(content.Dash)
}

// Strides returns how far a combatant can go and act unhindered, and how far at all: now in its turn, or else in its next.
func (f *Fight) Strides(c *Combatant) (free, most int) {
	switch {
	case c.Down() || c.has(content.Rooted) || c.has(content.Stunned):
		return 0, 0
	case f.sidestep(c) > 0:
		return f.sidestep(c), f.sidestep(c)
	case f.Turn() != c.ID:
		return c.freeMetres(), content.Short.Metres()
	}
	return max(0, c.freeMetres()-c.Turn.Moved), max(0, f.metresLeft(c))
}

// canMove also leaves the metres to be covered in the action's Points. With no distance given, it is a short move at most.
func (f *Fight) canMove(c *Combatant, a *Action) error {
	if err := cmp.Or(f.CanStir(c), f.CheckCourse(&c.Token, a.Course)); err != nil {
		return err
	}
	a.Points = f.Length(&c.Token, a.Course, min(max(content.Short.Metres(), c.freeMetres())-c.Turn.Moved, f.metresLeft(c)))
	if metres := f.sidestep(c); metres > 0 {
		a.Points = f.Length(&c.Token, a.Course, metres)
	}
	if f.Mapped() {
		way, ok := f.wayTo(c, a.Course.To)
		if !ok {
			return f.Forbid("Moving", "walls leave no way to %s; choose another square", a.Course.To)
		}
		a.Points = way.metres
	}
	if left := f.metresLeft(c); f.Fighting() && a.Points > left {
		return f.Forbid("Moving", "that is %d m, and %s can go %d m more this turn; go less far, or act last to run", a.Points, c.Name, max(0, left))
	}
	return nil
}

func (f *Fight) move(c *Combatant, a *Action) {
	var route way
	if f.Mapped() && f.hasCrossings() {
		route, _ = f.wayTo(c, a.Course.To)
	}
	f.Follow(&c.Token, a.Course, a.Points, f.log, "moves")
	f.crossZones(c, route.squares)
	if !f.Fighting() {
		return
	}
	if f.sidestep(c) > 0 {
		f.finish(c, func(active Active) bool { return f.effectsOf(&active).Grants(content.Sidestep, effect.Situation{}) })
		return
	}
	c.Turn.Moved += a.Points
	switch {
	case c.Turn.Moved <= max(content.Short.Metres(), c.freeMetres()):
		f.hurry(c)
	case c.has(content.LongMove):
		f.hinderForMoving(c, content.Hurried)
	default:
		c.Turn.Acted = true
		if c.PC != nil && !f.dashes(c) {
			f.goLast(c)
		}
		if c.has(content.Sprint) && c.Turn.Moved <= content.Long.Metres() {
			f.hinderForMoving(c, content.Hurried)
		} else {
			f.hinderForMoving(c, content.Winded)
		}
	}
}

// Displace puts a combatant at the end of a course that it does not walk, as the GM does after a teleport or a shove.
func (f *Fight) Displace(c *Combatant, course scene.Course) {
	f.Follow(&c.Token, course, f.Length(&c.Token, course, course.Metres), f.log, "goes")
	f.settleZones()
}

// hurry hinders someone who both acts and goes beyond an immediate distance in one turn.
func (f *Fight) hurry(c *Combatant) {
	if active := c.Is(content.Hurried); c.Turn.Acted && c.Turn.Moved > c.freeMetres() && (active == nil || active.Until != content.AfterNext) {
		f.hinderForMoving(c, content.Hurried)
	}
}

func (f *Fight) hinderForMoving(c *Combatant, name string) {
	f.impose(game.Plain, text.Hurry, c, Active{Name: name, Until: f.Catalog.Conditions.Must(name).Until})
}

// canTouch asks for immediate range only during a fight. At other times people simply walk over.
func (f *Fight) canTouch(c, other *Combatant) error {
	return f.canTouchWithin(c, other, content.Immediate.Metres())
}

func (f *Fight) canTouchWithin(c, other *Combatant, reach int) error {
	switch metres := f.Distance(&c.Token, &other.Token); {
	case !f.Fighting() || metres <= reach:
		return nil
	case reach > content.Immediate.Metres():
		return f.Forbid("Range", "%s is %d m away; move within %d m first", other.Name, metres, reach)
	default:
		return f.Forbid("Range", "%s is %d m away; move next to them first", other.Name, metres)
	}
}

// canBorrow refuses a lent power whose owner is too far off.
func (f *Fight) canBorrow(c *Combatant, power *content.Power) error {
	owner := f.ownerOf(c, power)
	return f.canTouchWithin(c, owner, owner.TouchRange(power))
}

// TouchRange returns the metres at which a combatant can use a power that takes a touch.
func (c *Combatant) TouchRange(power *content.Power) int {
	if c.has(content.FarTouch) && slices.Contains(c.PC.TreeAbilities(), cmp.Or(power.PartOf, power.Name)) {
		return content.Short.Metres()
	}
	return content.Immediate.Metres()
}
