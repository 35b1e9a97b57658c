package scene

import (
	"slices"
	"sync/atomic"

	"camon/camera"
	"camon/geom"
)

// Model is the default scene of a glTF file, or a set of plain shapes. It never
// changes, so any number of instances, scenes and goroutines can share it.
type Model struct {
	nodes    []node // depth first, under a root that stands for the whole model
	clips    []*Clip
	skins    int
	warnings []string
	foreign  bool
	told     told    // of all subjects whose nodes say nothing
	edits    []*edit // of its cameras

	// These follow from the above; see arrange.
	bones      []bone
	parts      []part // in the order of their nodes
	characters []character
	lights     []*node
	named      map[string][]int // nodes, in order
	numbered   map[int]int      // nodes, by their serials
	rest       pose
	shapes     []atomic.Pointer[shape] // of each node, once it has been a subject
	bounds     func() geom.Bounds
	extents    extents
	travels    func() map[int]*travel // of nodes
	heads      func() []int
	solids     solids
}

// none stands for a missing index.
const none = -1

type node struct {
	name    string
	serial  int // 1 + its index in the file; 0 for one that was added, or is left out
	parent  int
	rest    trs
	matrix  *geom.Affine // in place of rest, for a node that is given by one
	mesh    *Mesh
	skin    *skin
	copies  []geom.Affine // where the mesh is instanced, if it is
	weights []float32     // of the mesh's morph targets, at rest
	lens    *camera.Lens  // less what the dials hold
	light   *Light
	dials   dials
	edit    *edit
	marks   marks

	end       int         // the node's subtree ends before this one
	bone      int         // the node's own, or that of the nearest ancestor with one
	offset    geom.Affine // from the node's frame to that bone's
	firstPart int
	character int // the one whose skeleton the node is in, or none
}

func (n *node) local() geom.Affine {
	if n.matrix != nil {
		return *n.matrix
	}
	return n.rest.affine()
}

// skin binds a mesh's vertices to nodes.
type skin struct {
	joints      []int
	inverseBind []geom.Affine
}

// bone is a node that can move: the root, a joint, or one that a clip changes.
// Only bones have a state, so all the other nodes cost nothing in a frame.
type bone struct {
	node    int
	parent  int             // a bone
	between *geom.Affine    // from the parent node's frame to that bone's, if they differ
	weights int             // where the node's morph weights start in a pose
	parts   []*part         // what it carries that does not belong to a character
	outline func() []vertex // of those
}

// part is one drawing of a mesh.
type part struct {
	*node
	index     int         // of the node
	placement geom.Affine // from the mesh's frame to the bone's
	owner     int         // the character that it belongs to, or none
}

// Warnings returns what was left out or replaced in loading, each as a line
// that starts with the file's name.
func (m *Model) Warnings() []string { return slices.Clone(m.warnings) }

// Foreign reports whether the model was read from a buffer that is not plainly its own:
// a file outside its folder, under a hidden name, or without a buffer's ending.
func (m *Model) Foreign() bool { return m.foreign }

// Triangles counts the triangles that are drawn, in every instance of every mesh.
func (m *Model) Triangles() (count int) {
	for i := range m.parts {
		for _, primitive := range m.parts[i].mesh.Primitives {
			count += primitive.triangleCount()
		}
	}
	return count
}

// Skins counts the file's skins.
func (m *Model) Skins() int { return m.skins }

// Bounds returns the bounds of the vertices, in the rest pose.
func (m *Model) Bounds() geom.Bounds { return m.bounds() }

// partsOf returns the parts of the nodes from first up to end.
func (m *Model) partsOf(first, end int) (parts []*part) {
	for i := m.nodes[first].firstPart; i < len(m.parts) && m.parts[i].index < end; i++ {
		parts = append(parts, &m.parts[i])
	}
	return parts
}

// partRange returns the indices of the parts at and below a node.
func (m *Model) partRange(index int) (first, end int) {
	if after := m.nodes[index].end; after < len(m.nodes) {
		return m.nodes[index].firstPart, m.nodes[after].firstPart
	}
	return m.nodes[index].firstPart, len(m.parts)
}

// firstBone returns the first bone at or after a node.
func (m *Model) firstBone(node int) int {
	i, _ := slices.BinarySearchFunc(m.bones, node, func(b bone, node int) int { return b.node - node })
	return i
}

// holds reports whether a node is another or an ancestor of it.
func (m *Model) holds(ancestor, node int) bool {
	return ancestor <= node && node < m.nodes[ancestor].end
}
