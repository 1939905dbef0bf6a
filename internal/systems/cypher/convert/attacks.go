package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// An attack is one row of a sheet. Its numbers already include whatever the character's abilities add.
type attack struct {
	// name is that of the weapon, or of the ability if there is no weight.
	name          string
	weight        content.Weight
	damage, steps int
	rating        character.Rating
}

var (
	ignoresArmor = regexp.MustCompile(`(?i)ignor(es|ing) armou?r`)
	familyWords  = map[string]content.Family{"sword": "swords", "axe": "axes", "knife": "knives", "dagger": "knives"}
	familyWord   = regexp.MustCompile(`(sword|axe|knife|dagger)s?\b`)
)

func (h *pcDraft) attacks(items []item) (attacks []attack) {
	for _, it := range ofKind(items, attackKind) {
		if len(attacks) == character.MaxList {
			h.overflow(it.summary())
			continue
		}
		a := attack{weight: first(mentioned(weights, it.Basic.Type)), rating: h.rating(it.Name, it.Basic.SkillRating, practiced)}
		a.damage, _ = h.number("The damage of "+quote(it.Name), it.Basic.Damage, 0, character.MaxPoints/2)
		a.steps, _ = h.number("The easing of "+quote(it.Name), it.Basic.Steps, 0, character.MaxBonus/2)
		if names.Same(string(it.Basic.Modifier), "hindered") {
			a.steps = -a.steps
		}
		known := h.itemCalled(it.Name)
		if a.weight == "" && it.Basic.Type == "" && known != nil {
			a.weight = known.Weapon
		}
		if a.weight == "" || it.Settings.Roll.Cost.Value > 0 {
			a.name = h.specialAttack(it, a.damage)
			a.weight = ""
		} else {
			a.name = h.weapon(it, a.weight, known)
		}
		if a.name != "" {
			attacks = append(attacks, a)
		}
	}
	return attacks
}

// reach reads an attack's range, which is empty for melee.
func (h *pcDraft) reach(it item) content.Range {
	written := oneLine(string(it.Basic.Range))
	reach := first(mentioned([]content.Range{content.VeryLong, content.Long, content.Short}, written))
	if reach == "" && names.Key(written) != "" && len(mentioned([]string{"immediate", "melee", "touch", "close"}, written)) == 0 {
		h.miss("The range of %s is %s, which is no range band, so it is long.", quote(it.Name), quote(written))
		return content.Long
	}
	return reach
}

func (h *pcDraft) weapon(it item, weight content.Weight, known *content.Item) string {
	own := character.OwnItem{Name: it.Name, Weapon: weight, Range: h.reach(it), Text: it.text(known)}
	if known != nil {
		own.Name = known.Name
	} else {
		own.Family = familyWords[strings.TrimSuffix(familyWord.FindString(strings.ToLower(it.Name)), "s")]
	}
	own.Name = h.wielded.unique(own.Name)
	if !h.describe(own) {
		return ""
	}
	if own.Name != content.BareHands {
		h.carry(own.Name, 1)
	}
	return own.Name
}

// specialAttack makes an ability of an attack that is not just a weapon's, unless the packs' ability makes it already.
func (h *pcDraft) specialAttack(it item, damage int) string {
	if known, _ := h.abilityCalled(it.Name); known != nil && known.Attack != nil && slices.Contains(h.printed.Abilities, known.Name) &&
		(h.modern || damage == known.Attack.Damage) {
		return ""
	}
	roll := it.Settings.Roll
	prose := it.text(nil)
	cost, _ := h.number("The cost of "+quote(it.Name), roll.Cost, 0, character.MaxPoints)
	stat := choice(content.Stats[:], roll.Pool)
	ability := h.ownAbility(it.Name)
	if ability == nil || ability.Attack != nil {
		// "Onslaught, physical" is a use of Onslaught, and costs as much.
		stem, _, _ := strings.Cut(strings.Replace(it.Name, "(", ",", 1), ",")
		made := character.OwnPower{Name: it.Name, Cost: cost, Pool: stat, Text: prose}
		if parent := h.ownAbility(stem); cost == 0 && parent != nil {
			made.Cost, made.Pool = parent.Cost, parent.Pool
		} else if parent, known := h.Abilities.Get(stem); cost == 0 && known && slices.Contains(h.printed.Abilities, parent.Name) {
			made.Cost, made.Pool = parent.Cost, first(parent.Pools)
		}
		ability = h.ownAbility(h.addOwnAbility(made))
		if ability == nil || ability.Attack != nil {
			return ""
		}
		h.judge("The attack %s becomes an ability, at a cost of %d.", quote(it.Name), made.Cost)
	}
	ability.Text = merged(ability.Text, prose)
	ability.Use = content.Action
	ability.Attack = &character.OwnAttack{
		Stat: cmp.Or(stat, ability.Pool, content.Speed), Damage: damage, Range: h.reach(it), IgnoresArmor: ignoresArmor.MatchString(string(it.Basic.Notes)),
	}
	return ability.Name
}
