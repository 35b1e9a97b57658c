package tour

import (
	"math"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/tour/internal/glide"
	"camon/tour/internal/showing"
)

// defaultProfile returns how a walkthrough frames a stop's box: whole, and filling most of the picture.
func defaultProfile() apf.Profile {
	return apf.Profile{Name: "visit", Subjects: []apf.Subject{{
		Name:           "Visited",
		Visibility:     &apf.Visibility{Fraction: 1},
		ProjectionSize: &apf.ProjectionSize{Size: 0.6},
	}}}
}

// lookFrom returns the look at a stop that keeps its place: towards what it shows, if that is in sight, or else across the room.
func (d *draft) lookFrom(s station) glide.Look {
	if eye := d.Settings.lens().Over(s.spot.At); s.Show != nil {
		if _, hidden := d.obstacles.Cast(eye, *s.Show, geom.Filter{Layers: geom.Opaque}); !hidden {
			return glide.Look{Yaw: s.Show.Sub(eye).Yaw()}
		}
	}
	return lookOf(d.floor().ViewFrom(s.spot, geom.Vec{}))
}

func lookOf(view showing.View) glide.Look {
	return glide.Look{Yaw: view.Yaw, Sweep: view.Sweep, Passing: view.Brief}
}

// frame moves a station to the standing place where its box best meets the profile, unhidden and in a level picture.
func (d *draft) frame(s station) (station, error) {
	subject, lens := d.visited(), d.Settings.lens()
	stage := camera.NewStage(nil)
	stage.Put(subject.Name, *s.Box, geom.Vec{})
	judge, err := apf.New(stage, apf.Profile{Name: "visit", Lens: camera.Lens{FOV: d.Settings.Camera.FOV}, Subjects: []apf.Subject{subject}})
	if err != nil {
		return s, err
	}
	judge.Update(0, camera.Input{Aspect: d.Settings.Camera.Aspect})
	least := math.Inf(1)
	for _, spot := range append(d.plan.grid.Spread(d.start.spot, standingPlaces), s.spot) {
		eye := lens.Over(spot.At)
		miss, inSight := math.Sqrt(judge.Carrier().PotentialAt(eye).Shot), d.shareInSight(eye, *s.Box)
		if cost := miss/(1+miss) + 1 - inSight + shareCropped(eye, *s.Box, lens); inSight > 0 && cost < least {
			least, s.spot = cost, spot
		}
	}
	s.look = glide.Look{Yaw: s.Box.Center.Sub(s.spot.At).Yaw()}
	if at := subject.ScreenPosition; at != nil {
		s.look.Yaw += math.Atan((2*at.X - 1) * lens.HalfWidth)
	}
	return s, nil
}

// visited returns what the profile asks of its first subject, taken alone.
func (d *draft) visited() apf.Subject {
	if d.Profile == nil {
		return defaultProfile().Subjects[0]
	}
	subject := d.Profile.Subjects[0]
	subject.Relations = nil
	return subject
}

// shareCropped returns how many of a box's corners are over or under a level picture of it.
func shareCropped(eye geom.Vec, box geom.Box, lens showing.Lens) (share float64) {
	forward, corners := box.Center.Sub(eye).Flat().Unit(), box.Corners()
	for _, corner := range corners {
		if way := corner.Sub(eye); math.Abs(way.Y) > lens.HalfHeight*way.Dot(forward) {
			share += 1 / float64(len(corners))
		}
	}
	return share
}
