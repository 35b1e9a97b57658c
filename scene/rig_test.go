package scene_test

import (
	"bytes"
	"math"

	"camon/geom"
	"camon/internal/gltf"
)

// joint is one of a test's skeleton: where it is, and the cube of flesh on it.
type joint struct {
	name, parent     string
	at, center, half geom.Vec
}

// knight is 1.8 m tall and faces +Z. He holds a sword above his head.
func knight() []joint {
	v := geom.V
	return []joint{
		{"Hips", "", v(0, 1, 0), v(0, 1.05, 0), v(0.18, 0.1, 0.12)},
		{"Chest", "Hips", v(0, 1.2, 0), v(0, 1.35, 0), v(0.2, 0.2, 0.12)},
		{"Head", "Chest", v(0, 1.55, 0), v(0, 1.675, 0), v(0.1, 0.125, 0.1)},
		{"RightHand", "Chest", v(-0.4, 1.4, 0), v(-0.4, 1.9, 0), v(0.02, 0.6, 0.02)},
		{"LeftFoot", "Hips", v(0.14, 0.1, 0), v(0.14, 0.475, 0), v(0.06, 0.475, 0.08)},
		{"RightFoot", "Hips", v(-0.14, 0.1, 0), v(-0.14, 0.475, 0), v(0.06, 0.475, 0.08)},
		{"RightToeBase", "RightFoot", v(-0.14, 0, 0.1), v(-0.14, 0.02, 0.1), v(0.02, 0.02, 0.02)},
	}
}

// addRig adds a skinned body under a node Rig, turned within it. It returns its nodes by their names.
func (f file) addRig(joints []joint, turn geom.Quat) map[string]int {
	nodes, places := map[string]int{"": f.AddRoot(gltf.Node{Name: "Rig"})}, map[string]geom.Vec{}
	var skin gltf.Skin
	var positions, binds []float32
	var bound []byte
	for i, j := range joints {
		at := turn.Rotate(j.at)
		nodes[j.name], places[j.name] = f.AddChild(nodes[j.parent], gltf.Node{Name: j.name, Translation: triple(at.Sub(places[j.parent]))}), at
		skin.Joints = append(skin.Joints, nodes[j.name])
		binds = append(binds, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, float32(-at.X), float32(-at.Y), float32(-at.Z), 1)
		if j.half == (geom.Vec{}) {
			continue
		}
		for _, t := range (geom.Box{Center: turn.Rotate(j.center), Half: j.half, Rotation: turn}).Triangles() {
			for _, p := range []geom.Vec{t.A, t.B, t.C} {
				positions, bound = append(positions, float32(p.X), float32(p.Y), float32(p.Z)), append(bound, byte(i), 0, 0, 0)
			}
		}
	}
	mesh := f.addMesh(positions)
	attributes := f.Meshes[*mesh].Primitives[0].Attributes
	attributes["JOINTS_0"], attributes["WEIGHTS_0"] = f.AddBytes(bound, false), f.AddBytes(bytes.Repeat([]byte{255, 0, 0, 0}, len(bound)/4), true)
	skin.InverseBindMatrices = new(f.AddFloats(gltf.Mat4, binds, gltf.ForData))
	f.AddChild(nodes[""], gltf.Node{Name: "Body", Mesh: mesh, Skin: new(gltf.Append(&f.Skins, skin))})
	return nodes
}

// motion is a channel as a function of time. Only one of its functions is set.
type motion struct {
	node int
	at   func(seconds float64) geom.Vec
	turn func(seconds float64) geom.Quat
}

// perform adds a clip with 30 keys a second.
func (f file) perform(name string, seconds float64, motions ...motion) {
	a := gltf.Animation{Name: name}
	for _, m := range motions {
		var times, values []float32
		path := gltf.Translation
		for i := range int(math.Round(30*seconds)) + 1 {
			t := float64(i) / 30
			if times = append(times, float32(t)); m.at != nil {
				p := m.at(t)
				values = append(values, float32(p.X), float32(p.Y), float32(p.Z))
			} else {
				q := m.turn(t)
				path, values = gltf.Rotation, append(values, float32(q.X), float32(q.Y), float32(q.Z), float32(q.W))
			}
		}
		f.AddChannel(&a, m.node, path, gltf.Linear, times, values)
	}
	gltf.Append(&f.Animations, a)
}

func between(seconds, from, to float64) float64 { return min(max((seconds-from)/(to-from), 0), 1) }

func pitched(degrees float64) geom.Quat { return geom.AxisAngle(geom.Vec{X: 1}, degrees*geom.Degree) }
