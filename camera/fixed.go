package camera

import (
	"camon/geom"
	"camon/internal/archive"
)

// Fixed stands at one place, and looks at a point ahead of its target. Its
// settings can be changed while it runs.
type Fixed struct {
	FixedSettings
	classic
	shifted struct{ Position, By geom.Vec } // how far the world has been shifted since Position was last set
}

// NewFixed returns a fixed camera.
func NewFixed(world World, settings FixedSettings) *Fixed {
	f := &Fixed{FixedSettings: settings}
	f.shifted.Position = f.Position
	f.carrier = NewRig(world, (*fixedBehavior)(f), Role{Name: settings.Target})
	return f
}

// Update advances by dt seconds and returns the pose.
func (f *Fixed) Update(dt float64, in Input) Pose { return f.film(f.Target, dt, in) }

// Shift tells the camera that the world has been moved by an offset. Its place
// moves too, until Position is set to something else.
func (f *Fixed) Shift(offset geom.Vec) {
	if f.classic.Shift(offset); sane(offset) {
		f.shifted.By = f.shifted.By.Add(f.carrier.world.SettingWay(offset))
	}
}

type fixedBehavior Fixed

func (f *fixedBehavior) Wish(s *Situation) Wish {
	wish := behind(s.Lead, f.Lens, f.Limits, standOff, standHeight)
	if f.shifted.Position != f.Position {
		f.shifted.Position, f.shifted.By = f.Position, geom.Vec{}
	}
	wish.Hold, wish.Station, wish.Carry = Stationed, s.space.Setting(f.Position.Add(f.shifted.By)), geom.Vec{}
	if anchor, ok := s.World.Subject(f.Anchor); ok && f.Anchor != "" {
		wish.Station = anchor.Box.Center
	}
	if !sane(wish.Station) {
		wish.Station = s.View.Eye
	}
	return wish
}

func (f *fixedBehavior) Compose(s *Situation, toPivot *geom.Frame) Composition {
	return sightPoint(s.Lead, toPivot, f.Sight, f.AimTightness)
}

func (f *fixedBehavior) Save() []byte { return archive.Save(archive.KindFixed, f.keep) }

func (f *fixedBehavior) Restore(state []byte) error {
	return archive.Restore(archive.KindFixed, state, f.keep)
}

func (f *fixedBehavior) keep(a *archive.Archive) { archive.Value(a, &f.shifted) }
