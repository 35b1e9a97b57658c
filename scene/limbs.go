package scene

import "camon/geom"

// AppendLimbs appends the middle of each limb of a subject, and of each piece of it that moves
// by itself, as of the latest [Scene.Update]. Their order is always the same.
func (s *Scene) AppendLimbs(places []geom.Vec, subject string) []geom.Vec {
	found, ok := s.find(subject, 0)
	if !ok {
		return places
	}
	return found.in.boxes.AppendLimbs(places, found.node)
}
