package anatomy

import (
	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// stance finds how the body lies at rest, in the axes that level gives.
func (s *skeleton) stance(level geom.Quat, found stance, said model.StatedAxes) stance {
	toLevel := level.Inverse()
	if up := s.legs(toLevel); up != geom.Up() {
		found.up, found.evidence = up, FromSkeleton
	}
	found.obey(model.StatedAxes{Up: said.Up})
	for node := s.hips.node; node != none; node = s.anatomy.Nodes[node].Parent {
		if t := s.anatomy.travels()[node]; node >= s.top && t.leads(s.size/2) {
			found.face(toLevel.Rotate(t.net), FromTravel)
		}
	}
	own := stance{up: found.up}.rotation().Rotate(geom.Vec{Z: 1})
	if front, ok := s.poll(level.Rotate(found.up), level.Rotate(own)).front(); ok {
		found.face(toLevel.Rotate(front), FromSkeleton)
	}
	found.obey(said)
	return found
}

// legs returns the axis that leads from the feet to the hips, unless the body
// is upright from the hips on, as one is that sits, or sprawls with its feet
// towards its head, as a lizard does.
func (s *skeleton) legs(toLevel geom.Quat) geom.Vec {
	var legs geom.Vec
	for _, foot := range s.named(footWords...) {
		legs = legs.Add(s.at(s.hips.node).Sub(s.at(foot)))
	}
	if s.head.node == none || !(legs.Len() > slight*s.size) {
		return geom.Up()
	}
	up, spine := spatial.NearestAxis(toLevel.Rotate(legs)).Direction(), spatial.NearestAxis(toLevel.Rotate(s.at(s.head.node).Sub(s.at(s.hips.node)))).Direction()
	if spine == geom.Up() || spine.Dot(up) < 0 {
		return geom.Up()
	}
	return up
}

// slight is the share of a body's size under which a length says nothing.
const slight = 0.02

// walksLying reports whether a body has a gait in which it is no more upright
// than at rest. Then the whole file is on its side.
func (s *skeleton) walksLying() bool {
	gait := s.anatomy.Clip("walk")
	if gait == nil {
		gait = s.anatomy.Clip("run")
	}
	p := model.NewPose(s.anatomy.Model)
	p.Blend([]model.Layer{{Clip: gait, Weight: 1}}, 1, len(p.Local))
	p.Settle()
	return gait != nil && spatial.NearestAxis(s.hips.frame(&p).Y) != "+y"
}
