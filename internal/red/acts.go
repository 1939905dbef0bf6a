package red

import (
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
	"github.com/referee-rpg/referee/internal/stage"
)

var acts = []line.Verb[act]{
	{Usage: "NAME check SKILL dv N|vs NAME SKILL [luck N] [mod N] [extra time] [helping NAME] [taking N turns] [for TASK]", Read: readCheck},
	{Usage: "NAME continue", Read: does(fight.Continue, andRolls)},
	{Usage: "NAME attack TARGET with WEAPON [luck N] [mod N] [aim head|leg|hand [for WEAPON]] [autofire] [smart luck N]", Read: readAttack},
	{Usage: "NAME suppress with WEAPON [luck N] [mod N]", Read: does(fight.Suppress, aWeapon, andRolls)},
	{Usage: "NAME dodge [luck N]", Read: does(fight.Dodge, andLuck)},
	{Usage: "NAME defend [luck N]", Read: does(fight.Dodge, andLuck)},
	{Usage: "NAME block", Read: does(fight.Block)},
	{Usage: "NAME stand", Read: does(fight.Stand)},
	{Usage: "NAME standing answer always|never|ask", Read: readStandingAnswer},
	{Usage: "NAME move " + stage.CourseUsage + " [swimming|climbing|jumping [from standing]]", Read: does(fight.Move, aCourse)},
	{Usage: "NAME run " + stage.CourseUsage, Read: does(fight.Run, aCourse)},
	{Usage: "NAME get up", Read: does(fight.GetUp)},
	{Usage: "NAME drop prone", Read: does(fight.DropProne)},
	{Usage: "NAME take cover [behind] COVER", Read: does(fight.TakeCover, someCover)},
	{Usage: "NAME leave cover", Read: does(fight.TakeCover)},
	{Usage: "NAME reload WEAPON [with AMMUNITION]", Read: does(fight.Reload, aWeapon, withRounds)},
	{Usage: "NAME unjam WEAPON", Read: does(fight.Unjam, aWeapon)},
	{Usage: "NAME draw WEAPON", Read: does(fight.Draw, aWeapon)},
	{Usage: "NAME drop WEAPON", Read: does(fight.Drop, aWeapon)},
	{Usage: "NAME stow WEAPON", Read: does(fight.Stow, aWeapon)},
	{Usage: "NAME pick up WEAPON", Read: does(fight.PickUp, aWeapon)},
	{Usage: "NAME give [N] ITEM to NAME", Read: readGive},
	{Usage: "NAME take [N] ITEM from NAME", Read: readTake},
	{Usage: "NAME use OBJECT|MOVE [on NAME] [aim head] [for WEAPON]", Read: readUse},
	{Usage: "NAME grab TARGET [for WEAPON] [luck N] [mod N]", Read: does(fight.Grab, someone, forWeapon, andRolls)},
	{Usage: "NAME escape [NAME] [luck N] [mod N]", Read: does(fight.Escape, maybeSomeone, andRolls)},
	{Usage: "NAME choke", Read: does(fight.Choke, maybeSomeone)},
	{Usage: "NAME throw [OBJECT at TARGET]", Read: readThrow},
	{Usage: "NAME release", Read: does(fight.Release, maybeSomeone)},
	{Usage: "NAME human shield", Read: does(fight.HumanShield)},
	{Usage: "NAME hold [until] N|\"EVENT\" ACTION", Read: readHold},
	{Usage: "NAME trigger", Read: does(fight.Trigger)},
	{Usage: "NAME pass", Read: does(fight.Pass)},
	{Usage: "NAME stabilize TARGET [luck N] [mod N]", Read: does(fight.Stabilize, someone, andRolls)},
	{Usage: "NAME quick fix TARGET INJURY [luck N] [mod N]", Read: does(fight.QuickFix, someone, anInjury, andTakesTime)},
	{Usage: "NAME treat TARGET INJURY [luck N] [mod N]", Read: does(fight.Treat, someone, anInjury, andTakesTime)},
	{Usage: "NAME extinguish [TARGET]", Read: does(fight.Extinguish, someoneOrSelf)},
	{Usage: "NAME wake TARGET", Read: does(fight.Wake, someone)},
	{Usage: "NAME facedown TARGET [luck N] [mod N]", Read: does(fight.Facedown, someone, andRolls)},
	{Usage: "NAME back down", Read: does(fight.BackDown)},
	{Usage: "NAME stand firm", Read: does(fight.StandFirm)},
	{Usage: "NAME join", Read: does(fight.Join)},
	{Usage: "NAME initiative luck N", Read: does(fight.InitiativeLuck, func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Luck = r.Number("luck", 0, character.MaxStat)
	})},
	{Usage: "NAME death save", Read: does(fight.DeathSave)},
	{Usage: "NAME exert", Read: does(fight.Exert)},
	{Usage: "NAME suffer HAZARD|N[d6] damage|direct damage|brain damage|trauma", Read: readSuffer},
	{Usage: "NAME fall N [m] [luck N]", Read: does(fight.Fall, aNumber("the metres", "m", 1, highestFall), andLuck)},
}

