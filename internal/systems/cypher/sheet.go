package cypher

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
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
	"github.com/referee-rpg/referee/internal/text"
	"github.com/referee-rpg/referee/internal/view"
)

// The ids of entries that the printout looks for.
const (
	needEntry     = "need"
	inflictsEntry = "inflicts"
	resourceEntry = "resource_points"
	craftEntry    = "craft_points"
	towardEntry   = "toward_tier"
)

// The sections of a sheet, and of its printout.
var (
	inEffectSection    = view.Heading{ID: "in_effect", Title: "In effect"}
	npcSection         = view.Heading{ID: "npc", Title: "NPC"}
	characterSection   = view.Heading{ID: "character", Title: "Character"}
	attacksSection     = view.Heading{ID: "attacks", Title: "Attacks"}
	skillsSection      = view.Heading{ID: "skills", Title: "Skills"}
	abilitiesSection   = view.Heading{ID: "abilities", Title: "Abilities"}
	traitsSection      = view.Heading{ID: "traits", Title: "Traits"}
	cyphersSection     = view.Heading{ID: "cyphers", Title: "Cyphers"}
	recoveriesSection  = view.Heading{ID: "recoveries", Title: "Recoveries"}
	equipmentSection   = view.Heading{ID: "equipment", Title: "Equipment"}
	advancementSection = view.Heading{ID: "advancement", Title: "Advancement"}
	distancesSection   = view.Heading{ID: "distances", Title: "Distances"}
	difficultySection  = view.Heading{ID: "difficulty", Title: "Difficulty and Effort"}
)

// Sheet implements contract.Game.
func (g *Game) Sheet(v game.Viewer, who game.ID) view.Sheet {
	c := g.Who(who)
	sheet := view.Sheet{Card: g.card(v, c, true)}
	sheet.Add(inEffectSection, g.activeEntries(c, c.Secret() && !v.GM))
	if v.Controls(who) {
		sheet.Warnings = g.warnings(c)
		sheet.Editable = c.PC != nil && c.CheckEditor(v) == nil
		sheet.Options = g.Offers(sceneAdapter{g}, v, who).Buttons()
		sheet.Outlook = g.outlook(v, c)
		if c.PC != nil {
			g.describePC(&sheet, c)
			g.describeHoldings(&sheet, c)
			own := state.Redraw(v.Watch, ownInputs{g.Catalog, c}, func() []view.Section { return g.ownSections(c) })
			trees := state.Redraw(v.Watch, treeInputs{g.Catalog, c.PC}, func() []view.Section { return g.treeSections(c.PC) })
			sheet.Sections = slices.Concat(sheet.Sections, own, trees)
		} else {
			g.describeNPC(&sheet, c)
			describeCreature(&sheet, v, c)
			g.describeHoldings(&sheet, c)
		}
		sheet.Note(v.NotesOn(who, notesOf(c)))
	}
	sheet.Add(distancesSection, g.Distances(&c.Token))
	return sheet
}

func notesOf(c *fight.Combatant) string {
	if c.PC != nil {
		return c.PC.Notes
	}
	return c.NPC.Notes
}

// warnings lists the faults of a build, and then reminds of whatever is still to choose.
func (g *Game) warnings(c *fight.Combatant) []string {
	unchosen := g.Unchosen(c)
	if len(unchosen) == 0 {
		return g.Faults(c)
	}
	reminder := "this build is unfinished: " + unchosen[0]
	if more := len(unchosen) - 1; more > 0 {
		reminder += " (and " + names.Count(more, "more choice") + ")"
	}
	return append(g.Faults(c), reminder)
}

func (g *Game) describeNPC(sheet *view.Sheet, c *fight.Combatant) {
	wound := view.Entry{ID: inflictsEntry, Label: "Its attack inflicts", Value: names.A(string(c.NPC.Inflicts())) + " wound", Option: verb.Key(fight.NPCAttack)}
	if c.NPC.Wound == "" {
		wound.Note = "Referee's own default for this level. The GM can change it."
	}
	entries := []view.Entry{{ID: needEntry, Label: "Rolls against it need", Value: strconv.Itoa(character.Target(c.Level())), Why: fmt.Sprintf("3 × level %d", c.Level())}}
	if !c.NPC.Object {
		entries = append(entries, wound)
	}
	for _, what := range slices.Sorted(maps.Keys(c.NPC.Except)) {
		entries = append(entries, view.Entry{Label: names.Capital(what), Value: fmt.Sprintf("level %d", c.Level(what))})
	}
	if c.Bond.Leader != game.Nobody {
		entries = append(entries, view.Entry{Label: "Follows", Value: g.NameOf(c.Bond.Leader), Note: c.Bond.Power})
	}
	sheet.Add(npcSection, entries)
	sheet.Add(equipmentSection, g.equipmentEntries(c))
	var cyphers []view.Entry
	for _, name := range c.Cyphers {
		cyphers = append(cyphers, view.Described(name, "", c.Cypher(name).Text, c.Cypher(name).Reminder))
	}
	sheet.Add(cyphersSection, cyphers)
}

