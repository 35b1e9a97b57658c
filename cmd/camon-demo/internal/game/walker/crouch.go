package walker

import "camon/geom"

const (
	// CrouchSpeed is the top speed of a crouched character, in m/s.
	CrouchSpeed = 1.9

	crouchShare = 0.68 // of the standing height
)

// Crouched reports whether it is bent down.
func (w *Walker) Crouched() bool { return w.shape != w.upright }

// stoop bends the body down while that is asked, and for as long after as there is no room to stand.
func (w *Walker) stoop(asked bool, level Level) {
	if asked {
		w.shape.Height = crouchShare * w.upright.Height
	} else if w.Crouched() {
		if _, blocked := w.shape.sweep(w.base, geom.Vec{Y: w.upright.Height - w.shape.Height}, level); !blocked {
			w.shape = w.upright
		}
	}
}

// paced returns a speed in m/s, less what the posture does not allow.
func (w *Walker) paced(speed float64) float64 {
	if w.Crouched() {
		return clamp(speed, CrouchSpeed)
	}
	return speed
}
