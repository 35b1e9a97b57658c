package flat

import "camon/geom"

// name is a name in a world, and what was last put under it.
type name struct {
	world  *world
	text   string
	handle int32
	tag    geom.Tag // the stage's, or 0 while it is not there

	mesh  *mesh
	shown *geom.BVH
	place geom.Affine
}

func (*name) kind() string { return "name" }

func (n *name) release() {
	defer n.world.enter().leave()
	n.remove()
	delete(n.world.names, n.text)
}

func (n *name) remove() {
	n.world.stage.Remove(n.text)
	delete(n.world.owner, n.tag)
	n.tag, n.mesh, n.shown = 0, nil, nil
}

// arrive puts the name on the stage if it is not there, and so learns its tag.
func (n *name) arrive() {
	if n.tag == 0 {
		n.world.stage.PutZone(n.text, geom.Box{})
		body, _ := n.world.stage.Subject(n.text)
		n.tag = body.Tags.First
		n.world.owner[n.tag] = n.handle
	}
}

// Name is camon_name.
func Name(handle int32, text string) int32 {
	w := find[*world](handle)
	defer w.enter().leave()
	if text == "" {
		Refuse(BadLength, "the name is empty")
	}
	n := w.names[text]
	if n == nil {
		n = &name{world: w, text: text}
		n.handle = issue(n)
		w.names[text] = n
	}
	return n.handle
}

// PutBox is camon_put_box.
func PutBox(handle int32, b []float64, layers int32) int32 {
	n := find[*name](handle)
	defer n.world.enter().leave()
	box, in := boxOf(b), layersOf(layers)
	n.arrive()
	n.mesh, n.shown = nil, nil
	n.world.stage.PutLayered(n.text, box, vecOf(b[BoxVelocity:]), in)
	return 0
}

// PutMesh is camon_put_mesh.
func PutMesh(handle, meshHandle int32, matrix []float64, seconds float64) int32 {
	n, m := find[*name](handle), find[*mesh](meshHandle)
	defer n.world.enter().leave()
	checkSeconds("seconds", seconds)
	place := affineOf(matrix)
	var motion geom.Motion
	if n.arrive(); n.mesh != nil {
		motion = geom.MotionBetween(n.place, place, seconds)
	}
	if n.mesh != m {
		// A mesh with no tags takes the name's, so that it can be told as an occluder.
		if n.mesh, n.shown = m, m.finished(); m.lastTag == 0 {
			n.shown = geom.AssembleBVH(nil, nil, []geom.Piece{{Mesh: n.shown, Place: geom.Identity(), Tag: n.tag}})
		}
	}
	n.place = place
	n.world.stage.PutPiece(n.text, n.shown, place, motion)
	return 0
}

// Remove is camon_remove.
func Remove(handle int32) int32 {
	n := find[*name](handle)
	defer n.world.enter().leave()
	n.remove()
	return 0
}
