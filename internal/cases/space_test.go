package cases_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
)

var spaces = map[string]geom.Space{
	"Z up":        {Up: geom.Vec{Z: 1}},
	"centimetres": {UnitsPerMetre: 100},
	"askew feet":  {Up: geom.V(1, -2, 0.5), Forward: geom.V(2, 1, 0), UnitsPerMetre: 3.28},
}

// A take is filmed with a shift, a shake and a blend in it, since each converts places of its own.
func TestATurnedOrScaledWorldGivesTheTurnedOrScaledTrack(t *testing.T) {
	film := func(k kind, space geom.Space) (poses []camera.Pose, status camera.Status) {
		place := space.Place()
		p := newTroupe(courtyardIn(place))
		p.SetSpace(space)
		shake := camera.DefaultShake()
		shots := camera.NewDirector(p.Stage)
		shots.Switch(camera.WithEffects(p.Stage, k.make(p.Stage, camera.Lens{}), &shake), camera.Cut)
		poses = p.film(shots, 0, 45)
		p.origin = geom.V(0.2, 0, 0.1)
		shots.Shift(place.Vector(p.origin))
		poses, status = append(poses, p.film(shots, 45, 60)...), shots.Status()
		shots.MoveTo(camera.Still{Eye: place.Point(geom.V(6, 4, 3)), Up: place.Y}, 2)
		return append(poses, p.film(shots, 60, 80)...), status
	}
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		plain, plainStatus := film(k, geom.Space{})
		for name, space := range spaces {
			place := space.Place()
			units := place.Y.Len()
			poses, status := film(k, space)
			for i, got := range poses {
				want := plain[i]
				off := max(got.Eye.Dist(place.Point(want.Eye)), got.Look.Dist(place.Point(want.Look)))/units + got.Up.Angle(place.Vector(want.Up))
				if off > 0.002 || got.Cut != want.Cut || i < 60 && !(got.Lens.Near/units/want.Lens.Near-1 < 1e-6) {
					t.Fatalf("in %s, frame %d is %.2g off: %+v", name, i, off, got)
				}
			}
			atMost(t, name+": the crosshair's error", status.Crosshair.Dist(place.Point(plainStatus.Crosshair))/units, 0.5)
		}
	})
}

func TestSteeringFollowsTheWorldsUp(t *testing.T) {
	steering := camera.Steering{Up: geom.Vec{Z: 1}}
	pose := camera.Pose{Eye: geom.V(0, -4, 2), Up: geom.Vec{Z: 1}}
	atMost(t, "forwards", steering.Direction(pose, 0, 1).Dist(geom.Vec{Y: 1}), 1e-9)
	atMost(t, "to the right", steering.Direction(pose, 1, 0).Dist(geom.Vec{X: 1}), 1e-9)
}
