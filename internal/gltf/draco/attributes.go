package draco

import "math"

// DataType is the type of an attribute's numbers.
type DataType int

// The data types that glTF has a use for.
const (
	Int8    DataType = 1
	Uint8   DataType = 2
	Int16   DataType = 3
	Uint16  DataType = 4
	Int32   DataType = 5
	Uint32  DataType = 6
	Float32 DataType = 9
)

// sizes has the bytes in one number.
var sizes = map[DataType]int{Int8: 1, Uint8: 1, Int16: 2, Uint16: 2, Int32: 4, Uint32: 4, Float32: 4}

func (t DataType) number(bits uint32) float64 {
	switch t {
	case Int8:
		return float64(int8(bits))
	case Int16:
		return float64(int16(bits))
	case Int32:
		return float64(int32(bits))
	case Float32:
		return float64(math.Float32frombits(bits))
	default:
		return float64(bits)
	}
}

// The ways in which an attribute is stored.
const (
	codingPlain = iota
	codingInteger
	codingQuantized
	codingOctahedral
)

const semanticPosition = 0

// stored is an attribute as the stream has it: one value for each vertex, in the order of its group.
type stored struct {
	Attribute
	semantic, coding int
	integers         []int32
}

// group is the attributes that share an order.
type group struct {
	table      *cornerTable // nil in a sequential mesh
	order      int
	attributes []*stored
}

func readGroups(r *reader, mesh *Mesh, s *surface) []group {
	groups := make([]group, r.byte())
	for i := 0; s != nil && i < len(groups); i++ {
		index, hasSeams, order := r.byte(), r.byte() != 0, r.byte()
		switch groups[i] = (group{table: s.cornerTable, order: order}); {
		case order != orderDepthFirst && order != orderPredictionDegree:
			r.failf("the traversal %d is unknown", order)
		case hasSeams && index >= len(s.seamed):
			r.failf("the seams %d do not exist", index)
		case hasSeams:
			groups[i].table = s.seamed[index]
		}
	}
	room := maxAttributes
	for i := range groups {
		groups[i].attributes = readDeclarations(r, mesh.Points, room)
		room -= len(groups[i].attributes)
	}
	return groups
}

// maxAttributes bounds the time that goes into tables of symbols.
const maxAttributes = 255

func readDeclarations(r *reader, points, room int) (attributes []*stored) {
	count := r.count()
	if count < 1 || count > room {
		r.failf("a group is empty, or there are more than %d", maxAttributes)
	}
	for len(attributes) < count && r.err == nil {
		a := &stored{semantic: r.byte()}
		a.Type, a.Width = DataType(r.byte()), r.byte()
		r.byte() // whether it is normalised, which is the accessor's to say
		if a.ID = r.count(); sizes[a.Type] == 0 || a.Width == 0 {
			r.failf("%d numbers of data type %d cannot be read", a.Width, a.Type)
			return nil
		}
		r.claim(points, a.Width)
		attributes = append(attributes, a)
	}
	for _, a := range attributes {
		a.coding = r.byte()
		if a.coding > codingOctahedral || a.coding == codingOctahedral && a.Width != 3 ||
			a.coding != codingPlain && (a.coding == codingInteger) == (a.Type == Float32) {
			r.failf("the coding %d does not suit %d numbers of data type %d", a.coding, a.Width, a.Type)
		}
	}
	return attributes
}

func readAttributes(r *reader, mesh *Mesh, s *surface) {
	var positions func(corner) vector // as integers, which some predictions start from
	for _, g := range readGroups(r, mesh, s) {
		if r.err != nil {
			return
		}
		order, count, valueOf := g.arrange(mesh)
		for _, a := range g.attributes {
			a.readValues(r, count, neighbours{order, positions})
			if positions == nil && a.semantic == semanticPosition && a.Width == 3 && len(a.integers) == 3*count {
				positions = func(c corner) vector {
					p := a.integers[3*order.value(c):]
					return vector{int64(p[0]), int64(p[1]), int64(p[2])}
				}
			}
		}
		for _, a := range g.attributes {
			if a.restore(r); r.err != nil {
				return
			}
			mesh.Attributes = append(mesh.Attributes, a.spread(valueOf))
		}
	}
}

// arrange returns the order of a group's values, their count, and the value of each point.
// A sequential mesh has only the count, since its values are in the order of its points.
func (g group) arrange(mesh *Mesh) (order *traversal, count int, valueOf []int32) {
	if g.table == nil {
		return nil, mesh.Points, nil
	}
	order, valueOf = traverse(g.table, g.order), make([]int32, mesh.Points)
	for c, point := range mesh.Indices {
		valueOf[point] = int32(order.value(corner(c)))
	}
	return order, len(order.corners), valueOf
}

func (a *stored) readValues(r *reader, count int, around neighbours) {
	switch a.coding {
	case codingPlain:
		raw := r.integers(count*a.Width, sizes[a.Type])
		a.Values = make([]float64, len(raw))
		for i, bits := range raw {
			a.Values[i] = a.Type.number(bits)
		}
	case codingOctahedral:
		a.integers = readIntegers(r, count, 2, around)
	default:
		a.integers = readIntegers(r, count, a.Width, around)
	}
}

// restore turns the integers into the attribute's own numbers.
func (a *stored) restore(r *reader) {
	switch a.coding {
	case codingInteger:
		a.Values = make([]float64, len(a.integers))
		for i, n := range a.integers {
			a.Values[i] = a.Type.number(uint32(n))
		}
	case codingQuantized:
		least := make([]float32, a.Width)
		for i := range least {
			least[i] = r.float()
		}
		span := r.float()
		step := span / float32(readSteps(r))
		a.Values = make([]float64, len(a.integers))
		for i, n := range a.integers {
			a.Values[i] = float64(float32(float32(n)*step) + least[i%a.Width]) // rounded twice, on any processor
		}
	case codingOctahedral:
		a.Values = octahedron(readSteps(r) / 2).normals(a.integers)
	}
}

// readSteps returns the greatest value of a quantisation.
func readSteps(r *reader) int32 {
	bits := r.byte()
	if bits < 1 || bits > 30 {
		r.failf("a quantisation has %d bits, and not 1 to 30", bits)
	}
	return 1<<bits - 1
}

// spread gives each point its value.
func (a *stored) spread(valueOf []int32) Attribute {
	whole := a.Attribute
	if valueOf != nil {
		whole.Values = make([]float64, 0, len(valueOf)*a.Width)
		for _, value := range valueOf {
			whole.Values = append(whole.Values, a.Values[int(value)*a.Width:][:a.Width]...)
		}
	}
	return whole
}
