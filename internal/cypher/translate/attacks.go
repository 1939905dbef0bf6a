package translate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/cypher/character"
	"github.com/referee-rpg/referee/internal/cypher/content"
	"github.com/referee-rpg/referee/internal/cypher/fight"
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/names"
)

// An attack is a row of a sheet, whose numbers already hold whatever the character's abilities add.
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

// A soloFight is a character alone and unhurt, so that the rules can say what it does.
type soloFight struct {
	*fight.Fight
	*fight.Combatant
}

func newSoloFight(c *content.Catalog, file *character.File) (soloFight, error) {
	f := &fight.Fight{Catalog: c}
	who, err := f.EnterPC(encounter.Member{Name: "trial"}, &character.File{Build: file.Build, Standing: character.Standing{Belongings: &character.Belongings{}}}, 0)
	return soloFight{f, who}, err
}

// measure returns an attack's damage and easing, leaving aside whether its weapon is freely used.
func (t soloFight) measure(a attack) (damage, ease int, free bool) {
	action := &fight.Action{Verb: fight.Attack, Actor: t.ID, Item: a.name, Stat: content.Speed}
	free = a.weight == "" || t.PC.FreelyUses(t.Item(a.name))
	if !free {
		ease = 1
	}
	if a.weight == "" {
		action.Verb = fight.Use
		action.Difficulty = 1
		action.Stat = t.Power(a.name).Attack.Stat
	}
	return t.BaseDamage(t.Combatant, action, false).Total, ease + t.Ease(t.Combatant, action, false).Total, free
}

// reconcile leaves on each attack only the part of its printed numbers that the rules do not give by themselves.
func (h *pcDraft) reconcile(attacks []attack) {
	h.inferChoices(attacks)
	t, err := newSoloFight(h.Catalog, h.file)
	if err != nil {
		h.miss("The attacks could not be checked: %v.", err)
		return
	}
	for _, a := range attacks {
		damage, ease, free := t.measure(a)
		extra := a.damage - damage
		if a.damage == 0 {
			extra = 0
		} else if h.modern && extra < 0 && a.damage == fight.WeaponDamage(a.weight) {
			extra = 0
			h.judge("%s is printed with only its weight's damage, so abilities raise that to %d.", quote(a.name), damage)
		}
		if !free && !h.modern && a.rating != inability {
			h.freeWeapon(a.name)
			h.judge("%s is printed with no inability, so it is freely used.", quote(a.name))
		}
		h.adjust(a, extra, a.ownEase(ease, free))
	}
}

// ownEase returns the printed steps that are not explained by those that the rules give.
func (a attack) ownEase(given int, free bool) int {
	eased := max(0, a.steps)
	if a.weight == content.Light { // which some sheets write in, and some do not
		eased = max(1, eased)
	}
	own := max(0, max(0, a.rating.Steps())+eased-max(0, given)) + min(0, a.steps)
	if a.rating == inability && free {
		own--
	}
	return own
}

func (h *pcDraft) adjust(a attack, damage, ease int) {
	if a.weight == "" {
		assault := h.ownAbility(a.name).Attack
		assault.Damage = max(min(1, assault.Damage), assault.Damage+damage)
		assault.Ease = ease
		return
	}
	own := &h.own.Items[h.described[names.Key(a.name)]]
	own.ExtraDamage, own.Ease = damage, ease
}

// inferChoices settles an ability's option where the printed damage speaks for just one.
func (h *pcDraft) inferChoices(attacks []attack) {
	explained := func(ability, option string) (count int) {
		file := *h.file
		file.Choose(ability, option)
		if t, err := newSoloFight(h.Catalog, &file); err == nil {
			for _, a := range attacks {
				if damage, _, _ := t.measure(a); damage == a.damage {
					count++
				}
			}
		}
		return count
	}
	for _, name := range h.printed.Abilities {
		ability := h.Abilities.Must(name)
		if !ability.ChosenOnce() || h.file.Choices[name] != "" || !slices.ContainsFunc(ability.Options, addsDamage) {
			continue
		}
		undecided := explained(ability.Name, "")
		better := slices.DeleteFunc(ability.OptionNames(), func(option string) bool { return explained(ability.Name, option) <= undecided })
		if len(better) == 1 {
			h.file.Choose(ability.Name, better[0])
			h.judge("%s is taken to be for %s, going by the printed damage.", ability.Name, better[0])
		}
	}
}

func addsDamage(option *content.Option) bool {
	return slices.ContainsFunc(option.Effects, func(e effect.Effect) bool { return e.Target == content.Damage })
}
