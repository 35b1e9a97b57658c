package floor

// Raised reports whether a node is on something low enough to step on, such as a bed, that one would rather go round.
func (g *Grid) Raised(n Node) bool { return g.nodes[n].raised }

// markRaised finds the level tops, no wider than furniture, from which the floor steps down on two opposite sides.
func (g *Grid) markRaised() {
	const across, height = 2.3, 0.08 // m
	var top []Node
	for n := range Node(len(g.nodes)) {
		for _, d := range [...]Direction{0, Directions / 4} {
			at := g.beside(n, d)
			if at == None || g.nodes[at].y-g.nodes[n].y < height {
				continue
			}
			level := g.nodes[at].y
			for top = top[:0]; at != None && float64(len(top))*g.cell < across && g.nodes[at].y > level-height; at = g.beside(at, d) {
				top = append(top, at)
			}
			if at != None && g.nodes[at].y <= level-height {
				for _, m := range top {
					g.nodes[m].raised = true
				}
			}
		}
	}
}