func (g *Game) describePC(sheet *view.Sheet, c *fight.Combatant) {
	limit, recovery := c.Measure(content.CypherLimit, true), c.RecoveryBonus(true)
	sheet.Sections = append(sheet.Sections, view.Section{Heading: characterSection, Figures: true, Entries: []view.Entry{
		{Label: "Tier", Value: strconv.Itoa(c.PC.Tier)},
		{Label: "Effort", Value: strconv.Itoa(c.PC.Effort)},
		{ID: text.XP, Label: "XP", Value: strconv.Itoa(c.XP)},
		{Label: "Cyphers", Value: fmt.Sprintf("%d/%d", len(c.Cyphers), limit.Total), Why: limit.String()},
		{Label: "Recovery", Value: fmt.Sprintf("d6+%d", recovery.Total), Why: "d6 + " + recovery.String()},
	}})
	sheet.Add(attacksSection, g.attackEntries(c))
	skills := c.TrainedSkills()
	trained := make([]view.Entry, 0, len(skills)+len(c.PC.Specialties))
	for _, skill := range skills {
		trained = append(trained, view.Entry{
			Label: skill, Value: character.Rank(c.Training(skill)), Why: names.And(c.PC.Trainers[skill]), Option: verb.Key(fight.Task), Preset: line.Quote(skill),
		})
	}
	for _, skill := range slices.Sorted(maps.Keys(c.PC.Training)) {
		if c.PC.Printed != nil && c.Training(skill) == 0 {
			trained = append(trained, view.Entry{Label: skill, Value: character.Rank(0), Option: verb.Key(fight.Task), Preset: line.Quote(skill)})
		}
	}
	sheet.Add(skillsSection, append(trained, specialtyEntries(c)...))
	powers := g.Powers(c)
	borrowed := g.Borrowed(c)
	sheet.Add(abilitiesSection, g.powerEntries(c, withParts(powers[:len(c.PC.Abilities)], borrowed), sheet.Options))
	sheet.Add(traitsSection, g.traitEntries(c))
	sheet.Add(cyphersSection, g.powerEntries(c, powers[len(c.PC.Abilities):][:len(c.Cyphers)], sheet.Options))
}

// ownInputs is all that ownSections may read. The combatant is exported so that state.Same looks inside it.
type ownInputs struct {
	catalog   *content.Catalog
	Combatant *fight.Combatant
}

// ownSections are those of a player character that do not depend on the viewer, the turn or anyone else.
func (g *Game) ownSections(c *fight.Combatant) []view.Section {
	var sheet view.Sheet
	var recoveries []view.Entry
	for _, recovery := range content.Recoveries {
		entry := view.Entry{Label: names.Capital(fight.RecoveryName(recovery)), Value: "used"}
		if c.RecoveriesLeft(recovery) > 0 {
			entry.Value = "ready"
			entry.Option = verb.Key(fight.Recover)
			entry.Preset = string(recovery)
		}
		recoveries = append(recoveries, entry)
	}
	sheet.Add(recoveriesSection, recoveries)
	sheet.Add(equipmentSection, append(g.equipmentEntries(c), view.Entry{Label: "Freely uses", Note: c.PC.FreeUse()}))
	sheet.Add(advancementSection, advancementEntries(c))
	return sheet.Sections
}

func specialtyEntries(c *fight.Combatant) (entries []view.Entry) {
	for specialty, steps := range c.PC.Specialties {
		entries = append(entries, view.Entry{Label: specialty.String(), Value: character.Rank(c.Training(specialty.Skill) + steps)})
	}
	slices.SortFunc(entries, func(a, b view.Entry) int { return strings.Compare(a.Label, b.Label) })
	return entries
}

// traitEntries are what a species and a type give besides abilities.
func (g *Game) traitEntries(c *fight.Combatant) (entries []view.Entry) {
	if species := g.Catalog.Species.Must(c.PC.Species); species != nil {
		entries = append(entries, view.Described(species.Name, "species", species.Text, species.Reminder))
	}
	if kind := g.Catalog.Types.Must(c.PC.Type); kind != nil && kind.Reminder != "" {
		entries = append(entries, view.Described(kind.Name, "type", "", kind.Reminder))
	}
	return entries
}

func (g *Game) activeEntries(c *fight.Combatant, veiled bool) (entries []view.Entry) {
	for _, active := range c.Active {
		entry := view.Entry{Label: active.Name, Value: strings.TrimSpace(active.Option + " " + names.And(slices.Concat(active.Trains, active.Aids)))}
		if active.Steps != 0 && !veiled {
			entry.Value = text.Steps(active.Steps)
		} else if active.Own != nil && !veiled {
			entry.Value = active.Own.String()
		}
		if active.Until != content.Ended {
			entry.Note = names.Capital(fight.Ending(active.Until)) + "."
		}
		if lasting := g.Lasting(&active); lasting != nil {
			entry.Reminder = lasting.Reminder
		}
		entries = append(entries, entry)
	}
	if c.Boost.Steps != 0 && !veiled {
		entries = append(entries, view.Entry{Label: cmp.Or(c.Boost.Reason, "The GM's modifier"), Value: text.Steps(c.Boost.Steps), Note: "On the next roll"})
	}
	return entries
}

