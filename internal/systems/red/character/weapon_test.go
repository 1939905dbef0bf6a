package character_test

import "testing"

func TestALargerMagazineCannotBeConcealed(t *testing.T) {
	for weapon, want := range map[string]bool{"smg": true, "{type: smg, attachments: [extended magazine]}": false, "shotgun": false} {
		if file, _ := mustRead(t, "weapons: ["+weapon+"]"); file.Weapons[0].Compile(catalog(t)).Concealable != want {
			t.Errorf("%s: want concealable to be %t", weapon, want)
		}
	}
}

func TestAttachmentsShareThreeSlotsOnAWeaponThatTheyFit(t *testing.T) {
	for weapon, because := range map[string]string{
		"shotgun, attachments: [smartgun link, bayonet]":             "",
		"shotgun, attachments: [smartgun link, underbarrel shotgun]": "3 attachment slots",
		"shotgun, attachments: [extended magazine, drum magazine]":   "one magazine",
		"smg, attachments: [bayonet]":                                "does not fit",
		"light melee, attachments: [sniping scope]":                  "does not fit",
	} {
		wantIllegal(t, "veteran: true\nweapons: [{type: "+weapon+"}]", because)
	}
}
