package loading

import (
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

func (l *loader) loadNodes() {
	l.model.Nodes = slices.Grow(l.model.Nodes, len(l.Nodes))
	l.findBlinks()
	for _, root := range l.Roots() {
		if l.places[root] == 0 {
			l.loadNode(root, 0)
		}
	}
}

func (l *loader) loadNode(index, parent int) {
	source, m := &l.Nodes[index], l.model
	n := model.Node{Name: source.Name, Serial: index + 1, Parent: parent, Rest: spatial.Unmoved(), Marks: m.Nodes[parent].Marks}
	n.Rest.Translation = graphics.VecAt(source.Translation[:], 0)
	if source.Rotation != nil {
		n.Rest.Rotation = graphics.QuatAt(source.Rotation[:], 0)
	}
	if source.Scale != nil {
		n.Rest.Scale = graphics.VecAt(source.Scale[:], 0)
	}
	if source.Matrix != nil && graphics.AffineAt(source.Matrix[:], 0) != geom.Identity() {
		n.Matrix = new(graphics.AffineAt(source.Matrix[:], 0))
		n.Rest = spatial.Decompose(*n.Matrix)
	}
	if source.Camera != nil {
		setLens(&n, l.Cameras[*source.Camera])
		n.Edit = l.loadEdit(*source.Camera)
	}
	n.Marks.Place, n.Marks.Stated = false, model.StatedAxes{}
	for _, complaint := range readMarks(&n.Marks, source.Extras) {
		l.warnf("the extras of nodes[%d] %q: %s", index, n.Name, complaint)
	}
	l.exclude(&n, source)
	l.places[index] = len(m.Nodes)
	m.Nodes, l.sources = append(m.Nodes, n), append(l.sources, index)
	for _, child := range source.Children {
		l.loadNode(child, l.places[index])
	}
}

// exclude applies what the options and the file leave out. A node that is left
// out stays as a bare frame, since it may be a joint.
func (l *loader) exclude(n *model.Node, source *gltf.Node) {
	excluded := l.exclusions.ofNode(n)
	n.Marks.Force(excluded&^existence, false)
	if !valueOr(valueOr(source.Extensions.Visibility, gltf.Visibility{}).Visible, true) {
		n.Scalars.Set(model.Invisibility, 1)
		n.Marks.Hidden = n.Marks.Hidden || !l.blinks[n.Serial-1]
	}
	if n.Marks.Absent = n.Marks.Absent || excluded&existence != 0; n.Marks.Absent {
		n.Name, n.Serial, n.Lens, n.Marks.Place, n.Marks.Hidden = "", 0, nil, false, true
	}
}

func setLens(n *model.Node, source gltf.Camera) {
	n.Lens = &camera.Lens{}
	if o := source.Orthographic; o != nil && (source.Type == "orthographic" || source.Perspective == nil) {
		n.Scalars.Set(model.HalfWidth, o.XMag)
		n.Scalars.Set(model.HalfHeight, o.YMag)
		n.Scalars.Set(model.NearPlane, o.ZNear)
	} else if p := source.Perspective; p != nil {
		n.Scalars.Set(model.FieldOfView, p.YFov)
		n.Scalars.Set(model.NearPlane, p.ZNear)
		n.Scalars.Set(model.AspectRatio, p.AspectRatio)
	}
}
