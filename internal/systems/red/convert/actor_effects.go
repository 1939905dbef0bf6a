package convert

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/files/foundry"
	"github.com/referee-rpg/referee/internal/systems/red/character"
	"github.com/referee-rpg/referee/internal/systems/red/content"
)

// Foundry's modes of change, in the order in which it applies them.
const (
	modeMultiply = iota + 1
	modeAdd
	modeLower
	modeRaise
	modeReplace
)

var modeWords = []string{"custom", "multiply", "add", "downgrade", "upgrade", "override"}

func (c change) mode() int { return c.Mode.Or(slices.Index(modeWords, string(cmp.Or(c.Type, "add")))) }

// stat returns the STAT that a change is to, if any.
func (c change) stat() (content.Stat, bool) {
	if path := strings.Split(string(c.Key), "."); len(path) == 4 && path[1] == "stats" {
		return content.StatName(path[2]).Stat()
	}
	return 0, false
}

// A statChange is an effect on a STAT. Its result is added to adds, which belongs to a trait unless a pack's entry makes
// the change already.
type statChange struct {
	stat  content.Stat
	mode  int
	value float64
	adds  map[string]int
}

func (s statChange) apply(before int) int {
	after := float64(before)
	switch s.mode {
	case modeMultiply:
		after *= s.value
	case modeAdd:
		after += s.value
	case modeLower:
		after = min(after, s.value)
	case modeRaise:
		after = max(after, s.value)
	default:
		after = s.value
	}
	return int(min(max(math.Floor(after), -character.MaxMod), character.MaxMod))
}

// applyStatChanges brings each STAT to what Foundry would roll.
func (d *actorDraft) applyStatChanges() {
	slices.SortStableFunc(d.statChanges, func(a, b statChange) int { return cmp.Compare(a.mode, b.mode) })
	implanted := d.sheet().Effects
	for stat := range content.StatCount {
		total := d.Stats[content.NameOf(stat)]
		changed := changes(implanted, stat)
		for _, s := range d.statChanges {
			if s.stat == stat {
				after := s.apply(total)
				d.addTo(s.adds, string(content.NameOf(stat)), after-total)
				total, changed = after, true
			}
		}
		if changed {
			d.setBase(stat, max(0, total))
		}
	}
}

// bonusTo returns what a trait would call the target of a change, or "".
func (d *actorDraft) bonusTo(c change) string {
	key, isBonus := strings.CutPrefix(string(c.Key), "bonuses.")
	if to := bonuses.ours(text(key)); to != "" || !isBonus {
		return to
	}
	words := slices.DeleteFunc(strings.Fields(spaced(key)), func(word string) bool { return word == "or" || word == "and" })
	if skill, _, ok := d.Skill(d.t.Catalog, strings.Join(words, " ")); ok {
		return skill.Name
	}
	return ""
}

// addChanges puts into adds what an effect does, and returns in words what it cannot say.
func (d *actorDraft) addChanges(adds map[string]int, e *activeEffect) (left []string) {
	for i, c := range e.Changes {
		when := e.Flags.System.Changes.Situational[strconv.Itoa(i)]
		always := when.IsSituational != yes || when.OnByDefault == yes
		value, err := strconv.ParseFloat(strings.TrimSpace(string(c.Value)), 64)
		sound := always && err == nil && !math.IsNaN(value) && !math.IsInf(value, 0) && len(d.statChanges) < mostEntries
		stat, isStat := c.stat()
		switch to, amount := d.bonusTo(c), numberOf(c.Value); {
		case c.Key == "bonuses.maxHp", c.Key == "bonuses.maxHumanity": // the stored maximum has it
		case sound && isStat && c.mode() >= modeMultiply && c.mode() <= modeReplace:
			d.statChanges = append(d.statChanges, statChange{stat, c.mode(), value, adds})
		case sound && to != "" && amount.Set && c.mode() == modeAdd:
			d.addTo(adds, to, amount.Value)
		default:
			said := cmp.Or(to, spaced(lastID(strings.TrimSuffix(string(c.Key), ".value")))) + " " + string(c.Value)
			if !always {
				said += " in some situations"
			}
			left = append(left, oneLine(said))
		}
	}
	return left
}

// addEffects gives a trait the effects of an item that are in force. The rest go in its text.
func (d *actorDraft) addEffects(trait *character.Trait, it *item) {
	for i := range it.Effects {
		e := &it.Effects[i]
		if len(e.Changes) > 0 && (e.Disabled == yes || !d.inUse(it)) {
			d.judge("The effect %q of %s is off, and is not applied", e.name(), it.Name)
		} else if left := d.addChanges(trait.Adds, e); len(left) > 0 {
			d.skip("%s is left to the table: %s", it.Name, names.And(left))
			trait.Text = plain(trait.Text + "\nNot applied: " + names.And(left) + ".")
		}
	}
}

// readEffects makes a trait of an item's effects, if it has any that are in force.
func (d *actorDraft) readEffects(it *item, text string) {
	if len(it.Effects) == 0 {
		return
	}
	trait := d.addTrait(it.Name, "", text)
	before := len(d.statChanges)
	d.addEffects(trait, it)
	if len(trait.Adds) == 0 && trait.Text == "" && len(d.statChanges) == before {
		d.Traits = d.Traits[:len(d.Traits)-1]
	}
}

func (d *actorDraft) readOwnEffects() {
	for _, e := range d.effects {
		description := foundry.Text(e.Description)
		switch {
		case len(e.Changes) > 0 || description != "" && e.Disabled != yes:
			d.readEffects(&item{Name: e.name(), System: &itemData{}, Effects: []activeEffect{e}}, description)
		case e.Disabled != yes:
			d.judge("The status icon %q changes no number and may be stale, so it is left out", e.name())
		}
	}
}

// modified returns a number as an item's upgrades change it.
func modified(base int, key string, upgrades []*item) int {
	for _, upgrade := range upgrades {
		if m := upgrade.System.Modifiers[key]; m.Type == "override" && m.Value.Value != 0 {
			base = m.Value.Value
		} else {
			base += m.Value.Value
		}
	}
	return base
}

// skipModifiers reports what an upgrade changes, apart from what has been read.
func (d *actorDraft) skipModifiers(upgrade *item, read ...string) {
	for _, key := range slices.Sorted(maps.Keys(upgrade.System.Modifiers)) {
		if m := upgrade.System.Modifiers[key]; m.Value.Value != 0 && !slices.Contains(read, key) {
			d.skip("%s is left to the table: %s %+d", upgrade.Name, spaced(key), m.Value.Value)
		}
	}
}
