package space

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/archive"
	"camon/internal/calc"
)

// frame is how far gravity has turned the camera's space from where the game's puts it. The zero value is not at all.
type frame struct {
	Turn   geom.Quat
	Origin geom.Vec // in the game's space
	Spin   geom.Vec // in radians a second
	Surge  float64  // how fast that has just changed, in radians a second²
}

// Keep lists what a world saves: how it stands to the game's.
func (w *World) Keep(a *archive.Archive) {
	archive.Value(a, &w.space.Up)
	if archive.Value(a, &w.frame); a.Reading() {
		w.derive()
	}
}

// Adopt takes on the space and the frame of another view of the same world.
func (w *World) Adopt(other *World) (changed bool) {
	if changed = w.frame != other.frame || w.space != other.space; changed {
		w.said, w.space, w.frame = other.said, other.space, other.frame
		w.derive()
	}
	return changed
}

// Up returns the camera's up, as a unit vector of the game's.
func (w *World) Up() geom.Vec { return w.out.Y.Mul(1 / w.units) }

// wanted returns an up as a unit vector. One that is zero or not finite is the world's own.
func (w *World) wanted(up geom.Vec) geom.Vec {
	if up = up.Unit(); !up.Finite() || up == (geom.Vec{}) {
		return w.said.Up
	}
	return up
}

// Snap turns the space to an up at once, by the shortest way from the game's.
func (w *World) Snap(up geom.Vec) {
	if w.frame == (frame{}) && up == (geom.Vec{}) && w.said.Up == w.space.Up {
		return
	}
	w.space, w.frame = w.said, frame{}
	w.derive()
	if axis, angle := w.wayTo(up); angle > 0 {
		w.frame.Turn = geom.AxisAngle(axis, angle)
		w.derive()
	}
}

// wayTo returns the shortest turn from the present up to another. Upside down, it is a roll about the camera's +Z.
func (w *World) wayTo(up geom.Vec) (axis geom.Vec, angle float64) {
	const rounding = 1e-12
	from, to := w.Up(), cmp.Or(w.wanted(up).Unit(), geom.Up())
	if angle = from.Angle(to); !(angle > rounding) {
		return axis, 0
	}
	if axis = from.Cross(to); axis.Len() < rounding {
		axis = w.out.Z
	}
	return axis.Unit(), angle
}

// Follow turns the space towards an up for dt seconds, with no jolt, and reports whether it has turned.
// A place of the camera's stays where it is in the game, and all else goes round that.
func (w *World) Follow(up, about geom.Vec, dt float64) (turned bool) {
	const (
		rate         = 6.0               // 1/s
		acceleration = 300 * geom.Degree // per second²
		still        = 1e-7              // radians, and radians a second
	)
	if w.frame.Spin == (geom.Vec{}) && up == (geom.Vec{}) && w.frame.Turn == (geom.Quat{}) && w.said.Up == w.space.Up {
		return false
	}
	fixed := w.Out(about)
	for left := dt; left > 0; left -= calc.Tick {
		step, f := min(left, calc.Tick), &w.frame
		axis, angle := w.wayTo(up)
		if angle < still && f.Spin.Len() < still {
			f.Spin, f.Surge = geom.Vec{}, 0
			break
		}
		wanted := axis.Mul(min(rate*angle, math.Sqrt(acceleration*angle)))
		surge := wanted.Sub(f.Spin).Mul(4 * rate).Limit(acceleration)
		f.Spin, f.Surge = f.Spin.AddScaled(surge, step), surge.Len()
		f.Turn, turned = geom.AxisAngle(f.Spin.Unit(), f.Spin.Len()*step).Mul(f.Turn).Unit(), true
		w.derive()
		f.Origin = f.Origin.Add(fixed.Sub(w.Out(about)))
		w.derive()
	}
	return turned
}

// Whirl returns the most acceleration that the turn gives a point a metre from its centre, in m/s².
func (w *World) Whirl() float64 { return calc.Hypot(w.frame.Surge, w.frame.Spin.Dot(w.frame.Spin)) }

// Setting returns the place that a setting means. Gravity does not move it.
func (w *World) Setting(place geom.Vec) geom.Vec {
	if w.frame == (frame{}) {
		return place
	}
	return w.In(w.space.Place().Point(place))
}

// SettingWay returns an offset of the game's as a setting would give it.
func (w *World) SettingWay(way geom.Vec) geom.Vec {
	in, _ := w.space.Place().Inverse()
	return in.Vector(way)
}
