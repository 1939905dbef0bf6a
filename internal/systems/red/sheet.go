package red

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// The sections of a sheet, and of its printout.
var (
	conditionSection = view.Heading{ID: "condition", Title: "Condition"}
	statsSection     = view.Heading{ID: "stats", Title: "STATs"}
	weaponsSection   = view.Heading{ID: "weapons", Title: "Weapons"}
	skillsSection    = view.Heading{ID: "skills", Title: "Skills"}
	roleSection      = view.Heading{ID: "role", Title: "Role"}
	cyberwareSection = view.Heading{ID: "cyberware", Title: "Cyberware"}
	traitsSection    = view.Heading{ID: "traits", Title: "Traits"}
	gearSection      = view.Heading{ID: "gear", Title: "Gear"}
	standingSection  = view.Heading{ID: "standing", Title: "Standing"}
	distancesSection = view.Heading{ID: "distances", Title: "Distances"}
	ledgerSection    = view.Heading{ID: "ledger", Title: "Ledger"}
	rangesSection    = view.Heading{ID: "ranges", Title: "DV by range"}
	untrainedSection = view.Heading{ID: "untrained", Title: "Untrained skills"}
)

// The ids of entries that the printout and the screens look for.
const (
	inHandEntry     = "in_hand"
	ammunitionEntry = "ammunition"
	reputationEntry = "reputation"
)

// Sheet implements contract.Game.
func (g *Game) Sheet(v game.Viewer, who game.ID) view.Sheet {
	c := g.Who(who)
	if c.Virtual() {
		return g.iceSheet(v, c)
	}
	sheet := view.Sheet{Card: g.card(v, c, true)}
	sheet.Add(conditionSection, append(g.troubles(v, c), traitEntries(c, character.InjuryTrait)...))
	if !v.Controls(who) {
		sheet.Add(distancesSection, g.Distances(&c.Token))
		return sheet
	}
	sheet.Warnings = c.Illegal
	sheet.Editable = mayEdit(v, c) == nil
	sheet.Options = g.Offers(sceneAdapter{g}, v, who).Buttons()
	sheet.Outlook = g.outlook(v, c)
	own := state.Redraw(v.Watch, ownInputs{g.Catalog, g.Rules, v.GM, c}, func() []view.Section { return g.ownSections(v, c) })
	sheet.Sections = append(sheet.Sections, own...)
	sheet.Add(distancesSection, g.Distances(&c.Token))
	sheet.Add(ledgerSection, ledgerEntries(c))
	sheet.Note(v.NotesOn(who, c.Notes))
	return sheet
}

// ownInputs is all that ownSections may read. The combatant is exported so that state.Same looks inside it.
type ownInputs struct {
	catalog   *content.Catalog
	rules     fight.Rules
	forGM     bool
	Combatant *fight.Combatant
}

// aptitudeEntries are half of a sheet, and change far less often than the rest.
type aptitudeEntries struct{ stats, skills []view.Entry }

// ownSections are those that do not depend on the turn, the clock or anyone else.
func (g *Game) ownSections(v game.Viewer, c *fight.Combatant) []view.Section {
	numbers := state.Redraw(v.Watch, g.AptitudeOf(c), func() aptitudeEntries { return aptitudeEntries{g.statEntries(c), g.skillEntries(c)} })
	sheet := view.Sheet{Sections: []view.Section{{Heading: statsSection, Figures: true, Entries: numbers.stats}}}
	sheet.Add(weaponsSection, g.weaponEntries(c))
	sheet.Add(skillsSection, numbers.skills)
	sheet.Add(roleSection, append(g.roleEntries(c), traitEntries(c, character.RoleTrait)...))
	sheet.Add(cyberwareSection, append(g.implantEntries(c), traitEntries(c, character.CyberwareTrait)...))
	sheet.Add(traitsSection, traitEntries(c, ""))
	sheet.Add(deckSection, g.deckEntries(c))
	sheet.Add(vehiclesSection, g.vehicleEntries(c))
	sheet.Add(gearSection, g.gearEntries(c))
	sheet.Add(livingSection, g.livingEntries(c))
	sheet.Add(standingSection, g.standingEntries(c))
	g.addLifepath(&sheet, c, v.GM)
	return sheet.Sections
}

