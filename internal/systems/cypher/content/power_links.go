package content

import "github.com/referee-rpg/referee/internal/files/pack"

// Links are how a power depends on others.
type Links struct {
	// PartOf makes it a further use of another power. Whoever has that ability, or has that power in effect, has this one too.
	PartOf string `json:"part_of"`
	// Has is an ability that its user needs, and During a power that must be in effect on them.
	Has    string `json:"has"`
	During string `json:"during"`
	// Joins is set if it is part of the use of the power in During, so that Edge comes off the two costs only once.
	Joins bool `json:"joins"`
	// Linked is set if it can only be brought to an attack on a foe that bears what its user left with the power that it is PartOf.
	// It uses that up.
	Linked bool `json:"linked"`
	// Lent is set if it is for its owner's allies to use, at their own cost, and not for its owner.
	Lent bool `json:"lent"`

	// Parts lists the powers that are PartOf this one. Unlocks is set if another's option or upgrade takes this one.
	Parts   []*Power `json:"-"`
	Unlocks bool     `json:"-"`
}

// link resolves the names by which a power refers to others.
func (l loader) link(p *Power, at pack.Path) {
	if whole := l.referToPower(&p.PartOf, at.Key("part_of")); whole != nil {
		l.problems.Refuse(whole.PartOf != "", at.Key("part_of"), "%s is itself a part; name the power that it is part of", whole.Name)
		if l.Power(p.Name) == p { // or a later pack has replaced it
			whole.Parts = append(whole.Parts, p)
		}
	}
	l.referToPower(&p.During, at.Key("during"))
	l.referToPower(&p.AlongWith, at.Key("along_with"))
	l.Abilities.Refer(&p.Has, at.Key("has"), l.problems)
	for i, option := range p.Options {
		l.improvedBy(&option.Has, at.Key("options").Item(i))
	}
	for i, upgrade := range p.Upgrades {
		if upgrade != nil {
			l.improvedBy(&upgrade.Has, at.Key("upgrades").Item(i))
		}
	}
}

func (l loader) referToPower(name *string, at pack.Path) *Power {
	if l.Cyphers.Must(*name) == nil {
		l.Abilities.Refer(name, at, l.problems)
	}
	return l.Power(*name)
}

func (l loader) improvedBy(name *string, at pack.Path) {
	l.Abilities.Refer(name, at.Key("has"), l.problems)
	if ability := l.Abilities.Must(*name); ability != nil {
		ability.Unlocks = true
	}
}
