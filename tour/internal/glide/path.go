// Package glide plans a walkthrough's camera: a level eye that moves along the
// route, looks where it is about to go, and slows for every turn.
//
// The walk is a line through two coordinates, the distance along the route and
// the yaw. It is timed so that the two share one speed limit, and then blurred
// in time, which eases every start and stop and cannot take the eye off the route.
package glide

import (
	"math"
	"sort"

	"camon/geom"
	"camon/tour/internal/filming"
	"camon/tour/internal/showing"
)

const (
	turnRate   = 38 * geom.Degree // a second, at most
	panRate    = 26 * geom.Degree // a second, across a room
	blurPasses = 40               // of (1, 2, 1) ÷ 4 over the slices: a bell of σ = 0.45 s
	settle     = 0.6              // s at each end of a pause that the blur takes up
	glimpse    = 0.2              // s at a stop that is only passed
	rest       = 1.6              // s at each end of the walk, which keep it out of the blur's reach
)

// Brief is the walk that is wanted.
type Brief struct {
	Lens  showing.Lens
	Speed float64 // m/s in the open
	Pause float64 // seconds at a stop, at least
}

// Look is what the camera does at a stop: it pans through Sweep radians, centred on Yaw.
type Look struct {
	Yaw, Sweep float64
	Passing    bool // it only slows, and does not pause
}

// key is the camera at a time.
type key struct{ time, along, yaw float64 }

// Path is a walkthrough. It is made by calling Open, Go and Close in order, and then only read.
type Path struct {
	brief     Brief
	obstacles geom.Obstacles

	eyes   []geom.Vec // the route, at eye level
	alongs []float64  // the distance to each
	keys   []key

	slices []key // what Close makes of the keys, for a spline
}

// Open starts a path with a look from over a point. Onward is the line that it will take from there, if any.
func Open(obstacles geom.Obstacles, brief Brief, at geom.Vec, look Look, onward []geom.Vec) *Path {
	p := &Path{brief: brief, obstacles: obstacles, eyes: []geom.Vec{brief.Lens.Over(at)}, alongs: []float64{0}}
	sweep := p.sweep(p.eyes[0], look, onward)
	p.keys = []key{{yaw: look.Yaw - sweep/2}}
	p.pan(0, rest)
	p.pan(sweep, math.Abs(sweep)/panRate)
	return p
}

// Go moves along a line, and pauses at its end for a look. It returns when the pause begins and ends.
func (p *Path) Go(line []geom.Vec, look Look, onward []geom.Vec) (arrive, leave float64) {
	sweep := p.sweep(p.brief.Lens.Over(line[len(line)-1]), look, onward)
	p.move(line, look.Yaw-sweep/2)
	start := p.last().time
	if look.Passing {
		p.pan(sweep, max(glimpse, math.Abs(sweep)/panRate))
		return start, p.last().time
	}
	p.pan(sweep, 2*settle+max(p.brief.Pause, math.Abs(sweep)/panRate))
	return start + settle, p.last().time - settle
}

// Return moves along a line that leads back to the start, and ends on the first picture.
func (p *Path) Return(line []geom.Vec) { p.move(line, p.keys[0].yaw) }

// Face turns on the spot to a yaw, unless the picture has that in its middle half.
func (p *Path) Face(yaw float64) {
	if angle := p.turn(p.eyes[len(p.eyes)-1], p.last().yaw, yaw); math.Abs(angle) > math.Atan(p.brief.Lens.HalfWidth/2) {
		p.pan(angle, math.Abs(angle)/turnRate)
		p.pan(0, settle)
	}
}

// sweep gives a look's pan the sense of the turn that will follow it.
func (p *Path) sweep(eye geom.Vec, look Look, onward []geom.Vec) float64 {
	if len(onward) == 0 {
		return look.Sweep
	}
	return math.Copysign(look.Sweep, p.turn(eye, look.Yaw, lookAhead(onward, 0)))
}

func (p *Path) pan(angle, seconds float64) {
	last := p.last()
	p.keys = append(p.keys, key{last.time + seconds, last.along, last.yaw + angle})
}

func (p *Path) last() key { return p.keys[len(p.keys)-1] }

// Duration returns the time at which the path so far ends.
func (p *Path) Duration() float64 { return p.last().time }

// Close brings the camera to rest, and makes the path ready to read.
func (p *Path) Close() {
	p.pan(0, rest)
	p.slices = make([]key, int(p.Duration()/filming.Slice)+1)
	next := 1
	for i := range p.slices {
		time := float64(i) * filming.Slice
		for next < len(p.keys)-1 && p.keys[next].time <= time {
			next++
		}
		from, to := p.keys[next-1], p.keys[next]
		s := (time - from.time) / (to.time - from.time)
		p.slices[i] = key{time, from.along + s*(to.along-from.along), from.yaw + s*(to.yaw-from.yaw)}
	}
	blur(len(p.slices), blurPasses, func(i int) *float64 { return &p.slices[i].along })
	blur(len(p.slices), blurPasses, func(i int) *float64 { return &p.slices[i].yaw })
}

// At returns the eye and its yaw at a time.
func (p *Path) At(time float64) (eye geom.Vec, yaw float64) {
	for i, weight := range filming.Spline(time, len(p.slices)) {
		eye, yaw = eye.AddScaled(p.eyeAt(p.slices[i].along), weight), yaw+weight*p.slices[i].yaw
	}
	return eye, yaw
}

func (p *Path) eyeAt(along float64) geom.Vec {
	i := sort.SearchFloat64s(p.alongs, along)
	if i == 0 || i == len(p.alongs) {
		return p.eyes[max(i-1, 0)]
	}
	return p.eyes[i-1].Lerp(p.eyes[i], (along-p.alongs[i-1])/(p.alongs[i]-p.alongs[i-1]))
}

// blur averages each of so many values with its neighbours, again and again. The ends stay.
func blur(count, passes int, value func(i int) *float64) {
	for range passes {
		before := *value(0)
		for i := 1; i < count-1; i++ {
			v := value(i)
			before, *v = *v, (before+2**v+*value(i + 1))/4
		}
	}
}
