package profiles_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
)

func TestADirectorTakesInAnotherUnderItsCastAndConditions(t *testing.T) {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "a.xml", Data: []byte(`<camon><director name="film" hero="Ann" target="Bo">
		<candidate profile="dialogue" zone="Bo" margin="3"/><candidate profile="auto-wide" priority="-5"/>
	</director></camon>`)}); err != nil {
		t.Fatal(err)
	}
	if got := library.Subjects("film"); !slices.Equal(slices.Sorted(slices.Values(got)), []string{"Ann", "Bo"}) {
		t.Errorf("it needs %q", got)
	}
	var stage camera.Stage
	person := geom.V(0.6, 1.8, 0.4)
	stage.Put("Bo", geom.StandingBox(geom.V(0, 0, 2), person, math.Pi), geom.Vec{})
	rig, err := library.Driver("film", &stage)
	if err != nil {
		t.Fatal(err)
	}
	film := rig.(*director.Director)
	film.Focus("Bo")
	var shots []string
	for frame := range 600 {
		stage.Put("Ann", geom.StandingBox(geom.V(0, 0, min(float64(frame)/60-4, 0)), person, 0), geom.Vec{})
		film.Update(1.0/60, camera.Input{})
		shots = append(shots, film.LastCut().Shot)
	}
	if near := shots[170:]; shots[0] != "auto-wide" || slices.Contains(near, "auto-wide") || !slices.Contains(near, "talk-shoulder:@target") {
		t.Errorf("the shots are %q", slices.Compact(shots))
	}
}

func TestAnAuthoredMoveStartsAfreshEachTimeItIsCutTo(t *testing.T) {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "a.xml", Data: []byte(`<camon>
		<director name="film"><candidate profile="push-in"/><candidate profile="shaky"/></director>
		<chase name="shaky"><handheld/></chase>
	</camon>`)}); err != nil {
		t.Fatal(err)
	}
	var stage camera.Stage
	stage.Put(director.Hero, geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	film, err := library.Driver("film", &stage)
	if err != nil {
		t.Fatal(err)
	}
	var starts []float64
	nearest := math.Inf(1)
	for frame := range 1800 {
		pose := film.Update(1.0/60, camera.Input{})
		if name, _ := camera.ShotInUse(film); name == "push-in" {
			if nearest = min(nearest, pose.Eye.Len()); pose.Cut || frame == 0 {
				starts = append(starts, pose.Eye.Len())
			}
		}
	}
	if len(starts) < 3 || slices.Max(starts)-slices.Min(starts) > 0.1 || nearest > 0.8*starts[0] {
		t.Errorf("it pushes in from %.2f m to %.2f", starts, nearest)
	}
}

func TestABadCandidateIsNamed(t *testing.T) {
	for candidates, want := range map[string]string{
		`<candidate profile="dialog"/>`:                         "dialogue",
		`<candidate profile="intro"/>`:                          "cannot be a sequence",
		`<candidate profile="free"/>`:                           "does not find its own viewpoint",
		`<candidate profile="film"/>`:                           "cannot be taken in",
		`<candidate profile="auto" minSpeed="3" maxSpeed="2"/>`: "minSpeed",
		`<candidate profile="auto" margin="1"/>`:                "zone",
		strings.Repeat(`<candidate profile="auto"/>`, 13):       "the most is 60",
	} {
		_, err := profiles.Shipped().Add(profiles.File{Name: "a.xml", Data: []byte(`<camon><director name="film">` + candidates + `</director></camon>`)})
		if err == nil || !strings.HasPrefix(err.Error(), "a.xml:1:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v; want %q in it", candidates, err, want)
		}
	}
}
