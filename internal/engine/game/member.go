package game

// A Member is a character as the table knows it.
type Member struct {
	ID   ID
	Name string
	Foe  bool
	NPC  bool
	// OwnSide is the name of a foe's side, unless that is the one that foes join by default.
	OwnSide string
	// Key is the ID that seats hold it by, and that the GM is sent. It stays the same from scene to scene.
	Key ID
	// Alias is the ID that players know it by. Aliases are given out as characters are revealed, so that no gap in them shows a
	// hidden one.
	Alias ID
	// Only the GM knows of a Hidden member.
	Hidden bool
	// An Unseen member is in play, but out of the party's sight.
	Unseen bool
	// A Reserved member cannot be taken from the join link.
	Reserved bool
	// An Unaccepted member is a player's further character, which waits for the GM's consent.
	Unaccepted bool
	// Since is the command that added it. An ID is used again if that command is undone, but never with the same Since.
	Since int
	// Portrait is the id of its picture, if it has one.
	Portrait string
	// Runner is set if the GM has given it to a player to run.
	Runner Runner
}

// Assigned reports whether it has a Runner.
func (m Member) Assigned() bool { return m.Runner != Runner{} }

// A Runner stands for whoever plays the character with a Key and a Since.
type Runner struct {
	Key   ID  `json:"key"`
	Since int `json:"since"`
}
