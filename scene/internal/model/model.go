package model

import (
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/spatial"
)

// Model is the default scene of a glTF file, or a set of plain shapes. It never
// changes, so any number of instances, scenes and goroutines can share it.
type Model struct {
	Nodes    []Node // depth first, under a root that stands for the whole model
	Clips    []*Clip
	Skins    int
	Warnings []string
	Foreign  bool
	Stated   StatedAxes // of all subjects whose nodes say nothing
	Edits    []*Edit    // of its cameras

	// These follow from the above; see Arrange.
	Bones     []Bone
	Parts     []Part     // in the order of their nodes
	Armatures []Armature // one for each character
	Lights    []*Node
	Named     map[string][]int // nodes, in order
	numbered  map[int]int      // nodes, by their serials
	Rest      Pose
	bounds    func() geom.Bounds
	extents   extents
	solids    solids
}

// None stands for a missing index.
const None = -1

// MaxCoordinate is the farthest that anything may lie from the origin, in metres.
const MaxCoordinate = 1e9

// Node is a node of the file. Its last five fields are set by [Model.Arrange].
type Node struct {
	Name    string
	Serial  int // 1 + its index in the file; 0 for one that was added, or is left out
	Parent  int
	Rest    spatial.TRS
	Matrix  *geom.Affine // in place of rest, for a node that is given by one
	Mesh    *graphics.Mesh
	Skin    *Skin
	Copies  []geom.Affine // where the mesh is instanced, if it is
	Weights []float32     // of the mesh's morph targets, at rest
	Lens    *camera.Lens  // less what the scalars hold
	Light   *graphics.Light
	Scalars Scalars
	Edit    *Edit
	Marks   Marks

	End       int         // the node's subtree ends before this one
	Bone      int         // the node's own, or that of the nearest ancestor with one
	Offset    geom.Affine // from the node's frame to that bone's
	firstPart int
	Character int // the one whose skeleton the node is in, or none
}

func (n *Node) local() geom.Affine {
	if n.Matrix != nil {
		return *n.Matrix
	}
	return n.Rest.Affine()
}

// Skin binds a mesh's vertices to nodes.
type Skin struct {
	Joints      []int
	InverseBind []geom.Affine
}

// Bone is a node that can move: the root, a joint, or one that a clip changes.
// Only bones have a state, so all the other nodes cost nothing in a frame.
type Bone struct {
	Node    int
	Parent  int             // a bone
	between *geom.Affine    // from the parent node's frame to that bone's, if they differ
	weights int             // where the node's morph weights start in a pose
	Parts   []*Part         // what it carries that does not belong to a character
	Outline func() []Vertex // of those
}

// Part is one drawing of a mesh.
type Part struct {
	*Node
	Index     int         // of the node
	Placement geom.Affine // from the mesh's frame to the bone's
	Owner     int         // the character that it belongs to, or none
}

// Bounds returns the bounds of the vertices, in the rest pose.
func (m *Model) Bounds() geom.Bounds { return m.bounds() }

// partsOf returns the parts of the nodes from first up to end.
func (m *Model) partsOf(first, end int) (parts []*Part) {
	for i := m.Nodes[first].firstPart; i < len(m.Parts) && m.Parts[i].Index < end; i++ {
		parts = append(parts, &m.Parts[i])
	}
	return parts
}

// PartRange returns the indices of the parts at and below a node.
func (m *Model) PartRange(index int) (first, end int) {
	if after := m.Nodes[index].End; after < len(m.Nodes) {
		return m.Nodes[index].firstPart, m.Nodes[after].firstPart
	}
	return m.Nodes[index].firstPart, len(m.Parts)
}

// FirstBone returns the first bone at or after a node.
func (m *Model) FirstBone(node int) int {
	i, _ := slices.BinarySearchFunc(m.Bones, node, func(b Bone, node int) int { return b.Node - node })
	return i
}

// Holds reports whether a node is another or an ancestor of it.
func (m *Model) Holds(ancestor, node int) bool {
	return ancestor <= node && node < m.Nodes[ancestor].End
}
