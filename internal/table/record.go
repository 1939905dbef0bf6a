package table

import (
	"context"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/state"
)

// A Campaign is what is known of a table without reading its log.
type Campaign struct {
	ID     string
	Name   string
	System string
	// Origin is the encounter that it was started from, if any, so that it is resumed and not repeated.
	Origin string
	// Invite is the secret in its join link.
	Invite string
}

// An Entry is one command in a campaign's log, with all that came of it. Entries are never changed.
type Entry struct {
	Seq  int
	Kind Kind
	// Request is the sender's own id for the command, which makes a retry harmless.
	Request string
	Seat    string
	// Command and Dice are for audit. Only Events are replayed.
	Command string
	Dice    []Roll
	Events  []state.Event
	Lines   []game.Line
	// At is in Unix milliseconds.
	At int64
	// Witnesses are the seats that were in its scene. They know of it unless it is secret.
	Witnesses Audience
	// Scenes lists those that it is for. With none, it is for the first.
	Scenes []game.SceneID
	// Target is the entry that began the oldest action which a Rewind takes back.
	Target int
}

// A Kind is an Entry's part in undo.
type Kind string

// The kinds of entry.
const (
	Setup       Kind = "setup"        // cannot be undone
	Action      Kind = "action"       // starts what one undo takes back
	Stage       Kind = "stage"        // answers a prompt of its scene's latest open action, and is undone with it
	SecretStage Kind = "secret stage" // the same, of an action that is secret
	Chat        Kind = "aside"        // chat or a free roll, which changes nothing and is outside undo
	Undo        Kind = "undo"         // takes back one action
	Rewind      Kind = "rewind"       // takes back its Target, with the later actions in the same scenes
	Redo        Kind = "redo"         // restores all that the latest undo or rewind took back
)

// A Roll is one die of a command.
type Roll struct {
	Owner game.ID `json:"owner"`
	Sides int     `json:"sides"`
	Face  int     `json:"face"`
	Typed bool    `json:"typed,omitempty"`
}

// A Store keeps campaigns. A write that returns nil has reached the disk.
type Store interface {
	Campaigns(ctx context.Context) ([]Campaign, error)
	Create(ctx context.Context, c Campaign, first []Entry) error
	Entries(ctx context.Context, campaign string) ([]Entry, error)
	EntriesFrom(ctx context.Context, campaign string, first, most int) ([]Entry, error)
	Append(ctx context.Context, campaign string, e Entry) error
	// Index returns the chunks that were put, in order. PutIndex drops any that start at or after its own.
	Index(ctx context.Context, campaign string) ([][]byte, error)
	PutIndex(ctx context.Context, campaign string, first int, chunk []byte) error
	Seats(ctx context.Context, campaign string) ([]Seat, error)
	PutSeat(ctx context.Context, campaign string, s Seat) error
	DeleteSeat(ctx context.Context, campaign, seat string) error
	PutPicture(ctx context.Context, campaign string, p Picture) error
	// Picture returns one with no Data if there is none.
	Picture(ctx context.Context, campaign, id string) (Picture, error)
	// Pictures lists them oldest first, and leaves InUse unset.
	Pictures(ctx context.Context, campaign string) ([]ListedPicture, error)
	DeletePictures(ctx context.Context, campaign string, ids []string) error
}

// A SaveError is a store's failure. The command was not done, and may be sent again.
type SaveError struct{ Err error }

func (e *SaveError) Error() string {
	return "nothing was changed, because it could not be saved: " + e.Err.Error()
}

func (e *SaveError) Unwrap() error { return e.Err }
