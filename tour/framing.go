package tour

import (
	"math"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/tour/internal/glide"
	"camon/tour/internal/showing"
)

// DefaultProfile returns how a walkthrough frames what a stop shows: whole, and filling most of the picture.
func DefaultProfile() apf.Profile {
	return apf.Profile{Name: "visit", Subjects: []apf.Subject{{
		Name:           "Visited",
		Visibility:     &apf.Visibility{Fraction: 1},
		ProjectionSize: &apf.ProjectionSize{Size: 0.6},
	}}}
}

// lookFrom returns the look at a stop that keeps its place: towards what it shows, if that is in sight, or else across the room.
func (d *draft) lookFrom(s station) glide.Look {
	if eye := s.spot.At.AddScaled(geom.Up(), d.Settings.lens().EyeLevel); s.Show != nil {
		if _, hidden := d.obstacles.Cast(eye, *s.Show, geom.Filter{Layers: geom.Opaque}); !hidden {
			return glide.Look{Yaw: s.Show.Sub(eye).Yaw()}
		}
	}
	return d.frameRoom(d.floor().ViewFrom(s.spot))
}

func (d *draft) frameRoom(view showing.View) glide.Look {
	return glide.Look{Yaw: view.Yaw, Sweep: view.Sweep, Brief: view.Brief}
}

func (d *draft) frameThing(s station) (station, error) {
	profile := DefaultProfile()
	stage := camera.NewStage(nil)
	stage.Put("Visited", *s.Box, geom.Vec{})
	c, err := apf.New(stage, profile)
	if err != nil {
		return s, err
	}
	c.Update(0, camera.Input{})
	least := math.Inf(1)
	for _, spot := range d.plan.grid.Spread(d.start.spot, standingPlaces) {
		eye := spot.At.AddScaled(geom.Up(), d.Settings.lens().EyeLevel)
		if cost := c.PositionPotential(eye) + 1 - d.shareInSight(eye, *s.Box); cost < least {
			least, s.spot, s.look = cost, spot, glide.Look{Yaw: s.Box.Center.Sub(eye).Yaw()}
		}
	}
	return s, nil
}
