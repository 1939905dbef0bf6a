package fight

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// Hire fills a place in an Exec's team.
const Hire Verb = "hire"

const (
	replacementPrice = 200
	// mostLoyalty is what Loyalty falls back to between sessions.
	mostLoyalty = 10
	teamRule    = "Teamwork"
)

var (
	memberField = verb.Name("member", "Whom", setItem, (*draft).teamNames).Of((*draft).name)
	// orderedField is the member who is given an order, and sets their Loyalty as its Count.
	orderedField = verb.Name("member", "", setLoyaltyOf, (*draft).teamNames).Of((*draft).name)

	hireAction = action{
		ID: Hire, Label: "Hire for the team", Tab: roleTab, When: func(d *draft) bool { return d.atLeisure() && len(d.who().Team) < d.who().TeamSize(d.Catalog) },
		Fields: fields{
			verb.Name("kind", "As", setItem, (*draft).teamKinds).Called("kind of team member").Hint(describeFoe).IfAny(),
			verb.Text("name", "Their name", setTask).After("named").Optional(),
		},
		Cost: betweenFights, Check: (*Fight).canHire, Do: (*Fight).hire,
	}
	orderMemberAction = action{
		ID: "command member", As: Command, Keyword: "command", Tab: roleTab, Offer: forTeam("Give an order to "),
		Fields: fields{orderedField},
	}
	callInOrder = order{
		ID: "call in", Named: true, Tab: roleTab, Offer: (*draft).offerAbsentTeam, Fields: fields{memberField},
		Check: (*draft).canCallIn, Do: (*draft).callIn,
	}
	letGoOrder = order{
		ID: "let go", Named: true, Label: "Let a team member go", Hint: "A replacement costs 200 eb, and starts at Loyalty 1.", Tab: downtimeTab, When: (*draft).atLeisure,
		Fields: fields{memberField.IfAny()},
		Ready:  func(d *draft) error { return d.Idle(d.Subject) }, // or a hiring that waits for its die would become a replacement
		Do:     verb.Surely((*draft).letGo),
	}
	loyaltyOrder = order{
		ID: "loyalty", Label: "Change a team member's Loyalty", Tab: scene.GMTab,
		Fields: fields{subjectField, memberField.IfAny(), verb.Number("change", "By", -20, 20, setCount).From(1).Adjust(addLoyaltyReasons)},
		Do:     verb.Surely((*draft).changeLoyalty),
	}
)

func (d *draft) teamNames() []string { return d.who().memberNames() }

func (c *Combatant) memberNames() []string {
	return names.Of(c.Team, func(m character.Member) string { return m.Name })
}

func (d *draft) teamKinds() (kinds []string) {
	for _, role := range d.who().Roles(d.Catalog) {
		kinds = append(kinds, role.Team...)
	}
	return kinds
}

func setLoyaltyOf(d *draft, name string) {
	if member := d.who().Member(name); member != nil {
		d.Count = member.Loyalty
	}
}

func forTeam(label string) verb.Offer[draft] {
	return func(d *draft, m *menu) {
		for _, member := range d.who().Team {
			if !member.Dead {
				m.Add(label+member.Name, orderedField.Is(member.Name))
			}
		}
	}
}

func (d *draft) offerAbsentTeam(m *menu) {
	for _, member := range d.who().Team {
		if !member.Dead && !names.Has(d.Names(), member.Name) {
			m.Add("Call in "+member.Name, memberField.Is(member.Name))
		}
	}
}

// addLoyaltyReasons offers the changes that the packs name, as shortcuts.
func addLoyaltyReasons(d *draft, blank *view.Field) {
	for _, reason := range d.Catalog.LoyaltyReasons.All {
		blank.Choices = append(blank.Choices, view.Choice{Label: reason.Name, Words: strconv.Itoa(reason.Change)})
	}
}

func (f *Fight) canHire(c *Combatant, a *Action) error {
	team := c.memberNames()
	a.Task = cmp.Or(a.Task, names.Unique(a.Item, team))
	if size := c.TeamSize(f.Catalog); len(c.Team) >= size {
		return game.Refuse(teamRule, "%s's team has room for %d; let someone go first", c.Name, size)
	}
	if err := game.CheckName(a.Task, append(team, c.Name)); err != nil || c.Vacancies == 0 {
		return err
	}
	return f.canSpend(c, MoneyAccount, replacementPrice)
}

func (f *Fight) hire(_ *Combatant, a *Action) { f.Agenda.Then(Step{Kind: stepHire, Action: *a}) }

// rollLoyalty is a d6 plus 1 for a new place in the team. A replacement rolls nothing.
func (f *Fight) rollLoyalty(s *Step) {
	a := &s.Action
	c := f.Who(a.Actor)
	member := character.Member{Name: a.Task, Like: a.Item, Loyalty: 1}
	var faces []int
	if c.Vacancies == 0 {
		var ok bool
		if faces, ok = f.Agenda.Roll(c.ID, "Loyalty", 1, 6); !ok {
			return
		}
		member.Loyalty += faces[0]
	}
	f.log.Report(game.Plain, game.Result{Kind: text.Hire, Actor: c.Ref(), With: member.Name, Amount: member.Loyalty, Rolls: f.d6s(c.ID, faces)})
	c.Team = append(slices.Clip(c.Team), member)
	if c.Vacancies > 0 {
		c.Vacancies--
		f.spend(c, replacementPrice, "hiring "+member.Name)
	}
}

