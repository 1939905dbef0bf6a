package character

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/content"
)

// A Ware is one line of the shop.
type Ware struct {
	Name, Shelf, Text string
	Price             int
	// Implant is set for cyberware, which costs Humanity too.
	Implant *content.Cyberware
	// Owned returns how many a file has. Add changes that by one, up or down.
	Owned func(*File) int
	Add   func(f *File, change int)
}

// The shelves of the shop.
const (
	WeaponShelf     = "Weapons"
	AttachmentShelf = "Attachments"
	ArmorShelf      = "Armor"
	AmmoShelf       = "Ammunition"
	CyberwareShelf  = "Cyberware"
	GearShelf       = "Gear"
)

// Shelves lists them in order.
var Shelves = []string{WeaponShelf, AttachmentShelf, ArmorShelf, AmmoShelf, CyberwareShelf, GearShelf}

// Shop lists all that is for sale. Attachments are offered for the weapons in the file.
func Shop(c *content.Catalog, f *File) []Ware {
	return slices.Concat(weaponWares(c), attachmentWares(c, f), armorWares(c), ammoWares(c), implantWares(c), gearWares(c))
}

// Describe gives a kind of weapon's figures.
func Describe(w *content.Weapon) string {
	switch {
	case w.Shield > 0:
		return fmt.Sprintf("Shield, %d HP", w.Shield)
	case len(w.Magazine) > 0:
		return fmt.Sprintf("%dd6, ROF %d, %s, %s", w.Dice, w.ROF, names.Count(w.Magazine[0], "round"), w.Skill)
	}
	return fmt.Sprintf("%dd6, ROF %d, %s", w.Dice, w.ROF, w.Skill)
}

func count[T any](list []T, matches func(T) bool) (n int) {
	for _, item := range list {
		if matches(item) {
			n++
		}
	}
	return n
}

// changed returns a list with one more of an item, or less the last that matches.
func changed[T any](list []T, change int, item T, matches func(T) bool) []T {
	if change > 0 {
		return append(slices.Clip(list), item)
	}
	for i, other := range slices.Backward(list) {
		if matches(other) {
			return slices.Delete(slices.Clone(list), i, i+1)
		}
	}
	return list
}

func weaponWares(c *content.Catalog) (wares []Ware) {
	for _, kind := range c.Weapons.All {
		for _, quality := range c.Qualities.All {
			w, name := Plain(c, kind.Name), kind.Name
			if quality.Tiers != 0 {
				w.Quality, name = quality.Name, quality.Name+" "+kind.Name
			}
			if kind.Innate || kind.Shield > 0 && w.Quality != "" {
				continue
			}
			same := func(other Weapon) bool { return other.Type == w.Type && other.Quality == w.Quality }
			wares = append(wares, Ware{
				Name: name, Shelf: WeaponShelf, Text: Describe(kind) + ". " + quality.Text, Price: w.Price(c),
				Owned: func(f *File) int { return count(f.Weapons, same) },
				Add: func(f *File, change int) {
					w.Name = names.Unique(kind.Name, names.Of(f.Weapons, func(w Weapon) string { return w.Name }))
					f.Weapons = changed(f.Weapons, change, w, same)
				},
			})
		}
	}
	return wares
}

func attachmentWares(c *content.Catalog, f *File) (wares []Ware) {
	for i, w := range f.Weapons {
		for _, attachment := range c.Attachments.All {
			if !Fits(attachment, c.Weapons.Must(w.Type)) {
				continue
			}
			same := func(name string) bool { return name == attachment.Name }
			wares = append(wares, Ware{
				Name: attachment.Name + " for " + w.Name, Shelf: AttachmentShelf, Text: attachment.Text, Price: attachment.Price,
				Owned: func(f *File) int { return count(f.Weapons[i].Attachments, same) },
				Add: func(f *File, change int) {
					w := &f.Weapons[i]
					w.Attachments = changed(w.Attachments, change, attachment.Name, same)
					w.Spent = min(w.Spent, w.Compile(c).Capacity)
				},
			})
		}
	}
	return wares
}

func armorWares(c *content.Catalog) (wares []Ware) {
	for _, armor := range c.Armor.All {
		text := fmt.Sprintf("SP %d", armor.SP)
		if armor.Penalty != 0 {
			text += fmt.Sprintf("; REF, DEX and MOVE −%d", -armor.Penalty)
		}
		sets := map[string][]Location{armor.Name + " (body)": {Body}, armor.Name + " (head)": {Head}}
		if armor.Suit {
			sets = map[string][]Location{armor.Name: {Body, Head}}
		}
		for _, name := range slices.Sorted(maps.Keys(sets)) {
			wares = append(wares, Ware{
				Name: name, Shelf: ArmorShelf, Text: text, Price: armor.Price,
				Owned: func(f *File) int {
					return min(1, count(sets[name], func(l Location) bool { return f.Armor.At(l).Name == armor.Name }))
				},
				Add: func(f *File, change int) {
					for _, location := range sets[name] {
						if *f.Armor.At(location) = (Piece{}); change > 0 {
							*f.Armor.At(location) = Piece{Name: armor.Name, SP: armor.SP}
						}
					}
				},
			})
		}
	}
	return wares
}

func ammoWares(c *content.Catalog) (wares []Ware) {
	for _, w := range c.Calibers() {
		box := Box(c, w.Caliber)
		for _, rounds := range c.RoundsFor(w) {
			stock := Stock{For: w.Caliber, Type: rounds.Name}
			wares = append(wares, Ware{
				Name: stock.Name(), Shelf: AmmoShelf, Text: "Box of " + strconv.Itoa(box) + ". " + rounds.Text, Price: rounds.Price,
				Owned: func(f *File) int { return (f.Stocked(stock.For, stock.Type) + box - 1) / box },
				Add: func(f *File, change int) {
					stock.Count = change * box
					f.AddStock(stock)
				},
			})
		}
	}
	return wares
}

func implantWares(c *content.Catalog) (wares []Ware) {
	for _, ware := range c.Cyberware.All {
		kinds := []string{ware.Name}
		if ware.Chip > 0 {
			kinds = nil
			for _, skill := range c.Skills.All {
				if skill.Role == "" && len(skill.Specialties) == 0 {
					kinds = append(kinds, content.Join(ware.Name, skill.Name))
				}
			}
		}
		for _, name := range kinds {
			same := func(other string) bool { return other == name }
			wares = append(wares, Ware{
				Name: name, Shelf: CyberwareShelf, Price: ImplantPrice(c, name), Implant: ware,
				Text:  strings.TrimSpace(fmt.Sprintf("Humanity −%d. %s %s", ware.Loss*ware.Copies(), ware.Text, ware.Reminder)),
				Owned: func(f *File) int { return count(f.Cyberware, same) },
				Add:   func(f *File, change int) { f.Cyberware = changed(f.Cyberware, change, name, same) },
			})
		}
	}
	return wares
}

func gearWares(c *content.Catalog) (wares []Ware) {
	for _, gear := range c.Gear.All {
		if !gear.Drug {
			wares = append(wares, Ware{
				Name: gear.Name, Shelf: GearShelf, Text: gear.Text, Price: gear.Price,
				Owned: func(f *File) int { return cmp.Or(f.Item(gear.Name), &Item{}).Count },
				Add:   func(f *File, change int) { f.AddItem(gear.Name, change) },
			})
		}
	}
	return wares
}