func (g *Game) attackEntries(c *fight.Combatant) (entries []view.Entry) {
	for _, name := range c.Weapons() {
		weapon, attack := c.Item(name), &fight.Action{Verb: fight.Attack, Actor: c.ID, Item: name, Stat: content.Speed}
		damage, ease := g.BaseDamage(c, attack, true), g.Ease(c, attack, true)
		entry := view.Entry{Label: name, Value: fmt.Sprintf("%d damage", damage.Total), Why: damage.String(), Option: verb.Key(fight.Attack, name)}
		notes := []string{names.Capital(weapon.Weapon)}
		if weapon.Range != "" {
			notes = append(notes, string(weapon.Range)+" range")
		}
		if ease.Total != 0 {
			notes, entry.Why = append(notes, text.Steps(ease.Total)), entry.Why+"; "+text.Ease(ease.Terms())
		}
		for _, ability := range c.PC.Abilities {
			if len(ability.PerPoint) > 0 && name == content.BareHands && c.PC.Bonuses[ability.Name] == 0 {
				entry.Reminder = strings.TrimSpace(entry.Reminder + " The GM may fill in a bonus for " + ability.Name + ".")
			}
		}
		entry.Note = strings.Join(notes, ", ")
		entries = append(entries, entry)
	}
	return entries
}

// withParts puts each borrowed power after the ability that it is part of, or else last.
func withParts(abilities, borrowed []*content.Power) (all []*content.Power) {
	for _, ability := range abilities {
		all = append(all, ability)
		for _, part := range borrowed {
			if part.PartOf == ability.Name {
				all = append(all, part)
			}
		}
	}
	for _, power := range borrowed {
		if !slices.Contains(all, power) {
			all = append(all, power)
		}
	}
	return all
}

func (g *Game) powerEntries(c *fight.Combatant, powers []*content.Power, options []view.Option) []view.Entry {
	entries := make([]view.Entry, 0, len(powers))
	for _, power := range powers {
		chosen := names.And(names.Of(c.PC.OptionsOf(power), func(o *content.Option) string { return o.Name }))
		cost, why := g.CostNow(c, power)
		entry := view.Described(power.Name, cmp.Or(chosen, cost, power.Priced(0)), power.Text, power.Reminder)
		entry.Why = why
		if copies := c.PC.Copies(power.Name); copies > 1 {
			entry.Value = strings.TrimSpace(fmt.Sprintf("%s ×%d", entry.Value, copies))
		}
		if i := slices.IndexFunc(options, func(o view.Option) bool { return o.Tab == fight.PowersTab.ID && o.Label == power.Name }); i >= 0 {
			entry.Option = options[i].Key
		} else if len(power.Holds) > 0 {
			entry.Option = verb.Key(fight.Prepare, power.Name)
		}
		if until := c.SpentUntil(power); until != "" {
			entry.Value = "spent " + fight.Ending(until)
		}
		entries = append(entries, entry)
	}
	return entries
}

func count(items []fight.Item, item fight.Item) (n int) {
	for _, other := range items {
		if other == item {
			n++
		}
	}
	return n
}

func (g *Game) equipmentEntries(c *fight.Combatant) []view.Entry {
	entries := make([]view.Entry, 0, len(c.Items)+len(content.Prices))
	for i, item := range c.Items {
		if slices.Index(c.Items, item) < i || c.Artifact(item.Name) != nil { // artifacts have their own section
			continue
		}
		entry := view.Entry{Label: item.Name}
		if known := c.Item(item.Name); known != nil {
			text := known.Text
			if known.Armor != "" {
				text = names.Capital(known.Armor) + " armor."
			}
			entry = view.Described(item.Name, "", text, known.Reminder)
		}
		switch {
		case item.Name == c.Worn:
			entry.Value = "worn"
		case item.Until != content.Ended:
			entry.Value = fight.Ending(item.Until)
		case item.Used > 0:
			entry.Value = names.Count(len(c.Item(item.Name).Kit)-item.Used, "use") + " left"
		case item.Wounds != [3]int{}:
			entry.Value = fmt.Sprintf("%d/%d minor, %d/%d moderate", item.Wounds[0], c.ShieldBoxes()[0], item.Wounds[1], c.ShieldBoxes()[1])
		}
		if copies := count(c.Items, item); copies > 1 {
			entry.Value = strings.TrimSpace(fmt.Sprintf("×%d %s", copies, entry.Value))
		}
		entries = append(entries, entry)
	}
	for i, price := range content.Prices {
		if c.Funds[i] > 0 {
			entries = append(entries, view.Entry{ID: text.Money, Label: "Money", Value: "for " + names.Count(c.Funds[i], string(price)+" item")})
		}
	}
	return entries
}
