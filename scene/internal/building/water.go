package building

import (
	"regexp"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// waterName matches "Lake.001" and "M_Water", but not "Waterfront", "Water tower" or "Seat".
var waterName = regexp.MustCompile(`(?i)(^|[^a-z])(water|lake|pond|river|sea|ocean)([^a-z]*(surface|plane|mesh|mat|material))?[^a-z]*$`)

// Water returns the surfaces of a model's lakes and pools: level tops that are named for water, or are wide, blue and see-through.
// Opaque water has the shape of a floor, so nothing but a name tells it.
func Water(m *model.Model) (surfaces []geom.Triangle) {
	const leastArea = 10.0 // m², more than a glass step or a table
	for _, part := range m.Bones[0].Parts {
		for i, p := range part.Mesh.Primitives {
			named := waterName.MatchString(part.Name) || waterName.MatchString(part.Mesh.Name) || waterName.MatchString(p.Material.Name)
			if !named && !looksWet(p.Material) {
				continue
			}
			whole, first, covered := piece{part: part}, len(surfaces), 0.0
			for t := range p.TriangleCount() {
				whole.faces = append(whole.faces, face{i, 3 * t})
			}
			for t := range whole.triangles {
				if t.Normal().Y >= square {
					surfaces, covered = append(surfaces, t), covered+area(t)
				}
			}
			if !named && covered < leastArea {
				surfaces = surfaces[:first]
			}
		}
	}
	return surfaces
}

func looksWet(m *graphics.Material) bool {
	red, blue, alpha := m.BaseColor[0], m.BaseColor[2], m.BaseColor[3]
	return blue > 2*red && (m.Transmission > 0 || m.Alpha == graphics.AlphaBlend && 0 < alpha && alpha < 1)
}
