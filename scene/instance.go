package scene

import (
	"camon/geom"
)

// Instance is a model in a scene. What its methods change takes effect at the
// next [Scene.Update]. Placing or hiding a level changes [Scene.Revision],
// so what moves every frame should be an actor.
type Instance struct {
	model *Model
	name  string
	actor bool
	tag   geom.Tag // of its root; each node has the next

	pose     pose
	playing  []Layer
	played   float64  // seconds, as last given to [Scene.Play]
	layers   []Layer  // that the pose was made of
	handled  bool     // and a joint has been set since
	figures  []figure // of the model's characters
	hidden   bool
	replaced bool // placed, scaled or hidden since the last update
	fresh    bool // not yet updated, so it has come from nowhere

	static, moving []Part
	movers         []mover // its characters, and then its bones that carry something
}

// Name returns an actor's name. A level has none.
func (in *Instance) Name() string { return in.name }

// Model returns what it is an instance of.
func (in *Instance) Model() *Model { return in.model }

// Place puts the model's origin at a position, turned by a rotation.
func (in *Instance) Place(position geom.Vec, rotation geom.Quat) {
	in.setRoot(trs{position, rotation.Unit(), in.pose.local[0].scale})
}

// SetScale sizes the model about its origin. It starts at 1.
func (in *Instance) SetScale(factor float64) {
	root := in.pose.local[0]
	root.scale = geom.V(factor, factor, factor)
	in.setRoot(root)
}

func (in *Instance) setRoot(root trs) {
	in.replaced = in.replaced || root != in.pose.local[0]
	in.pose.local[0] = root
}

// Transform returns the transform from the model's frame to the world.
func (in *Instance) Transform() geom.Affine { return in.pose.world[0] }

// SetHidden hides or shows the instance. Hidden, it is not to be drawn and is in
// nobody's way, but is still a subject: so a first-person camera can follow it.
func (in *Instance) SetHidden(hidden bool) {
	in.replaced = in.replaced || hidden != in.hidden
	in.hidden = hidden
}

// Hidden reports whether the instance is hidden.
func (in *Instance) Hidden() bool { return in.hidden }

// Pose blends clips. Each property of a node gets the weighted mean of the
// layers that drive it, and the rest pose makes their weights up to 1. So with
// no layer the model is at rest.
func (in *Instance) Pose(layers ...Layer) {
	in.pose.blend(layers, 1, len(in.pose.local))
	in.layers, in.handled = append(in.layers[:0], layers...), false
}

// SetClips says which clips are in use: for a level, [Scene.Play] plays them
// together. They are measured now, and any other when it is first posed.
//
// An actor starts with its [Model.Gaits]. A level starts with all its clips,
// less any that drives what an earlier one does: so with the actions of several
// objects, but with only the first of one character's.
func (in *Instance) SetClips(clips ...*Clip) {
	in.playing = nil
	for _, clip := range clips {
		if clip != nil && clip.model == in.model {
			in.playing = append(in.playing, Layer{Clip: clip, Weight: 1})
			clip.courses()
		}
	}
}

// Clips returns the clips that are in use.
func (in *Instance) Clips() (clips []*Clip) {
	for _, layer := range in.playing {
		clips = append(clips, layer.Clip)
	}
	return clips
}

func (in *Instance) update(dt float64) {
	in.pose.settle()
	rate := 0.0
	if dt > 0 && !in.fresh {
		rate = 1 / dt
	}
	for i := range in.movers {
		in.movers[i].follow(in, rate)
	}
	in.replaced, in.fresh = false, false
}

// Joint is a joint of a skin, or another node that a clip moves, for a game to
// set by hand. [Instance.Pose] overwrites what was set, so call that first.
type Joint struct {
	in   *Instance
	bone int
}

// Joint finds a joint by its name.
func (in *Instance) Joint(name string) (Joint, bool) {
	m := in.model
	for _, i := range m.named[name] {
		if bone := m.nodes[i].bone; m.bones[bone].node == i {
			return Joint{in, bone}, true
		}
	}
	return Joint{}, false
}

// SetRotation sets the joint's rotation in its parent's frame.
func (j Joint) SetRotation(rotation geom.Quat) {
	j.in.pose.local[j.bone].rotation, j.in.handled = rotation.Unit(), true
}

// SetTranslation sets the joint's position in its parent's frame.
func (j Joint) SetTranslation(position geom.Vec) {
	j.in.pose.local[j.bone].translation, j.in.handled = position, true
}

// Local returns the joint's position and rotation in its parent's frame, as
// they were last posed or set.
func (j Joint) Local() (geom.Vec, geom.Quat) {
	local := &j.in.pose.local[j.bone]
	return local.translation, local.rotation
}

// Rest returns the transform from the joint's frame to the model's, at rest.
func (j Joint) Rest() geom.Affine { return j.in.model.rest.world[j.bone] }

// World returns the transform from the joint's frame to the world.
func (j Joint) World() geom.Affine { return j.in.pose.world[j.bone] }
