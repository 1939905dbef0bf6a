// Package game is the contract between a table and a game. The table keeps seats, the log and undo,
// and knows no rule; a game applies rules, and knows no clock, network or database.
package game

import (
	"encoding/json"
	"slices"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/encounter"
	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/line"
	"github.com/referee-rpg/referee/internal/pack"
)

// A System is one set of rules.
type System interface {
	// Name is the stable word that files use, and Title is for people.
	Name() string
	Title() string
	// Packs is the content that a new campaign starts with.
	Packs() []pack.File
	// Demo is an encounter that is ready to play.
	Demo() pack.File
	// Usages lists the game's play lines.
	Usages() []string
	// Upgrades converts the parts of its state that earlier versions stored.
	Upgrades() Upgrades
	// CanHide reports whether a secret change to a field of a character's part can be kept from the players.
	// What a sheet shows can be. Where someone stands, and what they have done this turn, cannot.
	CanHide(part, field string) bool
	// Shares reports whether a part of the state, such as the house rules, is the same in every scene.
	Shares(part string) bool
	// Open makes a game from its packs and the latest event for each part of its state.
	// With no events, the game is new.
	Open(packs []pack.File, state []Event) (Game, error)
}

// A Generator is a System that can make a random legal character, as a file.
type Generator interface {
	Random(g *dice.Generator) (json.RawMessage, error)
}

// A Game is the state of one scene, with whoever is in it. A method that returns an error may leave it half changed,
// so the table calls those on a clone.
type Game interface {
	Clone() Game
	// Save writes the state as events. It may leave out what is as it was in an earlier game, unless that is nil.
	Save(earlier Game) ([]Event, error)
	// With returns the game as some events would leave it, given the state that it is in.
	With(state State, events []Event) (Game, error)

	// Play does one play line.
	Play(cmd Command, l *line.Line) error
	// Resume goes on from a prompt for dice.
	Resume(cmd Command, prompt string) error
	// Add brings in characters, with the map and cover if there are any, and returns its warnings.
	Add(cmd Command, e *encounter.Encounter) ([]Warning, error)
	// Replace gives a character new choices, and keeps its condition.
	Replace(cmd Command, who ID, sheet pack.Node) ([]Warning, error)
	// SetBase tells a new scene where the Keys and Aliases of the characters that are made in it begin.
	SetBase(base ID)
	// Depart takes characters out on their way to another scene, and returns them with any followers who go along.
	Depart(cmd Command, who []ID) ([]ID, error)
	// Arrive brings in characters who have just departed another scene, where they have those IDs.
	Arrive(cmd Command, from Game, who []ID) error

	Cast() []Member
	Fighting() bool
	// Audience is the same for any two viewers whose Scene is.
	Audience(v Viewer) string
	Prompts(v Viewer) []Prompt
	// Scene is drawn once for each Audience, so it leaves out its Options, which are each viewer's own.
	Scene(v Viewer) Scene
	Options(v Viewer) []Option
	// Menu is what the GM can do to the scene. It is long and seldom wanted, so it is no part of a view.
	Menu() []Option
	// Sheet describes a member of the cast. It is cheap, since its options are only buttons.
	Sheet(v Viewer, who ID) Sheet
	// Form returns one of a sheet's options whole, or false if it is not on offer.
	Form(v Viewer, who ID, key string) (Option, bool)
	// Build applies one change to a draft character, and describes what is left to choose.
	Build(v Viewer, change Change) (Builder, error)
	// Articles describes the content of the game's packs, for anyone to look up.
	Articles() []Article
	// Arena readies those present to be fought out by tactics, from a fresh start.
	Arena() (Arena, error)
	// Report is the state for scripts. It hides nothing.
	Report() (Report, error)
}

// An Announcer is a Game with a rule that only what the players know of may set off.
type Announcer interface {
	// Announce ends a command that was no secret. Only the table can tell, since an answer is as secret as its question.
	Announce()
}

// A Mimic is a Game that keeps digests of its own state, which no longer match once a character is masked.
type Mimic interface {
	// Mimic makes each digest of a masked game hold wherever the true game's does.
	Mimic(truth Game)
}

