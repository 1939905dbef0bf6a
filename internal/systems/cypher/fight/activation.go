package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/text"
)

// Use is that of an ability or a cypher.
const Use Verb = "use"

var (
	powerField    = verb.Name("ability", "", setItem, (*draft).powerNames).Called("ability or cypher").Of((*draft).name).Shown("ABILITY|CYPHER").Spelt(spellByArtifact)
	onField       = scene.Character("name", "On whom", addReceiver).After("on").Optional().Repeats()
	andField      = scene.Character("more", "And", addReceiver).After("and").Shown("NAME").Many().Judged()
	purposeField  = taskField.Label("Its name")
	ownAsField    = optionField.Label("As").Asked().If(func(d *draft) bool { return len(d.power().Options) > 0 })
	alsoField     = verb.Entry("more skills", "More skills, with Effort", func(d *draft, name string) { d.Skills = append(d.Skills, name) }, (*draft).skillShelf).After("also").Shown("SKILL").Many().Rare()
	paymentField  = verb.Flags("pool", "Pay with", setStat, content.Stats[:]...).Shown("POOL")
	whichField    = verb.Flags("severity", "Which wound", setSeverity, content.Severities[:]...).Shown("SEVERITY")
	hardnessField = difficultyField.Optional()

	// useAction is the whole line. Its own buttons are only for the uses that leave nothing to choose.
	useAction = action{
		ID: Use, Tab: PowersTab, Offer: (*draft).offerInvoking, Also: offers{verb.Answers(ChooseReaction): (*draft).offerReactions},
		Fields: verb.Unasked(
			powerField, onField, andField, atField, wallEndField, pickedField, optionField, whichField, hardnessField, paymentField, skillField, alsoField, followerCountField, purposeField, damageEffortField, freeDamageField, push),
		Cost: anAction, Check: (*Fight).canUse, Do: (*Fight).use,
	}

	// activateAction offers each use of a power that makes no attack.
	activateAction = action{
		ID: "activate", As: Use, Keyword: string(Use), ButtonsOnly: true, Tab: PowersTab, Offer: (*draft).offerActivating,
		Also: offers{followUpTab: (*draft).offerFollowingUses}, Ready: (*draft).canStartPower, Roll: rollOfPower,
		Fields: fields{
			powerField,
			ownAsField.If(whenPower(func(p *content.Power) bool { return p.NeedsOption() || p.Option() != nil && p.Attack == nil })), // or else the options are for its hit
			onField.Asked().Among((*draft).likelyReceivers).If(whenPower(isForOthers)).Or(
				skillField.Asked().Hint(nil).Among(func(d *draft) []string { return d.Catalog.Skills.Names() }).If(whenPower(trains)),
				paymentField.Asked().Among((*draft).cheapestPools).Hint(costFromPool).If(whenPower(func(p *content.Power) bool { return len(p.Pools) > 1 }))),
			andField.Among((*draft).likelyReceivers).If(func(d *draft) bool { return isForOthers(d.power()) && d.takesSeveral() }),
			zoneFields,
			whichField.If(whenPower(choosesWound)).Where(func(d *draft) bool { return d.power().Heals.Treats(d.Severity) }),
			followerCountField,
			purposeField.Optional().If(whenPower(func(p *content.Power) bool { return p.Handler == content.FindItem || p.Summons != nil })),
			effortField.Label("Effort for its options").Rare().If(whenPower(TakesEffort)),
			scene.Other("foe", "The foe, with Effort", addReceiver).After("on").Rare().Among((*draft).standingNPCs).If(whenPower((*content.Power).Marks)).Where((*draft).allowedWithEffort),
			payingField,
			alsoField.If(whenPower(func(p *content.Power) bool { return p.PerEffort.Skills > 0 || p.Handler == content.RaiseSkills })).Where((*draft).namesFitSkill),
		},
	}
)

func (d *draft) power() *content.Power { return d.who().Power(d.Item) }

func whenPower(test func(*content.Power) bool) func(*draft) bool {
	return func(d *draft) bool { return test(d.power()) }
}

func isForOthers(p *content.Power) bool { return p.To != content.ToSelf }
func trains(p *content.Power) bool      { return p.TrainsOnUse() }
func choosesWound(p *content.Power) bool {
	return p.Heals != nil && !p.Heals.All && len(p.Heals.Prices) == 0 && p.Heals.Worst == 0
}
func (d *draft) takesSeveral() bool { return d.who().MostTargets(d.power(), 1) > 1 }