// A part reads one piece of an action.
type part func(r *reader, c *fight.Combatant, a *fight.Action)

func does(verb fight.Verb, parts ...part) act {
	return func(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
		a.Verb = verb
		for _, read := range parts {
			read(r, c, a)
		}
		return nil
	}
}

func andRolls(r *reader, _ *fight.Combatant, a *fight.Action) { r.rolled(a) }

func andTakesTime(r *reader, _ *fight.Combatant, a *fight.Action) {
	r.rolled(a, line.Flag("extra time", &a.ExtraTime))
}

func andLuck(r *reader, _ *fight.Combatant, a *fight.Action) {
	r.Clauses(r.Count("luck", &a.Luck, character.MaxStat))
}

func aWeapon(r *reader, c *fight.Combatant, a *fight.Action) { a.Weapon = r.weapon(c) }

func someone(r *reader, _ *fight.Combatant, a *fight.Action) { a.Target = r.who().ID }

func maybeSomeone(r *reader, _ *fight.Combatant, a *fight.Action) { a.Target = r.maybeWho() }

func someoneOrSelf(r *reader, c *fight.Combatant, a *fight.Action) {
	if a.Target = c.ID; !r.Ended() {
		a.Target = r.who().ID
	}
}

func someCover(r *reader, _ *fight.Combatant, a *fight.Action) {
	r.Take("behind")
	a.Cover = fight.CoverID(r.Name("cover", r.g.coverNames()) + 1)
}

func anInjury(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Item = line.Entry(r.Line, &r.g.Catalog.Injuries)
}

func aNumber(what, unit string, low, high int) part {
	return func(r *reader, _ *fight.Combatant, a *fight.Action) {
		a.Count = r.Number(what, low, high)
		r.Take(unit)
	}
}

func aCourse(r *reader, _ *fight.Combatant, a *fight.Action) {
	if a.Course = r.g.ReadCourse(r.Line); !r.Ended() {
		a.Gait = line.Word(r.Line, "way of moving", fight.Gaits...)
	}
}

func withRounds(r *reader, _ *fight.Combatant, a *fight.Action) {
	if r.Take("with") {
		a.Item = line.Entry(r.Line, &r.g.Catalog.Ammunition)
	}
}

func forWeapon(r *reader, _ *fight.Combatant, a *fight.Action) {
	if a.Target != game.Nobody && r.Take("for") {
		a.Item = line.Word(r.Line, "thing in their hands", inHand(r.g.Who(a.Target))...)
	}
}

func inHand(c *fight.Combatant) (held []string) {
	for _, w := range c.Weapons {
		if w.Grip != 0 && !w.Granted {
			held = append(held, w.Name)
		}
	}
	return held
}

func (g *Game) inAnyHand() (held []string) {
	for _, c := range g.Here() {
		held = append(held, inHand(c)...)
	}
	slices.Sort(held)
	return slices.Compact(held)
}

func readCheck(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	a.Verb, a.Skill = fight.Check, r.skill(c)
	clauses := []line.Clause{
		line.Flag("extra time", &a.ExtraTime),
		{Keyword: "taking", Read: func() { a.Count = fight.Turns(r.seconds()) }},
		{Keyword: "for", Read: func() { a.Task = r.Text("the task", "luck", "mod", "extra time", "helping", "taking") }},
	}
	if r.Take("vs") {
		other := r.who()
		a.Target, a.Against = other.ID, r.skill(other)
		r.rolled(a, clauses...)
		return nil
	}
	r.Need("dv")
	if ladder := r.g.Catalog.Difficulties; r.SeesNumber() || r.Ended() {
		a.DV = r.Number("the DV", 0, highestDV)
	} else if rung := ladder.Must(line.Entry(r.Line, &ladder)); rung != nil {
		a.DV = rung.DV
	}
	r.rolled(a, append(clauses, line.Clause{Keyword: "helping", Read: func() { a.Target = r.who().ID }})...)
	return nil
}