// fileToRead shares a combatant's lists, and so is cheaper than its File.
func fileToRead(c *fight.Combatant) *character.File {
	return &character.File{Build: c.Build, Belongings: c.Belongings}
}

func (g *Game) troubles(v game.Viewer, c *fight.Combatant) (entries []view.Entry) {
	for _, injury := range c.Injuries {
		known, state := g.Catalog.Injuries.Must(injury.Name), g.TimeLeft(injury.Until)
		if injury.Fixed() {
			state = "patched for today"
		}
		entries = append(entries, view.Described(injury.Name, state, known.Text, known.Reminder))
	}
	for _, condition := range c.Conditions {
		known := cmp.Or(g.Catalog.Conditions.Must(condition.Name), &content.Condition{})
		entry := view.Described(condition.Name, g.TimeLeft(condition.Until), known.Text, known.Reminder)
		if condition.Mod != 0 {
			entry.Value = fmt.Sprintf("%+d on checks", condition.Mod)
		}
		if known.Drains != "" {
			entry.Value = fmt.Sprintf("%+d, %s", condition.Mod, g.TimeLeft(condition.Until))
		}
		entries = append(entries, entry)
	}
	add := func(holds bool, label, value string) {
		if holds {
			entries = append(entries, view.Entry{Label: label, Value: value})
		}
	}
	add(c.Grapple.With != game.Nobody, "In a grapple with "+g.NameOf(c.Grapple.With), "−2 on checks")
	for _, id := range c.CowedBy {
		add(true, "Lost a Facedown to "+g.NameOf(id), "−2 against them")
	}
	add(c.Helped, "Complementary skill", "+1 on the next check")
	add(c.Boost.Amount != 0, cmp.Or(c.Boost.Reason, "The GM's modifier"), fmt.Sprintf("%+d on the next roll", c.Boost.Amount))
	add(c.Work.Task != nil, "A long task", names.Count(c.Work.Left, "Action")+" to go")
	if penalty := g.DeathSavePenalty(c, true); penalty.Total > 0 && fight.Knows(v, c) {
		entries = append(entries, view.Entry{Label: "Death Save Penalty", Value: strconv.Itoa(penalty.Total), Why: penalty.String()})
	}
	return entries
}

func (g *Game) statEntries(c *fight.Combatant) []view.Entry {
	entries := make([]view.Entry, 0, content.StatCount)
	for stat := range content.StatCount {
		sum := g.StatSum(c, stat, true)
		entry := view.Entry{Label: content.StatNames[stat], Value: strconv.Itoa(sum.Total)}
		if len(sum.Terms()) > 1 {
			entry.Why = sum.String()
		}
		entries = append(entries, entry)
	}
	return entries
}

func (g *Game) weaponEntries(c *fight.Combatant) (entries []view.Entry) {
	for i := range c.Weapons {
		w := &c.Weapons[i]
		entry, notes := view.Entry{Label: w.Name}, []string{whereabouts(w)}
		switch {
		case w.Profile.Shield > 0:
			entry.Value = fmt.Sprintf("%d HP", w.Left())
		case w.Profile.Unarmed:
			notes = nil
			fallthrough
		default:
			base := g.AttackBase(c, w, true)
			entry.Value = g.AttackFigures(c, w, base.Total)
			entry.Why = base.String()
			entry.Option = verb.Key(fight.Attack, w.Name)
			notes = append(notes, fmt.Sprintf("ROF %d", w.Profile.ROF))
		}
		notes = slices.Concat(notes, g.roundNotes(c, w), w.Profile.Features())
		if w.Profile.AutofireRanges != nil {
			notes = append(notes, fmt.Sprintf("%s %+d", content.AutofireSkill, g.AutofireBase(c, w)))
		}
		if w.Profile.Capacity > 0 {
			entry.Meter = &view.Meter{ID: "rounds", Label: "Rounds", Value: w.Left(), Max: w.Profile.Capacity, Style: view.Bar}
		}
		if w.Grip != 0 {
			entry.ID = inHandEntry
		}
		if w.Jammed {
			notes = append(notes, "jammed")
		}
		if w.Quality != "" {
			notes = append(notes, w.Quality+" quality")
		}
		if w.Upgrade != "" {
			notes = append(notes, "upgraded with "+string(w.Upgrade))
		}
		if w.Profile.Concealable {
			notes = append(notes, "concealable")
		}
		entry.Note, entry.Reminder = strings.Join(slices.Concat(notes, w.Attachments), ", "), strings.Join(g.weaponReminders(w), " ")
		entries = append(entries, entry)
	}
	return entries
}