// addReceiver takes the first player character for the ally, and the first NPC for the target.
func addReceiver(d *draft, who game.ID) {
	switch pc := d.Who(who).PC != nil; {
	case pc && d.Ally == game.Nobody:
		d.Ally = who
	case !pc && d.Target == game.Nobody:
		d.Target = who
	default:
		d.Include(who)
	}
}

// usable lists the powers that have to be used, and would not call on one that is already up.
func (d *draft) usable() []*content.Power {
	return slices.DeleteFunc(d.distinctPowers(), func(p *content.Power) bool { return p.Use == "" || d.Invoking(d.who(), p) })
}

func addPower(m *menu, label string, power *content.Power) {
	m.Add(label, powerField.Is(power.Name)).Hint = power.Description()
}

func (d *draft) offerInvoking(m *menu) {
	for _, power := range d.distinctPowers() {
		if power.Use != "" && d.Invoking(d.who(), power) {
			addPower(m, "Call on "+power.Name, power)
		}
	}
}

func (d *draft) offerReactions(m *menu) {
	for _, cypher := range d.Reactions(d.who(), d.step) {
		m.Add("Use "+d.who().sourceOf(d.who().Power(cypher)), powerField.Is(cypher))
	}
}

func (d *draft) offerActivating(m *menu) {
	for _, power := range d.usable() {
		switch aimed, unaimed := d.waysToUse(power); {
		case aimed && unaimed:
			addPower(m, power.Name+" with no target", power)
		case unaimed:
			addPower(m, power.Name, power)
		}
	}
}

// canStartPower refuses a power that cannot be started, whatever it is used on.
func (d *draft) canStartPower() error {
	if power := d.power(); !d.drawsOn(power) && (power.Attack == nil || power.Attack.Sustain == 0) {
		return d.canStartNow(power)
	}
	return nil
}

func (d *draft) canStartNow(power *content.Power) error {
	c := d.who()
	if err := d.canActivate(c, power); err != nil {
		return err
	}
	if err := d.canExtendAttack(c, power); err != nil && !d.rolls() {
		return err
	}
	return d.canAfford(c, power)
}

func rollOfPower(d *draft) (Action, []content.Stat) {
	power := d.power()
	a := Action{Verb: Use, Actor: d.Subject, Item: power.Name, Difficulty: d.Action.Difficulty, Push: Push{As: power.OptionNames()}}
	if a.rolls() {
		return a, []content.Stat{power.Attack.Stat}
	}
	return a, power.Pools
}

func (d *draft) likelyReceivers() []game.ID {
	receivers := d.comrades()
	if d.power().To == content.ToAnyone {
		receivers = append([]game.ID{d.Subject}, receivers...)
	}
	if cure := d.power().Heals; cure != nil && cure.Health > 0 {
		receivers = append(receivers, d.Those(func(c *Combatant) bool { return c.PC == nil && !c.Foe && !c.NPC.Object })...)
	}
	return receivers
}

func (d *draft) priceFrom(stat content.Stat) int {
	a, _ := d.paidRoll()
	a.Stat = stat
	return d.Bill(d.who(), &a, stat, false).Total
}

func (d *draft) cheapestPools() []content.Stat {
	return slices.SortedStableFunc(slices.Values(d.power().Pools), func(x, y content.Stat) int { return d.priceFrom(x) - d.priceFrom(y) })
}

func costFromPool(d *draft, stat content.Stat) string { return names.Count(d.priceFrom(stat), "point") }

func (d *draft) allowedWithEffort() bool {
	a := d.Action
	a.Effort = 1
	return d.Can(a) == nil
}

func (d *draft) namesFitSkill() bool {
	skill := d.Skills[0]
	return (!d.Catalog.Skills.Must(skill).Combat || d.power().TrainsCombat(d.As...)) && (d.power().Handler != content.TrainDay || d.who().Training(skill) <= 0)
}

func (f *Fight) use(c *Combatant, a *Action) {
	if a.rolls() {
		f.attempt(c, a)
		return
	}
	power := c.Power(a.Item)
	if f.Invoking(c, power) {
		f.invoke(c, a, power)
		return
	}
	price := c.Price(power)
	f.markUsed(c, a)
	f.spend(c, a)
	f.useUp(c)
	f.prepay(c, a, power, price)
}

