package game

import (
	"strings"

	"github.com/referee-rpg/referee/internal/grid"
	"github.com/referee-rpg/referee/internal/names"
)

// A Scene is what one viewer sees of a game at a glance. A game builds it by copying in what that
// viewer may know, and the terminal and the browser only draw it.
type Scene struct {
	// ID and Name are set by the table.
	ID   SceneID `json:"id"`
	Name string  `json:"name"`
	// Round is 0 outside a fight.
	Round int `json:"round"`
	Turn  ID  `json:"turn"`
	// Starting is set while a fight waits for initiative.
	Starting bool `json:"starting,omitempty"`
	// Cards are in turn order during a fight.
	Cards []Card `json:"cards"`
	Map   *Map   `json:"map,omitempty"`
	// Notes are facts about the whole scene, such as its rules and its cover.
	Notes []Entry `json:"notes"`
	// Options are those that belong to no one character.
	Options []Option `json:"options"`
}

// A Card is a character in brief.
type Card struct {
	ID       ID     `json:"id"`
	Name     string `json:"name"`
	Subtitle string `json:"subtitle"`
	Side     string `json:"side"`
	Foe      bool   `json:"foe"`
	// Hidden cards are sent only to the GM. Encounter is the one that it is prepared for, if any.
	Hidden    bool   `json:"hidden,omitempty"`
	Encounter string `json:"encounter,omitempty"`
	// State is its health in words, and Down is set once it is out of the fight.
	State  string  `json:"state"`
	Down   bool    `json:"down"`
	Meters []Meter `json:"meters"`
	// Conditions are its conditions and injuries. Tags has their labels, and other remarks.
	Conditions []Condition  `json:"conditions,omitempty"`
	Tags       []string     `json:"tags"`
	At         *grid.Square `json:"at,omitempty"`
	// Turn says what is left of its turn, while that lasts.
	Turn string `json:"turn,omitempty"`
}

// A Condition is something that a character is under. Its ID is the one that results use for it.
type Condition struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// NewCondition gives a condition an ID such as "injury:brokenarm". Packs and saved games know content by its
// name, so the name is what stays the same.
func NewCondition(class, name string) Condition {
	return Condition{ID: class + ":" + names.Key(name), Label: name}
}

// A Meter is a number out of a maximum.
type Meter struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Value int    `json:"value"`
	Max   int    `json:"max"`
	// A bar empties as things get worse, boxes fill, and a figure is only its number.
	Style string `json:"style" enum:"bar,boxes,figure"`
	Note  string `json:"note,omitempty"`
	// Why is where the maximum comes from. A Scene may leave it to the Sheet.
	Why string `json:"why,omitempty"`
}

// The styles of a Meter.
const (
	Bar    = "bar"
	Boxes  = "boxes"
	Figure = "figure"
)

// A Map is the grid, with whatever stands on it besides characters.
type Map struct {
	Size      grid.Size     `json:"size"`
	Obstacles []Obstacle    `json:"obstacles"`
	Walls     []grid.Square `json:"walls,omitempty"`
	Rough     []grid.Square `json:"rough,omitempty"`
	// Screens are cover that can be walked and seen through.
	Screens []grid.Square `json:"screens,omitempty"`
	Picture string        `json:"picture,omitempty" doc:"The id of the picture under the grid"`
	// Brushes are the GM's. Each is a line that squares are added to.
	Brushes []Choice `json:"brushes,omitempty"`
}

// An Outlook is what a character can do from its square.
type Outlook struct {
	// Near is where it can go and still act, and Far where it can go at a cost.
	Near      []grid.Square `json:"near"`
	Far       []grid.Square `json:"far"`
	Sightings []Sighting    `json:"sightings"`
}

// A Sighting is how another character stands to one.
type Sighting struct {
	ID   ID   `json:"id"`
	Seen bool `json:"seen"`
	// Band is the range in the game's own words.
	Band string `json:"band"`
}

// An Obstacle fills one square.
type Obstacle struct {
	Name      string      `json:"name"`
	State     string      `json:"state"`
	At        grid.Square `json:"at"`
	Destroyed bool        `json:"destroyed"`
}

// A Sheet is a character in full, with what the viewer can have it do.
type Sheet struct {
	Card     Card      `json:"card"`
	Sections []Section `json:"sections"`
	Warnings []string  `json:"warnings"`
	Options  []Option  `json:"options"`
	// Editable is set if the viewer may open it in the builder.
	Editable bool     `json:"editable"`
	Outlook  *Outlook `json:"outlook,omitempty"`
}

// A Heading names a section. Programs go by its ID, which stays the same if the title is reworded.
type Heading struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// A Section is the part of a sheet under one heading.
type Section struct {
	Heading
	// Figures are short numbers, set side by side.
	Figures bool    `json:"figures,omitempty"`
	Entries []Entry `json:"entries"`
}

// PatchKey implements patch.Keyed.
func (s *Section) PatchKey() string { return s.ID }

// An Entry is one fact on a sheet.
type Entry struct {
	ID    string `json:"id,omitempty" doc:"Only some entries have one"`
	Label string `json:"label"`
	Value string `json:"value,omitempty"`
	Note  string `json:"note,omitempty"`
	// Why is where the value comes from.
	Why string `json:"why,omitempty"`
	// Reminder is the part that Referee leaves to the table to apply.
	Reminder string `json:"reminder,omitempty"`
	// Option is the key of the option that uses it, and Preset the words of a choice to make in it.
	Option string `json:"option,omitempty"`
	Preset string `json:"preset,omitempty"`
	// Entries with a Tier are drawn as a tree, each joined to the labels that it comes After.
	Tier  int      `json:"tier,omitempty"`
	After []string `json:"after,omitempty"`
}

// Add appends a section, unless it is empty.
func (s *Sheet) Add(heading Heading, entries []Entry) {
	if len(entries) > 0 {
		s.Sections = append(s.Sections, Section{Heading: heading, Entries: entries})
	}
}

// Note appends the character's own notes, if there are any.
func (s *Sheet) Note(text string) {
	if text != "" {
		s.Add(Heading{"notes", "Notes"}, []Entry{{Note: text}})
	}
}

// Remark is all that an entry says in words, for where nothing marks a reminder.
func (e Entry) Remark() string { return strings.TrimSpace(e.Note + " " + e.Reminder) }

// Described makes an entry for something from a pack.
func Described(label, value, text, reminder string) Entry {
	return Entry{Label: label, Value: value, Note: text, Reminder: reminder}
}

// A Prompt is a question that an action is waiting on: for dice, or for a choice.
type Prompt struct {
	ID    string `json:"id"`
	Owner ID     `json:"owner"`
	Text  string `json:"text"`
	// Detail and Answers are only for those who may answer.
	Detail  string   `json:"detail,omitempty"`
	Answers []Option `json:"answers,omitempty"`
	Yours   bool     `json:"yours"`
	Count   int      `json:"count,omitempty" doc:"How many dice are wanted, if any"`
	Sides   int      `json:"sides,omitempty"`
	// Asked is the command that opened it.
	Asked int `json:"-"`
}
