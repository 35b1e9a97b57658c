// Package ease has the one curve that starts and ends at rest.
package ease

// Ramp rises smoothly from 0, where x is at from, to 1, where it is at to. NaN gives 0.
func Ramp(x, from, to float64) float64 {
	s := (x - from) / (to - from)
	if !(s > 0) {
		return 0
	}
	s = min(s, 1)
	return s * s * (3 - 2*s)
}
