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
	e := exporter{Builder: gltf.NewBuilder()}
	e.addCharacter(c, e.AddRoot)
	for _, clip := range c.Clips {
		animation := gltf.Animation{Name: clip.Name}
		e.addClip(&animation, clip, c.Joints, 0)
		e.Animations = append(e.Animations, animation)
	}
	return e.Builder
}

// addCharacter stores a skeleton and its body, whose topmost nodes it hands to a function. It returns the first joint's node.
func (e *exporter) addCharacter(c Character, addTop func(gltf.Node) int) (first int) {
	first, e.skinned = len(e.Nodes), true
	skin := gltf.Skin{Skeleton: new(first)}
	var inverseBinds []float32
	for i, joint := range c.Joints {
		if joint.Parent == NoParent {
			addTop(gltf.Node{Name: joint.Name, Translation: joint.At.Mgl()})
		} else {
			e.AddChild(first+joint.Parent, gltf.Node{Name: joint.Name, Translation: joint.At.Sub(c.Joints[joint.Parent].At).Mgl()})
		}
		back := floats(joint.At.Mul(-1))
		inverseBinds = append(inverseBinds, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, back[0], back[1], back[2], 1)
		skin.Joints = append(skin.Joints, first+i)
	}
	skin.InverseBindMatrices = new(e.AddFloats(gltf.Mat4, inverseBinds, gltf.ForData))
	addTop(gltf.Node{Name: "Body", Mesh: new(e.addMesh("Body", c.Body)), Skin: new(gltf.Append(&e.Skins, skin))})
	return first
}

// times returns the time of each pose.
func (c Clip) times() (times []float32) {
	for key := range c.Poses {
		times = append(times, float32(c.Seconds*float64(key)/float64(len(c.Poses)-1)))
	}
	return times
}

// addClip keys every joint, so that no clip leaves another's pose behind.
func (e *exporter) addClip(animation *gltf.Animation, clip Clip, joints []Joint, first int) {
	var places []float32
	times, turns := clip.times(), make([][]float32, len(joints))
	for _, pose := range clip.Poses {
		place := floats(joints[0].At.Add(pose.Shift))
		places = append(places, place[:]...)
		for joint, turn := range pose.Turns {
			turns[joint] = appendTurn(turns[joint], turn)
		}
	}
	e.AddChannel(animation, first, gltf.Translation, gltf.Linear, times, places)
	for joint := range joints {
		e.AddChannel(animation, first+joint, gltf.Rotation, gltf.Linear, times, turns[joint])
	}
}

func appendTurn(values []float32, turn geom.Quat) []float32 {
	q := turn.Unit()
	return append(values, float32(q.X), float32(q.Y), float32(q.Z), float32(q.W))
}
