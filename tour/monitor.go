package tour

import (
	"math"

	"camon/camera"
	"camon/geom"
)

// monitor judges the poses that a player gives, by other measures than made them.
type monitor struct {
	obstacles  geom.Obstacles
	shortfalls shortfalls

	eye, velocity geom.Vec
	known         int     // how many of those two the poses since the last cut have given
	lostFor       float64 // seconds
}

// watch takes a pose that comes dt after the last. Feet are the guide's; a walkthrough's guide has no height.
func (m *monitor) watch(time, dt float64, pose camera.Pose, aspect float64, feet geom.Vec, height float64) {
	const jolt = 60 // m/s²
	if pose.Cut {
		m.known = 0
	}
	if m.lostFor += dt; height == 0 || m.sees(pose, aspect, feet, height) {
		m.lostFor = 0
	} else {
		m.shortfalls.note(Lost, time, feet)
	}
	if m.clips(pose, aspect) {
		m.shortfalls.note(Clipped, time, feet)
	}
	if m.known > 0 && dt > 0 {
		velocity := pose.Eye.Sub(m.eye).Mul(1 / dt)
		if m.known > 1 && velocity.Dist(m.velocity) > jolt*dt {
			m.shortfalls.note(Jolted, time, feet)
		}
		m.velocity, m.known = velocity, 2
	}
	m.eye, m.known = pose.Eye, max(m.known, 1)
}

// sees reports whether the guide's waist or its shoulders are in the picture and unhidden.
func (m *monitor) sees(pose camera.Pose, aspect float64, feet geom.Vec, height float64) bool {
	right, up, forward := pose.Axes()
	frustum := pose.Lens.Frustum(aspect, 0)
	for _, level := range [...]float64{anchorLevel, 0.8} {
		way := feet.AddScaled(geom.Up(), level*height).Sub(pose.Eye)
		depth := way.Dot(forward) / frustum.Near
		if math.Abs(way.Dot(right)) <= frustum.Right*depth && math.Abs(way.Dot(up)) <= frustum.Top*depth &&
			!m.meets(pose.Eye, pose.Eye.Add(way), geom.Opaque) {
			return true
		}
	}
	return false
}

// clips reports whether the eye came through a surface, or has one between it and a corner of its near rectangle.
func (m *monitor) clips(pose camera.Pose, aspect float64) bool {
	right, up, forward := pose.Axes()
	f := pose.Lens.Frustum(aspect, 0)
	for _, corner := range [...][2]float64{{f.Left, f.Top}, {f.Right, f.Top}, {f.Left, f.Bottom}, {f.Right, f.Bottom}} {
		if m.meets(pose.Eye, pose.Eye.AddScaled(forward, f.Near).AddScaled(right, corner[0]).AddScaled(up, corner[1]), geom.Solid) {
			return true
		}
	}
	return m.known > 0 && m.eye != pose.Eye && m.meets(m.eye, pose.Eye, geom.Solid)
}

func (m *monitor) meets(from, to geom.Vec, layers geom.Layers) bool {
	if m.obstacles == nil {
		return false
	}
	_, hit := m.obstacles.Cast(from, to, geom.Filter{Layers: layers})
	return hit
}
