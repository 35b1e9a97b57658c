package profiles_test

import (
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// scripted has every element of a script.
const scripted = `<camon version="1">
<sequence name="film">
	<shot profile="tail" seconds="2" hero="A" target="B" lock="eye"><handheld seed="2"/><impulse start="1" x="1"/></shot>
	<shot profile="pair" seconds="3" moveSeconds="1"><change of="size" subject="@target" to="0.2" easing="out"/></shot>
</sequence>
<chase name="tail" focalLength="24"><change of="focalLength" to="85" start="1" seconds="2"/><confine><node name="A"/><node x="9" y="9" z="9"/></confine></chase>
<profile name="pair">
	<subject name="@hero"><height min="1"/></subject><subject name="@target"><projectionSize size="0.5"/></subject>
	<rail at="0" closed="true"><node name="A" y="3"/><node z="4"/><node x="4"/></rail>
	<change of="at" to="1" easing="linear"/><change of="height.min" from="0" to="2"/><shake/>
</profile>
</camon>`

func TestAShotHasItsOwnCast(t *testing.T) {
	library := add(t, profiles.Shipped(), file("f.xml", `<sequence name="film">
		<shot profile="medium" seconds="1" target="Left"/><shot profile="medium" seconds="1" target="Right" transition="cut"/>
		<shot profile="push-in" seconds="1" hero="@target" transition="cut"/></sequence>`))
	if got := library.Subjects("film"); !slices.Equal(got, []string{"Left", "Right", "@target"}) {
		t.Errorf("it films %q", got)
	}
	stage, places := camera.NewStage(nil), []float64{-50, 50, 100}
	for i, name := range library.Subjects("film") {
		stage.Put(name, geom.StandingBox(geom.Vec{X: places[i]}, person, 0), geom.Vec{})
	}
	film := driver(t, library, "film", stage).(*camera.Sequence)
	for i, x := range places {
		film.Seek(float64(i))
		if look := film.Update(0, camera.Input{}).Look; math.Abs(look.X-x) > 1 {
			t.Errorf("shot %d looks at %v", i+1, look)
		}
	}
	wantError(t, library.CheckSubjects("film", camera.NewStage(nil), nil), `f.xml:2:46: unknown subject "Left"`)
}

func TestAShotsChangesReplaceOnlyThoseToTheSameNumber(t *testing.T) {
	library := add(t, new(profiles.Library), file("f.xml", `
		<chase name="zoom" fov="60"><change of="fov" to="20"/><change of="roll" to="10"/></chase>
		<sequence name="film"><shot profile="zoom" seconds="2"><change of="chase.fov" to="80"/></shot></sequence>`))
	film := driver(t, library, "film", stageFor(library))
	film.Update(0, camera.Input{})
	if got := play(film, 2); math.Abs(got.Lens.FOV-80) > 1e-6 || math.Abs(got.Lean()-10) > 0.01 {
		t.Errorf("it ends with %g°, leaning by %g°", got.Lens.FOV, got.Lean())
	}
}

func TestAChangeLastsAsLongAsItsShot(t *testing.T) {
	library := add(t, new(profiles.Library), file("f.xml", `<chase name="zoom" fov="60"><change of="fov" to="20" easing="linear"/></chase>`))
	for seconds, want := range map[float64]float64{2: 40, 4: 50, 0: 55, math.NaN(): 55} {
		rig, err := library.Shot("zoom", stageFor(library), seconds)
		if err != nil {
			t.Fatal(err)
		}
		rig.Update(0, camera.Input{})
		if got := play(rig, 1).Lens.FOV; math.Abs(got-want) > 1e-6 {
			t.Errorf("a second into %g s it sees %g°, want %g°", seconds, got, want)
		}
	}
}

func TestEffectsLieOverADirector(t *testing.T) {
	library := add(t, profiles.Shipped(), file("f.xml", `
		<sequence name="still"><shot profile="dialogue" seconds="9"/></sequence>
		<sequence name="held"><shot profile="dialogue" seconds="9"><handheld/></shot></sequence>`))
	stage := stageFor(library)
	still, held := driver(t, library, "still", stage), driver(t, library, "held", stage)
	gap := play(still, 1).Eye.Dist(play(held, 1).Eye)
	want, _ := camera.ShotInUse(still)
	if got, _ := camera.ShotInUse(held); got != want || gap == 0 || gap > 2*camera.Handheld().Reach {
		t.Errorf("it is %g m off the still camera, on the shot %q for %q", gap, got, want)
	}
}

func TestFaultsInScripts(t *testing.T) {
	const subject, nodes = `<subject name="A"><visibility/><projectionSize size="0.5"/></subject>`, `<node/><node x="1"/>`
	chase := func(held string) string { return "<chase>\n" + held + "</chase>" }
	profile := func(held string) string { return "<profile>" + subject + "\n" + held + "</profile>" }
	shot := func(attributes, held string) string {
		return "<sequence>\n<shot seconds=\"2\" " + attributes + ">" + held + "</shot></sequence>"
	}
	for _, c := range []struct{ text, want string }{
		{chase(`<change of="distanse" to="3"/>`), `2:13: the shot has no number "distanse"; the nearest is distance`},
		{chase(`<change of="fov" to="300"/>`), `2:22: to="300" is out of range; fov must be a number from 1 to 170`},
		{chase(`<change of="fov" from="0" to="30"/>`), `2:24: from="0" is out of range`},
		{chase(`<change of="focalLength" to="85"/>`), `2:1: <change> needs the attribute from`},
		{chase(`<change of="sensorHeight" from="24" to="10"/>`), `2:13: sensorHeight does nothing without focalLength`},
		{`<chase focalLength="24"><change of="fov" from="50" to="20"/></chase>`, `1:37: the shot gives fov as focalLength; change that`},
		{chase(`<change of="fov" to="30" seconds="2"/><change of="fov" to="40" start="1"/>`), `2:39: this change of fov starts before the one at f.xml:2:1 has ended`},
		{`<pursuit><change of="minDistance" to="9"/></pursuit>`, `1:10: after 8 s of these changes, minDistance is 9, and may not be more than maxDistance`},
		{profile(`<change of="weight" to="4"/>`), `2:13: weight could be visibility.weight or projectionSize.weight`},
		{profile(`<change of="size" subject="B" to="1"/>`), `2:28: "B" is not a subject of the profile`},
		{`<subject name="A"><change of="fov" to="9"/></subject>`, `1:19: <change> cannot stand in <subject>; it belongs in <profile>`},
		{chase(`<rail><node/></rail>`), `2:1: <rail> has only 1 node; it needs from 2 to 256`},
		{chase(`<confine><node x="1"/></confine>`), `2:1: one point makes no box`},
		{`<chase lock="eye"><rail at="0">` + nodes + `</rail><change of="at" to="1"/></chase>`, `1:1: a locked eye cannot travel`},
		{shot(`profile="crane" moveSeconds="3"`, ""), `2:1: moveSeconds is 3, and may not be more than seconds`},
		{shot(`profile="crane" moveSeconds="1" transition="cut"`, ""), `2:1: a cut takes no time`},
		{shot(`profile="crane"`, `<change of="fov" to="9" start="2"/>`), `2:1: the change of fov starts after 2 s, when the shot is over`},
		{shot(`profile="crane"`, `<impulse start="5"/>`), `2:1: an impulse starts after 5 s`},
		{shot(`profile="crane"`, `<change of="tightness" to="1"/>`), `2:47: the shot has no number "tightness"`},
		{shot(`profile="dialogue" lock="eye"`, ""), `2:28: "dialogue" is a director`},
	} {
		_, err := profiles.Shipped().Add(file("f.xml", c.text))
		wantError(t, err, "f.xml:"+c.want)
	}
}
