package profiles_test

import (
	"strings"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
)

func longFilm(t *testing.T, shots int) (*profiles.Library, *camera.Stage) {
	library, stage := profiles.Shipped(), camera.NewStage(nil)
	xml := `<sequence name="film">` + strings.Repeat(`<shot profile="dialogue" seconds="2" transition="cut"/>`, shots) + `</sequence>`
	if _, err := library.Add(profiles.File{Name: "film.xml", Data: []byte(xml)}); err != nil {
		t.Fatal(err)
	}
	stage.Put(director.Hero, geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	stage.Put(director.Target, geom.StandingBox(geom.V(0, 0, 2), geom.V(0.6, 1.8, 0.4), 3), geom.Vec{})
	return library, stage
}

func TestALongFilmMakesItsLaterShotsAsTheyOpen(t *testing.T) {
	library, stage := longFilm(t, 1000)
	rig, err := library.Driver("film", stage)
	if err != nil {
		t.Fatal(err)
	}
	film, made := rig.(*camera.Sequence), 0
	for _, shot := range film.Shots() {
		if shot.Driver != nil {
			made++
		}
	}
	if made == 0 || made > 10 {
		t.Errorf("%d of 1,000 directors were made at the start", made)
	}
	watch := func(from float64) (poses [110]camera.Pose) {
		film.Seek(from)
		for i := range poses {
			poses[i] = film.Update(1.0/60, camera.Input{Focus: director.Target})
		}
		return poses
	}
	if watch(0) != watch(1500) {
		t.Error("a shot that is made as it opens films differently from one made at the start")
	}
}
