package scene

import (
	"slices"
	"strings"

	"camon/geom"
)

// GroundPlane finds the sheet that a file's one thing is stood on for show: thin, level, at its foot, and much wider
// than it. It returns the node's number, as [Options.Hide] takes it. What is wider than a vehicle stands on real ground, unless it is vast.
func (s *Scene) GroundPlane() (node string, found bool) {
	const (
		thickest, lowest = 0.01, 0.005 // of the sheet's width: itself, and what is more than a print on it
		sunk, leastArea  = 0.1, 3      // of the thing's height; in its plans
	)
	if len(s.instances) != 1 || len(s.instances[0].static) == 0 {
		return "", false
	}
	in := s.instances[0]
	planOf := func(b geom.Bounds) float64 { return b.Size().X * b.Size().Z }
	widest := in.static[0]
	for _, part := range in.static {
		if planOf(part.Bounds()) > planOf(widest.Bounds()) {
			widest = part
		}
	}
	if size := widest.Bounds().Size(); size.Y > thickest*min(size.X, size.Z) {
		return "", false
	}
	sheet, rest, tags := geom.EmptyBounds(), geom.EmptyBounds(), s.Object(widest.Tag())
	for _, part := range slices.Concat(in.static, in.moving) {
		if tags.Holds(part.Tag()) {
			sheet = sheet.Union(part.Bounds())
			continue
		}
		for point := range part.Vertices() { // a turned part's bounds reach below its foot
			rest = rest.With(point)
		}
	}
	size, width := rest.Size(), min(sheet.Size().X, sheet.Size().Z)
	found = !rest.Empty() && sheet.Size().Y <= thickest*width && lowest*width <= size.Y &&
		max(size.X, size.Y, size.Z) <= width && leastArea*planOf(rest) <= planOf(sheet) && sheet.Max.Y <= rest.Min.Y+sunk*size.Y
	if !found || min(size.X, size.Z) >= widestVehicle && size.Y < vast {
		return "", false
	}
	n := &in.model.Nodes[widest.part.Index]
	return strings.TrimPrefix(n.NumberedName(), n.Name), true
}
