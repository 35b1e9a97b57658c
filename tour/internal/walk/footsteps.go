package walk

import (
	"math"

	"camon/geom"
	"camon/internal/calc"
)

// LegIndex is one of the two legs.
type LegIndex int

// The legs.
const (
	Left LegIndex = iota
	Right
)

func (s LegIndex) other() LegIndex { return Right - s }

// When the parts of a step happen, in steps from the moment that the body is over the standing foot.
const (
	heelRises   = -0.9
	kicksOff    = -0.36
	touchesDown = 0.5
)

const (
	heelAngle = 40 * geom.Degree // at kick-off, after a full step
	heelShare = 0.35             // the heel's length behind the ankle, as a share of the toe's ahead
	evenness  = 0.004            // m that the ground may differ from a flat sole
)

// foot is a foot's place. It turns about its toe, which is all that stays down at kick-off.
type foot struct {
	toe        geom.Vec
	yaw, pitch float64 // pitch is positive with the toe up
}

func (f foot) ankle(b *Build) geom.Vec {
	return f.toe.AddScaled(geom.Direction(f.yaw, f.pitch), -b.Foot).AddScaled(geom.Direction(f.yaw, f.pitch+math.Pi/2), b.Ankle)
}

// sole returns the point that the ankle needs to be above the ground.
func (f foot) sole(b *Build) geom.Vec { return f.ankle(b).AddScaled(geom.Up(), -b.Ankle) }

// step takes one foot from one footprint to the next, while the other stands.
type step struct {
	side               LegIndex
	from, to, standing foot
	heel               float64 // radians that the heel has risen by kick-off
	lift               float64 // m that the toe is raised in mid-swing

	heelTime, offTime, balanceTime, downTime float64
	keyFrames
}

// addSteps plans the footsteps of one movement: whole steps of equal effort,
// and a last half step that brings the feet together.
func (m *Movement) addSteps(keys []key) {
	paces := keys[len(keys)-1].paces
	count := math.Ceil(paces)
	when := func(steps float64) float64 { return timeAt(keys, steps*paces/count) }
	side, first := Left, len(m.steps)
	if keys[len(keys)/2].Yaw < keys[0].Yaw {
		side = Right // the inner foot leads a turn
	}
	for k := 0.0; k <= count; k++ {
		s := step{
			side: side, from: m.feet[side], standing: m.feet[side.other()],
			to:       m.footprint(m.Body(when(k+1)), side),
			heelTime: when(k + heelRises), offTime: when(k + kicksOff), balanceTime: when(k), downTime: when(k + touchesDown),
		}
		if k > 0 {
			ahead := s.standing.toe.Sub(s.from.toe)
			behind := ahead.Dot(geom.Heading(s.from.yaw)) + max(ahead.Y, 0)
			s.heel = heelAngle * share(behind, 0, (m.build.Thigh+m.build.Shin)*0.75)
		}
		s.lift = m.clearingLift(&s)
		m.steps, m.feet[side], side = append(m.steps, s), s.to, side.other()
	}
	m.setKeyFrames(first)
}

// footprint places a foot under the hip, or a little ahead or behind, or else aside, if that gets all of it on one tread.
func (m *Movement) footprint(body Body, side LegIndex) foot {
	const shifts, shift, aside = 12, 0.025, 0.5 // m; the share of that which a foot may go sideways
	forward := geom.Heading(body.Yaw)
	toe := m.hip(body, side).AddScaled(forward, m.build.Foot)
	for _, way := range [...]geom.Vec{forward, geom.Heading(body.Yaw + math.Pi/2).Mul(aside)} {
		for i := range shifts + 1 {
			along := shift * float64((i+1)/2*(1-i%2*2)) // 0, −1, 1, −2, 2…
			if f, even := m.rest(toe.AddScaled(way, along), body.Yaw); even {
				return f
			}
		}
	}
	f, _ := m.rest(toe, body.Yaw)
	return f
}

// rest lays a sole along the ground if that is even, and else level on its highest point.
func (m *Movement) rest(toe geom.Vec, yaw float64) (f foot, even bool) {
	const margin = 0.02 // m kept free ahead of the toe
	length := m.build.Foot*(1+heelShare) + margin
	var heights [6]float64 // from the margin to the heel
	last := len(heights) - 1
	for i := range heights {
		heights[i] = m.groundAt(toe.AddScaled(geom.Heading(yaw), margin-length*float64(i)/float64(last)))
	}
	even, highest := true, heights[0]
	for i, h := range heights {
		even = even && math.Abs(h-calc.Mix(heights[0], heights[last], float64(i)/float64(last))) <= evenness
		highest = max(highest, h)
	}
	if !even {
		return foot{toe: geom.V(toe.X, highest, toe.Z), yaw: yaw}, false
	}
	gradient := (heights[0] - heights[last]) / length
	return foot{geom.V(toe.X, heights[0]-gradient*margin, toe.Z), yaw, math.Atan(gradient)}, true
}

// groundAt returns the height of the floor within about a step of a point, or the point's own.
func (m *Movement) groundAt(p geom.Vec) float64 {
	reach := geom.V(0, m.build.StepHeight+stepRise, 0)
	if hit, ok := m.ground.Cast(p.Add(reach), p.Sub(reach), geom.Filter{Layers: geom.Solid}); ok {
		return hit.Point.Y
	}
	return p.Y
}

// clearingLift returns how high a swing must be for toe and ankle to clear what lies between the footprints.
func (m *Movement) clearingLift(s *step) float64 {
	const (
		looks  = 24
		least  = 0.035 // m
		margin = 0.03  // m
	)
	lift := least
	for i := 1; i < looks; i++ {
		part := float64(i) / looks
		f := s.swing(part)
		// The ground is taken from the next look too, so that no nosing lies between two.
		next := s.swing(part + 1.0/looks)
		depth := max(max(m.groundAt(f.toe), m.groundAt(next.toe))-f.toe.Y, m.groundAt(f.sole(&m.build))-f.sole(&m.build).Y)
		if depth > evenness {
			lift = max(lift, depth/arch(part)+margin)
		}
	}
	return min(lift, m.build.StepHeight)
}

// swing returns the foot in the air. Its path is interpolated in space, and the joints follow.
func (s *step) swing(part float64) foot {
	const risenBy, waiting = 0.65, 0.2 // shares of the swing
	// Going up the foot rises before it sets off, and going down it drops late.
	along := calc.Ramp(part, 0, 1)
	height := along * along
	if way := s.to.toe.Sub(s.from.toe); way.Y > 0 {
		along, height = calc.Ramp(part, waiting*share(way.Y, 0, way.Len()/2), 1), calc.Ramp(part, 0, risenBy)
	}
	toe := s.from.toe.Lerp(s.to.toe, along)
	toe.Y = calc.Mix(s.from.toe.Y, s.to.toe.Y, height)
	toe.Y += s.lift * arch(part)
	return foot{toe, s.from.yaw + geom.WrapAngle(s.to.yaw-s.from.yaw)*along, calc.Mix(s.from.pitch-s.heel, s.to.pitch, along)}
}

func arch(part float64) float64 { return 4 * part * (1 - part) }
