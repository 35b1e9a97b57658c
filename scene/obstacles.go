package scene

import (
	"camon/geom"
)

// Cast implements [geom.Obstacles].
func (s *Scene) Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Sweep(from, to, 0, filter)
}

// Sweep implements [geom.Obstacles].
func (s *Scene) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Sweep(from, to, radius, filter)
}

// Nearest implements [geom.Obstacles].
func (s *Scene) Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	return s.obstacles.Nearest(p, reach, filter)
}

// putMovers brings an instance's movers among the obstacles up to date.
func (s *Scene) putMovers(in *Instance) {
	if in.hidden {
		s.removeMovers(in)
		return
	}
	for i := range in.movers {
		in.movers[i].put(in, &s.obstacles)
	}
}

func (s *Scene) removeMovers(in *Instance) {
	for i := range in.movers {
		in.movers[i].remove(&s.obstacles)
	}
}
