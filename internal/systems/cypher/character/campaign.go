package character

import (
	"slices"

	"github.com/referee-rpg/referee/internal/systems/cypher/content"
)

// A Campaign is what the GM has settled for every character. Its zero value allows any genre.
// Its lists are replaced, never changed in place.
type Campaign struct {
	Genre string `json:"genre,omitempty"`
	// Allowed and Forbidden are the foci that differ from the genre's suggestions.
	Allowed   []string `json:"allowed,omitempty"`
	Forbidden []string `json:"forbidden,omitempty"`
}

// Equal reports whether two campaigns settle the same.
func (c Campaign) Equal(other Campaign) bool {
	return c.Genre == other.Genre && slices.Equal(c.Allowed, other.Allowed) && slices.Equal(c.Forbidden, other.Forbidden)
}

// Allows reports whether a focus may be chosen in a genre.
func (c Campaign) Allows(focus *content.Focus, genre string) bool {
	suggested := genre == "" || slices.Contains(focus.Genres, genre)
	return slices.Contains(c.Allowed, focus.Name) || suggested && !slices.Contains(c.Forbidden, focus.Name)
}
