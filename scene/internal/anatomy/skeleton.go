package anatomy

import (
	"slices"

	"camon/geom"
	"camon/scene/internal/model"
)

// skeleton is what can be told of a character's joints, by their names and by
// the flesh that they carry. It lives while the character is being measured.
type skeleton struct {
	hatted bool // something rigid is worn on a skinned head
	*character
	anatomy *Anatomy
	names   []words        // of each of its nodes, from first on
	props   []bool         // likewise
	own     []geom.Bounds  // of the flesh on each, in the world at rest
	below   []int          // how many points of the flesh each has, with all below it
	flesh   []model.Vertex // the outline, less the props
	bounds  geom.Bounds    // of that
}

func newSkeleton(a *Anatomy, c *character) *skeleton {
	count := c.End - c.First
	s := &skeleton{
		character: c, anatomy: a, bounds: geom.EmptyBounds(),
		props: make([]bool, count), below: make([]int, count), own: slices.Repeat([]geom.Bounds{geom.EmptyBounds()}, count),
	}
	for i := range count {
		n := &a.Nodes[c.First+i]
		s.names = append(s.names, wordsOf(n.Name))
		s.props[i] = n.Parent >= c.First && (s.props[n.Parent-c.First] || s.names[i].has(propWords...))
	}
	s.flesh = slices.DeleteFunc(a.Outermost(slices.DeleteFunc(slices.Clone(c.Parts), s.isProp)), func(v model.Vertex) bool { return s.props[s.joint(v)-c.First] })
	if len(s.flesh) == 0 {
		s.flesh = c.outline
	}
	for _, v := range s.flesh {
		joint, position := s.joint(v), a.Rest.Position(v)
		s.own[joint-c.First], s.bounds = s.own[joint-c.First].With(position), s.bounds.With(position)
		s.below[joint-c.First]++
	}
	for i := count - 1; i > 0; i-- {
		if parent := a.Nodes[c.First+i].Parent; parent >= c.First {
			s.below[parent-c.First] += s.below[i]
		}
	}
	return s
}

// isProp trusts the name of a mesh only if it is stiff: "KnightWithSword" is a body.
func (s *skeleton) isProp(p *model.Part) bool {
	const stiff = 2 // joints
	if p.Skin == nil {
		return s.props[p.Index-s.First]
	}
	used := slices.DeleteFunc(slices.Clone(p.Mesh.JointBounds), geom.Bounds.Empty)
	return len(used) <= stiff && wordsOf(p.Name).has(propWords...)
}

// joint returns the node of the skeleton that carries a vertex.
func (s *skeleton) joint(v model.Vertex) int {
	return min(max(v.Carrier(s.anatomy.Model), s.First), s.End-1)
}

func (s *skeleton) name(node int) words { return s.names[node-s.First] }

func (s *skeleton) at(node int) geom.Vec {
	return s.anatomy.Rest.Transform(&s.anatomy.Nodes[node]).Origin
}

// named returns the joints that have one of some words, topmost first. A rig's handles are not joints.
func (s *skeleton) named(wanted ...string) (nodes []int) {
	for i, name := range s.names {
		if name.has(wanted...) && !name.has(helperWords...) && !s.props[i] {
			nodes = append(nodes, s.First+i)
		}
	}
	return nodes
}

func (s *skeleton) fleshy(node int) bool { return s.below[node-s.First] > 0 }

// findHead takes the joint of that name, or else the end of the neck, or else
// what tops an upright body. It returns none if there is no such thing.
func (s *skeleton) findHead() int {
	heads := s.named(headWords...)
	if i := slices.IndexFunc(heads, s.fleshy); i != none {
		return heads[i]
	}
	const most, offCentre = 0.4, 0.1 // of the height
	height, necks := s.bounds.Size().Y, s.named("neck")
	for node := s.First; node < s.End && (len(necks) == 0 || node < s.anatomy.Nodes[necks[0]].End); node++ {
		own := s.own[node-s.First]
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
		if side, _ := s.name(node).side(); side == 0 && (head == none || s.anatomy.Holds(node, head)) {
			return node
		}
	}
	hips := s.trunkAmong(s.First, s.End, head)
	for s.own[hips-s.First].Empty() && hips+1 < s.anatomy.Nodes[hips].End {
		next := s.trunkAmong(hips+1, s.anatomy.Nodes[hips].End, head)
		if next == head || 2*s.below[next-s.First] <= s.below[hips-s.First] {
			break
		}
		hips = next
	}
	return hips
}

// trunkAmong returns, of the siblings from first up to end, the one with the head, or else with most flesh.
func (s *skeleton) trunkAmong(first, end, head int) int {
	heaviest := first
	for child := first; child < end; child = s.anatomy.Nodes[child].End {
		if head != none && child != head && s.anatomy.Holds(child, head) {
			return child
		}
		if s.below[child-s.First] > s.below[heaviest-s.First] {
			heaviest = child
		}
	}
	return heaviest
}