// roundNotes says what a weapon is loaded with and, if they are counted, how many more of those rounds there are.
func (g *Game) roundNotes(c *fight.Combatant, w *fight.Carried) []string {
	if w.Profile.Caliber == "" {
		return nil
	}
	loaded, more := w.Ammo, "left"
	if w.Profile.Capacity > 0 {
		loaded, more = fmt.Sprintf("%d/%d %s", w.Left(), w.Profile.Capacity, w.Ammo), "spare"
	}
	if !c.Counts(w, g.Rounds(w)) {
		return []string{loaded}
	}
	return []string{loaded, fmt.Sprintf("%d %s", c.Spare(w, g.Rounds(w)), more)}
}

// weaponReminders lists what a weapon's quality and attachments leave to the table.
func (g *Game) weaponReminders(w *fight.Carried) []string {
	reminders := names.Of(w.Attachments, func(name string) string { return g.Catalog.Attachments.Must(name).Reminder })
	reminders = append(reminders, w.Profile.Reminder)
	if quality := g.Catalog.Qualities.Must(w.Quality); quality != nil {
		reminders = append(reminders, quality.Reminder)
	}
	if w.Custom != nil {
		reminders = append(reminders, w.Custom.Text)
	}
	if w.Profile.ROF > 2 {
		reminders = append(reminders, "The GM allows each attack after the second.")
	}
	return slices.DeleteFunc(reminders, func(reminder string) bool { return reminder == "" })
}

func (g *Game) skillEntries(c *fight.Combatant) []view.Entry {
	skills := g.Skills(c)
	entries := make([]view.Entry, 0, len(skills)+1)
	if c.CombatNumber > 0 {
		base := g.CombatNumberSum(c)
		entries = append(entries, view.Entry{Label: "Any other skill", Value: fmt.Sprintf("%+d", base.Total), Why: base.String(), Option: verb.Key(fight.Check)})
	}
	for _, name := range skills {
		skill, _, _ := c.Skill(g.Catalog, name)
		base := g.SkillSum(c, name, 0, nil, true)
		entries = append(entries, view.Entry{
			Label: name, Value: fmt.Sprintf("%+d", base.Total), Note: skill.Text, Why: base.String(), Option: verb.Key(fight.Check), Preset: line.Quote(name),
		})
	}
	return entries
}

func (g *Game) roleEntries(c *fight.Combatant) (entries []view.Entry) {
	for _, role := range c.Roles(g.Catalog) {
		reminder := role.Reminder
		if perk := c.Perk(role); perk != nil {
			reminder = strings.TrimSpace(reminder + " " + perk.Reminder)
		}
		entries = append(entries, view.Described(role.Ability, fmt.Sprintf("rank %d", c.RankIn(role.Name)), "", reminder))
		for _, specialty := range role.Specialties {
			if points := c.Specialties[specialty.Name]; points > 0 {
				entries = append(entries, view.Described(specialty.Name, names.Count(points, "point"), perStep(specialty), specialty.Reminder))
			}
		}
	}
	if len(c.Drugs) > 0 {
		entries = append(entries, view.Entry{Label: "Can make", Note: names.And(c.Drugs)})
	}
	return entries
}

func perStep(s *content.Specialty) string {
	if s.Cost == 1 {
		return "Each point: " + s.Text
	}
	return fmt.Sprintf("Each %d points: %s", s.Cost, s.Text)
}

func (g *Game) implantEntries(c *fight.Combatant) (entries []view.Entry) {
	for i, ware := range c.Implants {
		entry := view.Described(c.Cyberware[i], "", ware.Text, ware.Reminder)
		entries = append(entries, leftToTable(entry, ware.Inert()))
	}
	return entries
}

// leftToTable makes a reminder of the whole of an entry, if no rule applies any of it.
func leftToTable(e view.Entry, inert bool) view.Entry {
	if inert {
		e.Note, e.Reminder = "", e.Remark()
	}
	return e
}

