package fight_test

import "testing"

func TestUninstallingRaisesTheMostHumanityAndGivesNoneBack(t *testing.T) {
	tt := cast(t, "V | cyberware: [neural link, kerenzikov]")
	tt.Refuses("V uninstall neural link", "Kerenzikov needs Neural Link")
	tt.Play("V uninstall kerenzikov")
	tt.Want("V.cyberware", []string{"Neural Link"})
	tt.Want("V.humanity", 60-7-14)
	tt.Want("V.max_humanity", 58)
	tt.Refuses("V uninstall kerenzikov", "no cyberware")
}
