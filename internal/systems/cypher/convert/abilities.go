package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

var (
	bracketed = regexp.MustCompile(`^(.+?) ?\((.+)\)$`)
	// An ability's text closes by saying what it takes.
	takes = regexp.MustCompile(`(?:^|[.)] |\n)(Enabler|Action)\b[^.\n]*\.?\s*(?:\n|$)`)
)

const countsOnce = "%s is listed more than once, and counts once."

// price reads an ability's cost. One that is not in points is left to the table.
func (h *pcDraft) price(it item) (cost int, pool content.Stat) {
	written := oneLine(string(it.Basic.Cost))
	pool = choice(content.Stats[:], it.Basic.Pool)
	if written == "" || written == "-" {
		return 0, pool
	}
	if names.Same(string(it.Basic.Pool), "XP") {
		h.miss("%s costs %s XP, which the GM must take by hand.", quote(it.Name), written)
		return 0, ""
	}
	cost, _ = h.number("The cost of "+quote(it.Name), leading(written), 0, character.MaxPoints)
	return cost, pool
}

func (h *pcDraft) abilities(items []item) {
	var matched, own []string
	for _, it := range ofKind(items, abilityKind) {
		cost, pool := h.price(it)
		known, option := h.abilityCalled(it.Name)
		// The Character Builder has no way to write a choice of Pools, so there a missing cost says nothing.
		switch {
		case known != nil && (cost == 0 && (h.modern || known.Cost == 0) || cost == known.Cost && (pool == "" || slices.Contains(known.Pools, pool))):
			if h.addPackAbility(known, option) {
				matched = append(matched, known.Name)
			}
		case h.ownAbility(it.Name) != nil:
			h.judge(countsOnce, quote(it.Name))
		default:
			if known != nil {
				h.judge("%s costs what the sheet says, which is not what the pack's does.", quote(it.Name))
			}
			prose := plain(it.Description)
			own = append(own, h.addOwnAbility(character.OwnPower{Name: it.Name, Use: useOf(prose, cost), Cost: cost, Pool: pool, Text: prose}))
		}
	}
	for _, it := range ofKind(items, shiftKind) {
		count, _ := h.number("The number of shifts in "+quote(it.Name), foundry.Of(it.Basic.Shifts.Or(1)), 0, character.MaxBonus)
		if shift := h.Shift(it.Name); shift != nil {
			for range count {
				h.addPackAbility(shift, "")
			}
			matched = append(matched, shift.Name)
		} else {
			own = append(own, h.addOwnAbility(character.OwnPower{Name: titleWith(it.Name, "Shift"), Text: it.details()}))
		}
	}
	if !h.modern {
		h.judgeAll("These abilities now follow the 2026 rules of the same name: %s.", matched)
	}
	h.judgeAll("These abilities keep their own text as a reminder, and pay their cost: %s.", own)
}

// abilityCalled finds an ability in the packs, with the option that may follow it in brackets.
func (h *pcDraft) abilityCalled(name string) (*content.Power, string) {
	if ability, known := h.Abilities.Get(name); known {
		return ability, ""
	}
	if found := bracketed.FindStringSubmatch(name); found != nil {
		if ability, known := h.Abilities.Get(found[1]); known && ability.ChosenOnce() && choice(ability.OptionNames(), found[2]) != "" {
			return ability, choice(ability.OptionNames(), found[2])
		}
	}
	return nil, ""
}

// addPackAbility gives the character an ability from the packs, and reports whether it is new.
func (h *pcDraft) addPackAbility(ability *content.Power, option string) bool {
	had := slices.Contains(h.printed.Abilities, ability.Name)
	switch {
	case had && !ability.Repeatable:
		h.judge(countsOnce, quote(ability.Name))
		return false
	case len(h.printed.Abilities) == character.MaxList:
		h.overflow(ability.Name)
		return false
	case option != "":
		h.file.Choose(ability.Name, option)
	}
	h.powers[names.Key(ability.Name)]++
	h.printed.Abilities = append(h.printed.Abilities, ability.Name)
	return !had
}

// addOwnAbility gives the character an ability of its own, and returns the name that it gets.
func (h *pcDraft) addOwnAbility(ability character.OwnPower) string {
	if len(h.own.Abilities) == character.MaxList {
		h.overflow(labelled(ability.Name, ability.Text))
		return ability.Name
	}
	ability.Name = h.powers.unique(ability.Name)
	h.own.Abilities = append(h.own.Abilities, ability)
	return ability.Name
}

func (h *pcDraft) ownAbility(name string) *character.OwnPower {
	if h.powers[names.Key(name)] == 0 {
		return nil
	}
	if i := slices.IndexFunc(h.own.Abilities, func(p character.OwnPower) bool { return names.Same(p.Name, name) }); i >= 0 {
		return &h.own.Abilities[i]
	}
	return nil
}

func useOf(prose string, cost int) content.Use {
	var said content.Use
	if found := takes.FindAllStringSubmatch(prose, -1); found != nil {
		said = content.Use(strings.ToLower(found[len(found)-1][1]))
	}
	if cost == 0 && said != content.Action {
		return ""
	}
	return cmp.Or(said, content.Action)
}