// An ID is a character's number in its scene, from 1. Keys and Aliases, which hold in the whole campaign, are of this type too.
type ID int

// A SceneID is a scene's number. A campaign's first scene is 0.
type SceneID int

// MostInScene is how many Keys each scene has for the characters that are made in it.
const MostInScene = 1 << 20

// Nobody is the ID of no character. What belongs to Nobody is the GM's.
const Nobody ID = 0

// A Member is a character as the table knows it.
type Member struct {
	ID   ID
	Name string
	Foe  bool
	NPC  bool
	// Key is the ID that seats hold it by, and that the GM is sent. It stays the same from scene to scene.
	Key ID
	// Alias is the ID that players know it by. Only those whom they have seen are counted, so a hidden one leaves no gap.
	Alias ID
	// Only the GM knows of a Hidden member.
	Hidden bool
	// A Reserved member cannot be taken from the join link.
	Reserved bool
	// An Unaccepted member is a player's further character, which waits for the GM's consent.
	Unaccepted bool
	// Since is the command that added it. An ID is used again once that is undone; the pair never is.
	Since int
}

// A Viewer is whoever is looking or acting. Its zero value sees only what is public.
type Viewer struct {
	GM bool
	// Seat is the table's id for them, which lines and details are addressed to.
	Seat       string
	Characters []ID
	// Borrowed lists those of the Characters that someone else brought to the table.
	Borrowed []ID
	// Watch is set for a screen that is sent a sheet after every command. In a fight, a player's
	// watched sheet leaves out the buttons that must wait for its turn.
	Watch *Watch
}

// ReadsNotes reports whether a character's notes are for the viewer. They do not go along to a new player.
func (v Viewer) ReadsNotes(who ID) bool { return v.Controls(who) && !slices.Contains(v.Borrowed, who) }

// NotesOn returns a character's notes, or "" if they are not for the viewer.
func (v Viewer) NotesOn(who ID, notes string) string {
	if !v.ReadsNotes(who) {
		return ""
	}
	return notes
}

// Controls reports whether the viewer may act and roll for a character.
func (v Viewer) Controls(who ID) bool { return v.GM || slices.Contains(v.Characters, who) }

// A Command is what the table lends a game for one change.
type Command struct {
	// Seq is the command's place in the log.
	Seq int
	// Moment counts only the commands that everyone knows of, for numbers that players are sent.
	Moment int
	By     Viewer
	// Prompt is the prompt that the sender believes it is answering, if any.
	Prompt string
	Dice   Dice
	Log    *Log
	// With Odds, the game fills them in for the line, and does not do it.
	Odds *Odds
}

// Dice gives the rules their faces.
type Dice interface {
	// Roll returns the face of a character's die, or false if a person has yet to roll it.
	Roll(owner ID, sides int) (face int, ok bool)
	// Typed reports whether faces that came with the command are still unused.
	Typed() bool
}

// A Report is the state as "--json" prints it. Each game has its own types for the raw fields.
type Report struct {
	Round      int               `json:"round"`
	Turn       string            `json:"turn"`
	Order      []string          `json:"order"`
	Characters []json.RawMessage `json:"characters"`
	Cover      []json.RawMessage `json:"cover"`
	Last       json.RawMessage   `json:"last"`
	Prompts    []string          `json:"prompts"`
	Size       *grid.Size        `json:"size,omitempty"`
	// Scene names the one that the rest describes.
	Scene  string        `json:"scene"`
	Scenes []SceneReport `json:"scenes"`
}

// A SceneReport is a scene in brief, for scripts.
type SceneReport struct {
	Name    string   `json:"name"`
	Round   int      `json:"round"`
	Present []string `json:"present"`
}

// Raw encodes each of the items for a Report.
func Raw[T any](items []T) ([]json.RawMessage, error) {
	raw := make([]json.RawMessage, len(items))
	for i, item := range items {
		var err error
		if raw[i], err = json.Marshal(item); err != nil {
			return nil, err
		}
	}
	return raw, nil
}

// List returns a list that JSON writes as [] and not as null when it is empty.
func List[T any](items []T) []T { return append([]T{}, items...) }
