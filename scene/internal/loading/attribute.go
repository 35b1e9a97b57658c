package loading

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"camon/internal/gltf"
	"camon/internal/graphics"
)

// arrayKey names an accessor in some form. Primitives that share the one share the other.
type arrayKey struct {
	accessor  int
	withAlpha bool
	mended    bool
	transform *gltf.TextureTransform
}

func (l *loader) array(key arrayKey, length int, build func() []float32) []float32 {
	values, ok := l.arrays[key]
	if !ok && l.afford(length) {
		values = build()
		l.arrays[key] = values
	}
	return values
}

// floats returns nil after an error.
func (l *loader) floats(accessor int) []float32 {
	a := &l.Accessors[accessor]
	return l.array(arrayKey{accessor: accessor}, a.Count*a.Type.Width(), func() []float32 {
		values, err := l.Floats(accessor)
		l.fail(err)
		return values
	})
}

func (l *loader) attribute(attributes map[string]int, name string) []float32 {
	if accessor, ok := attributes[name]; ok {
		return l.floats(accessor)
	}
	return nil
}

func (l *loader) colors(attributes map[string]int) []float32 {
	const name = "COLOR_0"
	colors := l.mended(attributes, name)
	if colors == nil || l.Accessors[attributes[name]].Type == gltf.Vec4 {
		return colors
	}
	length := len(colors) / 3 * 4
	return l.array(arrayKey{accessor: attributes[name], withAlpha: true}, length, func() []float32 {
		rgba := make([]float32, 0, length)
		for rgb := range slices.Chunk(colors, 3) {
			rgba = append(append(rgba, rgb...), 1)
		}
		return rgba
	})
}

// coordinates returns the set that a texture uses, after its transform.
func (l *loader) coordinates(attributes map[string]int, use *gltf.TextureInfo) []float32 {
	if l.options.NoTextures {
		return nil
	}
	return l.transformedCoordinates(attributes, use)
}

func (l *loader) transformedCoordinates(attributes map[string]int, use *gltf.TextureInfo) []float32 {
	if use == nil {
		return nil
	}
	set, t := use.TexCoord, use.Extensions.Transform
	if t != nil && t.TexCoord != nil {
		set = *t.TexCoord
	}
	name := gltf.TexCoord + strconv.Itoa(set)
	uv := l.mended(attributes, name)
	if uv == nil || t == nil {
		return uv
	}
	return l.array(arrayKey{accessor: attributes[name], transform: t}, len(uv), func() []float32 {
		factor := valueOr(t.Scale, [2]float64{1, 1})
		sin, cos := math.Sincos(t.Rotation)
		moved := make([]float32, 0, len(uv))
		for pair := range slices.Chunk(uv, 2) {
			u, v := float64(pair[0])*factor[0], float64(pair[1])*factor[1]
			moved = append(moved, float32(t.Offset[0]+cos*u+sin*v), float32(t.Offset[1]-sin*u+cos*v))
		}
		return moved
	})
}

func valueOr[T any](pointer *T, absent T) T {
	if pointer == nil {
		return absent
	}
	return *pointer
}

// binding is the joints and weights of a primitive's vertices.
type binding struct {
	joints  []uint16
	weights []float32
}

type influence struct{ joint, weight float32 }

// binding keeps the heaviest of up to eight joints, heaviest first.
func (l *loader) binding(attributes map[string]int) ([]uint16, []float32) {
	var key [4]int
	var sets [][]float32
	for i, name := range [...]string{"JOINTS_0", "WEIGHTS_0", "JOINTS_1", "WEIGHTS_1"} {
		if values := l.mended(attributes, name); values != nil && len(sets) == i {
			key[i], sets = attributes[name]+1, append(sets, values)
		}
	}
	b, ok := l.bindings[key]
	if ok || len(sets) < 2 || !l.afford(2*len(sets[0])) {
		return b.joints, b.weights
	}
	b = binding{make([]uint16, 0, len(sets[0])), make([]float32, 0, len(sets[0]))}
	var all []influence
	for first := 0; first < len(sets[0]); first += graphics.Influences {
		all = all[:0]
		for i := range len(sets) / 2 * graphics.Influences {
			set, at := i/graphics.Influences*2, first+i%graphics.Influences
			all = append(all, influence{sets[set][at], max(sets[set+1][at], 0)})
		}
		slices.SortStableFunc(all, func(a, b influence) int { return cmp.Compare(b.weight, a.weight) })
		b.add(all[:graphics.Influences])
	}
	l.bindings[key] = b
	return b.joints, b.weights
}

// add scales a vertex's weights to a sum of 1. With none, it goes with its first joint.
func (b *binding) add(heaviest []influence) {
	if heaviest[0].weight == 0 {
		heaviest[0].weight = 1
	}
	sum := 0.0
	for _, one := range heaviest {
		sum += float64(one.weight)
	}
	for _, one := range heaviest {
		weight, joint := float32(float64(one.weight)/sum), uint16(min(max(one.joint, 0), math.MaxUint16))
		if weight == 0 {
			joint = 0
		}
		b.joints, b.weights = append(b.joints, joint), append(b.weights, weight)
	}
}

// mended returns an attribute that a mesh can do without at a few vertices. What is
// not a number becomes 0: converters divide by zero to scale weights and normals.
func (l *loader) mended(attributes map[string]int, name string) []float32 {
	accessor, ok := attributes[name]
	if !ok {
		return nil
	}
	a := &l.Accessors[accessor]
	return l.array(arrayKey{accessor: accessor, mended: true}, a.Count*a.Type.Width(), func() []float32 {
		values, faults, err := l.FloatsOrZeros(accessor)
		if l.fail(err); faults > 0 {
			l.faulty[accessor] = true
			l.warnf("accessors[%d]: values of %s that are not finite numbers are ignored (%d)", accessor, name, faults)
		}
		return values
	})
}
