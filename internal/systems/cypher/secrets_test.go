package cypher_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/referee-rpg/referee/internal/table"
	"github.com/referee-rpg/referee/internal/tabletest"
)

// seenBy returns all that a seat is sent about the scene and one character.
func seenBy(t *testing.T, tt *tabletest.Table, seat, name string) string {
	t.Helper()
	view, err := json.Marshal(tt.View(seat))
	must(t, err)
	sheet, err := json.Marshal(sheetOf(t, tt, seat, name))
	must(t, err)
	return string(view) + string(sheet)
}

func hides(t *testing.T, seen string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if i := strings.Index(seen, secret); i >= 0 {
			t.Errorf("a player sees %q in %s", secret, seen[max(0, i-60):i+len(secret)])
		}
	}
}

func TestASecretDifficultyNeverReachesAPlayer(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.RefusesAs(seat, "Josie task might difficulty 2 secret : 9", "GM")
	tt.Play("Josie task might difficulty 13 secret : 2", "call Josie might difficulty 13 secret")
	for _, line := range []string{"Josie try", "Josie try ease 10 ease 10"} {
		preview, err := tt.Preview(table.Request{Seat: seat, Line: line})
		if must(t, err); preview.Roll == "" {
			t.Errorf("%s shows that there is no need to roll", line)
		}
		hides(t, seenBy(t, tt, seat, "Josie")+preview.Roll, " 13", "39", "needs")
	}
	tt.PlayAs(seat, "Josie try : 2")
	tt.Play("award Josie 1 xp")
	tt.PlayAs(seat, "Josie reroll : 3")
	hides(t, seenBy(t, tt, seat, "Josie"), " 13", "39", "needs")
}

func TestAFoesExceptionsEffectsAndDamageStayHidden(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.Play("npc Dragon level 13 except perception 14", "object Door level 11", "effect Dragon Scales armor 17", "Dragon attack Door")
	tt.PlayAs(seat, "Josie task speed against Dragon perception : 2", "Josie attack Door with unarmed : 2")
	hides(t, seenBy(t, tt, seat, "Dragon")+seenBy(t, tt, seat, "Door"), " 11", " 13", " 14", "+17", "needs")
}

func TestACallInSecretHidesTheDifficultyAndNotTheResult(t *testing.T) {
	tt := demo(t)
	josie, ray := tt.Seat("Josie"), tt.Seat("Ray")
	tt.Play("secretly call Josie might difficulty 13")
	hides(t, seenBy(t, tt, josie, "Josie"), " 13", "39")
	tt.PlayAs(josie, "Josie try : 2")
	for _, seat := range []string{josie, ray} {
		seen := seenBy(t, tt, seat, "Josie")
		hides(t, seen, " 13", "39", "In secret")
		if !strings.Contains(seen, "Josie fails at a Might task.") {
			t.Errorf("a player does not see the result in %s", seen)
		}
	}
}

func TestCorrectionsOfASecretFoeNameNothingToPlayers(t *testing.T) {
	tt := demo(t)
	join(t, tt, "{system: cypher, sides: {party: [{name: Pat}], foes: [{name: Rival, type: Monk}]}}")
	seat := tt.Seat("Josie")
	tt.Play("set Gate Warden item Brass Key", "transfer Brass Key from Gate Warden to Shard Hound 1", "set Gate Warden health 77",
		"set Gate Warden level 7", "set Gate Warden armor 7", "set Gate Warden wound major", "set Gate Warden except stealth 7",
		`ease Gate Warden 7 "ambush"`, "set Gate Warden condition Cursed hinder 7",
		"Rival gain fortunate fluke", "Rival draw cypher : 7", "award Rival 7 xp", "Rival damage 7 might", "Rival buy rope", "Rival discard rope")
	hides(t, seenBy(t, tt, seat, "Gate Warden"), "Brass Key", "Fortunate", "Rope", "ambush", " 7", "[7]", "The GM sets", "The GM gives")
}

func TestPlayersAreToldOfAFoeThatTheGMSetsToNoHealth(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.Play("set Gate Warden health 0")
	if seen := seenBy(t, tt, seat, "Josie"); !strings.Contains(seen, "Gate Warden is defeated.") {
		t.Errorf("a player is not told in %s", seen)
	}
}

func TestMoneyIsNotInAnotherPlayersLog(t *testing.T) {
	tt := demo(t)
	seat := tt.Seat("Josie")
	tt.Play("set Ray moderate funds 77", "Ray buy rope")
	hides(t, seenBy(t, tt, seat, "Ray"), "77", "76")
}
