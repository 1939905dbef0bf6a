package content

import (
	"github.com/referee-rpg/referee/internal/effect"
	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/pack"
)

// A Skill is something that a check is made with. Role abilities that are rolled are skills too.
type Skill struct {
	pack.Named
	StatName StatName `json:"stat"`
	// Double skills cost twice as much to learn, and everyone starts with the Basic ones.
	Double bool `json:"double"`
	Basic  bool `json:"basic"`
	// A skill with Specialties is learnt once for each. The list is only a suggestion.
	Specialties []string `json:"specialties"`
	// Uses are the facts that hold for its checks unless the line says otherwise.
	Uses []string `json:"uses"`
	// Only a Role's members can roll its skills, and nobody buys levels in them.
	Role string `json:"role"`
	// Adds is another skill whose level counts in place of this one's.
	Adds string `json:"adds"`
	// Net skills take a NET Action, not the Action.
	Net bool `json:"net"`

	Stat    Stat        `json:"-"`
	HasStat bool        `json:"-"`
	Tags    effect.Tags `json:"-"`
}

// Kinds lists the skill with each suggested specialty, or alone if it has none.
func (s *Skill) Kinds() []string {
	if len(s.Specialties) == 0 {
		return []string{s.Name}
	}
	return names.Of(s.Specialties, func(specialty string) string { return Join(s.Name, specialty) })
}

// Cost is how many skill points one level takes.
func (s *Skill) Cost() int {
	if s.Double {
		return 2
	}
	return 1
}

// A Role is a character's calling. Its effects count once for each rank.
type Role struct {
	pack.Named
	effect.Bundle
	Ability string `json:"ability"`
	// Points is how many each rank gives to spend on Specialties.
	Points      int          `json:"points" range:"0,10"`
	Specialties []*Specialty `json:"specialties"`
	// Reassigns is set if the points can be moved in play.
	Reassigns bool    `json:"reassigns"`
	Perks     []*Perk `json:"perks"`
	// Suits guides the making of a random character.
	Suits struct {
		Stats     []StatName `json:"stats"`
		Skills    []string   `json:"skills"`
		Weapons   []string   `json:"weapons"`
		Cyberware []string   `json:"cyberware"`
		Gear      []string   `json:"gear"`
	} `json:"suits"`
}

// A Specialty is what a role's points are spent on. Its effects count once for each step.
type Specialty struct {
	pack.Named
	effect.Bundle
	// Cost is the points for one step, and Max the most steps.
	Cost int `json:"cost" range:"0,10"`
	Max  int `json:"max" range:"0,10"`
	// Drugs is set if each step teaches one.
	Drugs bool `json:"drugs"`
}

// A Perk is what a role gives from some rank until the next perk replaces it.
type Perk struct {
	effect.Bundle
	Rank int `json:"rank" range:"0,10"`
}

// An Injury is a row of a Critical Injury table.
type Injury struct {
	pack.Named
	effect.Bundle
	// Body and Head are its 2d6 results on the two tables, or 0.
	Body int `json:"body" range:"0,12"`
	Head int `json:"head" range:"0,12"`
	// Hand is "lost" or "hurt" for an injury to one arm.
	Hand HandInjury `json:"hand"`
	// Stuns is set if it takes away the next turn's Action.
	Stuns bool `json:"stuns"`
	// Lodged is set for the injury that expansive rounds add to.
	Lodged bool `json:"lodged"`
	// Is lists what an immunity to a hazard's injury can match.
	Is   []string    `json:"is"`
	Tags effect.Tags `json:"-"`
	// QuickFix and Treatment give the DV for each skill that can do them. With no Treatment, a Quick Fix is for good.
	QuickFix  map[string]int `json:"quick_fix" range:"0,100"`
	Treatment map[string]int `json:"treatment" range:"0,100"`
}

// A HandInjury is what an injury does to a hand.
type HandInjury string

// The hand injuries.
const (
	HandLost HandInjury = "lost"
	HandHurt HandInjury = "hurt"
)

// Choices lists the hand injuries.
func (HandInjury) Choices() []string { return []string{string(HandLost), string(HandHurt)} }

// A Condition is a named state with effects.
type Condition struct {
	pack.Named
	effect.Bundle
	// Seconds is how long it lasts. With 0, it lasts until something ends it.
	Seconds int `json:"seconds" range:"0,1000000"`
	// Ended is logged when its time is up, after the character's name.
	Ended string `json:"ended"`
	// Poison is ended by a detoxifier, and Sleep by damage or a shake.
	Poison bool `json:"poison"`
	Sleep  bool `json:"sleep"`
}

// A Hazard is harm that is not an attack. If it names a skill, beating the DV avoids all of it.
type Hazard struct {
	pack.Named
	Skill string `json:"skill"`
	DV    int    `json:"dv" range:"0,100"`
	// Dice of damage go straight to HP, unless Armored.
	Dice    int  `json:"dice" range:"0,20"`
	Armored bool `json:"armored"`
	// Conditions and Injuries are inflicted. Injuries that last some Seconds bring no extra damage.
	Conditions []string `json:"conditions"`
	Injuries   []string `json:"injuries"`
	Seconds    int      `json:"seconds" range:"0,1000000"`
	// Is lists what an immunity can match.
	Is   []string    `json:"is"`
	Tags effect.Tags `json:"-"`
}

// A Move is a special move of the martial arts.
type Move struct {
	pack.Named
	// Form is empty for a move that every form has.
	Form    string  `json:"form"`
	Handler Handler `json:"handler"`
	// DV is 0 for a move that is opposed by Evasion.
	DV   int  `json:"dv" range:"0,100"`
	Free bool `json:"free"`
	// Needs is the least of each STAT.
	Needs      map[StatName]int `json:"needs" range:"0,100"`
	Injury     string           `json:"injury"`
	HeadInjury string           `json:"head_injury"`
}

// A Handler names the Go code that a move runs.
type Handler string

// The handlers.
const (
	Recovery     Handler = "recovery"
	Disarm       Handler = "disarm"
	IronGrip     Handler = "iron grip"
	BreakArmor   Handler = "break armor"
	Strike       Handler = "strike"
	CounterThrow Handler = "counter throw"
	GrabEscape   Handler = "grab escape"
	FlyingKick   Handler = "flying kick"
)

// Choices lists the handlers.
func (Handler) Choices() []string {
	return []string{
		string(Recovery), string(Disarm), string(IronGrip), string(BreakArmor),
		string(Strike), string(CounterThrow), string(GrabEscape), string(FlyingKick),
	}
}

// A Foe is a ready-made opponent. Its Sheet is a character file.
type Foe = pack.Foe
