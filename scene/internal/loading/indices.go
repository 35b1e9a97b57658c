package loading

import (
	"fmt"
	"slices"

	"camon/internal/gltf"
	"camon/internal/graphics"
)

func (l *loader) indices(source gltf.Primitive, vertices int) ([]uint32, error) {
	if source.Indices == nil {
		indices := make([]uint32, vertices)
		for i := range indices {
			indices[i] = uint32(i)
		}
		return indices, nil
	}
	indices, err := l.Indices(*source.Indices)
	if err == nil && int64(slices.Max(indices)) >= int64(vertices) {
		err = fmt.Errorf("the index %d is past its %d vertices", slices.Max(indices), vertices)
	}
	return indices, err
}

func modeOf(source gltf.Primitive) gltf.Mode {
	if source.Mode == nil {
		return gltf.Triangles
	}
	return *source.Mode
}

// listLength returns how many indices a primitive has as a plain list.
func (l *loader) listLength(source gltf.Primitive) int {
	accessor, ok := source.Attributes["POSITION"]
	if !ok {
		return 0
	}
	if source.Indices != nil {
		accessor = *source.Indices
	}
	n := l.Accessors[accessor].Count
	return [...]int{
		gltf.Points: n, gltf.Lines: n - n%2, gltf.LineLoop: 2 * n, gltf.LineStrip: 2 * (n - 1),
		gltf.Triangles: n - n%3, gltf.TriangleStrip: 3 * max(n-2, 0), gltf.TriangleFan: 3 * max(n-2, 0),
	}[modeOf(source)]
}

// asList unrolls strips, fans and loops, keeping the winding.
func asList(mode gltf.Mode, v []uint32) (_ graphics.Mode, list []uint32) {
	switch mode {
	case gltf.Points:
		return graphics.Points, v
	case gltf.Lines:
		return graphics.Lines, v[:len(v)-len(v)%2]
	case gltf.LineLoop:
		return asList(gltf.LineStrip, append(v, v[0]))
	case gltf.LineStrip:
		for i := range len(v) - 1 {
			list = append(list, v[i], v[i+1])
		}
		return graphics.Lines, list
	case gltf.TriangleStrip:
		for i := range len(v) - 2 {
			list = append(list, v[i], v[i+1+i%2], v[i+2-i%2])
		}
	case gltf.TriangleFan:
		for i := range len(v) - 2 {
			list = append(list, v[i+1], v[i+2], v[0])
		}
	default:
		list = v[:len(v)-len(v)%3]
	}
	return graphics.Triangles, list
}
