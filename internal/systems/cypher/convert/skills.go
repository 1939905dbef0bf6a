package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/systems/cypher/character"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

var (
	weights  = content.Weights[:]
	families = content.Family("").Choices()

	freelyUse = regexp.MustCompile(`(?i)^freely uses? `)
	// A familiarity is a skill, or a classic ability, that stands for the use of weapons or armor.
	familiarity = regexp.MustCompile(`(?i)^(?:freely uses? |(?:practiced|experienced|mastery) (?:with|in) )?((?:(?:all|light|medium|heavy|and|or)[ ,/&]+)*)(weapons?|armou?r)$`)
	defense     = regexp.MustCompile(`^(might|speed|intellect)defen[sc]e(?:tasks|rolls)?$`)
	weaponKind  = regexp.MustCompile(`^((?:light|medium|heavy)(?:bashing|bladed|ranged)|unarmed)(?:attacks?|weapons?|weaponattacks?)?$`)
)

const (
	inability character.Rating = "inability"
	practiced character.Rating = "practiced"
)

// rating reads a word of training. A skill that has none is trained, as a new one is in Foundry.
func (h *pcDraft) rating(of string, written text, otherwise character.Rating) character.Rating {
	rating := character.Rating(choice(otherwise.Choices(), strings.Replace(strings.ToLower(string(written)), "ised", "ized", 1)))
	if names.Same(string(written), "practised") {
		return practiced
	}
	if rating == "" && written != "" {
		h.miss("%s is rated %s, which is no level of training, so it is %s.", quote(of), quote(string(written)), otherwise)
	}
	return cmp.Or(rating, otherwise)
}

func (h *pcDraft) skills(items []item) {
	h.printed.Skills = map[string]character.Rating{}
	spellings := map[string]string{}
	var own []string
	weapons, armor := false, false
	for _, it := range ofKind(items, skillKind) {
		rating := h.rating(it.Name, it.Basic.Rating, "trained")
		if prose := plain(it.Description); prose != "" && !strings.HasPrefix(prose, "Granted from") {
			h.note(labelled(it.Name, prose))
		}
		if roll := it.Settings.Roll; roll.Assets.Value != 0 || roll.Bonus.Value != 0 {
			h.miss("The assets or bonus that %s is rolled with are not kept; add them to each roll.", quote(it.Name))
		}
		ofWeapons, ofArmor := h.readFreeUse(it.Name, rating)
		weapons, armor = weapons || ofWeapons, armor || ofArmor
		if ofWeapons || ofArmor {
			continue
		}
		name, known := h.skillCalled(it)
		if name == content.Initiative && rating == practiced { // every new sheet has it
			continue
		}
		key := names.Key(name)
		if spellings[key] != "" {
			name = spellings[key]
		} else if !known {
			own = append(own, name)
		}
		spellings[key] = name
		h.train(name, rating)
	}
	h.judgeAll("No pack has these skills, which are kept and can be rolled: %s.", own)
	for _, it := range ofKind(items, abilityKind) {
		if strings.Count(it.Name, " ") > 1 { // "Practiced in Armor", and not a spell called "Armor"
			ofWeapons, ofArmor := h.readFreeUse(it.Name, practiced)
			weapons, armor = weapons || ofWeapons, armor || ofArmor
		}
	}
	if kind, known := h.Types.Get(h.file.Type); known && !weapons && !armor {
		h.printed.FreeWeapons, h.printed.FreeArmor = names.Strings(kind.Weapons), slices.Clone(kind.Armor)
		if kind.Family != "" {
			h.freeWeapon(string(kind.Family))
		}
		h.judge("The file does not say which weapons and armor are freely used, so they are those of %s.", names.A(kind.Name))
	}
}

// train sets a skill's rating. If it is listed twice the better one counts, since a printed rating is already a total.
func (h *pcDraft) train(skill string, rating character.Rating) {
	had, repeated := h.printed.Skills[skill]
	switch {
	case repeated:
		h.judge("%s is listed more than once, and its best rating counts.", quote(skill))
	case len(h.printed.Skills) == character.MaxList:
		h.overflow(labelled(skill, rating))
		return
	}
	if !repeated || rating.Steps() > had.Steps() {
		h.printed.Skills[skill] = rating
	}
}

// skillCalled returns Referee's name for a skill, and whether the rules know it.
func (h *pcDraft) skillCalled(it item) (string, bool) {
	if skill, known := h.Skills.Get(it.Name); known {
		return skill.Name, true
	}
	if specialty, known := character.SpecialtyNamed(it.Name); known {
		return specialty.String(), true
	}
	key := names.Key(it.Name)
	name := ""
	if found := defense.FindStringSubmatch(key); found != nil {
		name = character.Specialty{Skill: content.Defending, Kind: strings.Replace(found[1], string(content.Speed), "dodge", 1)}.String()
	} else if found := weaponKind.FindStringSubmatch(key); found != nil {
		specialty, _ := character.SpecialtyNamed(content.Attacking + found[1])
		name = specialty.String()
	} else if it.Settings.General.Initiative {
		name = content.Initiative
	} else {
		return it.Name, false
	}
	h.judge("The skill %s becomes %s.", quote(it.Name), name)
	return name, true
}

// readFreeUse reads a name as the use of weapons or of armor, and reports which, if it is either.
func (h *pcDraft) readFreeUse(name string, rating character.Rating) (ofWeapons, ofArmor bool) {
	found := familiarity.FindStringSubmatch(name)
	if found == nil {
		return h.freeByName(name), false
	}
	meant := mentioned(weights, found[1])
	if len(meant) == 0 {
		meant = weights
	}
	ofArmor = !strings.HasPrefix(strings.ToLower(found[2]), "weapon")
	for _, weight := range meant {
		switch {
		case rating == inability && !freelyUse.MatchString(name):
			if weight == content.Light && !ofArmor {
				h.miss("Light weapons are freely used by everyone, so the inability with them is left out.")
			}
		case ofArmor:
			h.freeArmor(weight)
		default:
			h.freeWeapon(string(weight))
			h.trainWeapons(name, weight, rating)
		}
	}
	return !ofArmor, ofArmor
}

func (h *pcDraft) trainWeapons(name string, weight content.Weight, rating character.Rating) {
	if rating.Steps() < 1 || freelyUse.MatchString(name) {
		return
	}
	for _, kind := range content.Specialties(content.Attacking) {
		if strings.HasPrefix(kind, string(weight)) {
			h.train(character.Specialty{Skill: content.Attacking, Kind: kind}.String(), rating)
		}
	}
	h.judge("The skill %s becomes Attacking with each kind of them.", quote(name))
}

// freeByName reads the free use of a family of weapons, or of one weapon.
func (h *pcDraft) freeByName(name string) bool {
	what := freelyUse.ReplaceAllString(name, "")
	if what == name {
		return false
	}
	meant := mentioned(families, what)
	if len(meant) == 0 {
		meant = []string{what}
	}
	if _, known := h.Items.Get(what); !known && meant[0] == what {
		h.miss("%s names no weight or family, so it frees only a weapon of that very name.", quote(name))
	}
	for _, kind := range meant {
		h.freeWeapon(kind)
	}
	return true
}

func (h *pcDraft) freeWeapon(kind string) {
	if free := &h.printed.FreeWeapons; kind != string(content.Light) && !slices.Contains(*free, kind) && len(*free) < character.MaxList {
		*free = append(*free, kind)
	}
}

func (h *pcDraft) freeArmor(weight content.Weight) {
	if !slices.Contains(h.printed.FreeArmor, weight) {
		h.printed.FreeArmor = append(h.printed.FreeArmor, weight)
	}
}
