package profiles_test

import (
	"strings"
	"testing"

	"camon/profiles"
)

func TestEveryFaultIsReportedOnce(t *testing.T) {
	_, err := profiles.Shipped().Add(profiles.File{Name: "a.xml", Data: []byte(`<camon>
<sequence><shoot/><shot profile="zzz" secnds="1"/><shot profile="one" seconds="1"/></sequence>
<profile name="one" fov="500" colour="red"><subjet/>
<subject name="A"><leftOf subject="Dragon"/><distance min="x"/><banana/></subject><subject name="B"/></profile>
</camon>`)}, profiles.File{Name: "b.xml", Data: []byte(`<chase name="one" hieght="2"/>`)})
	want := []string{
		`a.xml:2:11: unknown element <shoot> in <sequence>; the nearest known is <shot>`,
		`a.xml:2:34: unknown profile "zzz"` + "\n",
		`a.xml:2:39: unknown attribute secnds of <shot>; the nearest known is seconds`,
		`a.xml:3:26: fov="500" is out of range`,
		`a.xml:3:31: unknown attribute colour of <profile>; it takes name, key,`,
		`a.xml:3:44: unknown element <subjet> in <profile>; the nearest known is <subject>`,
		`a.xml:4:36: "Dragon" is not another subject of this profile` + "\n",
		`a.xml:4:60: min="x" is not a number`,
		`a.xml:4:64: unknown element <banana> in <subject>; it holds visibility,`,
		`b.xml:1:14: the name "one" is already used at a.xml:3:16`,
		`b.xml:1:19: unknown attribute hieght of <chase>; the nearest known is height`,
	}
	if err == nil {
		t.Fatal("no error")
	}
	got := strings.SplitAfter(err.Error(), "\n")
	if len(got) != len(want) {
		t.Fatalf("got %d faults, want %d:\n%v", len(got), len(want), err)
	}
	for i := range want {
		if !strings.HasPrefix(got[i], want[i]) {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}

func TestTheListOfFaultsIsBounded(t *testing.T) {
	_, err := new(profiles.Library).Add(profiles.File{Name: "a.xml", Data: []byte(strings.Repeat(`<free fov="0" name="a"/><x/>`, 1500))})
	if err == nil || strings.Count(err.Error(), "\n") != 50 || !strings.HasSuffix(err.Error(), "only 50 faults are listed") {
		t.Errorf("got %v", err)
	}
}
