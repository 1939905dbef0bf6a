package server

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/referee-rpg/referee/internal/games"
	"github.com/referee-rpg/referee/internal/table"
)

func TestOnlyTheFoesOfAnUploadAreSentAway(t *testing.T) {
	ctx := t.Context()
	system, err := games.All.Find("cypher")
	if err != nil {
		t.Fatal(err)
	}
	at, _, err := table.New(ctx, nil, system, "", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	groups, err := groupsOf(ctx, caller{gm, table.GM, at}, Upload{Files: []File{
		{"loose.yaml", []byte("[{system: cypher, name: Ash}, {system: cypher, name: Ogre, level: 4}]")},
		{"beasts.csv", []byte("Name,Level\nWolf,3\n")},
		{"den.yaml", []byte("system: cypher\nsides: {party: [{name: Mule, level: 2}], den: [{name: Bear, level: 5}]}")},
	}})
	if err != nil {
		t.Fatal(err)
	}
	encounters, err := chosen(groups, nil)
	if err != nil {
		t.Fatal(err)
	}
	setDistance(encounters, 30, at.TrialFor(table.GM))
	got := map[string]int{}
	for _, e := range encounters {
		for _, m := range e.Members {
			got[m.Name] = m.Away
		}
	}
	if diff := cmp.Diff(map[string]int{"Ash": 0, "Ogre": 30, "Wolf": 30, "Mule": 0, "Bear": 30}, got); diff != "" {
		t.Error(diff)
	}
}
