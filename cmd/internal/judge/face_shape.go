package judge

import (
	"cmp"
	"slices"

	"camon/camera"
	"camon/geom"
)

// Levels in a head's box, as shares of its height.
const lowestChin, lowestBrim, highestBrow = 0.1, 0.35, 0.65

// faceOf finds the face in a head's box, which also holds a hat or a plait, by feeling for it from each side.
func (p *Picture) faceOf(head geom.Body) geom.Body {
	const (
		temple, tip = 0.3, 1.25 // of the way from the skull's axis to the skin in front
		forehead    = 0.2       // of the height from the chin to a brim
	)
	half := head.Box.Half.Mul(growth)
	front, chin, brow := p.profileOf(head)
	cheeks := geom.Bounds{Min: geom.V(-half.X, (3*chin+brow)/4, temple*front), Max: geom.V(half.X, (chin+3*brow)/4, 2*temple*front)}
	low := -cmp.Or(p.reaches(head, cheeks, geom.Vec{X: -1}, 1)[0], half.X)
	high := cmp.Or(p.reaches(head, cheeks, geom.Vec{X: 1}, 1)[0], half.X)

	quarter, base := (high-low)/4, level(head.Box, lowestBrim)
	ahead := geom.Bounds{Min: geom.V(low+quarter, base, tip*front), Max: geom.V(high-quarter, half.Y, (tip+temple)*front)}
	if brim := -p.reaches(head, ahead, geom.Vec{Y: -1}, 1)[0]; brim != 0 { // a thin one shows only from below
		brow = min(level(head.Box, highestBrow), brim-forehead*(brim-chin))
	}
	face := geom.Bounds{Min: geom.V(low, chin, temple*front), Max: geom.V(high, brow, tip*front)}
	return geom.Body{Box: boxIn(head.Box, face), Tags: head.Tags}
}

// profileOf goes up the middle of a head until something juts out. It returns how far forward
// the skin is, and the heights between which it is nearly so, in metres from the box's centre.
func (p *Picture) profileOf(head geom.Body) (front, chin, brow float64) {
	const (
		bands    = 11
		jut      = 0.25 // of the box's half depth
		receding = 0.7  // of the front, as the neck is
	)
	half := head.Box.Half.Mul(growth)
	height := func(band int) float64 {
		return level(head.Box, lowestChin+(highestBrow-lowestChin)*float64(band)/bands)
	}
	middle := geom.Bounds{Min: geom.V(-half.X/4, height(0), 0), Max: geom.V(half.X/4, height(bands), half.Z)}
	profile, first, end := p.reaches(head, middle, geom.Vec{Z: 1}, bands), 0, 0
	for ; end < bands && (height(end) < level(head.Box, lowestBrim) || front == 0 || profile[end] < front+jut*half.Z); end++ {
		front = max(front, profile[end])
	}
	for first < end/2 && profile[first] < receding*front {
		first++
	}
	return cmp.Or(front, half.Z), height(first), height(end)
}

func level(box geom.Box, share float64) float64 { return (2*share - 1) * box.Half.Y }

// reaches returns how far a body's surface lies along one of its box's axes, as seen from that side in a region of the box,
// for each of some bands. Each is a median, so that a nose or a wand does not count, and is zero if most rays meet nothing.
func (p *Picture) reaches(body geom.Body, region geom.Bounds, axis geom.Vec, bands int) []float64 {
	const across = 5
	part := geom.Body{Box: boxIn(body.Box, region), Tags: body.Tags}
	turn, size, up := body.Box.Rotation.Rotate, region.Size().Len(), geom.Up()
	if axis.Y != 0 {
		up = geom.Vec{Z: 1}
	}
	if p.study == nil {
		p.study = new(Picture)
	}
	p.study.Take(p.world, camera.Pose{Eye: part.Box.Center.AddScaled(turn(axis), size+1), Look: part.Box.Center, Up: turn(up), Lens: camera.Lens{Height: size}}, 1)
	medians := make([]float64, bands)
	outline, _ := p.study.outline(part.Box)
	if outline.empty() {
		return medians
	}
	g := grid{outline, across, max(bands, across)}
	found, rays := make([][]float64, bands), g.rays()/bands
	for ray, c := range p.study.alone(g, part) {
		if c.met() {
			found[ray/rays] = append(found[ray/rays], body.Box.Local(p.study.pointAt(g.place(ray), c.depth)).Dot(axis))
		}
	}
	for band, reaches := range found {
		if slices.Sort(reaches); 2*len(reaches) > rays {
			medians[band] = reaches[len(reaches)/2]
		}
	}
	return medians
}

// boxIn returns a region that is given along a box's axes, from its centre.
func boxIn(box geom.Box, region geom.Bounds) geom.Box {
	return geom.Box{Center: box.Center.Add(box.Rotation.Rotate(region.Center())), Half: region.Size().Mul(0.5), Rotation: box.Rotation}
}