func readAttack(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	a.Verb = fight.Attack
	r.target(a)
	r.Need("with")
	a.Weapon = r.weapon(c)
	r.rolled(a, r.aim(a), r.pick(a), line.Flag("autofire", &a.Autofire), r.Count("smart luck", &a.SmartLuck, character.MaxStat))
	return nil
}

func readThrow(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	if a.Verb, a.Target = fight.Throw, r.maybeWho(); a.Target != game.Nobody || r.Ended() {
		return nil
	}
	a.Verb = fight.Hurl
	if i := r.Match(gearNames(c)); i >= 0 {
		a.Item = c.Gear[i].Name
	} else if a.Weapon = r.weapon(c); !r.Failed() && c.Weapon(a.Weapon).Profile.Range == content.Thrown {
		a.Verb = fight.Attack
	}
	r.Need("at")
	r.target(a)
	r.rolled(a)
	return nil
}

func gearNames(c *fight.Combatant) []string {
	return names.Of(c.Gear, func(item character.Item) string { return item.Name })
}

func readUse(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	moves := r.g.Catalog.Moves.Names()
	known := slices.Concat(moves, gearNames(c), c.Cyberware, r.g.Catalog.Gear.Names())
	switch i := r.Match(known); {
	case i < 0:
		a.Verb, a.Item = fight.Use, r.Text("the object", "on")
	case i < len(moves):
		a.Verb, a.Item = fight.SpecialMove, known[i]
	default:
		a.Verb, a.Item = fight.Use, known[i]
	}
	if r.Take("on") {
		a.Target = r.who().ID
	}
	if a.Verb == fight.SpecialMove {
		r.rolled(a, r.aim(a), r.pick(a))
	}
	return nil
}

func readHold(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	const highestInitiative = 100
	r.Take("until")
	if a.Verb, a.Task = fight.Hold, r.Quoted(); a.Task == "" {
		a.Count = r.Number("the place in the queue", -highestInitiative, highestInitiative)
	}
	r.Take("then")
	a.Then = &fight.Action{Actor: c.ID}
	if verb := r.grammar.Act(r.Line); !r.Failed() && verb.Read(r, c, a.Then) != nil {
		r.Fail("that is not an Action, so it cannot be held; choose another")
	}
	return nil
}

func readGive(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	a.Verb, a.Count = fight.Give, r.count()
	money := a.Count > 0 && r.Take("eb")
	if !money {
		a.Item = r.possession(c)
	}
	r.Need("to")
	if a.Target = r.who().ID; money {
		return func() error { return r.g.Pay(c, a.Count, a.Target, "") }
	}
	a.Unasked = !r.cmd.By.Controls(a.Target)
	return nil
}

// loot lists what a viewer may have someone take from a combatant.
func (g *Game) loot(v game.Viewer, from *fight.Combatant) []string {
	return slices.DeleteFunc(from.Possessions(), func(item string) bool { return !v.Controls(from.ID) && g.Withholds(from, item) })
}

func readTake(r *reader, _ *fight.Combatant, a *fight.Action) game.Deed {
	a.Verb, a.Count = fight.Take, r.count()
	a.Target, a.Item = r.g.ReadLoot(r.Line, func(owner game.ID) []string { return r.g.loot(r.cmd.By, r.g.Who(owner)) })
	return nil
}

func readStandingAnswer(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	answer := line.Word(r.Line, "answer", character.Always, character.Never, character.Ask)
	return func() error {
		r.g.SetDodge(c, answer)
		return nil
	}
}

func readSuffer(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	for n := 1; n <= character.MaxDice && a.Dice == 0; n++ {
		if r.Take(strconv.Itoa(n) + "d6") {
			a.Dice = n
		}
	}
	if a.Dice == 0 && !r.SeesNumber() {
		a.Verb, a.Item = fight.Endure, line.Entry(r.Line, &r.g.Catalog.Hazards)
		andLuck(r, c, a)
		return nil
	}
	if a.Verb = fight.Suffer; a.Dice == 0 {
		a.Count = r.Number("the damage", 1, character.MaxHP)
	}
	a.Item = line.Word(r.Line, "kind of harm", fight.Harms...)
	return nil
}
