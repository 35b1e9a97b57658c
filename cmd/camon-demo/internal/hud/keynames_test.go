package hud

import "testing"

func TestKeysAreNamedByTheLayout(t *testing.T) {
	layout := KeyNames(func(us byte) string {
		return map[byte]string{'W': "z", 'A': "q", 'M': ",", '1': "&", '[': "х", 'H': "ا"}[us]
	})
	for us, want := range map[string]string{
		"W A S D": "Z Q S D", "M closes": ", closes", "1 … 9, 0": "1 … 9, 0", "[  ]": "Х  ]",
		"Press W to play, H for help": "Press Z to play, H for help", "Wheel": "Wheel",
	} {
		if got := layout.spell(us); got != want {
			t.Errorf("%q became %q, want %q", us, got, want)
		}
	}
}
