package table

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/referee-rpg/referee/internal/engine/contract"
	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/engine/names"
	"github.com/referee-rpg/referee/internal/engine/state"
	"github.com/referee-rpg/referee/internal/table/history"
	"github.com/referee-rpg/referee/internal/view"
)

// A liveScene is one place in a campaign, with its own map, tokens and fight. Each is a game of its own, so
// a command clones and saves only the scene that it is for. A scene is replaced whenever its game is.
type liveScene struct {
	id game.SceneID
	title
	game  contract.Game
	cast  []game.Member
	state state.State

	// These are worked out when they are first wanted.
	masked, seen contract.Game
	drawings     map[string]view.Scene // by audience
	// watches keep the slow parts of the drawings, and pass to the scene that replaces this one.
	watches *sceneWatches
}

type sceneWatches struct{ gm, players game.Watch }

// A title is what the table stores of a scene. Since is the command that made it, which orders the scenes unless it has a Rank.
type title struct {
	Name  string   `json:"name"`
	Since int      `json:"since"`
	Rank  *float64 `json:"rank,omitempty"`
	Away  bool     `json:"away,omitempty"`
}

func (t title) rank() float64 {
	if t.Rank != nil {
		return *t.Rank
	}
	return float64(t.Since)
}

var (
	titlePart = state.Part{Name: "title"}
	// partyPart holds the scene that the shared screen shows, and that new players come into.
	partyPart = state.Part{Name: "party"}
)

// isTablePart reports whether an event is for one of the table's own parts, which no game reads.
func isTablePart(e state.Event) bool {
	return history.IsPacks(e) || isMask(e) || e.Part == titlePart || e.Part == partyPart
}

func eventFor[T title | game.SceneID | mask](id game.SceneID, part state.Part, value T) state.Event {
	data, _ := json.Marshal(value) // these types always encode
	return state.Event{Scene: id, Part: part, Version: 1, Data: data}
}

// valueIn returns what a state holds for one of the table's own parts, or else a default.
func valueIn[T title | game.SceneID | mask](stored state.State, part state.Part, value T) T {
	_ = json.Unmarshal(stored[part].Data, &value)
	return value
}

// firstTitle is that of the first scene, which has none stored until it is renamed.
var firstTitle = title{Name: "Scene 1"}

// setGames gives some scenes their new games, once the history has their state. A nil game removes its scene.
func (t *Table) setGames(games map[game.SceneID]contract.Game) {
	for id := range games {
		for _, member := range cmp.Or(t.scenes[id], &liveScene{}).cast {
			delete(t.roster, member.Key)
		}
	}
	for id, g := range games {
		if g == nil {
			delete(t.scenes, id)
			continue
		}
		s := &liveScene{id: id, game: g, cast: g.Cast(), state: t.history.StateOf(id), drawings: map[string]view.Scene{}}
		s.watches = &sceneWatches{}
		if earlier := t.scenes[id]; earlier != nil {
			s.watches = earlier.watches
		}
		s.title = valueIn(s.state, titlePart, firstTitle)
		t.scenes[id] = s
		for _, member := range s.cast {
			t.roster[member.Key] = character{member, s}
		}
	}
	t.party = valueIn(t.history.StateOf(game.FirstScene), partyPart, game.FirstScene)
	t.updateTabs(games)
}

// inOrder lists the scenes as the GM has them.
func (t *Table) inOrder() []*liveScene {
	return slices.SortedFunc(maps.Values(t.scenes), func(a, b *liveScene) int { return cmp.Or(cmp.Compare(a.rank(), b.rank()), a.Since-b.Since) })
}

// A SceneTab is a scene in the list of those that a seat can look at.
type SceneTab struct {
	ID       game.SceneID `json:"id"`
	Name     string       `json:"name"`
	Party    int          `json:"party,omitempty" doc:"How many player characters are there"`
	Fighting bool         `json:"fighting,omitempty"`
	Waiting  bool         `json:"waiting,omitempty" doc:"Whether an action there waits for an answer"`
	Away     bool         `json:"away,omitempty" doc:"Whether it is put away"`
	rank     float64
}

func (s *liveScene) tab() SceneTab {
	tab := SceneTab{ID: s.id, Name: s.Name, Away: s.Away, rank: s.rank(), Fighting: s.game.Fighting(), Waiting: len(s.game.Prompts(game.Viewer{})) > 0}
	for _, member := range s.cast {
		if !member.Foe && !member.NPC {
			tab.Party++
		}
	}
	return tab
}

// updateTabs brings the GM's list of scenes up to date. The slice is replaced only if it changes, so that a feed can compare
// it by its address.
func (t *Table) updateTabs(changed map[game.SceneID]contract.Game) {
	if len(changed) > 1 || len(t.tabs) != len(t.scenes) {
		t.tabs = names.Of(t.inOrder(), (*liveScene).tab)
		return
	}
	for id := range changed {
		i := slices.IndexFunc(t.tabs, func(tab SceneTab) bool { return tab.ID == id })
		if tab := t.scenes[id].tab(); tab != t.tabs[i] {
			t.tabs = slices.Clone(t.tabs)
			t.tabs[i] = tab
			slices.SortStableFunc(t.tabs, func(a, b SceneTab) int { return cmp.Compare(a.rank, b.rank) })
		}
	}
}

// gamesWith returns the games of the scenes that some events change, as those would leave them.
func (t *Table) gamesWith(events []state.Event) (map[game.SceneID]contract.Game, error) {
	packs, err := t.packsAfter(events)
	if err != nil {
		return nil, err
	}
	byScene := map[game.SceneID][]state.Event{}
	newContent := slices.ContainsFunc(events, history.IsPacks)
	if newContent {
		for id := range t.history.Scenes() {
			byScene[id] = nil
		}
	}
	for _, event := range events {
		byScene[event.Scene] = append(byScene[event.Scene], event)
	}
	games := map[game.SceneID]contract.Game{}
	for id, changes := range byScene {
		stored := maps.Clone(t.history.StateOf(id))
		stored.Assign(changes)
		switch s := t.scenes[id]; {
		case id != game.FirstScene && stored[titlePart].Data == nil:
			games[id] = nil
		case s == nil || newContent:
			games[id], err = t.system.Open(packs, slices.DeleteFunc(slices.Collect(maps.Values(stored)), isTablePart))
		default:
			games[id], err = s.game.With(s.state, slices.DeleteFunc(changes, isTablePart))
		}
		if err != nil {
			return nil, err
		}
	}
	return games, nil
}
