package patch_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/patch"
	"github.com/referee-rpg/referee/internal/view"
)

type item struct {
	Key string `json:"key"`
	N   int    `json:"n"`
}

func (i *item) PatchKey() string { return i.Key }

type list struct {
	Items []item `json:"items"`
}

func changes(before, after list) []patch.Change {
	all, _ := patch.Paths(&before, &after)["changes"].([]patch.Change)
	return all
}

func TestAnItemThatMovesUpIsNotSentAgain(t *testing.T) {
	got := changes(list{[]item{{"a", 1}, {"b", 2}, {"c", 3}}}, list{[]item{{"b", 2}, {"c", 3}, {"d", 4}}})
	if len(got) != 2 || len(got[0].Value.([]item)) != 0 || !slices.Equal(got[1].Value.([]item), []item{{"d", 4}}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheChangesToAKeyedListAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	someItems := func() (items []item) {
		for range 1 + random.IntN(8) {
			items = append(items, item{strconv.Itoa(random.IntN(6)), random.IntN(2)})
		}
		return items
	}
	for range 2000 {
		before, after := someItems(), someItems()
		got := slices.Clone(before)
		for _, change := range changes(list{before}, list{after}) {
			if change.Splice != nil {
				got = slices.Replace(got, change.Splice[0], change.Splice[1], change.Value.([]item)...)
				continue
			}
			at, _ := strconv.Atoi(strings.Split(change.Path, "/")[2])
			got[at].N = change.Value.(int)
		}
		if !slices.Equal(got, after) {
			t.Fatalf("%v became %v, not %v", before, got, after)
		}
	}
}

func TestAMemberOfAnEmbeddedStructHasThePathThatJSONGivesIt(t *testing.T) {
	before := view.Section{Heading: view.Heading{Title: "Gear"}}
	after := view.Section{Heading: view.Heading{Title: "Skills"}}
	got, _ := patch.Paths(&before, &after)["changes"].([]patch.Change)
	if !slices.Equal(got, []patch.Change{{Path: "/title", Value: "Skills"}}) {
		t.Errorf("got %+v", got)
	}
}
