package game

// Dice gives the rules their faces.
type Dice interface {
	// Roll returns the face of a character's die, or false if a person has yet to roll it.
	Roll(owner ID, sides int) (face int, ok bool)
	// Typed reports whether faces that came with the command are still unused.
	Typed() bool
}

// A Picker is Dice that can also make a random choice which nobody rolls or types in.
type Picker interface {
	// Pick returns a number from 0 to one less than it is given.
	Pick(among int) int
}

// A Committer is Dice that can be told that a command has touched a secret which its number of dice would show. A player's
// command is then played even with the wrong faces, since a refusal would tell them that secret for free.
type Committer interface{ Commit() }
