package table

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/referee-rpg/referee/internal/game"
	"github.com/referee-rpg/referee/internal/stage"
	"github.com/referee-rpg/referee/internal/text"
)

// A View is one seat's whole screen.
type View struct {
	Name   string `json:"name"`
	System string `json:"system"`
	// Seq counts the commands that the seat has sent or been told of.
	Seq      int           `json:"seq"`
	Turns    int           `json:"turns,omitempty" doc:"A number that changes whenever the turn or the time moves"`
	GM       bool          `json:"gm"`
	Yours    []game.ID     `json:"yours"`
	RealDice bool          `json:"real_dice"`
	Scene    game.Scene    `json:"scene"`
	Prompts  []game.Prompt `json:"prompts"`
	// Log is the latest page, oldest first.
	Log        Page      `json:"log"`
	Undo       *Undoable `json:"undo,omitempty"`
	Redo       *Undoable `json:"redo,omitempty"`
	GrantsUndo bool      `json:"grants_undo,omitempty" doc:"Whether a player's undo is done without asking the GM"`
	// Free is the characters that a player could take.
	Free []game.ID `json:"free"`
	// The rest is only for the GM.
	Content int      `json:"content,omitempty" doc:"A number that changes when the campaign's packs do"`
	Players []Player `json:"players,omitempty"`
	Freed   []Player `json:"freed,omitempty" doc:"Seats that were freed, and that renewing hands back with their notes"`
}

// A Page is a stretch of the log.
type Page struct {
	Entries []Told `json:"entries"`
	// More is set if there are earlier entries.
	More bool `json:"more"`
}

// A Told is what one action did.
type Told struct {
	// Seq is its place in the seat's own log, from 1.
	Seq       int         `json:"seq"`
	Lines     []game.Line `json:"lines"`
	Retracted bool        `json:"retracted"`
}

const (
	pageLength = 40
	endOfLog   = math.MaxInt
)

// View returns what a seat sees. A seat that does not exist sees only what is public.
func (t *Table) View(seat string) View {
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(seat)
	view := t.view(seat, by, sceneFor(t.gameFor(by), by.GM))
	view.Log = t.page(seat, endOfLog)
	return view
}

// view adds all that is a seat's own to a scene, except the log.
func (t *Table) view(seat string, by game.Viewer, scene game.Scene) View {
	scene.Options = append(t.gameFor(by).Options(by), t.disclosures(by)...)
	view := View{
		Name: t.Name, System: t.System, Seq: t.history.knownTo(seat).seq(), GM: by.GM, Yours: []game.ID{}, RealDice: t.seat(seat).RealDice,
		Scene: scene, Prompts: t.prompts(by), Undo: t.undoable(seat, Undo), Redo: t.undoable(seat, Redo),
		Turns: t.history.turns, GrantsUndo: t.seat(GM).GrantsUndo,
	}
	alias := aliases{t.cast, by.GM}
	for _, who := range by.Characters {
		view.Yours = append(view.Yours, alias.of(who))
	}
	for i := range view.Prompts {
		view.Prompts[i].Owner = alias.of(view.Prompts[i].Owner)
	}
	for _, member := range t.cast {
		if t.isFree(member) {
			view.Free = append(view.Free, alias.of(member.ID))
		}
	}
	if seat == GM {
		view.Content = len(t.history.assigned[packsPart])
		view.Players, view.Freed = t.players()
	}
	return view
}

// Log returns the page that ends before a Told's Seq.
func (t *Table) Log(seat string, before int) Page {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.page(seat, before)
}

func (t *Table) page(seat string, before int) Page {
	known := t.history.knownTo(seat)
	last := min(max(before, 1)-1, known.length())
	var leaves []leaf
	for number := max(0, last-pageLength) + 1; number <= last; number++ {
		leaves = append(leaves, known.leaf(number))
	}
	return Page{t.tell(t.viewer(seat), leaves), last > pageLength}
}

func (t *Table) tell(by game.Viewer, leaves []leaf) (told []Told) {
	for _, l := range slices.Backward(leaves) {
		seqs := []int{l.first}
		if l.action != nil {
			seqs = slices.DeleteFunc(l.action.entries(), func(seq int) bool { return seq < l.first || seq > l.last })
		}
		told = append(told, Told{l.number, linesFor(by, t.lines(seqs), l.own), l.retracted})
	}
	slices.Reverse(told)
	return told
}

// linesFor returns what a viewer may read. A whisper from or to the viewer is their own.
func linesFor(by game.Viewer, lines []game.Line, own bool) (seen []game.Line) {
	for _, l := range lines {
		if !l.Secret || by.GM || own {
			seen = append(seen, text.For(l, by))
		}
	}
	return seen
}

// prompts lists the game's and then the table's own. Those of a secret action are only for whoever must answer.
func (t *Table) prompts(by game.Viewer) []game.Prompt {
	known := slices.DeleteFunc(t.gameFor(by).Prompts(by), func(p game.Prompt) bool {
		a := t.history.actionAt(p.Asked)
		return !p.Yours && a != nil && a.secret
	})
	return append(known, t.askPrompts(by.Seat)...)
}

// Sheet returns one character as a seat sees it.
func (t *Table) Sheet(seat string, who game.ID) (game.Sheet, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	by := t.viewer(seat)
	member, err := t.member(by, who)
	if err != nil {
		return game.Sheet{}, err
	}
	return sheetFor(t.gameFor(by), by, member.ID), nil
}

// Menu returns what the GM can do to the scene.
func (t *Table) Menu() []game.Option {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game.Menu()
}

// Find looks words up in the campaign's content.
func (t *Table) Find(words, kind string) ([]game.Article, error) {
	return game.Search(t.Game().Articles(), words, kind)
}

// Report returns the state for scripts, secrets included.
func (t *Table) Report() (game.Report, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	report, err := t.game.Report()
	report.Prompts = []string{}
	for _, prompt := range t.game.Prompts(game.Viewer{GM: true}) {
		report.Prompts = append(report.Prompts, prompt.Text)
	}
	if err != nil || t.lastOdds == nil {
		return report, err
	}
	var last map[string]json.RawMessage
	odds, err := json.Marshal(game.Odds{Chance: t.lastOdds.Chance, AttacksToDrop: t.lastOdds.AttacksToDrop})
	if err := errors.Join(err, json.Unmarshal(report.Last, &last), json.Unmarshal(odds, &last)); err != nil {
		return report, err
	}
	report.Last, err = json.Marshal(last)
	return report, err
}

// Usages lists every line that the table takes.
func (t *Table) Usages() []string { return slices.Concat(t.system.Usages(), stage.Directions, Usages) }

// Title returns the name of the table's game, for people.
func (t *Table) Title() string { return t.system.Title() }
