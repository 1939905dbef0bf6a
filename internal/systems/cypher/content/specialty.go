package content

import "slices"

// Attacking and Defending are learned one specialty at a time.
var (
	weaponSpecialties = [...][3]string{
		{"light bashing", "light bladed", "light ranged"},
		{"medium bashing", "medium bladed", "medium ranged"},
		{"heavy bashing", "heavy bladed", "heavy ranged"},
	}
	defenseSpecialties = []string{"block", "dodge", string(Might), string(Intellect)}
)

const unarmedSpecialty = "unarmed"

// Specialties lists those of a skill, if it has any. An ability's attack is a specialty too, under its own name.
func Specialties(skill string) []string {
	switch skill {
	case Attacking:
		return slices.Concat([]string{unarmedSpecialty}, weaponSpecialties[0][:], weaponSpecialties[1][:], weaponSpecialties[2][:])
	case Defending:
		return slices.Clone(defenseSpecialties)
	}
	return nil
}

// Specialty returns the one that a weapon is used with. A bladed one is so even when thrown.
func (item *Item) Specialty(melee bool) string {
	kinds := &weaponSpecialties[item.Weapon.Steps()-1]
	switch {
	case item.Name == BareHands:
		return unarmedSpecialty
	case item.Tags.Has(Bladed):
		return kinds[1]
	case melee:
		return kinds[0]
	}
	return kinds[2]
}
