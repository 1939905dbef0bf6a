package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
	"github.com/referee-rpg/referee/internal/text"
)

// corrected logs the GM's change to one number. Of a foe's, players are not even told which.
func (f *Fight) corrected(c *Combatant, what string, before, after int) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Set, Target: c.Ref(), With: what, Was: before, Amount: after})
	f.log.ConcealIf(c.Secret())
}

// SetHP corrects Hit Points. Any at all bring back the dead.
func (f *Fight) SetHP(c *Combatant, hp int) error {
	if hp > c.MaxHP {
		return game.Refuse("Hit Points", "%s has at most %d HP; set max hp to go higher", c.Name, c.MaxHP)
	}
	f.corrected(c, "HP", c.HP, hp)
	if hp < c.HP {
		f.endCondition(c, content.Stabilized)
	}
	c.HP = hp
	if hp >= 1 {
		if c.Dead {
			f.log.Say(game.Ruling, "%s is alive again.", c.Name)
			f.setDead(c, false)
		}
		c.SavePenalty = 0
	} else if c.Dead {
		f.log.Remark("They are still dead; it takes at least 1 HP to bring them back")
	}
	return nil
}

// SetSP corrects the Stopping Power on a location. Below its full SP, the armor counts as ablated.
func (f *Fight) SetSP(c *Combatant, l character.Location, sp int) {
	f.corrected(c, string(l)+" SP", c.SP(l), sp)
	worn, skin := c.Armor.At(l), c.SkinArmor.At(l)
	if sp > skin.SP {
		worn.SP = max(worn.SP, sp)
	}
	worn.Ablated = max(0, worn.SP-sp)
	skin.Ablated = max(0, skin.SP-sp)
}

// SetBuild corrects one number of a combatant's build. LUCK and Humanity follow their STATs.
func (f *Fight) SetBuild(c *Combatant, what string, before, after int, set func(*character.Build)) {
	f.corrected(c, what, before, after)
	file := f.File(c)
	base := c.Base
	set(&file.Build)
	f.Refit(c, file)
	if change := c.Base[content.EMP] - base[content.EMP]; change != 0 {
		f.post(c, HumanityAccount, change*character.HumanityPerEMP, "EMP set by the GM")
	}
	if what == content.StatNames[content.LUCK] {
		c.Luck = after
	}
}

// SetLuck corrects what is left of the LUCK Pool.
func (f *Fight) SetLuck(c *Combatant, luck int) {
	f.corrected(c, "LUCK Pool", c.Luck, luck)
	c.Luck = luck
}

// SetAccount corrects a balance, through the ledger.
func (f *Fight) SetAccount(c *Combatant, account Account, balance int) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Balance, Target: c.Ref(), With: string(account)})
	f.log.ConcealIf(c.Secret())
	f.post(c, account, balance-*c.balance(account), "set by the GM")
}

// SetDodge changes a combatant's standing answer.
func (f *Fight) SetDodge(c *Combatant, answer character.Dodge) {
	file := f.File(c)
	file.Dodge = answer
	f.Refit(c, file)
	f.log.Say(game.Plain, "%s's standing answer is changed.", c.Name)
	f.log.RemarkSecretIf(c.Secret(), "Dodge: %s", answer)
}

// SetInjury adds a Critical Injury, with no damage.
func (f *Fight) SetInjury(c *Combatant, injury *content.Injury) error {
	if c.hasLasting(injury.Name) {
		return game.Refuse("Critical Injuries", "%s already has %s", c.Name, injury.Name)
	}
	f.log.Report(game.Ruling, game.Result{Kind: text.GiveInjury, Target: c.Ref(), With: injury.Name})
	f.addInjury(c, injury, 0)
	return nil
}

// SetCondition adds a condition: one from a pack if the name is there, or else the GM's own.
func (f *Fight) SetCondition(c *Combatant, name string, mod int) {
	if known, ok := f.Catalog.Conditions.Get(name); ok {
		name = known.Name
	}
	f.log.Report(game.Ruling, game.Result{Kind: text.Mark, Target: c.Ref(), With: name})
	if mod != 0 {
		f.log.Remark("%+d on every check", mod)
	}
	f.addCondition(c, Condition{Name: name, Mod: mod})
}

// SetBoost puts the GM's modifier on a combatant's next roll, whatever that is.
func (f *Fight) SetBoost(c *Combatant, mod Mod) {
	c.Boost = mod
	f.log.Say(game.Ruling, "%s's next roll is at %+d.", c.Name, mod.Amount)
	if mod.Reason != "" {
		f.log.Remark("%s", mod.Reason)
	}
}

const lostFacedowns = "lost Facedowns"

// Troubles lists what Clear can take off a combatant.
func (c *Combatant) Troubles() (troubles []string) {
	for _, condition := range c.Conditions {
		troubles = append(troubles, condition.Name)
	}
	for _, injury := range c.Injuries {
		troubles = append(troubles, injury.Name)
	}
	if c.Grapple.With != game.Nobody {
		troubles = append(troubles, "grapple")
	}
	if len(c.CowedBy) > 0 {
		troubles = append(troubles, lostFacedowns)
	}
	return troubles
}

// Clear takes one of its Troubles off a combatant.
func (f *Fight) Clear(c *Combatant, trouble string) {
	f.log.Report(game.Ruling, game.Result{Kind: text.Clear, Target: c.Ref(), With: trouble})
	switch {
	case c.Is(trouble):
		f.endCondition(c, trouble)
	case slices.ContainsFunc(c.Injuries, func(i Injury) bool { return i.Name == trouble }):
		f.cure(c, trouble)
	case trouble == lostFacedowns:
		c.CowedBy = nil
	default:
		f.endGrapple(c)
	}
}

// SetItem gives a combatant gear from nowhere, or takes it away with a count of 0.
func (f *Fight) SetItem(c *Combatant, name string, count int) error {
	if gear, ok := f.Catalog.Gear.Get(name); ok {
		name = gear.Name
	}
	had := c.Count(name)
	if had == 0 {
		if err := cmp.Or(game.CheckName(name, c.Possessions()), c.canCarryMore()); err != nil {
			return err
		}
	}
	if had == 0 && count > 0 {
		f.log.Say(game.Ruling, "The GM gives %s %d × %s.", c.Name, count, name)
		f.log.ConcealIf(c.Secret())
	} else {
		f.corrected(c, name, had, count)
	}
	f.addItem(c, name, count-had, "set by the GM")
	return nil
}
