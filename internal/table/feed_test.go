package table_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/engine/game"
	"github.com/referee-rpg/referee/internal/patch"
	"github.com/referee-rpg/referee/internal/table"
)

// A mirror follows a feed as a browser does.
type mirror struct {
	feed        *table.Feed
	view, scene map[string]json.RawMessage
	told        map[int]table.Told
	log         struct {
		table.Page
		First int
	}
}

func newMirror(feed *table.Feed) *mirror {
	return &mirror{feed: feed, view: map[string]json.RawMessage{}, scene: map[string]json.RawMessage{}, told: map[int]table.Told{}}
}

func nextPatch(t *testing.T, feed *table.Feed) string {
	t.Helper()
	patch, err := feed.Next()
	if err != nil {
		t.Fatal(err)
	}
	return string(patch)
}

func decodeInto[T any](t *testing.T, value *T, data []byte) {
	t.Helper()
	if err := json.Unmarshal(data, value); len(data) > 0 && err != nil {
		t.Fatal(err)
	}
}

func (m *mirror) catchUp(t *testing.T) (view table.View) {
	decodeInto(t, &m.view, []byte(nextPatch(t, m.feed)))
	decodeInto(t, &m.scene, m.view["scene"])
	m.log.Entries = nil
	decodeInto(t, &m.log, m.view["log"])
	for _, told := range m.log.Entries {
		m.told[told.Seq] = told
	}
	maps.DeleteFunc(m.told, func(seq int, _ table.Told) bool { return seq < m.log.First })
	delete(m.view, "log")
	m.view["scene"], _ = json.Marshal(m.scene)
	whole, _ := json.Marshal(m.view)
	decodeInto(t, &view, whole)
	view.Log.More = m.log.More
	for _, seq := range slices.Sorted(maps.Keys(m.told)) {
		view.Log.Entries = append(view.Log.Entries, m.told[seq])
	}
	return view
}

func TestPatchesAddUpToTheViewHoweverManyAreSkipped(t *testing.T) {
	s := newSaga(t, 3)
	for _, seat := range s.seats {
		m := newMirror(s.Feed(seat))
		for _, entries := range append(slices.Repeat([]int{1, 1, 1, 3}, 15), 100, 1) {
			s.until(len(s.Store.Log) + entries)
			var want table.View
			whole, _ := json.Marshal(s.View(seat))
			decodeInto(t, &want, whole)
			if got := m.catchUp(t); !reflect.DeepEqual(want, got) {
				t.Fatal(cmp.Diff(want, got))
			}
		}
	}
}

func TestAPatchHasOnlyWhatChanged(t *testing.T) {
	tt := sit(t)
	feed := tt.Feed(table.Screen)
	nextPatch(t, feed)
	if _, err := tt.Table.Play(t.Context(), table.Request{Seat: table.GM, Line: "say hello"}); err != nil {
		t.Fatal(err)
	}
	const want = `{"log":{"entries":[{"seq":2,"lines":[{"text":"The GM: hello","tone":"chat","by_gm":true}],"retracted":false}],"more":false,"first":1},"seq":2}`
	if got := nextPatch(t, feed); got != want {
		t.Errorf("got %s", got)
	}
}

func TestSecretCommandsLeaveNoTraceInAPlayersPatches(t *testing.T) {
	// Lines that start with * are left out of one game.
	script := []string{
		"*gm secretly set Brick sp 9", "vex Vex check handgun dv 13 : 5", "*moss whisper hm", "*gm secretly roll d6", "vex whisper so",
		"*gm secretly set Brick sp 8", "*gm undo", "*gm redo", "*gm undo", "vex undo", "*gm foe Lurker combat 9 hp 9 hidden",
		"gm say go on", "vex Vex check handgun dv 13 : 5", "gm Brick check brawling dv 13 : 10", "*gm whisper wait", "gm : 4",
	}
	patches := func(secrets bool) (sent []string) {
		tt := sit(t)
		seats := map[string]string{"gm": table.GM, "vex": tt.Seat("Vex"), "moss": tt.Seat("Moss")}
		feed := tt.Feed(seats["vex"])
		sent = append(sent, nextPatch(t, feed))
		for _, step := range script {
			step, secret := strings.CutPrefix(step, "*")
			if secret && !secrets {
				continue
			}
			who, line, _ := strings.Cut(step, " ")
			if _, err := tt.Table.Play(t.Context(), table.Request{Seat: seats[who], Line: line}); err != nil {
				t.Fatal(step, err)
			}
			if patch := nextPatch(t, feed); patch != "" {
				sent = append(sent, patch)
			}
		}
		return sent
	}
	if diff := cmp.Diff(patches(false), patches(true)); diff != "" {
		t.Error(diff)
	}
}

// apply makes one change of a fine patch to decoded JSON, as a browser does.
func apply(old any, path []string, change patch.Change) any {
	if len(path) == 0 && change.Splice != nil {
		return slices.Replace(old.([]any), change.Splice[0], change.Splice[1], change.Value.([]any)...)
	}
	if len(path) == 0 {
		return change.Value
	}
	if list, ok := old.([]any); ok {
		i, _ := strconv.Atoi(path[0])
		list[i] = apply(list[i], path[1:], change)
	} else {
		old.(map[string]any)[path[0]] = apply(old.(map[string]any)[path[0]], path[1:], change)
	}
	return old
}

func TestFinePatchesAddUpToTheViewAndItsSheet(t *testing.T) {
	s := newSaga(t, 4)
	s.Play("map 12 12")
	watching := func(seat string, who game.ID) *table.Feed {
		feed := s.Feed(seat)
		feed.Fine = true
		feed.Watched = who
		return feed
	}
	normal := func(data []byte) string {
		var view table.View
		decodeInto(t, &view, data)
		view.Log = table.Page{}
		data, _ = json.Marshal(view)
		return string(data)
	}
	for _, seat := range s.seats {
		var view any
		feed := watching(seat, 1)
		decodeInto(t, &view, []byte(nextPatch(t, feed)))
		for step := range 60 {
			s.until(len(s.Store.Log) + 1)
			feed.Watched = game.ID(1 + step/10%3)
			var fine struct{ Changes []patch.Change }
			decodeInto(t, &fine, []byte(nextPatch(t, feed)))
			for _, change := range fine.Changes {
				apply(view, strings.Split(change.Path, "/")[1:], change)
			}
			got, _ := json.Marshal(view)
			if diff := cmp.Diff(normal([]byte(nextPatch(t, watching(seat, feed.Watched)))), normal(got)); diff != "" {
				t.Fatal(diff)
			}
		}
	}
}
