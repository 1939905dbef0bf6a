package red

import (
	"bytes"
	"encoding/json"

	"github.com/referee-rpg/referee/internal/engine/scene"
	"github.com/referee-rpg/referee/internal/engine/state"
)

var upgrades = scene.Upgrades(state.Upgrades{
	"rules":  {addLuckRetries},
	"status": {upgradeCreation},
})

// addLuckRetries turns the switch on for a campaign that played by the core preset.
func addLuckRetries(rules state.Fields) error {
	for _, name := range []string{"critical_initiative", "ranged_dodge", "mortal_injuries", "stabilize_knocks_out", "facedown_reputation"} {
		if string(rules[name]) != "true" {
			return nil
		}
	}
	rules["luck_retries"] = json.RawMessage("true")
	return nil
}

// upgradeCreation drops the tally of money earned during creation, which the balance already includes.
// It also marks as brought a veteran that a player uploaded, and that the GM has yet to accept.
func upgradeCreation(status state.Fields) error {
	delete(status, "earned")
	if bytes.Contains(status["illegal"], []byte("so the GM must accept it")) {
		status["brought"] = json.RawMessage("true")
	}
	return nil
}
