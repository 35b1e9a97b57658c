package draco

// symbol says how an Edgebreaker triangle joins those that are decoded before it.
type symbol uint32

const (
	symbolC symbol = iota // it closes the fan of a vertex
	symbolS               // it joins two open edges
	symbolL               // it adds a vertex, to the left
	symbolR               // or to the right
	symbolE               // it starts a new patch
	noSymbol
)

// symbolSource is one of the two codings of the symbols.
type symbolSource interface {
	next() symbol
	added(s symbol, vertices []int32) // the triangle that a symbol made
	merged(into, from int32)
}

// standardSymbols has one bit for C, and three for the others.
type standardSymbols struct{ bitReader }

func (s *standardSymbols) next() symbol {
	if s.bytesRead() > len(s.data) {
		return noSymbol
	}
	if s.read(1) == 0 {
		return symbolC
	}
	return symbolS + symbol(s.read(2))
}

func (*standardSymbols) added(symbol, []int32) {}
func (*standardSymbols) merged(_, _ int32)     {}

const minValence, maxValence = 2, 7

// valenceSymbols has a stack of symbols for each count of edges at the active vertex.
type valenceSymbols struct {
	stacks   [maxValence - minValence + 1][]uint32
	active   *[]uint32
	valences []int32 // by vertex
}

func readValenceSymbols(r *reader, count int) *valenceSymbols {
	s := new(valenceSymbols)
	for i := range s.stacks {
		size := r.count()
		if count -= size; count < 0 {
			r.failf("it has more symbols than it declares")
			break
		}
		s.stacks[i] = readSymbols(r, size, 1)
	}
	return s
}

func (s *valenceSymbols) next() symbol {
	switch {
	case s.active == nil:
		return symbolE
	case len(*s.active) == 0:
		return noSymbol
	}
	return symbol(pop(s.active))
}

// newEdges tells how many each symbol adds at the three vertices of its triangle.
var newEdges = [noSymbol][3]int32{symbolC: {0, 1, 1}, symbolS: {0, 1, 1}, symbolL: {1, 2, 1}, symbolR: {1, 1, 2}, symbolE: {2, 2, 2}}

func (s *valenceSymbols) added(made symbol, vertices []int32) {
	for i, vertex := range vertices {
		for int(vertex) >= len(s.valences) {
			s.valences = append(s.valences, 0)
		}
		s.valences[vertex] += newEdges[made][i]
	}
	s.active = &s.stacks[min(max(s.valences[vertices[1]], minValence), maxValence)-minValence]
}

func (s *valenceSymbols) merged(into, from int32) { s.valences[into] += s.valences[from] }

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
