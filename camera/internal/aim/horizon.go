package aim

import (
	"camon/geom"
	"camon/internal/calc"
)

// Horizon is what the view keeps level to. It is the world's, unless a shot
// leans it with its subject.
type Horizon struct {
	Tilt geom.Quat // from the world's; zero while it has never leant
	Spin geom.Vec  // its angular velocity
}

// Lean turns the horizon by a tick, until its zenith is a share of the way from +Y to a subject's up.
func (h *Horizon) Lean(up geom.Vec, share float64) {
	const (
		leanRate         = 6.0               // 1/s
		leanAcceleration = 350 * geom.Degree // per second²; what the aim's own limit leaves short of a jolt
	)
	if share == 0 && h.Tilt == (geom.Quat{}) {
		return
	}
	zenith, wanted := h.Tilt.Rotate(geom.Up()), geom.Up().Lerp(up, share).Unit()
	spin := zenith.Cross(wanted).Unit().Mul(leanRate * zenith.Angle(wanted))
	h.Spin = h.Spin.Add(spin.Sub(h.Spin).Mul(calc.Share(1 / (4 * leanRate))).Limit(leanAcceleration * calc.Tick))
	h.Tilt = geom.AxisAngle(h.Spin.Unit(), h.Spin.Len()*calc.Tick).Mul(h.Tilt).Unit()
}

// local returns a direction and its rate of change as they are within the horizon.
func (h *Horizon) local(direction, drift geom.Vec) (geom.Vec, geom.Vec) {
	if h.Tilt == (geom.Quat{}) {
		return direction, drift
	}
	back := h.Tilt.Inverse()
	return back.Rotate(direction), back.Rotate(drift.Sub(h.Spin.Cross(direction)))
}
