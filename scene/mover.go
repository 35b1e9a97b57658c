package scene

import (
	"math"

	"camon/geom"
)

// mover is an obstacle that moves: a character, or the triangles that one bone carries.
type mover struct {
	character, bone int // one of them is none
	id              geom.MoverID

	now    geom.Affine // its own frame
	motion geom.Motion // over the last update
	stale  bool        // the obstacles have yet to hear of a change

	figure *figure // of a character

	mesh  *geom.BVH // of a bone, in its frame
	baked []float32 // the morph weights in the mesh, if it follows them
}

func (in *Instance) listMovers() {
	m := in.model
	in.figures = make([]figure, len(m.characters))
	for i := range m.characters {
		in.figures[i].character = &m.characters[i]
		in.movers = append(in.movers, mover{character: i, bone: none, figure: &in.figures[i]})
	}
	for i, b := range m.bones {
		if len(b.parts) > 0 && (i > 0 || in.actor) {
			in.movers = append(in.movers, newBoneMover(m, i))
		}
	}
}

func newBoneMover(m *Model, bone int) mover {
	const maxMorphing = 2000 // triangles; more would take milliseconds a frame, and keep their shape instead
	b := &m.bones[bone]
	result := mover{character: none, bone: bone, mesh: m.solid(bone)}
	if triangleCount(b.parts) <= maxMorphing {
		result.baked = append(result.baked, m.nodes[b.node].weights...)
	}
	return result
}

// follow takes in the pose, which was reached at a rate of so many updates a
// second, or at once if that is 0.
func (m *mover) follow(in *Instance, rate float64) {
	before, motion := m.now, m.motion
	switch {
	case m.character != none:
		m.figure.follow(in, m.character)
		m.now = m.figure.frame
	case in.pose.veiled[m.bone]:
		m.now = geom.Affine{} // a piece that is flattened is not there
	default:
		m.followBone(in)
	}
	if m.motion = (geom.Motion{}); rate > 0 {
		m.motion = geom.MotionBetween(before, m.now, 1/rate)
	}
	m.stale = m.stale || m.now != before || m.motion != motion
}

func (m *mover) followBone(in *Instance) {
	b := &in.model.bones[m.bone]
	m.now = in.pose.world[m.bone]
	if weights := in.pose.weightsOf(&in.model.nodes[b.node]); morphed(m.baked, weights) {
		own := soupOf(b.parts, &in.pose, geom.Identity())
		m.mesh, m.stale = geom.NewTaggedBVH(own.triangles, own.surfaces), true
		copy(m.baked, weights)
	}
}

func morphed(baked, weights []float32) bool {
	const tolerance = 0.01
	for i, weight := range baked {
		if math.Abs(float64(weight-weights[i])) > tolerance {
			return true
		}
	}
	return false
}

// put tells the obstacles where the mover is.
func (m *mover) put(in *Instance, obstacles *geom.Movers) {
	switch {
	case m.character != none:
		m.figure.put(in, m.motion, obstacles)
	case m.stale || m.id == 0:
		m.id = obstacles.PutPiece(m.id, geom.Piece{Mesh: m.mesh, Place: m.now, Tag: in.tag}, 0, m.motion)
	}
	m.stale = false
}

func (m *mover) remove(obstacles *geom.Movers) {
	if m.figure != nil {
		m.figure.remove(obstacles)
	}
	obstacles.Remove(m.id)
	m.id = 0
}
