package track

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

// export gathers a camera's keys, to add them to a scene.
type export struct {
	builder   *gltf.Builder
	animation gltf.Animation // what played while the camera filmed
	warnings  []string

	times, fovs []float32
	camera      keys
	last        camera.Pose
	near        float64 // the least of any frame

	markerName string
	marker     keys
	markerAt   geom.Vec
	markerTurn geom.Quat
}

func newExport(options Options) (*export, error) {
	e := &export{animation: gltf.Animation{Name: "CamOn"}, markerName: options.Marker}
	if options.Scene == "" {
		e.builder = buildShapes(options.Shapes)
		return e, nil
	}
	file, err := gltf.Open(options.Scene)
	if err != nil {
		return nil, err
	}
	e.builder, e.warnings = file.Amend()
	for i, warning := range e.warnings {
		e.warnings[i] = options.Scene + ": " + warning
	}
	e.animation.Name = unusedName(e.animation.Name, file.Animations, func(a gltf.Animation) string { return a.Name })
	e.join(file.Animations, options.Clips)
	return e, nil
}

// join copies the channels that played into the camera's animation, because
// most viewers play one animation at a time. They share their data with the originals.
func (e *export) join(animations []gltf.Animation, played []int) {
	type target struct {
		node int
		path gltf.Path
	}
	taken := map[target]bool{}
	for i, clip := range animations {
		for _, c := range clip.Channels {
			if !slices.Contains(played, i) || c.Target.Node == nil || taken[target{*c.Target.Node, c.Target.Path}] {
				continue
			}
			taken[target{*c.Target.Node, c.Target.Path}] = true
			c.Sampler = gltf.Append(&e.animation.Samplers, clip.Samplers[c.Sampler])
			gltf.Append(&e.animation.Channels, c)
		}
	}
}

func (e *export) add(seconds float64, pose camera.Pose) error {
	// Before a cut, an extra key holds the old pose until this many seconds are
	// left. Editors merge keys that are much nearer.
	const cutTime = 0.001
	pose, err := complete(seconds, pose)
	if err != nil {
		return err
	}
	if len(e.times) == 0 {
		e.near = pose.Lens.Near
	} else {
		previous := e.times[len(e.times)-1]
		if float32(seconds) <= previous {
			return fmt.Errorf("at %g s, frames are closer together than a .glb file's times can tell", seconds)
		}
		if hold := float32(seconds - cutTime); pose.Cut && previous < hold && hold < float32(seconds) {
			e.addKey(hold, e.last)
		}
	}
	e.addKey(float32(seconds), pose)
	e.last, e.near = pose, min(e.near, pose.Lens.Near)
	return nil
}

func (e *export) addKey(seconds float32, pose camera.Pose) {
	e.times, e.fovs = append(e.times, seconds), append(e.fovs, float32(pose.Lens.FOV*geom.Degree))
	e.camera.add(pose.Eye, pose.Rotation())
	if e.markerName != "" {
		e.marker.add(e.markerAt, e.markerTurn.Unit())
	}
}

func (e *export) write(out io.Writer) error {
	const depthRange = 1e5 // far ÷ near
	if len(e.times) == 0 {
		return errors.New("the track has no frames")
	}
	b := e.builder
	lens := gltf.Append(&b.Cameras, gltf.Camera{Name: "CamOn", Type: "perspective", Perspective: &gltf.Perspective{
		YFov: float64(e.fovs[0]), AspectRatio: camera.DefaultAspect, ZNear: e.near, ZFar: e.near * depthRange,
	}})
	e.addNode(gltf.Node{Name: "CamOn", Camera: &lens}, e.camera)
	if e.markerName != "" {
		e.addNode(gltf.Node{Name: e.markerName}, e.marker)
	}
	if slices.Min(e.fovs) != slices.Max(e.fovs) {
		e.addZoom(lens)
	}
	gltf.Append(&b.Animations, e.animation)
	return b.WriteGLB(out)
}

// addNode adds a node that rests at its first key.
func (e *export) addNode(node gltf.Node, k keys) {
	b, t, r := e.builder, k.positions, k.rotations
	node.Name = unusedName(node.Name, b.Nodes, func(n gltf.Node) string { return n.Name })
	node.Translation = [3]float64{float64(t[0]), float64(t[1]), float64(t[2])}
	node.Rotation = &[4]float64{float64(r[0]), float64(r[1]), float64(r[2]), float64(r[3])}
	index := b.AddRoot(node)
	b.AddChannel(&e.animation, index, gltf.Translation, gltf.Linear, e.times, t)
	b.AddChannel(&e.animation, index, gltf.Rotation, gltf.Linear, e.times, r)
}

// addZoom animates the field of view, which plain glTF cannot. A reader without
// the extension keeps that of the first frame.
func (e *export) addZoom(lens int) {
	const extension = "KHR_animation_pointer"
	b, a := e.builder, &e.animation
	if !slices.Contains(b.ExtensionsUsed, extension) {
		gltf.Append(&b.ExtensionsUsed, extension)
	}
	sampler := gltf.AnimationSampler{Input: a.Samplers[len(a.Samplers)-1].Input, Output: b.AddFloats(gltf.Scalar, e.fovs, gltf.ForData)}
	pointer := &gltf.Pointer{Pointer: fmt.Sprintf("/cameras/%d/perspective/yfov", lens)}
	gltf.Append(&a.Channels, gltf.Channel{
		Sampler: gltf.Append(&a.Samplers, sampler),
		Target:  gltf.ChannelTarget{Path: "pointer", Extensions: gltf.TargetExtensions{Pointer: pointer}},
	})
}

func unusedName[T any](wanted string, items []T, nameOf func(T) string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(items, func(item T) bool { return nameOf(item) == name }); n++ {
		name = fmt.Sprint(wanted, n)
	}
	return name
}

// keys is the path of a node.
type keys struct {
	positions, rotations []float32
	last                 geom.Quat
}

func (k *keys) add(position geom.Vec, q geom.Quat) {
	// Editors blend each component by itself, so q must not change to −q.
	if q.Dot(k.last) < 0 {
		q = geom.Quat{X: -q.X, Y: -q.Y, Z: -q.Z, W: -q.W}
	}
	k.positions = appendVec(k.positions, position)
	k.rotations, k.last = append(k.rotations, float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)), q
}

func appendVec(values []float32, v geom.Vec) []float32 {
	return append(values, float32(v.X), float32(v.Y), float32(v.Z))
}
