package released_test

import (
	"fmt"
	"log"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// sunlit wants the sun behind the camera, to within some degrees.
type sunlit struct {
	toSun  geom.Vec
	within float64
}

func (c sunlit) Read(s *apf.Sighting) apf.Reading {
	const weight = 4
	off := s.View.Eye.Sub(s.Subject.Box.Center).Flat().Angle(c.toSun.Flat()) / geom.Degree
	excess := max(off-c.within, 0) * geom.Degree
	return apf.Reading{Kind: apf.KindOwn, Wanted: min(off, c.within), Present: off, Met: excess == 0, Potential: weight * excess * excess}
}

// A constraint of one's own only says how bad a view is. The camera starts looking into the sun, and goes round.
func Example_apfTerm() {
	stage, light := camera.NewStage(nil), sunlit{toSun: geom.V(1, 1, 0), within: 20}
	stage.Put("Hero", geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	cam, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{{Name: "Hero", ProjectionSize: &apf.ProjectionSize{Size: 0.5}, Terms: []apf.Term{light}}}})
	if err != nil {
		log.Fatal(err)
	}
	pose := camera.Pose{Eye: geom.V(-4, 2, 1), Look: geom.V(0, 1, 0)}
	cam.Place(pose)
	for range 5 * 60 {
		pose = cam.Update(1.0/60, camera.Input{})
	}
	fmt.Println("within 30° of the sun:", pose.Eye.Flat().Angle(light.toSun.Flat()) < 30*geom.Degree)
	// Output: within 30° of the sun: true
}
