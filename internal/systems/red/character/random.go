package character

import (
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// Blank returns where the builder starts: even STATs and the basic skills.
func Blank(c *content.Catalog) *File {
	f := &File{System: content.System, Build: Build{
		Stats: map[content.StatName]int{}, Skills: map[string]int{}, Specialties: map[string]int{}, Dodge: Ask,
	}}
	for stat := range content.StatCount {
		f.Stats[content.NameOf(stat)] = StatPoints / int(content.StatCount)
	}
	for _, skill := range c.Skills.All {
		if skill.Basic {
			f.Skills[skill.Kinds()[0]] = LeastBasic
		}
	}
	return f
}

// Random makes a complete and legal character that suits a random role.
func Random(c *content.Catalog, g *dice.Generator) *File {
	f, role := Blank(c), dice.Pick(g, c.Roles.All)
	f.Name = dice.Pick(g, c.Handles)
	f.Role = role.Name
	f.Rank = StartingRank
	f.NativeLanguage = "English"
	f.rollStats(g, role)
	f.rollSkills(c, g, role)
	for f.PointsSpent(role) < role.Points*f.Rank {
		s := dice.Pick(g, role.Specialties)
		if f.Specialties[s.Name]+s.Cost <= f.MostPoints(role, s) && f.PointsSpent(role)+s.Cost <= role.Points*f.Rank {
			f.Specialties[s.Name] += s.Cost
		}
	}
	for _, gear := range c.Gear.All {
		if gear.Drug && len(f.Drugs) < f.DrugsTaught(c) {
			f.Drugs = append(f.Drugs, gear.Name)
		}
	}
	f.shop(c, role)
	return f
}

// favoured is how many times likelier a role's own STATs and skills are to be raised.
const favoured = 8

func (f *File) rollStats(g *dice.Generator, role *content.Role) {
	const floor = 4
	weighted := slices.Repeat(role.Suits.Stats, favoured)
	for stat := range content.StatCount {
		f.Stats[content.NameOf(stat)] = floor
		weighted = append(weighted, content.NameOf(stat))
	}
	for f.StatsSpent() < StatPoints {
		if stat := dice.Pick(g, weighted); f.Stats[stat] < MostStat {
			f.Stats[stat]++
		}
	}
}

func (f *File) rollSkills(c *content.Catalog, g *dice.Generator, role *content.Role) {
	weighted := slices.Repeat(role.Suits.Skills, 2*favoured)
	for _, skill := range c.Skills.All {
		if skill.Basic {
			weighted = append(weighted, skill.Name)
		}
	}
	for left := SkillPoints - f.SkillsSpent(c); left > 0; {
		if skill := c.Skills.Must(dice.Pick(g, weighted)); f.Skills[skill.Kinds()[0]] < MostSkill && skill.Cost() <= left {
			f.Skills[skill.Kinds()[0]]++
			left -= skill.Cost()
		}
	}
}

// shop buys the best armor that does not slow its wearer, and then what the role favours while money lasts.
func (f *File) shop(c *content.Catalog, role *content.Role) {
	for _, armor := range c.Armor.All {
		if armor.Penalty == 0 && armor.SP > f.Armor.Body.SP {
			piece := Piece{Name: armor.Name, SP: armor.SP}
			f.Armor = Worn{piece, piece}
		}
	}
	const spareMagazines = 3
	for _, kind := range role.Suits.Weapons {
		weapon := Plain(c, kind)
		f.Weapons = append(f.Weapons, weapon)
		if profile := weapon.Compile(c); profile.Caliber != "" {
			f.Ammo = append(f.Ammo, Stock{For: profile.Caliber, Type: weapon.Ammo, Count: spareMagazines * profile.Capacity})
		}
	}
	for _, name := range role.Suits.Gear {
		f.AddItem(name, 1)
	}
	for _, name := range role.Suits.Cyberware {
		f.Cyberware = append(f.Cyberware, name)
		if len(f.Judge(c).Texts(pack.Illegal)) > 0 {
			f.Cyberware = f.Cyberware[:len(f.Cyberware)-1]
		}
	}
}
