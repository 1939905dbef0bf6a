package convert

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/red/character"
)

var locationMark = regexp.MustCompile(`(?i)\s*\((head|body)\)\s*$`)

// A layer is one armor item on one location.
type layer struct {
	*item
	character.Piece
}

func (a *armorData) at(l character.Location) (plating, bool) {
	if l == character.Head {
		return a.Head, a.IsHead == yes
	}
	return a.Body, a.IsBody == yes
}

func (d *actorDraft) readArmor() {
	layers := map[character.Location][]layer{}
	for _, it := range d.take("armor") {
		upgrades := d.upgradesOf(it)
		if it.System.IsShield == yes {
			d.readShield(it, upgrades)
		} else if it.System.IsHead != yes && it.System.IsBody != yes {
			d.addGear(it.Name, 1, it.text())
		}
		for _, location := range character.Locations {
			if plates, covered := it.System.at(location); covered {
				penalty := d.number("The penalty of "+it.Name, it.System.Penalty, 0, -character.MaxStat, character.MaxStat)
				sp := modified(d.number("The SP of "+it.Name, plates.SP, 0, 0, character.MaxSP), string(location)+"Sp", upgrades)
				piece := d.piece(locationMark.ReplaceAllString(it.Name, ""), sp, min(penalty, -penalty))
				piece.Ablate(d.number("The ablation of "+it.Name, plates.Ablation, 0, 0, character.MaxSP))
				layers[location] = append(layers[location], layer{it, piece})
			}
		}
		for _, upgrade := range upgrades {
			d.skipModifiers(upgrade, "headSp", "bodySp", "shieldHp")
			d.addTrait(upgrade.Name, "", "An upgrade to "+it.Name+".\n"+upgrade.text())
		}
		d.readEffects(it, "")
	}
	for _, location := range character.Locations {
		d.wear(location, layers[location])
	}
}

// wear puts on the best of the equipped layers, with the worst of their penalties. The others are carried.
func (d *actorDraft) wear(location character.Location, layers []layer) {
	slices.SortStableFunc(layers, func(a, b layer) int { return cmp.Compare(b.Left(), a.Left()) })
	worn := d.Armor.At(location)
	skin := d.sheet().Skin
	penalty := 0
	skinListed := false
	for _, l := range layers {
		ware := d.t.cyberware.named(l.Piece.Name)
		equipped := cmp.Or(l.System.Equipped, "equipped") == "equipped" && l.SP > 0
		switch {
		case ware != nil && l.SP == skin && slices.Contains(d.Cyberware, ware.Name): // Foundry lists it twice
			skinListed = true
			if l.Ablated > 0 {
				d.SkinAblated[location] = l.Ablated
			}
		case equipped && worn.SP == 0:
			*worn = l.Piece
		case l.SP > 0:
			if equipped {
				d.judge("%s is not the best %s armor that is equipped, and is carried", l.item.Name, location)
			}
			d.SpareArmor = append(d.SpareArmor, character.Spare{Piece: l.Piece, For: location})
		default:
			d.judge("%s stops nothing on the %s, and is kept as gear", l.item.Name, location)
			d.addGear(fmt.Sprintf("%s (%s)", locationMark.ReplaceAllString(l.item.Name, ""), location), 1, fmt.Sprintf("SP %d/%d.\n%s", l.Left(), l.SP, l.text()))
		}
		if equipped {
			penalty = min(penalty, l.StatPenalty(d.t.Catalog))
		}
	}
	if worn.SP > 0 && penalty != worn.StatPenalty(d.t.Catalog) {
		worn.Penalty = &penalty
	}
	if skin > 0 && !skinListed {
		d.judge("Its implanted armor gives SP %d, which Foundry was not counting", skin)
	}
}

func (d *actorDraft) readShield(it *item, upgrades []*item) {
	hp := it.System.ShieldHP
	w := character.Weapon{Name: d.thing(it.Name), Type: shield}
	popup := strings.HasPrefix(keyOf(it.Name), keyOf(popupShield))
	if popup {
		w.Type = popupShield
	}
	given := character.Custom{Capacity: modified(d.number("The HP of "+w.Name, hp.Max, 0, 0, character.MaxHP), "shieldHp", upgrades)}
	if !popup && !names.Same(w.Name, shield) {
		given.Text = it.text()
	}
	d.customize(&w, given)
	full := w.Compile(d.t.Catalog).Capacity
	w.Spent = full - d.number("The HP of "+w.Name, hp.Value, full, 0, full)
	d.addWeapon(w, popup)
}
