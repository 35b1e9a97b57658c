package scene

// dials are the single numbers of a node that a clip can change, in the file's
// units: the properties from invisibility on.
type dials [properties - invisibility]float64

func (d dials) get(p property) float64 { return d[p-invisibility] }

func (d *dials) set(p property, value float64) { d[p-invisibility] = value }

func (p *pose) dialsOf(n *node) dials {
	if b := &p.model.bones[n.bone]; &p.model.nodes[b.node] == n {
		return p.dials[n.bone]
	}
	return n.dials
}

// settleVeil notes whether a clip has made a bone invisible, or one above it.
func (p *pose) settleVeil(bone int) {
	const half = 0.5 // where clips are blended
	p.veiled[bone] = p.veiled[p.model.bones[bone].parent] || p.dials[bone].get(invisibility) > half
}
