package gltf

func (c *checker) checkHierarchy() {
	hasParent := make([]bool, len(c.Nodes))
	checkEach(c, "nodes", c.Nodes, func(n *Node) {
		for _, child := range n.Children {
			if !c.refer("child", &child, len(c.Nodes)) {
				return
			}
			if hasParent[child] {
				c.failf("node %d is a child twice", child)
			}
			hasParent[child] = true
		}
	})
	checkEach(c, "scenes", c.Scenes, func(s *Scene) {
		for _, root := range s.Nodes {
			if c.refer("node", &root, len(c.Nodes)) && hasParent[root] {
				c.failf("its root, node %d, is also a child of another node", root)
			}
		}
	})
	reached := make([]bool, len(c.Nodes))
	checkEach(c, "nodes", hasParent, func(child *bool) {
		if !*child {
			c.descend(c.index, 1, reached)
		}
	})
	checkEach(c, "nodes", reached, func(reached *bool) {
		if !*reached {
			c.failf("its ancestors form a cycle")
		}
	})
}

func (c *checker) descend(node, depth int, reached []bool) {
	if depth > MaxDepth {
		c.failf("%w", OverLimit("levels of nodes", MaxDepth))
		return
	}
	reached[node] = true
	for _, child := range c.Nodes[node].Children {
		c.descend(child, depth+1, reached)
	}
}
