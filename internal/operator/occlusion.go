package operator

import (
	"math"

	"camon/geom"
)

const (
	briefPass  = 0.12 // s; at the default threshold, what crosses the picture faster than this is let by
	briskPass  = 2.5  // m/s, from which a passer-by counts as brisk
	slantShare = 0.8  // of the width that may be hidden, since an obstacle may stand at a slant
)

// negligible reports whether the obstacle that a query met near the line from
// an eye to a subject would hide too little of it, or too briefly, to be dodged.
func (o *Operator) negligible(track *Track, eye geom.Vec, hit geom.Hit) bool {
	if math.Abs(hit.Normal.Y) > wallSlope || o.walls.has(hit, o.scale.length) {
		return false
	}
	thin := o.seesPast(track, eye, hit)
	if !thin {
		o.walls.add(hit)
	}
	return thin
}

// seesPast reports whether lines from both the eye and the subject get past an
// obstacle's far side, if it is no wider than is tolerable.
func (o *Operator) seesPast(track *Track, eye geom.Vec, hit geom.Hit) bool {
	line := eye.Sub(track.Center)
	across := geom.Up().Cross(line).Unit()
	if across == (geom.Vec{}) {
		return false
	}
	s := Clamp(hit.Point.Sub(track.Center).Dot(line)/line.Dot(line), 0, 1)
	width := o.tolerableWidth(track, hit.Velocity, across, s)
	passed := func(side float64) bool {
		beyond := hit.Point.AddScaled(across, side*width)
		for _, end := range [...]geom.Vec{eye, track.Center} {
			if o.level.hides(end, beyond.AddScaled(beyond.Sub(end).Unit(), width+o.girth())) {
				return false
			}
		}
		return true
	}
	// An obstacle that is on the line may reach out to either side.
	aside := hit.Point.Sub(track.Center).Dot(across)
	side := math.Copysign(1, aside)
	return passed(side) && (math.Abs(aside) > o.girth()/10 || passed(-side))
}

// tolerableWidth returns how wide an obstacle with some velocity may be, a
// share s of the way from a subject to the eye.
func (o *Operator) tolerableWidth(track *Track, velocity, across geom.Vec, s float64) float64 {
	allowed := o.goal.Occlusion * breadth(track.Box)
	// A post that the line sweeps past hides the subject for only a moment, even near the eye.
	passing := math.Abs(across.Dot(velocity.Sub(track.Velocity.Lerp(o.Velocity, s))))
	width := max(slantShare*allowed*(1-s), min(passing*briefPass, allowed/2))
	if own := math.Abs(across.Dot(velocity)); own > briskPass {
		width += (own + passing) * briefPass * 2 * o.goal.Occlusion
	}
	return width
}

// Hides reports whether an obstacle other than a subject lies between two
// points. It is for explaining, and is not counted as a query.
func (o *Operator) Hides(from, to geom.Vec) bool {
	uncounted := o.level
	return uncounted.hides(from, to)
}

// hidden returns the share of a box that obstacles hide from an eye.
func (l *level) hidden(box geom.Box, eye geom.Vec) float64 {
	count := 0
	points := SightPoints(box, eye)
	for _, point := range points {
		if l.hides(eye, point) {
			count++
		}
	}
	return float64(count) / float64(len(points))
}

// SightPoints returns nine points spread through a box, across the view from an eye.
func SightPoints(box geom.Box, eye geom.Vec) (points [9]geom.Vec) {
	const spread = 2.0 / 3 // the middles of the outer thirds
	view := Frame{Right: geom.Vec{X: 1}}.Toward(geom.Vec{}, box.Local(eye))
	right, up := view.Right.Mul(spread), view.Up.Mul(spread)
	for i := range points {
		points[i] = box.Point(right.Mul(float64(i%3-1)).AddScaled(up, float64(i/3-1)))
	}
	return points
}
