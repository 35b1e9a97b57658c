package scene

import (
	"math"

	"camon/geom"
	"camon/scene/internal/anatomy"
	"camon/scene/internal/model"
)

// mover is an obstacle that moves: a character, or the triangles that one bone carries.
type mover struct {
	bone int // none for a character
	id   geom.MoverID

	now    geom.Affine // its own frame
	motion geom.Motion // over the last update
	stale  bool        // the obstacles have yet to hear of a change

	figure  *anatomy.Figure // of a character
	limbsID geom.MoverID

	mesh  *geom.BVH // of a bone, in its frame
	baked []float32 // the morph weights in the mesh, if it follows them
}

func (in *Instance) listMovers() {
	m := in.model
	for i := range in.boxes.Figures {
		in.movers = append(in.movers, mover{bone: none, figure: &in.boxes.Figures[i]})
	}
	for i, b := range m.Bones {
		if len(b.Parts) > 0 && (i > 0 || in.actor) {
			in.movers = append(in.movers, newBoneMover(m, i))
		}
	}
}

func newBoneMover(m *anatomy.Anatomy, bone int) mover {
	const maxMorphing = 2000 // triangles; more would take milliseconds a frame, and keep their shape instead
	b := &m.Bones[bone]
	result := mover{bone: bone, mesh: m.Solid(bone)}
	if model.TriangleCount(b.Parts) <= maxMorphing {
		result.baked = append(result.baked, m.Nodes[b.Node].Weights...)
	}
	return result
}

// follow takes in the pose, which was reached at a rate of so many updates a
// second, or at once if that is 0.
func (m *mover) follow(in *Instance, rate float64) {
	before, motion := m.now, m.motion
	switch {
	case m.figure != nil:
		m.now = m.figure.Transform
	case in.pose.Invisible[m.bone]:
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
	b := &in.model.Bones[m.bone]
	m.now = in.pose.World[m.bone]
	if weights := in.pose.WeightsOf(&in.model.Nodes[b.Node]); morphed(m.baked, weights) {
		own := model.SoupOf(b.Parts, &in.pose, geom.Identity())
		m.mesh, m.stale = geom.NewTaggedBVH(own.Triangles, own.Surfaces), true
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
	case m.figure != nil:
		m.putFigure(in, obstacles)
	case m.stale || m.id == 0:
		m.id = obstacles.PutPiece(m.id, geom.Piece{Mesh: m.mesh, Place: m.now, Tag: in.tag}, 0, m.motion)
	}
	m.stale = false
}

// putFigure lets a camera keep clear of a character's calm box, and see past its limbs.
func (m *mover) putFigure(in *Instance, obstacles *geom.Movers) {
	f := m.figure
	if f.Invisible(&in.pose) {
		m.remove(obstacles)
		return
	}
	tag := in.tag + geom.Tag(f.First)
	if f.Solid {
		m.id = obstacles.PutBoxes(m.id, geom.Surface{Tag: tag, Layers: geom.Solid}, m.motion, f.Box)
	}
	m.limbsID = obstacles.PutBoxes(m.limbsID, geom.Surface{Tag: tag, Layers: geom.Opaque}, m.motion, f.Limbs...)
}

func (m *mover) remove(obstacles *geom.Movers) {
	obstacles.Remove(m.id)
	obstacles.Remove(m.limbsID)
	m.id, m.limbsID = 0, 0
}
