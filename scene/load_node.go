package scene

import (
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

func (l *loader) loadNodes() {
	l.model.nodes = slices.Grow(l.model.nodes, len(l.Nodes))
	l.findBlinks()
	for _, root := range l.Roots() {
		if l.places[root] == 0 {
			l.loadNode(root, 0)
		}
	}
}

func (l *loader) loadNode(index, parent int) {
	source, m := &l.Nodes[index], l.model
	n := node{name: source.Name, serial: index + 1, parent: parent, rest: unmoved(), marks: m.nodes[parent].marks}
	n.rest.translation = vecAt(source.Translation[:], 0)
	if source.Rotation != nil {
		n.rest.rotation = quatAt(source.Rotation[:], 0)
	}
	if source.Scale != nil {
		n.rest.scale = vecAt(source.Scale[:], 0)
	}
	if source.Matrix != nil && affineAt(source.Matrix[:], 0) != geom.Identity() {
		n.matrix = new(affineAt(source.Matrix[:], 0))
		n.rest = decompose(*n.matrix)
	}
	if source.Camera != nil {
		n.setLens(l.Cameras[*source.Camera])
		n.edit = l.loadEdit(*source.Camera)
	}
	n.marks.place, n.marks.told = false, told{}
	for _, complaint := range n.marks.read(source.Extras) {
		l.warnf("the extras of nodes[%d] %q: %s", index, n.name, complaint)
	}
	l.exclude(&n, source)
	l.places[index] = len(m.nodes)
	m.nodes, l.sources = append(m.nodes, n), append(l.sources, index)
	for _, child := range source.Children {
		l.loadNode(child, l.places[index])
	}
}

// exclude applies what the options and the file leave out. A node that is left
// out stays as a bare frame, since it may be a joint.
func (l *loader) exclude(n *node, source *gltf.Node) {
	excluded := l.exclusions.ofNode(n)
	n.marks.force(excluded&^existence, false)
	if !valueOr(valueOr(source.Extensions.Visibility, gltf.Visibility{}).Visible, true) {
		n.dials.set(invisibility, 1)
		n.marks.hidden = n.marks.hidden || !l.blinks[n.serial-1]
	}
	if n.marks.absent = n.marks.absent || excluded&existence != 0; n.marks.absent {
		n.name, n.serial, n.lens, n.marks.place, n.marks.hidden = "", 0, nil, false, true
	}
}

// setLens gives an orthographic camera the default lens.
func (n *node) setLens(source gltf.Camera) {
	n.lens = &camera.Lens{}
	if p := source.Perspective; p != nil {
		n.dials.set(fieldOfView, p.YFov)
		n.dials.set(nearPlane, p.ZNear)
		n.dials.set(aspectRatio, p.AspectRatio)
	}
}
