package anatomy

import (
	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// character is what has been measured of an armature.
type character struct {
	*model.Armature
	top int // the highest node that is this character and no more, or else the stand

	facing      geom.Affine // inside the stand's frame: upright, facing its front, and without its scale
	orientation Orientation
	size        float64 // m: the longest side of its bounds at rest
	Solid       bool

	hips, bust, neck, head anchor // the node of the head is none if it has none
	headHalf               geom.Vec
	outline                []model.Vertex
	regions                [regions][]model.Vertex
	limbs                  []limb
	rest                   posture
}

// anchor is a frame that a joint carries. At rest it has the body's axes.
type anchor struct {
	node  int
	local geom.Affine
}

func (a *anchor) frame(p *model.Pose) geom.Affine {
	return p.Transform(&p.Model.Nodes[a.node]).Mul(a.local)
}

func (a *Anatomy) measureCharacters() {
	if len(a.characters) == 0 {
		return
	}
	said := make([]model.StatedAxes, len(a.characters))
	for i, owner := range a.Contents() {
		if owner < 0 || i == 0 {
			continue
		}
		c := &a.characters[owner]
		if said[owner] = said[owner].Or(a.Nodes[i].Marks.Stated); a.Holds(i, c.top) {
			c.top = i
		}
	}
	scratch := model.NewPose(a.Model)
	for i := range a.characters {
		c := &a.characters[i]
		c.measure(a, said[i].Or(a.Stated))
		c.rest = c.plot(&scratch, &model.Clip{Model: a.Model}).postures[0]
	}
}

func (c *character) measure(a *Anatomy, said model.StatedAxes) {
	c.outline = a.Outermost(c.Parts)
	for _, part := range c.Parts {
		for _, primitive := range part.Mesh.Primitives {
			c.Solid = c.Solid || part.Marks.Apply(primitive.Layers)&geom.Solid != 0
		}
	}
	s := newSkeleton(a, c)
	c.size, c.head.node = max(spatial.Longest(s.bounds.Size()), 0), s.findHead()
	c.hips.node = s.findHips(c.head.node)
	level, usual := newStance(a.Rest.Transform(&a.Nodes[c.top]))
	found := s.stance(level, usual, said)
	body := level.Mul(found.rotation())
	c.hips = s.attach(c.hips.node, spatial.Rigid(s.at(c.hips.node), body))
	// One who only rests lying down still has the world's up.
	if found.up != geom.Up() && said.Up == "" && !s.walksLying() {
		found.up, found.front = geom.Up(), headingOf(spatial.Rigid(geom.Vec{}, found.rotation()))
	}
	c.facing, c.orientation = spatial.Facing(a.Rest.Transform(&a.Nodes[c.Stand]), level.Mul(found.rotation())), found.orientation()
	if c.head.node != none {
		s.measureHead(body)
		s.divide(body.Rotate(geom.Up()))
	}
	s.measureLimbs()
}

func (c *character) frame(p *model.Pose) geom.Affine {
	return p.Transform(&p.Model.Nodes[c.Stand]).Mul(c.facing)
}
