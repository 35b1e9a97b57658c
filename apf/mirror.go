package apf

import "camon/camera"

// handOf returns the factor on all that a profile says of left and right.
func handOf(s *camera.Situation) float64 {
	if s.Mirrored {
		return -1
	}
	return 1
}

// placeX returns the subject's place across the frame, without its lead room.
func (m *member) placeX() float64 {
	if m.hand < 0 {
		return 1 - m.ScreenPosition.X
	}
	return m.ScreenPosition.X
}
