package table

// An Ask is a player's request for something that only the GM can allow.
type Ask struct {
	For Wish `json:"for,omitempty"`
	// Moves is how many moves the public history had when an undo or a redo was asked for. Any later one ends the request.
	Moves int `json:"moves,omitempty"`
	// Claim is the character that is wanted.
	Claim Claim `json:"claim,omitzero"`
}

// A Wish is what an Ask is for.
type Wish string
