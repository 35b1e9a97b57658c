package scene

import (
	"camon/geom"
)

// Joint is a joint of a skin, or another node that a clip moves, for a game to
// set by hand. [Instance.Pose] overwrites what was set, so call that first.
type Joint struct {
	in   *Instance
	bone int
}

// Joint finds a joint by its name.
func (in *Instance) Joint(name string) (Joint, bool) {
	m := in.model
	for _, i := range m.Named[name] {
		if bone := m.Nodes[i].Bone; m.Bones[bone].Node == i {
			return Joint{in, bone}, true
		}
	}
	return Joint{}, false
}

// SetRotation sets the joint's rotation in its parent's frame.
func (j Joint) SetRotation(rotation geom.Quat) {
	j.in.pose.Local[j.bone].Rotation, j.in.handled = rotation.Unit(), true
}

// SetTranslation sets the joint's position in its parent's frame.
func (j Joint) SetTranslation(position geom.Vec) {
	j.in.pose.Local[j.bone].Translation, j.in.handled = position, true
}

// Local returns the joint's position and rotation in its parent's frame, as
// they were last posed or set.
func (j Joint) Local() (geom.Vec, geom.Quat) {
	local := &j.in.pose.Local[j.bone]
	return local.Translation, local.Rotation
}

// Rest returns the transform from the joint's frame to the model's, at rest.
func (j Joint) Rest() geom.Affine { return j.in.model.Rest.World[j.bone] }
