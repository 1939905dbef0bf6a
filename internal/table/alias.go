package table

import (
	"slices"

	"github.com/referee-rpg/referee/internal/game"
)

// An aliases turns a game's IDs into those that one viewer is sent.
type aliases struct {
	cast []game.Member
	gm   bool
}

func (a aliases) of(who game.ID) game.ID {
	if a.gm {
		return who
	}
	if i := slices.IndexFunc(a.cast, func(m game.Member) bool { return m.ID == who }); i >= 0 {
		return a.cast[i].Alias
	}
	return game.Nobody
}

func sceneFor(g game.Game, gm bool) game.Scene {
	by := game.Viewer{GM: gm}
	scene, alias := g.Scene(by), aliases{g.Cast(), by.GM}
	scene.Turn = alias.of(scene.Turn)
	for i := range scene.Cards {
		scene.Cards[i].ID = alias.of(scene.Cards[i].ID)
	}
	return scene
}

func sheetFor(g game.Game, by game.Viewer, who game.ID) game.Sheet {
	sheet, alias := g.Sheet(by, who), aliases{g.Cast(), by.GM}
	if sheet.Card.ID = alias.of(who); sheet.Outlook != nil {
		for i := range sheet.Outlook.Sightings {
			sheet.Outlook.Sightings[i].ID = alias.of(sheet.Outlook.Sightings[i].ID)
		}
	}
	return sheet
}

// member returns whom a viewer means by an ID that they were sent.
func (t *Table) member(by game.Viewer, sent game.ID) (game.Member, error) {
	cast := t.cast
	if i := slices.IndexFunc(cast, func(m game.Member) bool { return by.GM && m.ID == sent || !by.GM && m.Alias == sent && !m.Hidden }); i >= 0 {
		return cast[i], nil
	}
	return game.Member{}, game.Refuse("Names", "that character is no longer here; look at the table again")
}

// omniscient is the viewer whose IDs are the game's own.
var omniscient = game.Viewer{GM: true}
