package scene

import (
	"slices"

	"camon/geom"
)

// skeleton is what can be told of a character's joints, by their names and by
// the flesh that they carry. It lives while the character is being measured.
type skeleton struct {
	*character
	model  *Model
	names  []words       // of each of its nodes, from first on
	props  []bool        // likewise
	own    []geom.Bounds // of the flesh on each, in the world at rest
	below  []int         // how many points of the flesh each has, with all below it
	flesh  []vertex      // the outline, less the props
	bounds geom.Bounds   // of that
}

func newSkeleton(m *Model, c *character) *skeleton {
	count := c.end - c.first
	s := &skeleton{
		character: c, model: m, bounds: geom.EmptyBounds(),
		props: make([]bool, count), below: make([]int, count), own: slices.Repeat([]geom.Bounds{geom.EmptyBounds()}, count),
	}
	for i := range count {
		n := &m.nodes[c.first+i]
		s.names = append(s.names, wordsOf(n.name))
		s.props[i] = n.parent >= c.first && (s.props[n.parent-c.first] || s.names[i].has(propWords...))
	}
	s.flesh = slices.DeleteFunc(m.outermost(slices.DeleteFunc(slices.Clone(c.parts), s.isProp)), func(v vertex) bool { return s.props[s.joint(v)-c.first] })
	if len(s.flesh) == 0 {
		s.flesh = c.outline
	}
	for _, v := range s.flesh {
		joint, position := s.joint(v), m.rest.position(v)
		s.own[joint-c.first], s.bounds = s.own[joint-c.first].With(position), s.bounds.With(position)
		s.below[joint-c.first]++
	}
	for i := count - 1; i > 0; i-- {
		if parent := m.nodes[c.first+i].parent; parent >= c.first {
			s.below[parent-c.first] += s.below[i]
		}
	}
	return s
}

// isProp trusts the name of a mesh only if it is stiff: "KnightWithSword" is a body.
func (s *skeleton) isProp(p *part) bool {
	const stiff = 2 // joints
	if p.skin == nil {
		return s.props[p.index-s.first]
	}
	used := slices.DeleteFunc(slices.Clone(p.mesh.jointBounds), geom.Bounds.Empty)
	return len(used) <= stiff && wordsOf(p.name).has(propWords...)
}

// joint returns the node of the skeleton that carries a vertex.
func (s *skeleton) joint(v vertex) int { return min(max(v.carrier(s.model), s.first), s.end-1) }

func (s *skeleton) name(node int) words { return s.names[node-s.first] }

func (s *skeleton) at(node int) geom.Vec { return s.model.rest.frame(&s.model.nodes[node]).Origin }

// named returns the joints that have one of some words, topmost first. A rig's handles are not joints.
func (s *skeleton) named(wanted ...string) (nodes []int) {
	for i, name := range s.names {
		if name.has(wanted...) && !name.has(helperWords...) && !s.props[i] {
			nodes = append(nodes, s.first+i)
		}
	}
	return nodes
}

func (s *skeleton) fleshy(node int) bool { return s.below[node-s.first] > 0 }

// findHead takes the joint of that name, or else the end of the neck, or else
// what tops an upright body. It returns none if there is no such thing.
func (s *skeleton) findHead() int {
	heads := s.named(headWords...)
	if i := slices.IndexFunc(heads, s.fleshy); i != none {
		return heads[i]
	}
	const most, offCentre = 0.4, 0.1 // of the height
	height, necks := s.bounds.Size().Y, s.named("neck")
	for node := s.first; node < s.end && (len(necks) == 0 || node < s.model.nodes[necks[0]].end); node++ {
		own := s.own[node-s.first]
		if own.Empty() || own.Max.Y < s.bounds.Max.Y || own.Size().Y > most*height {
			continue
		}
		if len(necks) > 0 && node >= necks[0] || height > s.bounds.Size().Z && own.Center().Sub(s.bounds.Center()).Flat().Len() < offCentre*height {
			return node
		}
	}
	for _, neck := range slices.Backward(necks) {
		if s.fleshy(neck) {
			return neck
		}
	}
	return none
}

// findHips takes the joint of that name under the head, or else the first with
// flesh on the way to the head or to most of the body, or where the body branches.
func (s *skeleton) findHips(head int) int {
	for _, node := range s.named(hipsWords...) {
		if side, _ := s.name(node).side(); side == 0 && (head == none || s.model.holds(node, head)) {
			return node
		}
	}
	hips := s.trunkAmong(s.first, s.end, head)
	for s.own[hips-s.first].Empty() && hips+1 < s.model.nodes[hips].end {
		next := s.trunkAmong(hips+1, s.model.nodes[hips].end, head)
		if next == head || 2*s.below[next-s.first] <= s.below[hips-s.first] {
			break
		}
		hips = next
	}
	return hips
}

// trunkAmong returns, of the siblings from first up to end, the one with the head, or else with most flesh.
func (s *skeleton) trunkAmong(first, end, head int) int {
	heaviest := first
	for child := first; child < end; child = s.model.nodes[child].end {
		if head != none && child != head && s.model.holds(child, head) {
			return child
		}
		if s.below[child-s.first] > s.below[heaviest-s.first] {
			heaviest = child
		}
	}
	return heaviest
}
