package fight

import (
	"cmp"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// What a driver does with the Move Action.
const (
	Drive    Verb = "drive"
	Maneuver Verb = "maneuver"
)

const (
	// A driver whose REF and skill come to less than competent must beat controlDV in each turn.
	competent = 10
	controlDV = 10
)

var (
	driveAction = action{
		ID: Drive, Label: "Drive", Tab: vehicleTab, When: (*draft).drives, Ready: (*draft).canDriveOn,
		Fields: fields{courseField, luckField.If((*draft).mustKeepControl), verb.Unasked(modClause)},
		Cost:   onOwnTurn, Check: (*Fight).canDrive, Do: (*Fight).keepControl, Succeeds: (*Fight).drive, Fails: (*Fight).loseControl,
	}
	// A driver's token is dragged as any other is, which writes "move".
	moveVehicleAction = action{ID: "move vehicle", As: Drive, Keyword: string(Move), Fields: fields{verb.Only((*draft).drives), courseField}}
	maneuverAction    = action{
		ID: Maneuver, Label: "Maneuver", Tab: vehicleTab, When: (*draft).drives, Ready: (*draft).canDriveOn, Start: nowhereYet,
		Fields: fields{
			verb.Entry("maneuver", "Which", setItem, func(d *draft) *pack.Collection[*content.Maneuver] { return &d.Catalog.Maneuvers }).Describe(describeManeuver),
			squareField.Label("Ending on").After("to").Optional().If((*draft).Mapped),
			scene.Landmark("name", "Closing on", func(d *draft, who game.ID) { d.Course = scene.Course{Other: who} }).After("toward").Optional().If((*draft).mapless),
			scene.Landmark("pursuer", "Or fleeing", func(d *draft, who game.ID) { d.Course = scene.Course{Other: who, Away: true} }).After("away from").Optional().If((*draft).mapless),
			luckField, modClause,
		},
		Cost: anAction, Check: (*Fight).canManeuver, Do: (*Fight).keepControl, Succeeds: (*Fight).drive, Fails: (*Fight).loseControl,
	}
	nosAction = action{
		ID: "nos", Keyword: "burn nos", Label: "Burn NOS", Hint: "A second Move Action.", Tab: vehicleTab,
		When: func(d *draft) bool { return d.Fighting() && d.drives() && d.StatsOf(d.who().Ride()).NOS > 0 },
		Cost: anAction, Check: (*Fight).canBurnNOS, Do: (*Fight).burnNOS,
	}
)

func (d *draft) mapless() bool         { return !d.Mapped() }
func (d *draft) mustKeepControl() bool { return d.needsControlCheck(d.who()) }
func (d *draft) canDriveOn() error     { return d.canDriveAtAll(d.who()) }

func describeManeuver(d *draft, choice *view.Choice) {
	if planned, err := d.Plan(d.Action); err == nil {
		choice.Hint = "DV " + strconv.Itoa(planned.DV)
		choice.Chance = new(d.Chance(&planned, Guard{}))
	}
}

// needsControlCheck reports whether a driver is so poor that driving takes the Action and a check. Moto does not count toward that.
func (f *Fight) needsControlCheck(c *Combatant) bool {
	if !c.Seat.Driving || f.Fighting() && c.Turn.Driven {
		return false
	}
	return f.competence(c, f.StatsOf(c.Ride()).Skill) < competent
}

// competence returns a combatant's REF and its level in a skill.
func (f *Fight) competence(c *Combatant, skill string) int {
	if _, listed := c.Level(skill); !listed && c.CombatNumber > 0 {
		return c.CombatNumber
	}
	return f.Stat(c, content.REF) + f.Level(c, skill)
}

// moving reports whether a vehicle was driven on its driver's latest turn.
func (f *Fight) moving(id CoverID) bool {
	driver := f.Driver(id)
	return driver != nil && driver.Turn.Driven
}

func checkDriving(c *Combatant) error {
	if !c.Seat.Driving {
		return game.Refuse(vehicleRule, "%s is not driving; board a vehicle, and start it", c.Name)
	}
	return nil
}

func (f *Fight) canDriveAtAll(c *Combatant) error {
	if err := checkDriving(c); err != nil || !f.Fighting() || f.MetresLeft(c) > 0 {
		return err
	}
	return f.Forbid("Move Action", "%s has no movement left this turn", f.CoverBy(c.Ride()).Name)
}

func (f *Fight) canDrive(c *Combatant, a *Action) error {
	if err := f.canDriveAtAll(c); err != nil {
		return err
	}
	f.planControlCheck(c, a)
	return f.canFollow(c, a.Course)
}

// planControlCheck gives an action the check that a poor driver makes. Any other driver's has no DV.
func (f *Fight) planControlCheck(c *Combatant, a *Action) {
	a.Skill = f.StatsOf(c.Ride()).Skill
	if f.needsControlCheck(c) {
		a.DV = controlDV
		a.Goal = text.ToKeepControl
	}
}

func (f *Fight) canManeuver(c *Combatant, a *Action) error {
	if err := checkDriving(c); err != nil {
		return err
	}
	a.Skill = f.StatsOf(c.Ride()).Skill
	a.DV = f.Catalog.Maneuvers.Must(a.Item).DV
	a.Goal = text.ToManeuver
	if a.Course.To == offTheMap {
		return f.canDriveAtAll(c)
	}
	return cmp.Or(f.canFollow(c, a.Course), f.canDriveAtAll(c))
}

func (f *Fight) canFollow(c *Combatant, course scene.Course) error {
	name := f.CoverBy(c.Ride()).Name
	if course.Other != game.Nobody && f.Who(course.Other).Aboard == c.Aboard {
		return game.Refuse(vehicleRule, "%s is in %s too; name someone outside it", f.NameOf(course.Other), name)
	}
	if err := f.canEnter(c, course, f.Filled()); err != nil {
		return err
	}
	metres, ok := f.driveLength(c, course)
	switch {
	case !ok:
		return f.Forbid(vehicleRule, "%s has no way through to %s; choose another square", name, course.To)
	case f.Fighting() && metres > f.MetresLeft(c):
		return f.Forbid("Move Action", "that takes %d m of movement, and %s has %d m; go less far", metres, name, f.MetresLeft(c))
	}
	return nil
}

// driveLength returns the metres of a course, or false if there is no way. An aircraft passes over cover.
func (f *Fight) driveLength(c *Combatant, course scene.Course) (int, bool) {
	straight := f.Length(&c.Token, course, f.MetresLeft(c))
	if !f.Mapped() {
		return straight, true
	}
	filled := f.Filled()
	if f.StatsOf(c.Ride()).Flies {
		filled = nil
	}
	metres, ok := f.Walk(&c.Token, course.To, f.Ground(filled))
	return max(metres, straight), ok
}

// keepControl starts a piece of driving, with its check if it has one.
func (f *Fight) keepControl(c *Combatant, a *Action) {
	c.Turn.Driven = f.Fighting()
	if a.DV == 0 {
		ruleOf(a.Verb).Succeeds(f, c, a)
		return
	}
	f.Agenda.Then(Step{Kind: stepCheck, Action: *a})
}

func (f *Fight) drive(c *Combatant, a *Action) {
	if a.Course.To != offTheMap {
		f.driveAlong(c, a.Course)
	}
	if a.Verb == Maneuver {
		c.Turn.Rooted = f.Fighting()
	}
}

// driveAlong moves a driver's vehicle, unless something has taken its place while the dice were out.
func (f *Fight) driveAlong(c *Combatant, course scene.Course) {
	if !c.Seat.Driving || f.canEnter(c, course, f.Filled()) != nil {
		return
	}
	metres, _ := f.driveLength(c, course)
	if f.Net.busy() {
		for _, occupant := range f.Occupants(c.Ride()) {
			f.checkRangeOnTheWay(occupant, &Action{Course: course})
		}
	}
	f.Follow(&c.Token, course, metres, f.log, "drives")
	if f.Mapped() {
		f.carry(c.Ride(), c.At)
	}
	if f.Fighting() {
		c.Turn.Moved += metres
	}
}

func (f *Fight) tanksUsed(v *Vehicle) int {
	if v.TanksDay != f.Today() {
		return 0
	}
	return v.Tanks
}

func (f *Fight) canBurnNOS(c *Combatant, _ *Action) error {
	if err := cmp.Or(checkDriving(c), f.CheckFighting()); err != nil {
		return err
	}
	if v := f.CoverBy(c.Ride()).Vehicle; f.tanksUsed(v) >= f.StatsOf(c.Ride()).NOS {
		return f.Forbid(vehicleRule, "%s has no NOS left today", v.Name)
	}
	if f.needsControlCheck(c) {
		return f.Forbid(vehicleRule, "%s needs the Action to keep control", c.Name)
	}
	return nil
}

func (f *Fight) burnNOS(c *Combatant, _ *Action) {
	f.changeVehicle(c.Ride(), func(v *Vehicle) {
		v.Tanks = f.tanksUsed(v) + 1
		v.TanksDay = f.Today()
	})
	c.Turn.Run = f.Pace(c)
	f.log.Say(game.Plain, "%s burns NOS, and %s has %d m left.", c.Name, f.CoverBy(c.Ride()).Name, f.MetresLeft(c))
}
