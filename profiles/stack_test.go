package profiles_test

import (
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

func shippedWith(t *testing.T, xml string) *profiles.Library {
	t.Helper()
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "a.xml", Data: []byte(xml)}); err != nil {
		t.Fatal(err)
	}
	return library
}

func TestAStackInXMLFollowsZonesAreasAndStates(t *testing.T) {
	library := shippedWith(t, `<camon><stack name="game" hero="Ann">
		<camera profile="player"/>
		<camera profile="top-down" priority="1" zone="Hall"/>
		<camera profile="chase" priority="1"><area z="30" width="4" height="4" depth="4"/></camera>
		<camera profile="aim" priority="2" state="aiming"/>
		<blend to="aim" seconds="0.25" easing="out"/>
	</stack><sequence name="film"><shot profile="game" seconds="60"/></sequence></camon>`)
	if got := library.Subjects("film"); !slices.Equal(got, []string{"Ann", "Hall"}) {
		t.Errorf("it needs %q", got)
	}
	var stage camera.Stage
	stage.Put("Hall", geom.StandingBox(geom.V(0, 0, 15), geom.V(4, 4, 6), 0), geom.Vec{})
	rig, err := library.Driver("game", &stage)
	if err != nil {
		t.Fatal(err)
	}
	stack := rig.(*camera.Stack)
	var shots []string
	for frame := range 720 {
		stage.Put("Ann", geom.StandingBox(geom.Vec{Z: float64(frame) / 20}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{Z: 3})
		stack.SetState("aiming", frame > 600)
		stack.Update(1.0/60, camera.Input{})
		name, _ := stack.ShotInUse()
		shots = append(shots, name)
	}
	if got := slices.Compact(shots); !slices.Equal(got, []string{"player", "top-down", "player", "chase", "aim"}) {
		t.Errorf("it shows %q", got)
	}
}

func TestAFaultyStackIsRefusedWithItsPlace(t *testing.T) {
	for body, want := range map[string]string{
		`<camera profile="playr"/>`:                                       `unknown profile "playr"`,
		`<camera profile="s"/>`:                                           "cannot hold another",
		`<camera profile="film"/>`:                                        "cannot hold another",
		`<camera profile="player"/><blend to="aim"/>`:                     `"aim" is not a camera of this stack`,
		`<camera profile="player"/><blend transition="cut" seconds="1"/>`: "a cut takes no time",
		`<camera profile="player"><area width="1"/></camera>`:             "height",
	} {
		xml := `<camon><stack name="s">` + body + `</stack><sequence name="film"><shot profile="s" seconds="1"/></sequence></camon>`
		_, err := profiles.Shipped().Add(profiles.File{Name: "a.xml", Data: []byte(xml)})
		if err == nil || !strings.HasPrefix(err.Error(), "a.xml:1:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", body, err, want)
		}
	}
}
