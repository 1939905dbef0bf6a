package red

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
	"github.com/referee-rpg/referee/internal/red/fight"
)

var downtimeActs = []line.Verb[act]{
	{Usage: "NAME assign SPECIALTY N ...", Read: readAssign},
	{Usage: "NAME call backup", Read: does(fight.CallBackup)},
	{Usage: "NAME publish [evidence N]", Read: does(fight.Publish, func(r *reader, _ *fight.Combatant, a *fight.Action) {
		r.Clauses(r.Count("evidence", &a.Count, character.MaxCount))
	})},
	{Usage: "NAME command loyalty N", Read: does(fight.Command, aNumber("Loyalty", "", -character.MaxStat, character.MaxStat))},
	{Usage: "NAME recognize TARGET", Read: does(fight.Recognize, someone)},
	{Usage: "NAME learn DRUG", Read: readLearn},
	{Usage: "NAME synthesize DRUG [luck N] [mod N]", Read: does(fight.Synthesize, aDrug, andTakesTime)},
	{Usage: "NAME therapy standard|extreme [by NAME]", Read: does(fight.Therapy, aTherapy)},
	{Usage: "NAME repair head|body [of NAME] [luck N] [mod N] [extra time]", Read: does(fight.Repair, someArmor, andTakesTime)},
	{Usage: "NAME buy [N] WARE [anyway]", Read: readBuy},
	{Usage: "NAME sell [N] ITEM [for N eb]", Read: does(fight.Sell, someThings, forPrice)},
	{Usage: "NAME discard [N] ITEM", Read: does(fight.Discard, someThings)},
	{Usage: "NAME wear ARMOR", Read: does(fight.Wear, spareArmor)},
	{Usage: "NAME take off head|body", Read: does(fight.TakeOff, aLocation)},
	{Usage: "NAME uninstall CYBERWARE", Read: does(fight.Uninstall, anImplant)},
	{Usage: "NAME finish creation", Read: readFinishCreation},
	{Usage: "NAME pay N [eb] [to NAME] [\"REASON\"]", Read: readPay},
	{Usage: "NAME improve SKILL|ROLE", Read: readImprove},
}

func (g *Game) drugs() (drugs []string) {
	for _, gear := range g.Catalog.Gear.All {
		if gear.Drug {
			drugs = append(drugs, gear.Name)
		}
	}
	return drugs
}

func aDrug(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Item = line.Word(r.Line, "drug", r.g.drugs()...)
}

func aTherapy(r *reader, _ *fight.Combatant, a *fight.Action) {
	if a.Item = line.Entry(r.Line, &r.g.Catalog.Therapies); r.Take("by") {
		a.Target = r.who().ID
	}
}

func aLocation(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Item = string(line.Word(r.Line, "location", character.Locations[:]...))
	r.Take("armor")
}

func someThings(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Count = r.count()
	a.Item = r.possession(c)
}

// forPrice takes the GM's line as their agreement. A player's is an offer.
func forPrice(r *reader, _ *fight.Combatant, a *fight.Action) {
	a.Agreed = r.cmd.By.GM
	if r.Take("for") {
		a.Price = new(r.price())
	}
}

func spareArmor(r *reader, c *fight.Combatant, a *fight.Action) {
	labels := c.SpareNames()
	kinds := names.Of(c.SpareArmor, func(s character.Spare) string { return s.Name })
	if i := r.Name("spare armor of "+c.Name+"'s", slices.Concat(labels, kinds)); i >= 0 {
		a.Item = labels[i%len(labels)]
	}
}

func anImplant(r *reader, c *fight.Combatant, a *fight.Action) {
	a.Item = line.Word(r.Line, "cyberware of "+c.Name+"'s", c.Cyberware...)
}

func readFinishCreation(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	return func() error { return r.g.FinishCreation(c, r.cmd.By) }
}

func someArmor(r *reader, c *fight.Combatant, a *fight.Action) {
	aLocation(r, c, a)
	if r.Take("of") {
		a.Target = r.who().ID
	}
}

func readAssign(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	points, open := map[string]int{}, c.SpecialtiesOpen(r.g.Catalog)
	for len(points) == 0 && !r.Failed() || !r.Ended() {
		specialty := line.Pick(r.Line, "specialty of "+c.Name+"'s", open, func(s *content.Specialty) string { return s.Name })
		if n := r.Number("the points", 0, character.MaxLevel); specialty != nil {
			points[specialty.Name] = n
		}
	}
	return func() error { return r.g.Assign(c, points) }
}

func readLearn(r *reader, c *fight.Combatant, a *fight.Action) game.Deed {
	aDrug(r, c, a)
	return func() error { return r.g.Learn(c, r.g.Catalog.Gear.Must(a.Item)) }
}

func readBuy(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	count := 1
	if r.SeesNumber() {
		count = r.Number("how many", 1, mostBought)
	}
	ware := r.ware(c)
	anyway := r.Take("anyway")
	return func() error {
		if err := r.cmd.MayOrder("anyway"); anyway && err != nil {
			return err
		}
		return r.g.Buy(c, ware, count, anyway)
	}
}

func readPay(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	amount, to := r.Number("the eurobucks", 1, character.MaxMoney), game.Nobody
	if r.Take("eb"); r.Take("to") {
		to = r.who().ID
	}
	reason := r.Quoted()
	return func() error { return r.g.Pay(c, amount, to, reason) }
}

func readImprove(r *reader, c *fight.Combatant, _ *fight.Action) game.Deed {
	name, roles := "", r.g.Catalog.Roles.Names()
	if i := r.Match(roles); i >= 0 {
		name = roles[i]
	} else {
		name = r.skill(c)
	}
	return func() error { return r.g.Improve(c, name, r.cmd.By) }
}
