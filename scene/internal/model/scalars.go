package model

// Scalars are the single numbers of a node that a clip can change, in the file's
// units: the properties from [Invisibility] on.
type Scalars [properties - Invisibility]float64

// Get returns one of them.
func (s Scalars) Get(p Property) float64 { return s[p-Invisibility] }

// Set changes one of them.
func (s *Scalars) Set(p Property, value float64) { s[p-Invisibility] = value }

// ScalarsOf returns a node's scalars in this pose.
func (p *Pose) ScalarsOf(n *Node) Scalars {
	if b := &p.Model.Bones[n.Bone]; &p.Model.Nodes[b.Node] == n {
		return p.scalars[n.Bone]
	}
	return n.Scalars
}

// settleVisibility notes whether a clip has made a bone invisible, or one above it.
func (p *Pose) settleVisibility(bone int) {
	const half = 0.5 // where clips are blended
	p.Invisible[bone] = p.Invisible[p.Model.Bones[bone].Parent] || p.scalars[bone].Get(Invisibility) > half
}
