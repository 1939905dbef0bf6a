package table

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/line"
)

// A mask is one character's parts as the players know them, kept while the GM has changed it in secret.
// The rules go by the true values. Players are shown the mask until the GM discloses the change, or
// until open play changes one of the same values.
type mask []game.Event

func maskPart(who game.ID) game.Part { return game.Part{Name: "mask", Key: strconv.Itoa(int(who))} }

func isMask(e game.Event) bool { return e.Part == maskPart(e.Owner()) }

func (t *Table) isMasked(who game.ID) bool { return t.history.state[maskPart(who)].Data != nil }

// gameFor returns the game that a viewer's screens are drawn from.
func (t *Table) gameFor(by game.Viewer) game.Game {
	if by.GM {
		return t.game
	}
	if t.masked == nil {
		t.masked = t.maskedGame()
		if mimic, ok := t.masked.(game.Mimic); ok && t.masked != t.game {
			mimic.Mimic(t.game)
		}
	}
	return t.masked
}

// maskedGame returns the true game if a mask cannot be applied, as when the content that it names has been taken away.
func (t *Table) maskedGame() game.Game {
	masked, err := t.applyMasks()
	if err != nil {
		return t.game
	}
	return masked
}

func (t *Table) applyMasks() (game.Game, error) {
	var events []game.Event
	for _, member := range t.cast {
		if !t.isMasked(member.ID) {
			continue
		}
		var known mask
		if err := json.Unmarshal(t.history.state[maskPart(member.ID)].Data, &known); err != nil {
			return nil, err
		}
		events = append(events, known...)
	}
	if len(events) == 0 {
		return t.game, nil
	}
	return t.game.With(t.history.state, events)
}

// masksAfter returns the events that keep the masks right after a command. Secret is set if the GM asked for
// secrecy. A plain correction to a foe is only kept out of the log: players still see that foe fall.
func (t *Table) masksAfter(next game.Game, events []game.Event, secret bool) (masks []game.Event, err error) {
	var change *maskChange
	for _, member := range t.cast {
		concerned := secret && !member.Hidden || t.isMasked(member.ID)
		if !concerned || !slices.ContainsFunc(events, func(e game.Event) bool { return e.Owner() == member.ID }) {
			continue
		}
		if change == nil {
			if change, err = t.newMaskChange(next, secret); err != nil {
				return nil, err
			}
		}
		event := game.Event{Part: maskPart(member.ID)}
		if known := change.maskOf(member.ID); t.hidesAnything(known, member, next, events) {
			event.Version = 1
			if event.Data, err = json.Marshal(known); err != nil {
				return nil, err
			}
		}
		masks = append(masks, event)
	}
	return t.history.state.Changes(masks), nil
}

// hidesAnything reports whether players would see a character differently without its mask.
func (t *Table) hidesAnything(known mask, member game.Member, next game.Game, events []game.Event) bool {
	if len(known) == 0 {
		return false
	}
	masked, err := t.game.With(t.history.state, slices.Concat(events, known))
	if err != nil {
		return false
	}
	var player game.Viewer
	if !member.Foe {
		player.Characters = []game.ID{member.ID}
	}
	return !reflect.DeepEqual(masked.Sheet(player, member.ID), next.Sheet(player, member.ID))
}

// A maskChange holds the whole state three ways, all in today's versions so that they can be compared.
type maskChange struct {
	// before and after are the truth around a command, and known is what players had before it.
	before, after, known game.State
	secret               bool
	system               game.System
}

func (t *Table) newMaskChange(next game.Game, secret bool) (*maskChange, error) {
	var errs []error
	stateOf := func(g game.Game) game.State {
		events, err := g.Save(nil)
		errs = append(errs, err)
		state := game.State{}
		state.Assign(events)
		return state
	}
	c := &maskChange{before: stateOf(t.game), after: stateOf(next), known: stateOf(t.maskedGame()), secret: secret, system: t.system}
	return c, errors.Join(errs...)
}

// maskOf returns the parts of a character that players now know otherwise than they are.
func (c *maskChange) maskOf(who game.ID) (m mask) {
	for part, truth := range c.after {
		if part.Owner() != who {
			continue
		}
		known, stillHidden := c.follow(part)
		if !stillHidden {
			return nil
		}
		if !maps.EqualFunc(known, fieldsOf(truth), sameJSON) {
			m = append(m, game.Event{Part: part, Version: truth.Version, Data: dataOf(known)})
		}
	}
	slices.SortFunc(m, func(a, b game.Event) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
	return m
}

// follow returns what players know of a part after the command, or false if it has brought a secret into the open.
func (c *maskChange) follow(part game.Part) (known game.Fields, stillHidden bool) {
	before, after := fieldsOf(c.before[part]), fieldsOf(c.after[part])
	known = fieldsOf(c.known[part])
	for _, field := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
		switch {
		case sameJSON(before[field], after[field]), sameJSON(known[field], after[field]):
		case c.secret && c.system.CanHide(part.Name, field):
		case sameJSON(known[field], before[field]):
			known[field] = after[field]
		default:
			return nil, false
		}
	}
	maps.DeleteFunc(known, func(_ string, value json.RawMessage) bool { return value == nil })
	return known, true
}

func sameJSON(a, b json.RawMessage) bool { return bytes.Equal(a, b) }

// wholePart names the one field of a part that is not an object.
const wholePart = ""

func fieldsOf(e game.Event) game.Fields {
	var fields game.Fields
	if e.Data == nil {
		return game.Fields{}
	}
	if json.Unmarshal(e.Data, &fields) != nil || fields == nil {
		return game.Fields{wholePart: e.Data}
	}
	return fields
}

// dataOf is the reverse of fieldsOf.
func dataOf(fields game.Fields) json.RawMessage {
	if whole, ok := fields[wholePart]; ok || len(fields) == 0 {
		return whole
	}
	data, _ := json.Marshal(fields) // they are valid JSON already
	return data
}

func (t *Table) maskedMembers() []game.Member {
	return slices.DeleteFunc(slices.Clone(t.cast), func(m game.Member) bool { return m.Hidden || !t.isMasked(m.ID) })
}

// DisclosureGroup is the group of the options that show players a secret change.
const DisclosureGroup = "Undisclosed"

func (t *Table) disclosures(by game.Viewer) (options []game.Option) {
	if !by.GM {
		return nil
	}
	for _, member := range t.maskedMembers() {
		option := game.Offer(DisclosureGroup, "Show the changes to "+member.Name, "disclose "+line.Quote(member.Name))
		option.Hint = "Players still see them as they were before your secret changes."
		options = append(options, option)
	}
	return options
}

// disclose reads a character's name, and drops its mask.
func (t *Table) disclose(ctx context.Context, r Request, by game.Viewer, l *line.Line) (Entry, error) {
	if err := (game.Command{By: by}).MayOrder("disclose"); err != nil {
		return Entry{}, err
	}
	member := line.Pick(l, "character with secret changes", t.maskedMembers(), func(m game.Member) string { return m.Name })
	if err := l.Done("disclose NAME"); err != nil {
		return Entry{}, err
	}
	said := game.Line{Text: fmt.Sprintf("The GM shows what has changed for %s.", member.Name), Tone: game.Ruling}
	entry := t.entry(r, Action, []game.Event{{Part: maskPart(member.ID)}}, []game.Line{said})
	return entry, t.commit(ctx, entry, t.game)
}
