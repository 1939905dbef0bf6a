package fight

import (
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/view"
)

// Rules is the switches on which Easy Mode and the full game differ. Each can be set alone as a house rule.
type Rules struct {
	HalfIsSerious      bool `json:"half_is_serious"`
	CriticalInitiative bool `json:"critical_initiative"`
	RangedDodge        bool `json:"ranged_dodge"`
	MortalInjuries     bool `json:"mortal_injuries"`
	StabilizeKnocksOut bool `json:"stabilize_knocks_out"`
	FacedownReputation bool `json:"facedown_reputation"`
	ChokeSparesZero    bool `json:"choke_spares_zero"`
	LuckRetries        bool `json:"luck_retries"`
}

// A Preset is a named set of Rules.
type Preset string

// The presets.
const (
	Easy Preset = "easy"
	Core Preset = "core"
)

// Choices lists the presets.
func (Preset) Choices() []string { return []string{string(Easy), string(Core)} }

// Rules returns the preset's switches. No preset at all is Easy.
func (p Preset) Rules() Rules {
	if p == Core {
		return Rules{CriticalInitiative: true, RangedDodge: true, MortalInjuries: true, StabilizeKnocksOut: true, FacedownReputation: true, LuckRetries: true}
	}
	return Rules{HalfIsSerious: true}
}

// A Switch is one of the Rules.
type Switch struct {
	Name, Text string
	On         *bool
}

// Setting is the word that lines use for the position of a Switch.
func Setting(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Switches lists the rules by the names that lines and files use.
func (r *Rules) Switches() []Switch {
	return []Switch{
		{"half is serious", "Exactly half of full HP is Seriously Wounded", &r.HalfIsSerious},
		{"critical initiative", "Criticals and LUCK apply to initiative", &r.CriticalInitiative},
		{"ranged dodge", "REF 8 may dodge ranged attacks", &r.RangedDodge},
		{"mortal injuries", "Each hit that hurts the Mortally Wounded also injures them, and raises their Death Save Penalty by 1", &r.MortalInjuries},
		{"stabilize knocks out", "A Mortally Wounded patient passes out for a minute once stabilized", &r.StabilizeKnocksOut},
		{"facedown reputation", "Reputation and criticals apply to Facedowns", &r.FacedownReputation},
		{"luck retries", "LUCK counts as better chances for trying a failed task again", &r.LuckRetries},
		{"choke spares zero", "Choking someone to just 0 HP knocks them out at 1 HP", &r.ChokeSparesZero},
	}
}

// String names the nearest preset, and the house rules that differ from it.
func (r *Rules) String() string {
	var fewest []string
	nearest := Easy
	for _, preset := range []Preset{Easy, Core} {
		var differing []string
		base := preset.Rules()
		for i, s := range r.Switches() {
			if *s.On != *base.Switches()[i].On {
				differing = append(differing, s.Name+" "+Setting(*s.On))
			}
		}
		if preset == Easy || len(differing) < len(fewest) {
			nearest, fewest = preset, differing
		}
	}
	if len(fewest) == 0 {
		return string(nearest)
	}
	return string(nearest) + ", with " + names.And(fewest)
}

var (
	presetOrder = order{
		ID: "rules", Label: "Choose the rules", Tab: scene.SceneTab,
		Fields: fields{verb.OneOf("preset", "Preset", setItem, Easy.Choices()...)},
		Do:     verb.Surely(func(d *draft) { d.SetRules(Preset(d.Item).Rules()) }),
	}
	switchOrder = order{
		ID: "rule", Label: "Change a house rule", Tab: scene.SceneTab,
		Fields: fields{
			verb.Name("rule", "Rule", setItem, func(d *draft) []string { return names.Of(d.Rules.Switches(), func(s Switch) string { return s.Name }) }).
				Joined("%s %s", verb.OneOf("setting", "", setTask, Setting(true), Setting(false)).Among((*draft).otherSetting)).Describe(describeSwitch),
		},
		Do: verb.Surely((*draft).setSwitch),
	}
)

func (r *Rules) find(name string) Switch {
	switches := r.Switches()
	return switches[slices.IndexFunc(switches, func(s Switch) bool { return s.Name == name })]
}

func (d *draft) otherSetting() []string { return []string{Setting(!*d.Rules.find(d.Item).On)} }

func describeSwitch(d *draft, choice *view.Choice) {
	choice.Label = d.Rules.find(d.Item).Text
	choice.Hint = "turn " + d.Task
}

func (d *draft) setSwitch() {
	rules := d.Rules
	*rules.find(d.Item).On = d.Task == Setting(true)
	d.SetRules(rules)
}

// SetRules changes the rules from here on.
func (f *Fight) SetRules(r Rules) {
	f.Rules = r
	f.log.Say(game.Ruling, "The rules are now %s.", r.String())
}
