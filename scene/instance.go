package scene

import (
	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/anatomy"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Instance is a model in a scene. What its methods change takes effect at the
// next [Scene.Update]. Placing or hiding a level changes [Scene.Revision],
// so what moves every frame should be an actor.
type Instance struct {
	source *Model
	model  *anatomy.Anatomy // the source's
	name   string
	actor  bool
	tag    geom.Tag // of its root; each node has the next

	pose     model.Pose
	playing  []Layer
	played   float64       // seconds, as last given to [Scene.Play]
	layers   []model.Layer // that the pose was made of
	handled  bool          // and a joint has been set since
	boxes    anatomy.Posed
	hidden   bool
	replaced bool // placed, scaled or hidden since the last update
	fresh    bool // not yet updated, so it has come from nowhere

	static, moving []Part
	movers         []mover // its characters, and then its bones that carry something
}

// Name returns an actor's name. A level has none.
func (in *Instance) Name() string { return in.name }

// Model returns what it is an instance of.
func (in *Instance) Model() *Model { return in.source }

// Place puts the model's origin at a position, turned by a rotation.
func (in *Instance) Place(position geom.Vec, rotation geom.Quat) {
	in.setRoot(spatial.TRS{Translation: position, Rotation: rotation.Unit(), Scale: in.pose.Local[0].Scale})
}

// SetScale sizes the model about its origin. It starts at 1.
func (in *Instance) SetScale(factor float64) {
	root := in.pose.Local[0]
	root.Scale = geom.V(factor, factor, factor)
	in.setRoot(root)
}

func (in *Instance) setRoot(root spatial.TRS) {
	in.replaced = in.replaced || root != in.pose.Local[0]
	in.pose.Local[0] = root
}

// Transform returns the transform from the model's frame to the world.
func (in *Instance) Transform() geom.Affine { return in.pose.World[0] }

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
	in.layers, in.handled = in.layers[:0], false
	for _, layer := range layers {
		if layer.Clip != nil {
			in.layers = append(in.layers, model.Layer{Clip: layer.Clip.source, Time: layer.Time, Weight: layer.Weight})
		}
	}
	in.pose.Blend(in.layers, 1, len(in.pose.Local))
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
		if clip != nil && clip.source != nil && clip.source.Model == in.model.Model {
			in.playing = append(in.playing, Layer{Clip: clip, Weight: 1})
			in.model.Prepare(clip.source)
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
	in.pose.Settle()
	in.boxes.Follow(in.layers, in.handled)
	rate := 0.0
	if dt > 0 && !in.fresh {
		rate = 1 / dt
	}
	for i := range in.movers {
		in.movers[i].follow(in, rate)
	}
	in.replaced, in.fresh = false, false
}

// AppendLights appends the instance's lights, where they are as of the latest
// [Scene.Update]. A hidden instance has none.
func (in *Instance) AppendLights(lights []graphics.Light) []graphics.Light {
	for _, n := range in.model.Lights {
		light, frame := *n.Light, in.pose.Transform(n)
		light.Position, light.Direction = frame.Origin, frame.Z.Mul(-1).Unit()
		// Clips put a node out of sight by scaling it to nothing.
		if !in.hidden && !in.pose.Invisible[n.Bone] && light.Direction != (geom.Vec{}) {
			lights = append(lights, light)
		}
	}
	return lights
}
