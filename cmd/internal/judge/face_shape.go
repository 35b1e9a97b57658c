package judge

import (
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
)

// faceOf finds the face in a head's box, which also holds a hat, by feeling for it from the front, the sides and below.
func (p *Picture) faceOf(head geom.Body) geom.Body {
	const (
		chin, nose, brow = 0.1, 0.4, 0.65 // of the box's height
		temple, tip      = 0.3, 1.25      // of the way from the skull's axis to the skin in front
		forehead         = 0.2            // of the height from the chin to a brim
	)
	half := head.Box.Half.Mul(growth)
	level := func(share float64) float64 { return (2*share - 1) * head.Box.Half.Y }
	within := func(low, high geom.Vec) geom.Bounds { return geom.Bounds{Min: low, Max: high} }

	front := p.reach(head, within(geom.V(-half.X/4, level(chin), 0), geom.V(half.X/4, level(nose), half.Z)), geom.Vec{Z: 1}, half.Z)
	cheeks := within(geom.V(-half.X, level(chin), temple*front), geom.V(half.X, level(nose), 2*temple*front))
	low, high := -p.reach(head, cheeks, geom.Vec{X: -1}, half.X), p.reach(head, cheeks, geom.Vec{X: 1}, half.X)
	quarter := (high - low) / 4
	ahead := within(geom.V(low+quarter, level(nose), tip*front), geom.V(high-quarter, half.Y, (tip+temple)*front))
	brim := -p.reach(head, ahead, geom.Vec{Y: -1}, -math.MaxFloat32)
	top := min(level(brow), brim-forehead*(brim-level(chin)))

	face := within(geom.V(low, level(chin), temple*front), geom.V(high, top, tip*front))
	return geom.Body{Box: boxIn(head.Box, face), Tags: head.Tags}
}

// reach returns how far a body's surface lies along one of its box's axes, as seen from that side in a region of
// the box. It is the median, so that a nose or a wand does not count. If most rays meet nothing, it is otherwise.
func (p *Picture) reach(body geom.Body, region geom.Bounds, axis geom.Vec, otherwise float64) float64 {
	const rays = 5 // each way
	part := geom.Body{Box: boxIn(body.Box, region), Tags: body.Tags}
	turn, size := body.Box.Rotation.Rotate, region.Size().Len()
	if p.study == nil {
		p.study = new(Picture)
	}
	up := geom.V(axis.Z, axis.X, axis.Y) // another axis
	p.study.Take(p.world, camera.Pose{Eye: part.Box.Center.AddScaled(turn(axis), size+1), Look: part.Box.Center, Up: turn(up), Lens: camera.Lens{Height: size}}, 1)
	outline, _ := p.study.outline(part.Box)
	if outline.empty() {
		return otherwise
	}
	g := grid{outline, rays, rays}
	var reaches []float64
	for ray, c := range p.study.alone(g, part) {
		if c.met() {
			reaches = append(reaches, body.Box.Local(p.study.pointAt(g.place(ray), c.depth)).Dot(axis))
		}
	}
	if 2*len(reaches) < g.rays() {
		return otherwise
	}
	slices.Sort(reaches)
	return reaches[len(reaches)/2]
}

// boxIn returns a region that is given along a box's axes, from its centre.
func boxIn(box geom.Box, region geom.Bounds) geom.Box {
	return geom.Box{Center: box.Center.Add(box.Rotation.Rotate(region.Center())), Half: region.Size().Mul(0.5), Rotation: box.Rotation}
}
