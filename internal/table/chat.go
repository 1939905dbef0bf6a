package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/referee-rpg/referee/dice"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/line"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/table/audience"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/text"
)

// chat does a line of chat or a free roll, if that is what it is. Chat is taken as typed, colons and quotes and all.
func (t *Table) chat(ctx context.Context, r Request, here *liveScene) (entry history.Entry, isChat bool, err error) {
	word, rest := firstWord(r.Line)
	secret := word == "whisper"
	if next, after := firstWord(rest); word == "secretly" && next == "roll" {
		word, rest, secret = next, after, true
	}
	var said game.Line
	switch {
	case t.startsName(r.Seat, here, word), rest == "", word == "roll" && strings.ContainsRune(":#", rune(rest[0])):
		return entry, false, nil
	case word != "say" && word != "whisper" && word != "roll":
		return entry, false, nil
	case utf8.RuneCountInString(rest) > line.MaxLength || strings.ContainsFunc(rest, unicode.IsControl):
		return entry, true, &line.Error{Column: 1, Reason: fmt.Sprintf("a message is one line of at most %d characters; shorten it", line.MaxLength)}
	case word == "roll":
		if said, err = t.freeRoll(t.speakerRef(r.Seat), rest); err != nil {
			return entry, true, err
		}
	case word == "whisper" && audience.KnowsAll(r.Seat):
		if said, err = t.gmWhisper(rest); err != nil {
			return entry, true, err
		}
	default:
		said = game.Line{Text: t.speaker(r.Seat) + ": " + rest, Tone: game.Chat}
	}
	said.Secret = secret
	said.ByGM = audience.KnowsAll(r.Seat)
	entry, err = t.announce(ctx, r, nil, said)
	return entry, true, err
}

// gmWhisper reads "to NAME [and NAME] TEXT". Any other text is a note that the GM alone reads.
func (t *Table) gmWhisper(text string) (game.Line, error) {
	word, message := firstWord(text)
	if word != "to" {
		unheard := game.Detail{Text: "No player reads this. To reach one, whisper to their character."}
		return game.Line{Text: "The GM: " + text, Tone: game.Chat, Details: []game.Detail{unheard}}, nil
	}
	friends := t.friends()
	var listeners, seats []string
	for word == "to" || word == "and" {
		member, rest := addressee(friends, message)
		if member.Key == game.Nobody && word == "and" {
			break
		}
		seat := t.holder(member).ID
		switch {
		case member.Key == game.Nobody:
			name, _, _ := strings.Cut(message, " ")
			return game.Line{}, &line.Error{Column: 1, Reason: names.Unknown("character", name, names.Of(friends, func(c character) string { return c.Name }))}
		case seat == GM:
			return game.Line{}, game.Refuse(game.Seats, "no player holds %s, so nobody would read it; choose another character", member.Name)
		}
		listeners = append(listeners, member.Name)
		seats = append(seats, seat)
		text = rest
		word, message = firstWord(rest)
	}
	if text == "" {
		return game.Line{}, &line.Error{Column: 1, Reason: "the message is missing; the line goes: " + whisperUsage}
	}
	return game.Line{Text: fmt.Sprintf("The GM, to %s: %s", names.And(listeners), text), Tone: game.Chat, To: seats}, nil
}

const whisperUsage = "whisper to NAME [and NAME] TEXT"

// addressee splits a text into the longest name that it starts with, and the rest. A name in quotes ends there.
func addressee(among []character, text string) (member game.Member, rest string) {
	words := strings.Split(text, " ")
	for n := 1; n <= min(len(words), game.MaxName); n++ {
		name := strings.Join(words[:n], " ")
		i := slices.IndexFunc(among, func(c character) bool { return names.Same(c.Name, name) })
		if i < 0 || among[i].Key == member.Key {
			continue
		}
		member = among[i].Member
		rest = strings.TrimSpace(strings.Join(words[n:], " "))
		if name == line.Quote(member.Name) {
			break
		}
	}
	return member, rest
}

// startsName reports whether a word begins the name of a character whom a seat may play. A line is then taken as that
// character's action, so that one called "Say" can act.
func (t *Table) startsName(seat string, s *liveScene, word string) bool {
	return slices.ContainsFunc(s.cast, func(m game.Member) bool {
		first, _ := firstWord(m.Name)
		return first == word && (audience.KnowsAll(seat) || t.seat(seat).holds(m))
	})
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return strings.ToLower(word), strings.TrimSpace(rest)
}

func (t *Table) speaker(seat string) string { return t.speakerRef(seat).Name }

func (t *Table) speakerRef(seat string) game.Ref {
	if audience.KnowsAll(seat) {
		return game.Ref{Name: "The GM"}
	}
	if held := t.heldBy(t.seat(seat)); len(held) > 0 {
		return game.Ref{ID: held[0].Key, Alias: held[0].Alias, Name: held[0].Name}
	}
	return game.Ref{Name: "A player"}
}

func (t *Table) freeRoll(roller game.Ref, written string) (game.Line, error) {
	notation, typed, byHand := strings.Cut(written, ":")
	expr, err := dice.Parse(notation)
	if err != nil {
		return game.Line{}, fmt.Errorf("%q, %w", strings.TrimSpace(notation), err)
	}
	faces, err := line.Parse(":" + typed)
	if err != nil {
		return game.Line{}, err
	}
	source, hand := t.random, dice.Faces(faces.Faces...)
	if byHand {
		source = hand
	}
	result, err := expr.Roll(source)
	if err := cmp.Or(err, hand.Done()); err != nil {
		return game.Line{}, game.Refuse("Dice", "%v", err)
	}
	const mostShown = 100
	rolls := rollsOf(result.Dice[:min(mostShown, len(result.Dice))], byHand)
	said := game.Line{Tone: game.Plain, Result: &game.Result{Kind: text.FreeRoll, Actor: roller, With: expr.String(), Amount: result.Total, Rolls: rolls}}
	if len(result.Dice) > mostShown {
		said.Details = append(said.Details, game.Detail{Text: "… and more"})
	}
	if byHand {
		said.Details = append(said.Details, game.Detail{Text: typedDice})
	}
	return said, nil
}

// rollsOf makes one roll of each run of dice that are alike.
func rollsOf(all []dice.Die, typed bool) (rolls []game.Roll) {
	for i, die := range all {
		if i == 0 || die.Sides != all[i-1].Sides {
			rolls = append(rolls, game.Roll{Sides: die.Sides, Typed: typed})
		}
		roll := &rolls[len(rolls)-1]
		if die.Dropped {
			roll.Dropped = append(roll.Dropped, len(roll.Faces))
		}
		roll.Faces = append(roll.Faces, die.Face)
	}
	return rolls
}
