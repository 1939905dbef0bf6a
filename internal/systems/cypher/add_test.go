package cypher_test

import (
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/systems/cypher"
	"github.com/referee-rpg/referee/internal/systems/cypher/content"
	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

const task = " task might difficulty 2 : 9"

func TestTheDemoDerivesJosieAndRayFromTheirChoices(t *testing.T) {
	tt := demo(t)
	tt.Want("Josie.sentence", "A Fast Monk who Fights Unarmed")
	tt.Want("Ray.sentence", "A Charming Scoundrel who Masters Telekinesis")
	for path, want := range map[string][2]int{
		"pools.might.max": {12, 9}, "pools.speed.max": {16, 10}, "pools.intellect.max": {8, 17}, "pools.speed.edge": {1, 0},
		"pools.intellect.edge": {0, 1}, "wounds.minor.max": {6, 5}, "wounds.moderate.max": {5, 4}, "wounds.major.max": {3, 3},
	} {
		tt.Want("Josie."+path, want[0])
		tt.Want("Ray."+path, want[1])
	}
}

func TestAPlayerCannotActWithAnIllegalBuildUntilTheGMAcceptsIt(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat, points: {might: 7}}")
	tt.RefusesAs(seat, "Pat"+task, "GM")
	tt.Play("Shard Hound 1 attack Pat")
	tt.PlayAs(seat, "Pat dodge : 9")
	tt.Play("accept Pat")
	tt.PlayAs(seat, "Pat"+task)

	must(t, replace(t, tt, seat, "Pat", "{name: Pat, points: {might: 8}}"))
	tt.RefusesAs(seat, "Pat"+task, "GM")
}

func TestCyphersThatAPlayerWroteInWaitForTheGMWhateverElseChanges(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat, cyphers: [perfect moment]}")
	must(t, replace(t, tt, seat, "Pat", "{name: Pat, points: {might: 6}}"))
	tt.Play("allow focus fights dirty", "set Pat tier 2")
	tt.RefusesAs(seat, "Pat use perfect moment", "GM")
	tt.Play("accept Pat")
	tt.PlayAs(seat, "Pat use perfect moment")
}

func TestARebuildThatLowersTheCypherLimitIsIllegalUntilOneGoes(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat, type: Tech}")
	tt.Repeat(3, "Pat gain retaliation")
	must(t, replace(t, tt, seat, "Pat", "{name: Pat, type: Scoundrel}"))
	tt.RefusesAs(seat, "Pat"+task, "GM")
	tt.Play("Pat discard retaliation")
	tt.PlayAs(seat, "Pat"+task)
}

func TestWhatTheGMSetsIsLegalAndNotThePlayersToChange(t *testing.T) {
	tt := demo(t)
	seat := arrive(t, tt, "{system: cypher, name: Pat}")
	tt.Play("set Pat effort 2")
	must(t, replace(t, tt, seat, "Pat", "{name: Pat, effort: 6}"))
	tt.Want("Pat.effort", 2)
	tt.PlayAs(seat, "Pat"+task)
}

func TestAPlayerCannotRebuildAwayWhatIsUsedUp(t *testing.T) {
	for _, line := range []string{"set Pat might 1", "set Pat minor wounds 6", "transfer rope from Pat to Ray", "Pat buy bow"} {
		tt := demo(t)
		seat := arrive(t, tt, "{system: cypher, name: Pat, type: Monk, bundle: true}")
		tt.Play(line)
		if err := replace(t, tt, seat, "Pat", "{name: Pat}"); err == nil || !strings.Contains(err.Error(), "used up") {
			t.Errorf("after %q, rebuilding gave %v", line, err)
		}
		must(t, replace(t, tt, table.GM, "Pat", "{name: Pat}"))
	}
}

func TestAnAbilityThatIsGivenUpStopsWorking(t *testing.T) {
	tt := demo(t)
	tt.Play("Ray wound moderate", "Ray use desperate defense")
	must(t, replace(t, tt, table.GM, "Ray", "{name: Ray, type: Tech}"))
	tt.Want("Ray.pools.speed.edge", 0)
}

func TestTheGMSetsTheGenreAndTheFoci(t *testing.T) {
	tt := demo(t)
	josie, ray := tt.Seat("Josie"), tt.Seat("Ray")
	tt.Play("genre space opera")
	tt.RefusesAs(josie, "Josie"+task, "GM")
	tt.PlayAs(ray, "Ray"+task)
	tt.Play("forbid focus masters telekinesis")
	tt.RefusesAs(ray, "Ray"+task, "GM")
	tt.Play("allow focus masters telekinesis")
	tt.PlayAs(ray, "Ray"+task)
}

func TestEveryReadyFoeCanBeAdded(t *testing.T) {
	catalog, err := content.Packs.Load(content.Packs.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	tt := demo(t)
	for _, name := range catalog.Foes.Names() {
		tt.Play("foe " + name)
		tt.Want(name+".defeated", false)
	}
	tt.Want("Quarry Golem.armor", 3)
}

func TestSavingKeepsAnAdvanceTakenWhileTheBuilderWasOpen(t *testing.T) {
	tt := demo(t)
	player := tt.Seat("Ray")
	tt.Play("award Ray 4 xp")
	draft := tt.Edit(table.GM, "Ray").Answer(1, "Name/Name", "Raymond")
	tt.PlayAs(player, "Ray advance effort")
	draft.Save()
	tt.Want("Raymond.effort", 2)
	tt.Want("Raymond.xp", 0)
}

func TestLoweringAnEmptyPoolAndRaisingItAgainHealsNothing(t *testing.T) {
	tt := tabletest.New(t, cypher.System, cypher.System.Demo().Text)
	tt.Play("set Josie speed 0")
	tt.Edit(table.GM, "Josie").Answer(4, "Pools/Speed", "-1").Save()
	tt.Edit(table.GM, "Josie").Answer(4, "Pools/Speed", "1").Save()
	tt.Want("Josie.pools.speed.value", 0)
}
