package model

import (
	"camon/geom"
	"camon/internal/gltf"
)

// NoParent is the parent of a skeleton's first joint.
const NoParent = -1

// Joint is a pivot of a skeleton. It comes after its parent, and is unrotated at rest.
type Joint struct {
	Name   string
	Parent int
	At     geom.Vec // in the character's frame
}

// Pose shifts the first joint and turns each one against its parent.
type Pose struct {
	Shift geom.Vec
	Turns []geom.Quat
}

// Clip is poses at even intervals.
type Clip struct {
	Name    string
	Seconds float64
	Poses   []Pose
}

// Character is a skinned mesh and its clips.
type Character struct {
	Joints []Joint
	Body   Mesh
	Clips  []Clip
}

// GLTF returns the character as a file, in which a joint's index is its node's.
func (c Character) GLTF() *gltf.Builder {
	e := exporter{Builder: gltf.NewBuilder(), skinned: true}
	skin := gltf.Skin{Skeleton: new(0)}
	var inverseBinds []float32
	for i, joint := range c.Joints {
		if joint.Parent == NoParent {
			e.AddRoot(gltf.Node{Name: joint.Name, Translation: joint.At.Mgl()})
		} else {
			e.AddChild(joint.Parent, gltf.Node{Name: joint.Name, Translation: joint.At.Sub(c.Joints[joint.Parent].At).Mgl()})
		}
		back := floats(joint.At.Mul(-1))
		inverseBinds = append(inverseBinds, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, back[0], back[1], back[2], 1)
		skin.Joints = append(skin.Joints, i)
	}
	skin.InverseBindMatrices = new(e.AddFloats(gltf.Mat4, inverseBinds, gltf.ForData))
	e.AddRoot(gltf.Node{Name: "Body", Mesh: new(e.addMesh("Body", c.Body)), Skin: new(gltf.Append(&e.Skins, skin))})
	for _, clip := range c.Clips {
		e.addClip(clip, c.Joints)
	}
	return e.Builder
}

// addClip keys every joint, so that no clip leaves another's pose behind.
func (e *exporter) addClip(clip Clip, joints []Joint) {
	var times, places []float32
	turns := make([][]float32, len(joints))
	for key, pose := range clip.Poses {
		times = append(times, float32(clip.Seconds*float64(key)/float64(len(clip.Poses)-1)))
		place := floats(joints[0].At.Add(pose.Shift))
		places = append(places, place[:]...)
		for joint, turn := range pose.Turns {
			q := turn.Unit()
			turns[joint] = append(turns[joint], float32(q.X), float32(q.Y), float32(q.Z), float32(q.W))
		}
	}
	animation := gltf.Animation{Name: clip.Name}
	e.AddChannel(&animation, 0, gltf.Translation, gltf.Linear, times, places)
	for joint := range joints {
		e.AddChannel(&animation, joint, gltf.Rotation, gltf.Linear, times, turns[joint])
	}
	e.Animations = append(e.Animations, animation)
}
