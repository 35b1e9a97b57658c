package track

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

// fileSpace takes what was filmed, in metres with +Y up, back to the units and axes of the scene's file.
type fileSpace struct{ geom.Affine }

func (s fileSpace) differs() bool { return s.Affine != geom.Identity() }

// pose takes one whose defaults are spelled out.
func (s fileSpace) pose(p camera.Pose) camera.Pose {
	if s.differs() {
		p.Eye, p.Look, p.Up = s.Point(p.Eye), s.Point(p.Look), s.Vector(p.Up).Unit()
		p.Lens.Near, p.Lens.Height = s.X.Len()*p.Lens.Near, s.X.Len()*p.Lens.Height
	}
	return p
}

// fields converts the points among a row's further columns, which are named as guide_x, guide_y and guide_z are.
func (s fileSpace) fields(columns []string, fields []Field) {
	for i := 0; s.differs() && i+2 < min(len(columns), len(fields)); i++ {
		if strings.HasSuffix(columns[i], "_x") && strings.HasSuffix(columns[i+2], "_z") {
			p := s.Point(geom.V(fields[i].number, fields[i+1].number, fields[i+2].number))
			fields[i], fields[i+1], fields[i+2] = Number(p.X), Number(p.Y), Number(p.Z)
		}
	}
}

// addRoot adds a node that is placed in the space of the filming.
func (s fileSpace) addRoot(b *gltf.Builder, node gltf.Node) int {
	if !s.differs() {
		return b.AddRoot(node)
	}
	return b.AddChild(b.AddRoot(gltf.Node{Matrix: new(matrixOf(s.Affine))}), node)
}

// leaveOut takes from the file's meshes what was left out of the scene: its shut doors and space volumes.
func (e *export) leaveOut() {
	b, remains := e.builder, e.options.Conversion.Remains
	for _, index := range slices.Sorted(maps.Keys(remains)) {
		node := &b.Nodes[index]
		if remains[index] == nil {
			b.RemoveMesh(index)
			continue
		}
		mesh := b.Meshes[*node.Mesh]
		compressed := func(p gltf.Primitive) bool { return b.Accessors[p.Attributes["POSITION"]].BufferView == nil }
		if len(mesh.Primitives) != len(remains[index]) || slices.ContainsFunc(mesh.Primitives, compressed) {
			e.warnings = append(e.warnings, fmt.Sprintf("the export keeps the doors in %q, whose mesh cannot be taken apart", cmp.Or(node.Name, fmt.Sprint("#", index))))
			continue
		}
		whole := mesh.Primitives
		mesh.Primitives = nil
		for i, p := range whole {
			if indices := remains[index][i]; indices != nil {
				p.Indices, p.Mode = new(b.AddIndices(indices)), listMode(p.Mode)
				mesh.Primitives = append(mesh.Primitives, p)
			}
		}
		node.Mesh = new(gltf.Append(&b.Meshes, mesh))
	}
}

// listMode returns the mode of a primitive whose strips, fans and loops are spelled out.
func listMode(mode *gltf.Mode) *gltf.Mode {
	switch {
	case mode == nil || *mode >= gltf.Triangles:
		return nil
	case *mode == gltf.Points:
		return mode
	}
	return new(gltf.Lines)
}
