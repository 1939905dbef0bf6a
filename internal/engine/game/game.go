// Package game has the words that all rules share: characters' IDs, viewers, dice, refusals and the log.
package game

// An ID is a character's number in its scene, from 1. A Member's Key and Alias, which are the same in every scene, have this
// type too.
type ID int

// A SceneID is a scene's number.
type SceneID int

// FirstScene is the one that a campaign starts with. It also holds the parts that belong to the whole campaign.
const FirstScene SceneID = 0

// MostInScene is how many Keys each scene has for the characters that are made in it.
const MostInScene = 1 << 20

// Nobody is the ID of no character. What belongs to Nobody is the GM's.
const Nobody ID = 0

// List returns a list that JSON writes as [] and not as null when it is empty.
func List[T any](items []T) []T { return append([]T{}, items...) }

// Times multiplies for tactics. Its conversion stops some processors fusing the product with a sum, which
// rounds differently, and would make a seed play out another fight there.
func Times(a, b float32) float32 { return float32(a * b) } //nolint:unconvert // it rounds
