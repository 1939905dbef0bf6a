package convert

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/effect"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/encounter"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/systems/cypher/fight"
)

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

// reconcile stores on each attack the difference between its printed numbers and those that the rules give, so that
// nothing counts twice.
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
