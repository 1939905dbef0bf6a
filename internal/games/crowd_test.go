package games_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/red"
	"github.com/referee-rpg/referee/internal/systems/red/fight"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
	"github.com/referee-rpg/referee/internal/view"
)

// A screen is what one seat last looked at, and the builder that it has left open.
type screen struct {
	seat, character string
	view            table.View
	sheet           view.Sheet
	draft           *tabletest.Draft
	edited          bool
}

// A tally counts what each character owns, money included.
type tally map[owned]int

type owned struct{ owner, thing string }

// totals adds up each thing over all its owners.
func (t tally) totals() map[string]int {
	totals := map[string]int{}
	for key, count := range t {
		totals[strings.TrimRight(key.thing, " 0123456789")] += count // a second weapon of one name is numbered
	}
	maps.DeleteFunc(totals, func(_ string, count int) bool { return count == 0 })
	return totals
}

// holdings returns what everyone owns. For RED it also returns that less what the ledgers account for,
// which therefore never changes.
func (m *monkey) holdings() (held, unaccounted tally) {
	held, unaccounted = tally{}, tally{}
	switch g := m.Game().(type) {
	case *red.Game:
		for _, c := range g.Here() {
			things := g.Fight.File(c).Inventory()
			things[string(fight.MoneyAccount)] = c.Money
			things[string(fight.IPAccount)] = c.IP
			for thing, count := range things {
				held[owned{c.Name, thing}] = count
				unaccounted[owned{c.Name, thing}] = count
			}
			unaccounted[owned{c.Name, string(fight.HumanityAccount)}] = c.Humanity
			for _, p := range c.Ledger.All() {
				if p.Account != fight.RepairAccount {
					unaccounted[owned{c.Name, cmp.Or(p.Thing, string(p.Account))}] -= p.Amount
				}
			}
		}
	case *cypher.Game:
		for _, c := range g.Here() {
			for _, item := range c.Items {
				held[owned{c.Name, item.Name}]++
			}
			for _, name := range c.Cyphers {
				held[owned{c.Name, name}]++
			}
		}
	}
	return held, unaccounted
}

var accounts = []fight.Account{fight.MoneyAccount, fight.IPAccount, fight.HumanityAccount}

func (m *monkey) isInCreation(name string) bool {
	g, ok := m.Game().(*red.Game)
	return ok && !g.Who(m.Who(name)).Veteran
}

func (m *monkey) look(s *screen) {
	s.view = m.View(s.seat)
	s.sheet = surely(m.Sheet(s.seat, m.Who(s.character)))
}

// tap picks something that a screen showed, however long ago. It favours what moves money and things.
func (m *monkey) tap(s *screen) (r table.Request) {
	r = table.Request{Seat: s.seat, Turn: &s.view.Turns, Revision: &s.view.Seq}
	options := slices.Concat(s.sheet.Options, s.view.Scene.Options)
	trades := slices.DeleteFunc(slices.Clone(options), func(o view.Option) bool { return !isTrade(o.Words) })
	asked := slices.DeleteFunc(slices.Clone(s.view.Prompts), func(p view.Prompt) bool { return !p.Yours })
	switch {
	case len(asked) > 0:
		prompt := pick(m, asked)
		r.Prompt = prompt.ID
		options = prompt.Answers
		r.Line = "roll"
	case len(s.view.Scene.Options) > 0 && m.IntN(5) == 0:
		options = s.view.Scene.Options
	case m.IntN(2) == 0:
		options = trades
	}
	options = slices.DeleteFunc(slices.Clone(options), func(o view.Option) bool { return o.Refused != "" || o.Group == "GM" })
	if len(options) > 0 {
		r.Line = m.fill(pick(m, options), m.IntN(2) == 0)
	}
	return r
}

var (
	isTrade = regexp.MustCompile(`^"[^"]*" (give|pay|buy|sell|discard|wear|take off|install|uninstall)\b`).MatchString
	isGift  = regexp.MustCompile(`^"[^"]*" (give\b|pay .* to ")`).MatchString
)