func traitEntries(c *fight.Combatant, kind character.TraitKind) (entries []view.Entry) {
	for _, trait := range c.Traits {
		if trait.Kind == kind {
			adds := names.Of(slices.Sorted(maps.Keys(trait.Adds)), func(to string) string { return fmt.Sprintf("%s %+d", to, trait.Adds[to]) })
			entry := view.Entry{Label: trait.Name, Value: strings.Join(adds, ", "), Note: trait.Text}
			if len(adds) == 0 {
				entry.Note, entry.Reminder = "", cmp.Or(trait.Text, "The GM decides what it does.")
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

func (g *Game) gearEntries(c *fight.Combatant) (entries []view.Entry) {
	for _, location := range character.Locations {
		if piece := c.Armor.At(location); piece.SP > 0 {
			label := fmt.Sprintf("%s (%s)", cmp.Or(piece.Name, "Armor"), location)
			entries = append(entries, view.Entry{Label: label, Value: piece.Condition()})
		}
	}
	for i, name := range c.SpareNames() {
		entries = append(entries, view.Entry{Label: name, Value: c.SpareArmor[i].Condition(), Note: "carried, not worn"})
	}
	for _, stock := range c.Ammo {
		entries = append(entries, view.Entry{ID: ammunitionEntry, Label: stock.Name(), Value: strconv.Itoa(stock.Count), Note: g.Catalog.Ammunition.Must(stock.Type).Text})
	}
	for _, item := range c.Gear {
		gear := cmp.Or(g.Catalog.Gear.Must(item.Name), &content.Gear{})
		entry := view.Entry{Label: item.Name, Value: "× " + strconv.Itoa(item.Count), Note: cmp.Or(item.Text, gear.Text), Reminder: gear.Reminder}
		entries = append(entries, leftToTable(entry, gear.Inert() && !gear.Fashion))
	}
	return entries
}

func (g *Game) standingEntries(c *fight.Combatant) []view.Entry {
	initiative := g.InitiativeSum(c, true)
	entries := []view.Entry{
		{Label: "Initiative", Value: fmt.Sprintf("%+d", initiative.Total), Why: initiative.String()},
		{Label: "Seriously Wounded at", Value: fmt.Sprintf("%d HP", g.SeriousAt(c))},
	}
	if c.DeathSave > 0 {
		entries = append(entries, view.Entry{Label: "Death Save", Value: strconv.Itoa(c.DeathSave)})
	}
	if c.CombatNumber > 0 {
		return entries
	}
	if c.Debt > 0 {
		entries = append(entries, view.Entry{Label: "Debt", Value: price(c.Debt), Note: "due when the month ends"})
	}
	return append(entries,
		view.Entry{ID: text.Humanity, Label: "Humanity", Value: fmt.Sprintf("%d/%d", c.Humanity, c.MaxHumanity)},
		view.Entry{ID: reputationEntry, Label: "Reputation", Value: strconv.Itoa(c.Reputation)},
		view.Entry{ID: text.Money, Label: "Money", Value: fmt.Sprintf("%d eb", c.Money)},
		view.Entry{ID: text.IP, Label: "Improvement Points", Value: strconv.Itoa(c.IP)})
}

// ledgerEntries lists the latest postings, newest first. The character's file has them all.
func ledgerEntries(c *fight.Combatant) (entries []view.Entry) {
	const most = 100
	postings := c.Ledger.All()
	for _, p := range slices.Backward(postings[max(0, len(postings)-most):]) {
		when := "Earlier"
		if p.Day > 0 {
			when = fmt.Sprintf("Day %d", p.Day)
		}
		entry := view.Entry{Label: names.Capital(p.Reason), Value: fmt.Sprintf("%+d %s", p.Amount, p.Account), Note: fmt.Sprintf("%s, leaving %d", when, p.Balance)}
		if p.Account == fight.GearAccount {
			entry.Label = p.Thing + ", " + p.Reason
			entry.Value = strings.TrimPrefix(fmt.Sprintf("%+d", p.Amount), "+0")
		}
		entries = append(entries, entry)
	}
	if earlier := len(postings) - most; earlier > 0 {
		entries = append(entries, view.Entry{Label: names.Count(earlier, "earlier line"), Note: "Export the character as YAML to read them."})
	}
	return entries
}
