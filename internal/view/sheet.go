package view

import "strings"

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
	// Meter is what it has left, such as the rounds in a weapon.
	Meter *Meter `json:"meter,omitempty"`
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
