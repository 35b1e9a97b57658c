package camera

import "camon/geom"

// Where a camera that has nowhere to be starts: metres behind its target, and above its feet.
const standOff, standHeight = 5.0, 2.4

// Follow stays where it is put, and always points at its target. Its settings
// can be changed while it runs.
type Follow struct {
	FollowSettings
	classic
}

// NewFollow returns a follow camera.
func NewFollow(world World, settings FollowSettings) *Follow {
	f := &Follow{FollowSettings: settings}
	f.carrier = NewRig(world, (*followBehavior)(f), Role{Name: settings.Target})
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Follow) Update(dt float64, in Input) Pose { return f.film(f.Target, dt, in) }

type followBehavior Follow

func (f *followBehavior) Wish(s *Situation) Wish {
	wish := behind(s.Lead, f.Lens, f.Limits, standOff, standHeight)
	if wish.Carry = (geom.Vec{}); !s.Fresh {
		wish.Hold, wish.Station = Stationed, s.View.Eye
	}
	return wish
}

func (f *followBehavior) Compose(s *Situation, toPivot *geom.Frame) Composition {
	return sightPoint(s.Lead, toPivot, 0, f.AimTightness)
}
