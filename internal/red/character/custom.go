package character

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
	"github.com/referee-rpg/referee/internal/red/content"
)

// MaxDice is the most d6 that a custom weapon does.
const MaxDice = 20

// Custom is how one weapon differs from its type. It is replaced, never changed in place.
type Custom struct {
	// Skill is rolled by an owner who has it. Anyone else rolls the type's.
	Skill  string `json:"skill,omitempty"`
	Attack int    `json:"attack,omitempty"`
	Dice   int    `json:"dice,omitempty"`
	// Damage is added to the dice of a single shot or blow.
	Damage int `json:"damage,omitempty"`
	ROF    int `json:"rof,omitempty"`
	// Capacity is the rounds in a full magazine, or a shield's HP.
	Capacity  int    `json:"capacity,omitempty"`
	Caliber   string `json:"caliber,omitempty"`
	Range     string `json:"range,omitempty"`
	Cap       int    `json:"autofire_cap,omitempty"`
	HandsFree bool   `json:"hands_free,omitempty"`
	Text      string `json:"text,omitempty"`
}

func (u *Custom) resolve(c *content.Catalog, at pack.Path, problems *pack.Problems) {
	const mostRate = 10
	if _, full, ok := c.Skill(u.Skill); ok {
		u.Skill = full
	}
	c.Ranges.Refer(&u.Range, at.Key("range"), problems)
	if like := Chambered(c, u.Caliber); like != nil {
		u.Caliber = like.Caliber
	} else if u.Caliber != "" {
		problems.Add(pack.Broken, at.Key("caliber"), "%s", names.Unknown("caliber", u.Caliber, calibers(c)))
	}
	problems.Within(at.Key("attack"), "attack", u.Attack, -MaxMod, MaxMod)
	problems.Within(at.Key("damage"), "damage", u.Damage, -MaxMod, MaxMod)
	problems.Within(at.Key("dice"), "dice", u.Dice, 0, MaxDice)
	problems.Within(at.Key("rof"), "rof", u.ROF, 0, mostRate)
	problems.Within(at.Key("autofire_cap"), "the autofire cap", u.Cap, 0, mostRate)
	problems.Within(at.Key("capacity"), "capacity", u.Capacity, 0, MaxCount)
}

func calibers(c *content.Catalog) []string {
	return names.Of(c.Calibers(), func(w *content.Weapon) string { return w.Caliber })
}

// Chambered returns a kind of weapon that takes a caliber, or nil.
func Chambered(c *content.Catalog, caliber string) *content.Weapon {
	if caliber == "" {
		return nil
	}
	if i := names.Index(calibers(c), caliber); i >= 0 {
		return c.Calibers()[i]
	}
	return nil
}

// alter gives a profile a kind of its own.
func (u *Custom) alter(c *content.Catalog, p *Profile, name string) {
	kind := *p.Weapon
	p.Weapon, p.OwnSkill, p.Damage = &kind, u.Skill, u.Damage
	kind.Dice, kind.ROF, kind.Cap = cmp.Or(u.Dice, kind.Dice), cmp.Or(u.ROF, kind.ROF), cmp.Or(u.Cap, kind.Cap)
	kind.Unarmed = kind.Unarmed && u.Dice == 0
	if p.Capacity = cmp.Or(u.Capacity, p.Capacity); kind.Shield > 0 {
		kind.Shield = p.Capacity
	}
	if like := Chambered(c, u.Caliber); like != nil {
		kind.Caliber, kind.Form = like.Caliber, like.Form
	}
	if u.Range != "" && kind.Ranges != nil {
		kind.Range, kind.Ranges = u.Range, c.Ranges.Must(u.Range)
	}
	if u.HandsFree && kind.Shield == 0 {
		kind.Hands = 0
	}
	if u.Attack != 0 {
		bonus := Adding(Attacks, u.Attack)
		bonus.Source = name
		p.Effects = append(p.Effects, bonus)
	}
}

