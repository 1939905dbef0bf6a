package translate

import (
	"strings"
	"unicode"

	"github.com/referee-rpg/referee/internal/names"
	"github.com/referee-rpg/referee/internal/red/character"
	"github.com/referee-rpg/referee/internal/red/content"
)

const systemID = "cyberpunk-red-core"

// A glossary pairs Foundry's words with Referee's. Where a word comes twice, the first pair counts.
type glossary [][2]string

func (g glossary) ours(theirs text) string {
	for _, pair := range g {
		if strings.EqualFold(pair[0], string(theirs)) {
			return pair[1]
		}
	}
	return ""
}

func (g glossary) theirs(ours string) text {
	for _, pair := range g {
		if pair[1] == ours {
			return text(pair[0])
		}
	}
	return ""
}

var (
	weaponTypes = glossary{
		{"lightMelee", "Light Melee"}, {"medMelee", "Medium Melee"}, {"heavyMelee", "Heavy Melee"}, {"vHeavyMelee", "Very Heavy Melee"},
		{"medPistol", "Medium Pistol"}, {"heavyPistol", "Heavy Pistol"}, {"vHeavyPistol", "Very Heavy Pistol"},
		{"smg", "SMG"}, {"heavySmg", "Heavy SMG"}, {"shotgun", "Shotgun"}, {"assaultRifle", "Assault Rifle"}, {"sniperRifle", "Sniper Rifle"},
		{"bow", "Bow"}, {"grenadeLauncher", "Grenade Launcher"}, {"rocketLauncher", "Rocket Launcher"},
		{"thrownWeapon", content.Grenade}, {"unarmed", content.Brawling}, {"martialArts", content.MartialArts},
	}
	rangeTables = glossary{
		{"DV Pistol", "Pistol"}, {"DV SMG", "SMG"}, {"DV Shotgun (Slug)", "Shotgun"}, {"DV Assault Rifle", "Assault Rifle"},
		{"DV Sniper Rifle", "Sniper Rifle"}, {"DV Bows & Crossbows", "Bow"}, {"DV Grenade Launcher", "Grenade Launcher"},
		{"DV Rocket Launcher", "Rocket Launcher"}, {"DV Thrown Weapon", content.Thrown},
	}
	varieties = glossary{
		{"medPistol", "medium pistol"}, {"heavyPistol", "heavy pistol"}, {"vHeavyPistol", "very heavy pistol"}, {"rifle", "rifle"},
		{"shotgunSlug", "shotgun"}, {shellVariety, "shotgun"}, {"arrow", "arrow"}, {"grenade", "grenade"}, {"rocket", "rocket"},
	}
	bonuses = glossary{
		{"initiative", character.Initiative}, {"allActions", character.Checks}, {"universalAttack", character.Attacks},
		{"melee", character.MeleeAttacks}, {"ranged", character.RangedAttacks}, {"aimedShot", character.AimedShots},
		{"universalDamage", character.Damage}, {"deathSavePenalty", character.DeathSaves},
		{"electronicsAndSecurityTech", "Electronics/Security Tech"}, {"photographyAndFilm", "Photography/Film"},
	}
	roleBonuses = glossary{{"initiative", character.Initiative}, {"attack", character.Attacks}, {"damage", character.Damage}}
	skillTypes  = glossary{
		{"language", content.Language}, {"localExpert", "Local Expert"}, {"martialArt", content.MartialArts},
		{"playInstrument", "Play Instrument"}, {"science", "Science"},
	}
	specialties = glossary{
		{"Medical Tech (Pharmaceuticals)", "Pharmaceuticals"}, {"Medical Tech (Cryosystem Operation)", "Cryosystems"},
		{"medtechPharma", "Pharmaceuticals"}, {"medtechCryo", "Cryosystems"},
	}
	implantTypes = glossary{
		{"neuralWare", "Neural Link"}, {"neuralWare", "Chipware Socket"}, {"cyberEye", "Cybereye"}, {"cyberAudioSuite", "Cyberaudio Suite"},
		{"cyberArm", "Cyberarm"}, {"cyberLeg", "Cyberleg"},
		{"cyberwareInternal", "internal"}, {"cyberwareExternal", "external"}, {"fashionware", "fashionware"},
	}
)

const shellVariety = "shotgunShell"

// camel writes a name as Foundry's keys are: Resist Torture/Drugs is resistTortureOrDrugs.
func camel(name string) text {
	words := strings.FieldsFunc(strings.NewReplacer("/", " Or ", "&", " And ").Replace(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number)
	})
	for i, word := range words {
		if words[i] = names.Capital(word); i == 0 {
			words[i] = strings.ToLower(word)
		}
	}
	return text(strings.Join(words, ""))
}

// spaced writes one of Foundry's keys as words: armorPiercing is "armor piercing".
func spaced[S ~string](key S) string {
	var words strings.Builder
	for _, r := range key {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	return strings.TrimSpace(words.String())
}

// either returns the first word if something holds, and else the second.
func either[S ~string](holds bool, first, second S) S {
	if holds {
		return first
	}
	return second
}
