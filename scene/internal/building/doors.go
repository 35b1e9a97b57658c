package building

import (
	"math"
	"slices"

	"camon/geom"
	"camon/scene/internal/model"
)

// A door's size, in metres. The largest include a frame, the widest is a pair, and the narrowest half of one.
const (
	lowestDoor, highestDoor   = 1.8, 3.0
	narrowestDoor, widestDoor = 0.45, 2.4
	thickestLeaf              = 0.12
	deepestFrame              = 0.5
)

// Cleared is a model with its ways open.
type Cleared struct {
	*model.Model
	Doors, Spaces int
	Remains       map[int]Remains // of each of the file's nodes that lost something; nil if it lost all
}

// Clear leaves out the space volumes and the shut doors of a model that is in metres with +Y up.
func Clear(m *model.Model) Cleared {
	c, split := Cleared{Model: m, Remains: map[int]Remains{}}, splitter{}
	if len(m.Bones[0].Parts) == 0 {
		return c
	}
	var spaces []piece
	for _, part := range findSpaces(m) {
		spaces = append(spaces, split.whole(part))
	}
	c.Model, c.Spaces = remove(m, spaces, c.Remains), len(spaces)
	doors := findDoors(c.Model, split)
	c.Model, c.Doors = remove(c.Model, leavesOf(c.Model, doors, split), c.Remains), len(doors)
	return c
}

// findDoors returns the box of each, with Z through it.
func findDoors(m *model.Model, split splitter) (doors []geom.Box) {
	p := newProbe(m)
	for _, part := range m.Bones[0].Parts {
		if part.Bounds(&m.Rest).Size().Y < lowestDoor {
			continue
		}
		before := len(doors)
		try := func(candidate piece) {
			box, ok := panelOf(candidate)
			if ok && !slices.ContainsFunc(doors, func(d geom.Box) bool { return holds(d, box.Center) }) && fillsOpening(p, box) {
				doors = append(doors, box)
			}
		}
		pieces := split.pieces(part)
		for _, candidate := range pieces {
			try(candidate)
		}
		if len(doors) == before && len(pieces) > 1 { // a leaf of stiles, rails and panes
			try(split.whole(part))
		}
	}
	return doors
}

// panelOf returns the box of a piece that is upright and of a door's size.
func panelOf(p piece) (geom.Box, bool) {
	bounds, largest, yaw := geom.EmptyBounds(), 0.0, 0.0
	for t := range p.triangles {
		if bounds = bounds.Union(t.Bounds()); bounds.Size().Y > highestDoor {
			return geom.Box{}, false
		}
		if area(t) > largest && t.Normal().Flat().Len() >= square {
			largest, yaw = area(t), t.Normal().Yaw()
		}
	}
	if largest == 0 || bounds.Size().Y < lowestDoor {
		return geom.Box{}, false
	}
	turn, own := geom.YawRotation(yaw), geom.EmptyBounds()
	back := turn.Inverse()
	for t := range p.triangles {
		own = own.With(back.Rotate(t.A)).With(back.Rotate(t.B)).With(back.Rotate(t.C))
	}
	size := own.Size()
	return geom.Box{Center: turn.Rotate(own.Center()), Half: size.Mul(0.5), Rotation: turn}, between(narrowestDoor, size.X, widestDoor) && size.Z <= deepestFrame
}

// fillsOpening reports whether a panel is a thin leaf, set back in a wall, with floor and room on both sides.
func fillsOpening(p probe, box geom.Box) bool {
	const (
		standOff = 0.6   // m from the panel's middle plane, where someone would wait
		margin   = 0.04  // m past its edge
		loose    = 0.1   // m past it, where the frame has been left out
		step     = 0.3   // m between its foot and a floor
		recess   = 0.004 // m; a piece of a modular wall is flush with the next
	)
	along, up, through := box.Rotation.Axes()
	thickness := func(at geom.Vec) float64 { // or -Inf, where there is a hole
		return 2*standOff - p.gap(at.AddScaled(through, standOff), through.Mul(-1), 2*standOff) - p.gap(at.AddScaled(through, -standOff), through, 2*standOff)
	}
	leaf := thickness(box.Center.AddScaled(up, box.Half.Y/3).AddScaled(along, box.Half.X/4))
	if !between(-recess, leaf, thickestLeaf) {
		return false
	}
	for _, side := range [...]float64{-standOff, standOff} {
		floor, ok := p.cast(box.Center.AddScaled(through, side), up.Mul(-1), box.Half.Y+step)
		if !ok || floor.Distance < box.Half.Y-step {
			return false
		}
	}
	beside := func(way geom.Vec, edge float64) float64 {
		if wall := thickness(box.Center.AddScaled(way, edge+margin)); !math.IsInf(wall, -1) {
			return wall
		}
		return thickness(box.Center.AddScaled(way, edge+loose))
	}
	lintel, left, right := beside(up, box.Half.Y), beside(along, box.Half.X), beside(along.Mul(-1), box.Half.X)
	return min(left, right) >= -recess && min(max(left, right), lintel) > leaf+recess
}

// leavesOf returns the pieces that lie within doors: their leaves, panes and handles.
func leavesOf(m *model.Model, doors []geom.Box, split splitter) (leaves []piece) {
	for _, part := range m.Bones[0].Parts {
		bounds := part.Bounds(&m.Rest)
		near := slices.DeleteFunc(slices.Clone(doors), func(d geom.Box) bool {
			return d.Center.Max(bounds.Min).Min(bounds.Max).Dist(d.Center) > d.Half.Len()
		})
		if len(near) == 0 {
			continue
		}
		for _, candidate := range split.pieces(part) {
			if slices.ContainsFunc(near, candidate.within) {
				leaves = append(leaves, candidate)
			}
		}
	}
	return leaves
}

func (p piece) within(door geom.Box) bool {
	const sill = 0.05 // m; what is no higher may be the floor of the doorway
	top := math.Inf(-1)
	for t := range p.triangles {
		if top = max(top, t.Bounds().Max.Y); !holds(door, t.A) || !holds(door, t.B) || !holds(door, t.C) {
			return false
		}
	}
	return top > door.Center.Y-door.Half.Y+sill
}

// holds reports whether a point is in a door, or as near as its handle.
func holds(door geom.Box, point geom.Vec) bool {
	const slack, handle = 0.002, 0.1 // m
	at := door.Rotation.Inverse().Rotate(point.Sub(door.Center))
	return math.Abs(at.X) <= door.Half.X+slack && math.Abs(at.Y) <= door.Half.Y+slack && math.Abs(at.Z) <= door.Half.Z+handle
}
