package camera

import (
	"math"

	"camon/geom"
	"camon/internal/archive"
)

// Impulse is an [Effect] that knocks the camera, which swings to and fro and comes
// to rest. It is the same at any frame rate, and its settings can be changed while it runs.
type Impulse struct {
	Reach     float64 // m that a push of length 1 moves the eye at most
	Angle     float64 // degrees that it turns the view at most
	Frequency float64 // Hz of the swing
	Seconds   float64 // until the camera is at rest

	// Push is a knock that comes at Start, in seconds since the shot opened. Zero is none.
	Push  geom.Vec
	Start float64

	clock  effectClock
	knocks [8]knock // the latest first
}

type knock struct {
	Push  geom.Vec
	Start float64
}

// DefaultImpulse returns the thud of a landing, with no knock yet.
func DefaultImpulse() Impulse { return Impulse{Reach: 0.15, Angle: 2, Frequency: 6, Seconds: 0.6} }

// Knock pushes the camera now, along a way in the world. The latest eight add up.
func (i *Impulse) Knock(push geom.Vec) {
	if sane(push) {
		copy(i.knocks[1:], i.knocks[:])
		i.knocks[0] = knock{push, i.clock.Seconds}
	}
}

// Apply implements [Effect].
func (i *Impulse) Apply(pose Pose, dt float64) Pose {
	now := i.clock.advance(dt)
	swing := i.swing(knock{i.Push, i.Start}, now)
	for _, k := range i.knocks {
		swing = swing.Add(i.swing(k, now))
	}
	if swing == (geom.Vec{}) {
		return pose
	}
	right, up, _ := pose.Axes()
	return pose.shifted(swing.Mul(i.Reach)).Pan(i.Angle * swing.Dot(right)).Tilt(i.Angle * swing.Dot(up))
}

func (i *Impulse) swing(k knock, now float64) geom.Vec {
	age := now - k.Start
	if !(age > 0 && age < i.Seconds) {
		return geom.Vec{}
	}
	left := 1 - age/i.Seconds
	return k.Push.Mul(left * left * left * math.Sin(2*math.Pi*i.Frequency*age))
}

// Save implements [Saver].
func (i *Impulse) Save() []byte { return archive.Save(archive.KindImpulse, i.keep) }

// Restore implements [Saver].
func (i *Impulse) Restore(state []byte) error {
	return archive.Restore(archive.KindImpulse, state, i.keep)
}

func (i *Impulse) keep(a *archive.Archive) {
	i.clock.keep(a)
	archive.Value(a, &i.knocks)
}

func (i *Impulse) restart(clock effectClock) {
	i.clock = clock
	clear(i.knocks[:])
}