// Skill is Catalog.Skill for a character who may have skills of its own.
func (b *Build) Skill(c *content.Catalog, name string) (skill *content.Skill, full string, ok bool) {
	if _, own := b.OwnSkills[name]; !own {
		if skill, full, ok = c.Skill(name); ok {
			name = full
		} else if own := slices.Sorted(maps.Keys(b.OwnSkills)); names.Has(own, name) {
			name = own[names.Index(own, name)]
		}
	}
	stat, own := b.OwnSkills[name]
	if !own {
		return skill, full, ok
	}
	changed := content.Skill{Named: pack.Named{Name: name}}
	if base, _ := content.Split(name); c.Skills.Must(base) != nil { // it only goes by another STAT
		changed = *c.Skills.Must(base)
	}
	changed.StatName = stat
	changed.Stat, changed.HasStat = stat.Stat()
	return &changed, name, true
}

func (b *Build) resolveOwnSkills(c *content.Catalog, problems *pack.Problems) {
	stats := map[string]content.StatName{}
	for _, name := range slices.Sorted(maps.Keys(b.OwnSkills)) {
		if _, full, ok := c.Skill(name); ok {
			stats[full] = b.OwnSkills[name]
		} else {
			stats[name] = b.OwnSkills[name]
		}
		if names.Key(name) == "" || b.OwnSkills[name] == "" {
			problems.Add(pack.Broken, pack.At("own_skills", name), "a skill needs a name and a STAT, as in \"Lockdown: tech\"")
		}
	}
	b.OwnSkills = stats
}

// Burdened lists the STATs that heavy armor lowers.
var Burdened = []content.Stat{content.REF, content.DEX, content.MOVE}

// Burden returns what a piece adds to REF, DEX and MOVE, which is 0 or less.
func (p *Piece) Burden(c *content.Catalog) int {
	if p.Penalty != nil {
		return *p.Penalty
	}
	if armor := c.Armor.Must(p.Name); armor != nil {
		return armor.Penalty
	}
	return 0
}

// Weigh appends the effects of wearing a piece.
func (p *Piece) Weigh(c *content.Catalog, effects effect.List) effect.List {
	if armor := c.Armor.Must(p.Name); armor != nil && p.Penalty == nil {
		return append(effects, armor.Effects...)
	}
	if penalty := p.Burden(c); penalty != 0 {
		for _, stat := range Burdened {
			effects = append(effects, effect.Effect{Target: stat, Op: effect.Add, Amount: penalty, Group: "armor", Source: cmp.Or(p.Name, "armor")})
		}
	}
	return effects
}

// judgeCustom reports numbers that a new character has chosen for itself.
func (f *File) judgeCustom(problems *pack.Problems) {
	custom := func(w Weapon) bool { return w.Custom != nil }
	for _, key := range []struct {
		name string
		used bool
	}{
		{"own_skills", len(f.OwnSkills) > 0}, {"traits", len(f.Traits) > 0}, {"built_in", len(f.BuiltIn) > 0},
		{"death_save", f.DeathSave > 0}, {"seriously_wounded", f.Threshold > 0}, {"max_humanity_mod", f.MaxHumanityMod != 0},
		{"weapons", slices.ContainsFunc(f.Weapons, custom)},
		{"granted", slices.ContainsFunc(f.Granted, func(w Weapon) bool { return custom(w) || w.Quality != "" || len(w.Attachments) > 0 })},
		{"armor", f.Armor.Head.Penalty != nil || f.Armor.Body.Penalty != nil},
		{"luck_pool", f.Luck != nil && *f.Luck > f.Stats[content.NameOf(content.LUCK)]},
		{"conditions", slices.ContainsFunc(f.Conditions, func(d Condition) bool { return d.Mod > 0 })},
	} {
		if key.used {
			problems.Add(pack.Illegal, pack.At(key.name), "what is under %q is not open to a new character; for an older one write \"veteran: true\"", key.name)
		}
	}
}
