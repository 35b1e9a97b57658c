package scene

import (
	"camon/geom"
	"camon/scene/internal/building"
	"camon/scene/internal/model"
)

// buildStatic puts the levels together. Each is a piece, so this takes no
// longer for large ones than for small.
func (s *Scene) buildStatic() {
	s.static = geom.AssembleBVH(nil, nil, s.levels())
	s.obstacles.Scenery = s.static
}

func (s *Scene) levels() (levels []geom.Piece) {
	for _, in := range s.instances {
		if !in.actor && !in.hidden {
			levels = append(levels, geom.Piece{Mesh: in.model.Solid(0), Place: in.pose.World[0], Tag: in.tag})
		}
	}
	return levels
}

// Static returns the obstacles that do not move, as they are now: for walking
// on, or for planning a way that does not depend on who passes by.
func (s *Scene) Static() *geom.BVH {
	if s.static == nil {
		return geom.NewBVH(nil)
	}
	return s.static
}

// Pictured returns [Scene.Static] with the trim that is marked as hiding nothing, such as foliage, since it
// still fills a picture. Each call gathers that anew.
func (s *Scene) Pictured() *geom.BVH {
	pieces := s.levels()
	for _, in := range s.instances {
		if in.actor || in.hidden {
			continue
		}
		if trim := model.TrimOf(in.model.Bones[0].Parts, &in.pose, in.pose.World[0]); trim.Triangles != nil {
			pieces = append(pieces, geom.Piece{Mesh: geom.NewTaggedBVH(trim.Triangles, trim.Surfaces), Place: geom.Identity(), Tag: in.tag})
		}
	}
	return geom.AssembleBVH(nil, nil, pieces)
}

// SolidTriangles returns the static triangles that stop a camera, in the world
// and facing outwards. Each call gathers them anew, from every copy of a mesh.
func (s *Scene) SolidTriangles() (solid []geom.Triangle) {
	for _, in := range s.instances {
		if in.actor || in.hidden {
			continue
		}
		all := model.SoupOf(in.model.Bones[0].Parts, &in.pose, in.pose.World[0])
		if solid == nil {
			solid = all.Triangles[:0]
		}
		for i, t := range all.Triangles {
			if all.Surfaces[i].Layers&geom.Solid != 0 {
				solid = append(solid, t)
			}
		}
	}
	return solid
}

// Water returns the surfaces of the levels' lakes and pools, in the world. They are no floor to walk on.
func (s *Scene) Water() (surfaces []geom.Triangle) {
	for _, in := range s.instances {
		if in.actor || in.hidden {
			continue
		}
		place := in.pose.World[0]
		for _, t := range building.Water(in.model.Model) {
			surfaces = append(surfaces, geom.Triangle{A: place.Point(t.A), B: place.Point(t.B), C: place.Point(t.C)})
		}
	}
	return surfaces
}
