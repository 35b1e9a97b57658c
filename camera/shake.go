package camera

import (
	"math"

	"camon/internal/archive"
	"camon/internal/calc"
)

// Shake is an [Effect] that sways the camera at random. The sway depends only
// on the seed and the time, so it is the same at any frame rate. Its settings can be changed while it runs.
type Shake struct {
	Reach     float64 // m that the eye moves at most, along each of its axes
	Angle     float64 // degrees that the view turns at most, about each of them
	Frequency float64 // Hz
	Seed      int

	clock effectClock
	phase phase
}

// phase lets the frequency change without a leap in the sway.
type phase struct {
	Seconds, Frequency float64 // at the latest pose
	Offset             float64 // cycles, beside the time × the frequency
}

// advance returns the cycles at some seconds. They are the integral of the frequency.
func (p *phase) advance(seconds, frequency float64) float64 {
	if gained := (p.Frequency - frequency) * (p.Seconds + seconds) / 2; p.Seconds > 0 && math.Abs(gained) < math.Inf(1) {
		p.Offset += gained
	}
	p.Seconds, p.Frequency = seconds, frequency
	return seconds*frequency + p.Offset
}

// DefaultShake returns the rattle of a vehicle.
func DefaultShake() Shake { return Shake{Reach: 0.03, Angle: 0.6, Frequency: 9} }

// Handheld returns the slow sway of a camera that someone holds.
func Handheld() Shake { return Shake{Reach: 0.02, Angle: 0.8, Frequency: 0.5} }

// Apply implements [Effect].
func (s *Shake) Apply(pose Pose, dt float64) Pose {
	const (
		onset   = 0.25 // of a cycle, so that a shot can be moved into without a jump
		rolling = 0.5  // of the angle; a horizon that leans shows more than a pan
	)
	cycles := s.phase.advance(s.clock.advance(dt), s.Frequency)
	strength := calc.Ramp(cycles, 0, onset)
	sway := func(channel uint64) float64 { return strength * noise(uint64(s.Seed), channel, cycles) }
	pose = pose.Dolly(s.Reach*sway(0), s.Reach*sway(1), s.Reach*sway(2))
	return pose.Pan(s.Angle * sway(3)).Tilt(s.Angle * sway(4)).Roll(rolling * s.Angle * sway(5))
}

// Save implements [Saver].
func (s *Shake) Save() []byte { return archive.Save(archive.KindShake, s.keep) }

// Restore implements [Saver].
func (s *Shake) Restore(state []byte) error { return archive.Restore(archive.KindShake, state, s.keep) }

func (s *Shake) keep(a *archive.Archive) {
	s.clock.keep(a)
	archive.Value(a, &s.phase)
}

func (s *Shake) restart(clock effectClock) { s.clock, s.phase = clock, phase{} }

// noise is smooth, and within ±1. It has a slow wave and a faint quick one.
func noise(seed, channel uint64, cycles float64) float64 {
	const quicker, faint = 2.3, 0.25
	key := scramble(scramble(seed) + channel)
	return calc.Mix(wave(key, cycles), wave(scramble(key), quicker*cycles), faint)
}

// wave is gradient noise. Its key also sets its phase, so that no two cross zero together.
func wave(key uint64, cycles float64) float64 {
	random := func(n uint64) float64 { return float64(int64(scramble(key+n))) / (1 << 63) }
	const most = 1 << 52 // cycles; processors differ on a number that no integer holds
	cycles = calc.Clamp(cycles+random(0), -most, most)
	whole := math.Floor(cycles)
	n, share := uint64(int64(whole)), cycles-whole
	return 2 * calc.Mix(random(n)*share, random(n+1)*(share-1), Smooth.Share(share))
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