// send plays a screen's tap, and perhaps plays it again. It returns the line.
func (m *monkey) send(s *screen, seen map[string]int) string {
	r := m.tap(s)
	late := r.Prompt == "" && s.view.Turns != m.View(s.seat).Turns
	before, _ := m.holdings()
	if _, err := m.Table.Table.Play(m.t.Context(), r); err != nil || r.Line == "" {
		if late {
			seen["late taps"]++
		}
		return r.Line
	}
	if late {
		m.t.Fatalf("%s was done, though its turn had passed", r.Line)
	}
	if after, _ := m.holdings(); isGift(r.Line) {
		seen["gifts"]++
		if diff := gocmp.Diff(before.totals(), after.totals()); diff != "" {
			m.t.Fatalf("%s made or destroyed something:\n%s", r.Line, diff)
		}
	}
	if m.IntN(2) == 0 {
		seen["repeats"]++
		once := m.snapshot()
		if _, err := m.Table.Table.Play(m.t.Context(), r); err == nil || m.snapshot() != once {
			m.t.Fatalf("%s was done twice", r.Line)
		}
	}
	return r.Line
}

// build opens a screen's builder, changes something in it, or saves it.
func (m *monkey) build(s *screen, seen map[string]int) {
	editable := surely(m.Sheet(s.seat, m.Who(s.character))).Editable
	switch {
	case s.draft == nil && !editable:
	case s.draft == nil:
		s.draft = m.Edit(s.seat, s.character)
		s.edited = false
	case editable && m.IntN(3) == 0:
		step := pick(m, s.draft.Steps)
		if len(step.Questions) == 0 {
			return
		}
		change := view.Change{Answer: pick(m, []string{"1", "-1"})}
		question := pick(m, step.Questions)
		if len(question.Picks) > 0 {
			change.Answer = pick(m, question.Picks).Value
		}
		if question.Kind != "text" {
			change.Question = question.Key
			s.draft.Change(change)
			s.edited = true
		}
	default:
		before := m.snapshot()
		if s.draft.TrySave() == nil {
			seen["saves"]++
		}
		if diff := gocmp.Diff(before, m.snapshot()); diff != "" && !s.edited {
			m.t.Fatalf("saving %s with nothing changed undid some play:\n%s", s.character, diff)
		}
		s.draft = nil
	}
}

func TestSeveralSeatsOnStaleScreensLoseAndGainNothing(t *testing.T) {
	for _, system := range games.All {
		seen := map[string]int{}
		for seed := range uint64(seeds()) {
			t.Run(fmt.Sprint(system.Name(), seed), func(t *testing.T) {
				m := newMonkey(t, system, seed)
				var screens []*screen
				for _, card := range m.View(table.GM).Scene.Cards {
					if !card.Foe {
						screens = append(screens, &screen{seat: m.Seat(card.Name), character: card.Name}, &screen{seat: table.GM, character: card.Name})
					}
				}
				for range 250 {
					s := pick(m, screens)
					if s.view.Seq == 0 || m.IntN(3) > 0 {
						m.look(s)
					}
					_, before := m.holdings()
					var creating, mayFire bool
					if m.IntN(4) == 0 {
						creating = m.isInCreation(s.character)
						m.build(s, seen)
					} else {
						mayFire = !isTrade(m.send(s, seen))
					}
					_, after := m.holdings()
					// Rounds that are fired get no line, and what is chosen at creation gets one only for its price.
					unlisted := cmpopts.IgnoreMapEntries(func(thing string, _ int) bool {
						return mayFire && strings.HasSuffix(thing, " ammo") || creating && !slices.Contains(accounts, fight.Account(thing))
					})
					if diff := gocmp.Diff(before.totals(), after.totals(), unlisted); diff != "" {
						t.Fatalf("a change has no line in a ledger:\n%s\nafter %v", diff, m.View(table.GM).Undo)
					}
				}
			})
		}
		for _, kind := range []string{"late taps", "repeats", "gifts", "saves"} {
			if seen[kind] == 0 {
				t.Errorf("%s was played with no %s", system.Name(), kind)
			}
		}
	}
}