func (d *draft) canCallIn() error {
	if d.who().Member(d.Item).Dead {
		return game.Refuse(teamRule, "%s is dead; let them go, and hire a replacement", d.Item)
	}
	if names.Has(d.Names(), d.Item) {
		return game.Refuse(teamRule, "%s is in this scene already", d.Item)
	}
	if slices.Contains(d.who().Apart, d.Item) {
		if err := d.Forbid(teamRule, "%s is in another scene; the GM can move them here, or override that", d.Item); err != nil {
			return err
		}
	}
	if d.Fighting() {
		return cmp.Or(d.Forbid(teamRule, "there is no time for %s to come; the GM can override that", d.Item), d.Idle())
	}
	return d.Idle(d.Subject)
}

// callIn gives the member to the Exec's player to run.
func (d *draft) callIn() error {
	c := d.who()
	c.setApart(d.Item, false)
	return d.addFollowers(c, c.Member(d.Item).Like, d.Item, 1, game.Runner{Key: c.Key(), Since: c.Since})
}

// setDead also tells the team that a combatant is on, if any, since its token may later be removed.
func (f *Fight) setDead(c *Combatant, dead bool) {
	c.Dead = dead
	for exec := range f.InPlay {
		if exec.employs(c) {
			exec.noteHealthOf(c)
		}
	}
}

func (c *Combatant) employs(other *Combatant) bool {
	namesake := other.Foe != c.Foe && other.Runner.Key != c.Key()
	return c.Member(other.Name) != nil && !namesake
}

func (c *Combatant) noteHealthOf(member *Combatant) {
	c.Team = slices.Clone(c.Team)
	c.Member(member.Name).Dead = member.Dead
}

func (c *Combatant) setApart(member string, apart bool) {
	c.Apart = slices.DeleteFunc(slices.Clone(c.Apart), func(name string) bool { return name == member })
	if apart {
		c.Apart = append(c.Apart, member)
	}
}

// teams yields each Exec in play with each of their members who is.
func (f *Fight) teams(yield func(exec, member *Combatant) bool) {
	for exec := range f.InPlay {
		for c := range f.InPlay {
			if exec.employs(c) && !yield(exec, c) {
				return
			}
		}
	}
}

// PartTeams notes whom each Exec is parted from when some combatants leave, since a scene cannot see what happens in another.
func (f *Fight) PartTeams(leaving []game.ID) {
	for exec, member := range f.teams {
		if slices.Contains(leaving, exec.ID) != slices.Contains(leaving, member.ID) {
			exec.setApart(member.Name, true)
		}
	}
}

// ReuniteTeams has each Exec learn what became of the members whom they meet again.
func (f *Fight) ReuniteTeams() {
	for exec, member := range f.teams {
		if slices.Contains(exec.Apart, member.Name) {
			exec.setApart(member.Name, false)
			exec.noteHealthOf(member)
		}
	}
}

func (d *draft) letGo() {
	c := d.who()
	d.log.Say(game.Plain, "%s is no longer on %s's team.", d.Item, c.Name)
	c.Team = slices.DeleteFunc(slices.Clone(c.Team), func(m character.Member) bool { return m.Name == d.Item })
	c.setApart(d.Item, false)
	c.Vacancies++
}

func (d *draft) changeLoyalty() {
	c := d.who()
	c.Team = slices.Clone(c.Team)
	member := c.Member(d.Item)
	member.Rewarded = member.Rewarded || d.Count > 0
	d.setLoyalty(c, member, member.Loyalty+d.Count)
}

func (f *Fight) setLoyalty(c *Combatant, member *character.Member, loyalty int) {
	loyalty = min(max(loyalty, -character.MaxStat), character.MaxStat)
	if loyalty == member.Loyalty {
		return
	}
	f.log.Note(c.Secret(), "%s's Loyalty to %s goes from %d to %d.", member.Name, c.Name, member.Loyalty, loyalty)
	if member.Loyalty > 0 && loyalty <= 0 {
		f.log.RemarkSecretIf(true, "From now on they look for a way to betray %s", c.Name)
	}
	member.Loyalty = loyalty
}

// reviewTeam is what happens to Loyalty between sessions: it falls by 1 unless it has risen, and is capped.
func (f *Fight) reviewTeam(c *Combatant) {
	c.Team = slices.Clone(c.Team)
	for i := range c.Team {
		member := &c.Team[i]
		loyalty := member.Loyalty
		if !member.Rewarded {
			loyalty--
		}
		member.Rewarded = false
		f.setLoyalty(c, member, min(loyalty, mostLoyalty))
	}
}
