package main

import (
	"os"
	"strings"
	"testing"
)

func TestATakeLastsAsLongAsTheLongestOfItsParts(t *testing.T) {
	studio(t) // its animation lasts 2 s
	for _, c := range []struct{ entry, flags, end, fov string }{
		{`<sequence><shot profile="chase" seconds="3"/><shot profile="first-person" seconds="2" transition="cut"/></sequence>`, "", "5", "70"},
		{`<sequence><shot profile="chase" seconds="1"/></sequence>`, "", "2", "60"},
		{`<sequence><shot profile="chase" seconds="5"/></sequence>`, "--duration 1", "1", "60"},
		{`<chase target="@hero"><change of="fov" to="30" start="1" seconds="3"/><handheld/></chase>`, "", "4", "30"},
		{`<chase target="@hero"><change of="fov" to="30" start="3"/></chase>`, "", "11", "30"},
	} {
		writeEntry(t, c.entry)
		mustRunLine(t, "shoot yard.glb --profile entry.xml --hero Walker --fps 2 --output take.csv "+c.flags)
		got := readColumns(t, "take.csv")
		if last := len(got["t"]) - 1; got["t"][last] != c.end || got["fov"][last] != c.fov {
			t.Errorf("%s %s ends at %s s on %s°", c.entry, c.flags, got["t"][last], got["fov"][last])
		}
	}
}

func TestAChangeWithNoSecondsLastsUntilALongerOneEnds(t *testing.T) {
	studio(t)
	writeEntry(t, `<chase target="Walker" fov="60"><change of="fov" to="30" easing="linear"/><change of="distance" to="6" seconds="6"/></chase>`)
	mustRunLine(t, "shoot yard.glb --profile entry.xml --fps 1 --output take.csv")
	if fov := readColumns(t, "take.csv")["fov"]; len(fov) != 7 || fov[3] != "45" {
		t.Errorf("it sees %q°", fov)
	}
}

func TestAnEntryPastTheLimitIsRefused(t *testing.T) {
	studio(t)
	writeSet(t, figure("Walker", 0, 1.8))
	for entry, fps := range map[string]string{
		`<sequence><shot profile="chase" seconds="86400"/><shot profile="chase" seconds="1"/></sequence>`: "0.1",
		`<sequence><shot profile="chase" seconds="20000"/></sequence>`:                                    "1000",
		`<chase target="@hero"><change of="fov" to="30" start="80000" seconds="80000"/></chase>`:          "0.1",
	} {
		writeEntry(t, entry)
		for _, scene := range []string{"yard.glb", "set.glb"} {
			status, _, stderr := runLine("shoot " + scene + " --profile entry.xml --hero Walker --output take.csv --fps " + fps)
			if _, err := os.Stat("take.csv"); err == nil || status != exitBadInput || !strings.Contains(stderr, "past the limit") {
				t.Errorf("%s in %s gives exit %d and %q", entry, scene, status, stderr)
			}
		}
	}
}
