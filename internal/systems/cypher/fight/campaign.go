package fight

import (
	"cmp"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/verb"
	"github.com/referee-rpg/referee/internal/files/pack"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/view"
)

const anyGenre = "any"

var (
	genreOrder = order{
		ID: "genre", Label: "Set the genre", Tab: scene.SceneTab,
		Fields: fields{verb.Name("genre", "Genre", setItem, func(d *draft) []string { return append(d.Catalog.Genres.Names(), anyGenre) }).Spelt(spellGenre).Shown("GENRE|" + anyGenre)},
		Do:     verb.Surely((*draft).setGenre),
	}

	focusField  = verb.Entry("focus", "Focus", setItem, func(d *draft) *pack.Collection[*content.Focus] { return &d.Catalog.Foci })
	allowOrder  = order{ID: "allow focus", Fields: fields{focusField}, Do: verb.Surely(func(d *draft) { d.listFocus(&d.Campaign.Allowed, "allowed") })}
	forbidOrder = order{ID: "forbid focus", Fields: fields{focusField}, Do: verb.Surely(func(d *draft) { d.listFocus(&d.Campaign.Forbidden, "forbidden") })}
	// focusOrder is one button for both of those.
	focusOrder = order{ID: "focus", Label: "Allow or forbid a focus", Tab: scene.SceneTab, Fields: fields{focusField.Describe(reverseFocus)}}

	newSessionOrder = order{ID: "new session", Do: verb.Surely(func(d *draft) { d.log.Say(game.Turn, "A new session begins.") })}
)

func spellGenre(d *draft, name string) []string {
	if genre := d.Catalog.Genres.Must(name); genre != nil {
		return genre.Aliases
	}
	return nil
}

func (d *draft) setGenre() {
	d.Campaign.Genre = d.Item
	if d.Item == anyGenre {
		d.Campaign.Genre = ""
	}
	d.log.Say(game.Ruling, "The genre is %s.", cmp.Or(d.Campaign.Genre, "each player's own choice"))
}

func reverseFocus(d *draft, choice *view.Choice) {
	change, hint := allowOrder, "allow it"
	if d.Campaign.Allows(d.Catalog.Foci.Must(d.Item), d.Campaign.Genre) {
		change, hint = forbidOrder, "forbid it"
	}
	choice.Words = grammar.Write(d, change.ID, focusField.Is(d.Item))
	choice.Hint = hint
}

// listFocus puts the focus on one of the campaign's two lists, which are replaced and never changed in place.
func (d *draft) listFocus(list *[]string, verdict string) {
	without := func(list []string) []string {
		return slices.DeleteFunc(slices.Clone(list), func(name string) bool { return name == d.Item })
	}
	d.Campaign.Allowed = without(d.Campaign.Allowed)
	d.Campaign.Forbidden = without(d.Campaign.Forbidden)
	*list = append(*list, d.Item)
	d.log.Say(game.Ruling, "The focus %s is %s.", d.Item, verdict)
}
