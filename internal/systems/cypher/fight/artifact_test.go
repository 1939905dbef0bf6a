package fight_test

import (
	"slices"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/view"
)

func TestAnArtifactWorksAsItsCypherUntilARollDepletesIt(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Pat item storm rod", "Pat use storm rod on Bandit : 2 10")
	tt.Want("Bandit.health", 22)
	tt.Play("Pat use storm rod on Bandit : 1 10")
	tt.Want("Bandit.health", 14)
	tt.Refuses("Pat use storm rod on Bandit : 2 10", "storm")
	wantInFile(t, tt, "Pat", `{"name":"Storm Rod","depleted":true}`)
}

func TestACypherIsUsedBeforeAnArtifactThatIsLikeIt(t *testing.T) {
	tt := newTable(t, holding("energy blast"))
	tt.Play("set Pat item storm rod", "Pat use energy blast on Bandit : 10")
	tt.Lacks("Pat.cyphers", "Energy Blast")
	tt.Play("Pat use energy blast on Bandit : 5 10")
	tt.Said("Storm Rod still works")
}

func TestADepletedArtifactStaysSoWhenItChangesHands(t *testing.T) {
	tt := newTable(t, pat(""), core("Sam", ""))
	tt.Play("set Pat item truthful candle", "Pat activate truthful candle : 3", "Pat activate truthful candle : 2", "Pat give truthful candle to Sam")
	tt.Refuses("Sam activate truthful candle : 3", "that still works")
}

func TestACharactersOwnArtifactCanDepleteWithNoRoll(t *testing.T) {
	tt := newTable(t, pat("equipment: [Horn], own: {items: [{name: Horn, artifact: {level: 2, depletion: automatic}}]}"))
	tt.Play("Pat activate horn")
	tt.Said("Horn is depleted")
}

func TestAnArtifactIsSoldOnlyByAShop(t *testing.T) {
	tt := newTable(t, pat(""))
	tt.Play("set Pat exorbitant funds 1")
	tt.Refuses("Pat buy storm rod", "only by a shop")
	tt.Play("stock storm rod", "open shop", "Pat buy storm rod")
	wantInFile(t, tt, "Pat", "Storm Rod")
}

func TestAnArtifactIsOfferedForARollThatMayStillChange(t *testing.T) {
	tt := newTable(t, pat("reactions: ask, equipment: [Lucky Tooth], own: {items: [{name: Lucky Tooth, artifact: {level: 2, depletion: 1 in d6, like: Amazing Effort}}]}"))
	tt.Play("Pat task might difficulty 4 : 6", "Pat use lucky tooth : 1")
	tt.Want("last.success", true)
	tt.Said("Lucky Tooth is depleted")
	tt.Play("Pat task might difficulty 4 : 6")
	tt.Want("prompts", []string{})
}

func TestTheGMChoosesAnArtifactFromAList(t *testing.T) {
	tt := newTable(t, pat(""))
	form, err := tt.Form(table.GM, tt.Who("Pat"), "set item:item")
	if err != nil {
		t.Fatal(err)
	}
	choices := form.Fields[0].Choices
	i := slices.IndexFunc(choices, func(c view.Choice) bool { return c.Label == "Storm Rod" })
	if i < 0 || slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Label == "Broadsword" }) {
		t.Fatalf("it offers %v", choices)
	}
	tt.Play(form.Words + " " + form.Fields[0].Lead + " " + choices[i].Words)
	wantInFile(t, tt, "Pat", "Storm Rod")
}
