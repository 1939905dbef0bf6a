// Package translate turns other tools' records into Cyberpunk RED character files, and those into Foundry actors.
//
// Every reader fills in a draft. A number in the record wins over what the rules would derive, what no
// pack has is kept as the character's own, and whatever needed a choice is reported.
package translate

import (
	"github.com/referee-rpg/referee/internal/red/content"
)

// A Translator implements game.Translator. It is never changed, so any number of goroutines may share it.
type Translator struct {
	*content.Catalog
	skills    lexicon[*content.Skill]
	weapons   lexicon[*content.Weapon]
	armor     lexicon[*content.Armor]
	cyberware lexicon[*content.Cyberware]
	rounds    lexicon[*content.Ammunition]
	fittings  lexicon[*content.Attachment]
}

// New returns a Translator that matches what it reads against a catalog.
func New(c *content.Catalog) *Translator {
	return &Translator{
		Catalog: c, skills: lexiconOf(&c.Skills), weapons: lexiconOf(&c.Weapons), armor: lexiconOf(&c.Armor),
		cyberware: lexiconOf(&c.Cyberware), rounds: lexiconOf(&c.Ammunition), fittings: lexiconOf(&c.Attachments),
	}
}
