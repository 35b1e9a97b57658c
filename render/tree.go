package render

import "camon/geom"

// tree finds the items in a volume without visiting the others.
type tree struct {
	bounds   geom.Bounds
	items    []item // of a leaf
	children []tree
}

// newTree keeps the slice, and reorders it.
func newTree(items []item) tree {
	const leafItems = 8
	t := tree{bounds: geom.EmptyBounds()}
	for i := range items {
		t.bounds = t.bounds.Union(items[i].bounds)
	}
	if len(items) <= leafItems {
		t.items = items
		return t
	}
	half := divide(items, func(it *item) geom.Vec { return it.bounds.Center() })
	t.children = []tree{newTree(items[:half]), newTree(items[half:])}
	return t
}

// appendSeen appends the items that a viewpoint may see.
func (t *tree) appendSeen(seen []*item, from *viewpoint) []*item {
	if t.bounds.Empty() || !from.sees(t.bounds) {
		return seen
	}
	for i := range t.children {
		seen = t.children[i].appendSeen(seen, from)
	}
	for i := range t.items {
		if from.sees(t.items[i].bounds) {
			seen = append(seen, &t.items[i])
		}
	}
	return seen
}

// divide moves what lies before the middle of the longest side to the front,
// and counts it. Of two things or more, neither share is empty.
func divide[T any](things []T, center func(*T) geom.Vec) (front int) {
	bounds := geom.EmptyBounds()
	for i := range things {
		bounds = bounds.With(center(&things[i]))
	}
	size, axis := bounds.Size(), geom.Vec{Z: 1}
	switch max(size.X, size.Y, size.Z) {
	case size.X:
		axis = geom.Vec{X: 1}
	case size.Y:
		axis = geom.Vec{Y: 1}
	}
	middle := bounds.Center().Dot(axis)
	for i := range things {
		if center(&things[i]).Dot(axis) < middle {
			things[front], things[i] = things[i], things[front]
			front++
		}
	}
	if front == 0 || front == len(things) {
		return len(things) / 2
	}
	return front
}
