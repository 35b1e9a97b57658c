package scene

import (
	"math"

	"camon/geom"
)

// mover is an obstacle that moves: a character's box, or the triangles that one
// bone carries. Those are kept in a BVH of their own, and queries are taken
// into its frame.
type mover struct {
	character, bone int // one of them is none
	tags            geom.TagRange
	layers          geom.Layers // of a box

	center geom.Vec
	radius float64 // of a sphere round it; negative while it has no shape
	box    geom.Box

	now, before geom.Affine // its own frame, at the last two updates
	rate        float64     // 1 ÷ the seconds between them

	tree               *geom.BVH
	unbake             geom.Affine // from the tree's frame to the bone's
	baked              []float32   // the morph weights in the tree
	toWorld, fromWorld geom.Affine // for the tree's frame; they keep angles
	scale              float64     // of toWorld
}

func (in *Instance) listMovers() {
	m := in.model
	for i, c := range m.characters {
		first := in.tag + geom.Tag(c.first)
		in.movers = append(in.movers, mover{character: i, bone: none, tags: geom.TagRange{First: first, End: first + 1}, layers: c.layers})
	}
	for i, b := range m.bones {
		if len(b.parts) > 0 && (i > 0 || in.actor) {
			tags := geom.TagRange{First: in.tag + geom.Tag(b.parts[0].index), End: in.tag + geom.Tag(b.parts[len(b.parts)-1].index+1)}
			in.movers = append(in.movers, mover{character: none, bone: i, tags: tags})
		}
	}
}

func (m *mover) follow(in *Instance, rate float64) {
	m.before, m.rate, m.radius = m.now, rate, -1
	if m.character != none {
		m.followCharacter(in)
	} else {
		m.followBone(in)
	}
}

func (m *mover) followCharacter(in *Instance) {
	fit := &in.fits[m.character]
	m.now = fit.frame(&in.model.characters[m.character], &in.pose)
	if fit.bounds.Empty() {
		m.box = markerBox(m.now)
		return
	}
	if m.box = boxIn(m.now, fit.bounds); m.layers != 0 {
		m.center, m.radius = m.box.Center, m.box.Half.Len()
	}
}

func (m *mover) followBone(in *Instance) {
	m.now = in.pose.world[m.bone]
	m.toWorld = m.now.Mul(m.unbake)
	weights := in.pose.weightsOf(&in.model.nodes[in.model.bones[m.bone].node])
	if m.tree == nil || !keepsAngles(m.toWorld) || morphed(m.baked, weights) {
		m.bake(in, weights)
	}
	var ok bool
	if m.fromWorld, ok = m.toWorld.Inverse(); !ok || m.tree == nil {
		return
	}
	if bounds := m.tree.Bounds(); !bounds.Empty() {
		m.scale = m.toWorld.X.Len()
		m.center, m.radius = m.toWorld.Point(bounds.Center()), m.scale*bounds.Size().Len()/2
	}
}

// bake builds the tree with the bone's present stretch in it, since a sphere
// taken into a stretched frame would no longer be one. Only a clip that
// squashes or morphs the mesh makes that necessary again.
func (m *mover) bake(in *Instance, weights []float32) {
	const maxMorphing = 2000 // triangles; more would take milliseconds a frame, and keep their shape instead
	stretch := linear(m.now)
	unbake, ok := stretch.Inverse()
	if !ok {
		m.tree, m.toWorld = nil, geom.Affine{}
		return
	}
	var own soup
	own.add(in, m.bone, stretch)
	if len(own.triangles) > maxMorphing {
		weights = nil
	}
	m.tree, m.unbake, m.baked = geom.NewTaggedBVH(own.triangles, own.surfaces), unbake, append(m.baked[:0], weights...)
	m.toWorld = m.now.Mul(unbake)
}

// keepsAngles reports whether a transform only turns, moves and scales evenly.
func keepsAngles(a geom.Affine) bool {
	const tolerance = 1e-4 // a tenth of a millimetre in a metre, and far above float32's rounding
	square := a.X.Dot(a.X)
	stretch := math.Abs(a.Y.Dot(a.Y)-square) + math.Abs(a.Z.Dot(a.Z)-square)
	shear := math.Abs(a.X.Dot(a.Y)) + math.Abs(a.Y.Dot(a.Z)) + math.Abs(a.Z.Dot(a.X))
	return stretch+shear <= tolerance*square && a.Determinant() > 0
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

// takes rejects at once the mover that is being filmed, which every sight line reaches.
func (m *mover) takes(filter geom.Filter) bool {
	if m.character != none {
		return filter.Takes(m.tags.First, m.layers)
	}
	for _, r := range filter.Ignore {
		if r.First <= m.tags.First && m.tags.End <= r.End {
			return false
		}
	}
	return true
}

// sweep is a cast if the radius is 0.
func (m *mover) sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	if m.character != none {
		return m.box.Sweep(from, to, radius)
	}
	return m.inWorld(m.tree.Sweep(m.fromWorld.Point(from), m.fromWorld.Point(to), radius/m.scale, filter))
}

func (m *mover) nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool) {
	if m.character != none {
		hit := m.box.Nearest(p)
		return hit, hit.Distance <= reach
	}
	return m.inWorld(m.tree.Nearest(m.fromWorld.Point(p), reach/m.scale, filter))
}

func (m *mover) inWorld(hit geom.Hit, found bool) (geom.Hit, bool) {
	if found {
		hit.Point, hit.Normal, hit.Distance = m.toWorld.Point(hit.Point), m.toWorld.Vector(hit.Normal).Unit(), hit.Distance*m.scale
	}
	return hit, found
}

// velocity returns that of the mover's own point which is now at p.
func (m *mover) velocity(p geom.Vec) geom.Vec {
	if m.rate == 0 || m.now == m.before {
		return geom.Vec{}
	}
	toOwn, ok := m.now.Inverse()
	if v := p.Sub(m.before.Point(toOwn.Point(p))).Mul(m.rate); ok && v.Finite() {
		return v
	}
	return geom.Vec{}
}
