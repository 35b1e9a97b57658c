package track

import (
	"cmp"
	"fmt"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

const (
	// poseInterval is the least time between two keys of what is filmed, in
	// seconds. It gives 30 a second, which halves a file of 60 frames a second.
	poseInterval = 0.03

	// maxPoseKeys, at 44 bytes each, keeps a file well within what a reader takes.
	maxPoseKeys = 10_000_000
)

// baker turns a scene that is being played into nodes and keys.
type baker struct {
	meshStore
	space   fileSpace
	figures []*bakedInstance
	keys    int
	latest  float32 // seconds, of the last keys
	palette []geom.Affine
}

// bakedInstance is a level or an actor: a root, and a flat list of the parts and joints that move within it.
type bakedInstance struct {
	source *scene.Instance
	root   int
	times  []float32
	paths  []nodePath // the root's, and then in the order of [bakedInstance.place]

	shownAt, shown []float32 // keys of the root's scale, which is 0 while it is not there
}

// add takes the scene as it is at some time.
func (k *baker) add(b *gltf.Builder, world *scene.Scene, at float32) {
	due := (len(k.figures) == 0 || at-k.latest >= poseInterval) && k.keys < maxPoseKeys
	for _, in := range world.Instances() {
		withheld := in.Model().Foreign() && !k.to.EmbedOutside
		if !in.Hidden() && !withheld && !slices.ContainsFunc(k.figures, func(f *bakedInstance) bool { return f.source == in }) {
			k.figures, due = append(k.figures, k.start(b, in)), true
		}
	}
	for _, f := range k.figures {
		there := !f.source.Hidden() && slices.Contains(world.Instances(), f.source)
		if f.show(at, there); there && due {
			k.palette = f.place(at, k.palette)
			k.keys += len(f.paths)
		}
	}
	if due {
		k.latest = at
	}
}

// start writes an instance's meshes and nodes.
func (k *baker) start(b *gltf.Builder, in *scene.Instance) *bakedInstance {
	name := unusedName(cmp.Or(in.Name(), "Level"), b.Nodes, func(n gltf.Node) string { return n.Name })
	f := &bakedInstance{source: in, root: k.space.addRoot(b, gltf.Node{Name: name})}
	f.paths = []nodePath{{node: f.root}}
	toRoot := f.toRoot()
	for _, part := range drawn(in.StaticParts()) {
		placeStill(b, b.AddChild(f.root, gltf.Node{Name: part.Mesh.Name, Mesh: new(k.meshStore.add(b, part))}), toRoot.Mul(part.World()))
	}
	for _, part := range drawn(in.MovingParts()) {
		node := gltf.Node{Name: part.Mesh.Name, Mesh: new(k.meshStore.add(b, part))}
		if pivots := pivotsOf(part); len(pivots) > 0 {
			node.Skin = new(f.addSkin(b, pivots))
			b.AddChild(f.root, node)
		} else {
			f.paths = append(f.paths, nodePath{node: b.AddChild(f.root, node)})
		}
	}
	return f
}

func drawn(parts []scene.Part) []scene.Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p scene.Part) bool { return len(p.Mesh.Primitives) == 0 })
}

// pivotsOf returns the middle of what each joint of a part moves. Keys that
// turn about it blend better than those that turn about the mesh's origin.
func pivotsOf(part scene.Part) []geom.Vec {
	const influences = 4
	pivots := make([]geom.Vec, len(part.AppendJoints(nil)))
	shares := make([]float64, len(pivots))
	for _, p := range part.Mesh.Primitives {
		for i, joint := range p.Joints {
			if weight, at := float64(p.Weights[i]), p.Positions[3*(i/influences):]; weight > 0 && int(joint) < len(pivots) {
				shares[joint] += weight
				pivots[joint] = pivots[joint].Lerp(geom.V(float64(at[0]), float64(at[1]), float64(at[2])), weight/shares[joint])
			}
		}
	}
	return pivots
}

func (f *bakedInstance) addSkin(b *gltf.Builder, pivots []geom.Vec) int {
	var skin gltf.Skin
	var inverseBind []float32
	armature := b.AddChild(f.root, gltf.Node{})
	for _, pivot := range pivots {
		skin.Joints = append(skin.Joints, b.AddChild(armature, gltf.Node{}))
		f.paths = append(f.paths, nodePath{node: skin.Joints[len(skin.Joints)-1], pivot: pivot})
		for _, x := range matrixOf(geom.TRS(pivot.Mul(-1), geom.Quat{W: 1}, geom.V(1, 1, 1))) {
			inverseBind = append(inverseBind, float32(x))
		}
	}
	skin.InverseBindMatrices = new(b.AddFloats(gltf.Mat4, inverseBind, gltf.ForData))
	return gltf.Append(&b.Skins, skin)
}

// rootFrame leaves out the instance's scale, since the root's says whether it is there.
func (f *bakedInstance) rootFrame() geom.Affine {
	t := f.source.Transform()
	return geom.Affine{X: t.X.Unit(), Y: t.Y.Unit(), Z: t.Z.Unit(), Origin: t.Origin}
}

func (f *bakedInstance) toRoot() geom.Affine {
	inverse, _ := f.rootFrame().Inverse()
	return inverse
}

// place adds a key to each path. The palette is scratch.
func (f *bakedInstance) place(at float32, palette []geom.Affine) []geom.Affine {
	palette = palette[:0]
	for _, part := range f.source.MovingParts() {
		count := len(palette)
		if palette = part.AppendJoints(palette); len(palette) == count && len(part.Mesh.Primitives) > 0 {
			palette = append(palette, part.World())
		}
	}
	f.times = append(f.times, at)
	f.paths[0].addFrame(f.rootFrame())
	toRoot := f.toRoot()
	for i, frame := range palette {
		f.paths[1+i].addFrame(toRoot.Mul(frame))
	}
	return palette
}

func (f *bakedInstance) show(at float32, there bool) {
	scale := float32(0)
	if there {
		scale = 1
	}
	if len(f.shown) == 0 && at > 0 {
		f.shownAt, f.shown = []float32{0}, []float32{0, 0, 0}
	}
	if len(f.shown) == 0 || f.shown[len(f.shown)-1] != scale {
		f.shownAt, f.shown = append(f.shownAt, at), append(f.shown, scale, scale, scale)
	}
}

// animate adds the channels of all that has moved.
func (k *baker) animate(b *gltf.Builder, a *gltf.Animation) {
	for _, f := range k.figures {
		for i := range f.paths {
			f.paths[i].animate(b, a, f.times)
		}
		if len(f.shownAt) > 1 {
			b.AddChannel(a, f.root, gltf.Scale, gltf.Step, f.shownAt, f.shown)
		}
	}
}

func (k *baker) losses() (losses []string) {
	if k.keys >= maxPoseKeys {
		losses = append(losses, fmt.Sprintf("after %.0f s only the camera moves: the rest is past the limit of %d keys", k.latest, maxPoseKeys))
	}
	if k.morphs {
		losses = append(losses, "morph targets are left out; camon shoot keeps all of a scene's file")
	}
	if len(k.textures) > 0 {
		losses = append(losses, "materials keep only their colour and emissive textures; camon shoot keeps all of a scene's file")
	}
	return losses
}