// activate uses up a cypher or a limited use, and starts what the power grants.
func (f *Fight) activate(c *Combatant, power *content.Power, a *Action) {
	if a.drawsOn(power) {
		f.drawOn(c, a, power)
		return
	}
	f.log.Report(game.Plain, game.Result{Kind: text.Use, Actor: c.Ref(), With: power.Name})
	if power.Reminder != "" {
		f.log.Remark("%s", power.Reminder)
	}
	f.spendCypher(c, power)
	if power.Times > 1 {
		c.countUse(power, power.OncePer)
	} else {
		f.limitUse(c, power, power.OncePer)
	}
	if power.Escalates > 0 {
		c.countUse(power, content.OneAction)
	}
	if power.Attack != nil && power.Attack.Wears > 0 && f.Fighting() {
		c.countUse(power, content.FightEnds)
	}
	f.wound(c, power.Wounds)
	// A power that is used as an attack grants only what goes into that roll.
	attacks := a.Verb == Use && a.rolls() && a.Item == power.Name
	for receiver := range f.receivers(c, a, power) {
		if grants := power.Grants; grants != nil && !grants.OnHit && (!attacks || power.FeedsAttack()) {
			f.grant(c, receiver, a, power)
		}
		if cure := c.cureOf(a, power); cure != nil && !attacks {
			f.cure(c, receiver, a, power, cure)
		}
	}
	if a.Marked != game.Nobody && a.Item == power.Name && power.Marks() {
		f.landRider(c, a, f.Who(a.Marked), power, a.As...)
	}
	if power.Linked {
		f.clear(f.Who(a.Target), power.PartOf)
	}
	if power.Summons != nil && !attacks && a.Item == power.Name {
		f.summon(c, a, power)
	}
	f.runHandler(c, power, a)
}

// limitUse bars a power until an end, if it has one that can come.
func (f *Fight) limitUse(c *Combatant, power *content.Power, until content.Until) {
	if until != "" && (f.Fighting() || !needsTurns(until)) {
		c.Spent = append(c.Spent, Active{Name: power.Name, Until: until})
	}
}

func (f *Fight) grant(c, receiver *Combatant, a *Action, power *content.Power) {
	active := Active{Name: power.Name, Until: power.Grants.Until, Upgrade: c.reached(a, power)}
	if option := power.Option(a.As...); option != nil {
		active.Option = option.Name
		active.Until = cmp.Or(option.Until, active.Until)
	}
	if !f.Fighting() && needsTurns(active.Until) {
		active.Until = content.NextRoll
	}
	if len(power.Grants.EachLevel) > 0 {
		active.Levels = a.optionLevels()
	}
	if power.Zone != nil {
		active.Zone = f.layZone(a, power.Zone)
	}
	if item := power.Grants.Item; item != "" {
		receiver.Items = append(receiver.Items, Item{Name: item, Until: active.Until})
	}
	if times := c.strength(power); times > 1 {
		active.Times = times
	}
	if power.Grants.OnHit {
		active.On, active.Also = a.Target, c.stillMarked(a, power)
	}
	if power.TrainsOnUse() {
		active.Trains = a.namedSkills()
	} else if power.PerEffort.Skills > 0 && a.Item == power.Name {
		active.Aids = slices.Compact(slices.Sorted(slices.Values(a.namedSkills())))
	}
	if receiver != c {
		if active.Until != content.TurnEnds && !power.Grants.Own { // which are the receiver's
			active.By = c.ID
		}
		f.log.Remark("For %s, %s", receiver.Name, Ending(active.Until))
	}
	f.put(receiver, active)
	f.startCondition(receiver, cmp.Or(power.Upgrade(active.Upgrade).With, power.Grants.With))
}

// stillMarked lists the foes that a power marked earlier and that stay marked: the latest, as many as fit beside the new one.
func (c *Combatant) stillMarked(a *Action, power *content.Power) []game.ID {
	had := c.Is(power.Name)
	room := c.MostTargets(power, a.optionLevels()) - 1
	if power.Attack != nil && power.Attack.Area {
		room = character.MaxList
	}
	if had == nil || had.On == game.Nobody || room <= 0 {
		return nil
	}
	marks := slices.DeleteFunc(append([]game.ID{had.On}, had.Also...), func(id game.ID) bool { return id == a.Target })
	return marks[:min(room, len(marks))]
}

func (f *Fight) runHandler(c *Combatant, power *content.Power, a *Action) {
	switch power.Handler {
	case content.Retaliate:
		f.hurt(c, f.Who(c.Attacker), power.Name, power.Amount)
	case content.FindItem:
		name := f.spellItem(c, cmp.Or(a.Task, somethingUseful))
		c.Items = append(c.Items, Item{Name: name, Until: content.TenHours})
		f.log.Remark("Found, and good for a day: %s", name)
	default:
	}
}
