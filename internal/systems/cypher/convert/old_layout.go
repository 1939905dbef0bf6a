package convert

import (
	"cmp"
	"strings"

	"github.com/referee-rpg/referee/internal/files/foundry"
)

// These types are the layout of cyphersystem's release 1. Each is brought up to the current one before it is read.

type oldPools struct {
	pools
	MightEdge, SpeedEdge, IntellectEdge foundry.Number
}

func (old oldPools) upgrade() pools {
	for p, edge := range map[*pool]foundry.Number{old.Might: old.MightEdge, old.Speed: old.SpeedEdge, old.Intellect: old.IntellectEdge} {
		if p != nil {
			p.Edge = cmp.Or(edge, p.Edge)
		}
	}
	return old.pools
}

type oldPC struct {
	Basic struct {
		sentence
		CypherLimit        foundry.Number
		Notes, Description text
	}
	Pools          oldPools
	Advancement    map[string]flag
	Recoveries     recoveries
	Damage         struct{ DamageTrack text }
	AdditionalPool struct {
		Active             flag
		AdditionalPoolName text
	}
	Settings struct {
		AdditionalRecoveries recoveryCounts
		Currency             currency
		GameMode             struct{ Current text }
	}
	Teen struct {
		Basic sentence
		Pools oldPools
	}
}

func (old *oldPC) upgrade() (pc pcData) {
	pc.Basic = old.Basic.sentence
	pc.Pools = old.Pools.upgrade()
	pc.Notes = old.Basic.Notes
	pc.Description = old.Basic.Description
	pc.Teen.Basic, pc.Teen.Pools = old.Teen.Basic, old.Teen.Pools.upgrade()
	pc.Equipment.CypherLimit = old.Basic.CypherLimit
	pc.Combat.DamageTrack.State = old.Damage.DamageTrack
	pc.Basic.Advancement = map[string]flag{}
	for step, bought := range old.Advancement {
		pc.Basic.Advancement[strings.ToLower(strings.TrimPrefix(step, "adv"))] = bought
	}
	pc.Combat.Recoveries = old.Recoveries
	if old.Recoveries["recoveryRoll"] != nil {
		pc.Combat.Recoveries["roll"] = old.Recoveries["recoveryRoll"]
	}
	general := &pc.Settings.General
	general.GameMode = old.Settings.GameMode.Current
	general.AdditionalPool.Active = old.AdditionalPool.Active
	general.AdditionalPool.Label = old.AdditionalPool.AdditionalPoolName
	pc.Settings.Combat = old.Settings.AdditionalRecoveries
	pc.Settings.Equipment.Currency = currency{}
	for i, ending := range []string{"", "2", "3", "4", "5", "6"} {
		label, quantity := currencyKeys(i)
		pc.Settings.Equipment.Currency[label] = old.Settings.Currency["name"+ending]
		pc.Settings.Equipment.Currency[quantity] = old.Settings.Currency["quantity"+ending]
	}
	return pc
}

type oldNPC struct {
	Level, Damage, Armor                                   foundry.Number
	Health                                                 *pool
	Biography, Description, Category, Disposition, OwnedBy text
	Settings                                               struct{ Initiative initiative }
}

func (old *oldNPC) upgrade() (npc npcData) {
	npc.Basic.Level = old.Level
	npc.Pools.Health = old.Health
	npc.Combat.Damage = old.Damage
	npc.Combat.Armor = old.Armor
	npc.Basic.Category = old.Category
	npc.Basic.Disposition = old.Disposition
	npc.Basic.OwnedBy = old.OwnedBy
	npc.Notes = old.Biography
	npc.Description = old.Description
	npc.Settings.General = old.Settings.Initiative
	return npc
}

// anyItem is an item's data in either layout. The old one has the fields of basic at its top, some by other names.
type anyItem struct {
	itemData
	basic
	SkillLevel, CostPoints, CostPool, AttackType, Modified text
	ArmorType, ArmorValue, SpeedCost                       text
	LastingDamageEffect, LastingDamagePool, DamageType     text
	ModifiedBy, LastingDamageAmount, PowerShiftValue       foundry.Number
	IsInitiative                                           flag
	ArmorActive                                            *flag
	RollButton                                             preset
}

func (old *anyItem) upgrade() itemData {
	data, b := old.itemData, old.basic
	if data.Basic != nil {
		return data
	}
	b.Rating = cmp.Or(old.SkillLevel, old.ArmorValue)
	b.Cost = cmp.Or(old.CostPoints, old.SpeedCost)
	b.Pool = cmp.Or(old.CostPool, old.LastingDamagePool)
	b.Type = cmp.Or(old.AttackType, old.ArmorType, old.DamageType)
	b.Modifier = old.Modified
	b.Steps = old.ModifiedBy
	b.Damage = cmp.Or(b.Damage, old.LastingDamageAmount)
	b.Effect = old.LastingDamageEffect
	b.Shifts = old.PowerShiftValue
	data.Basic = &b
	data.Active = cmp.Or(old.ArmorActive, data.Active)
	data.Settings.General.Initiative = old.IsInitiative
	data.Settings.Roll = old.RollButton
	return data
}
