package track

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/scene"
)

// export gathers a camera's keys, to add them to a scene.
type export struct {
	builder   *gltf.Builder
	animation gltf.Animation // what played while the camera filmed
	warnings  []string

	options Options
	camera  cameraKeys

	observed *scene.Scene
	baked    baker

	marker     keys
	markerAt   geom.Vec
	markerTurn geom.Quat
}

func newExport(path string, options Options) (*export, error) {
	e := &export{animation: gltf.Animation{Name: filmName}, options: options}
	e.baked.to = gltf.Export{Path: path, EmbedOutside: options.EmbedOutside}
	e.baked.space = fileSpace{options.Conversion.ToFile()}
	if options.Scene == "" {
		e.builder = buildShapes(options.Shapes)
		return e, nil
	}
	file, builder, warnings, err := amend(options.Scene, e.baked.to)
	if err != nil {
		return nil, err
	}
	e.builder, e.warnings = builder, warnings
	e.leaveOut()
	e.join(file.Animations, options.Clips)
	return e, nil
}

// join copies the channels that played into the camera's animation, because
// most viewers play one animation at a time. They share their data with the originals.
func (e *export) join(animations []gltf.Animation, played []int) {
	taken := map[gltf.Property]bool{{}: true}
	for i, clip := range animations {
		for _, c := range clip.Channels {
			driven := c.Target.Property()
			if !slices.Contains(played, i) || taken[driven] {
				continue
			}
			taken[driven] = true
			c.Sampler = gltf.Append(&e.animation.Samplers, clip.Samplers[c.Sampler])
			gltf.Append(&e.animation.Channels, c)
		}
	}
}

func (e *export) add(frame Frame) error {
	if e.observed != nil {
		if e.baked.add(e.builder, e.observed, keyTime(frame.Time)); e.baked.err != nil {
			return e.baked.err
		}
	}
	added, err := e.camera.addFrame(frame.Time, frame.Pose)
	for ; added > 0 && e.options.Marker != ""; added-- {
		e.marker.add(e.markerAt, e.markerTurn.Unit())
	}
	return err
}

func (e *export) write(out io.Writer, stretches []Stretch) error {
	if len(stretches) == 0 {
		return errors.New("the track has no frames")
	}
	if err := e.addCameras(stretches); err != nil {
		return err
	}
	e.baked.animate(e.builder, &e.animation)
	if e.options.Marker != "" {
		e.addNode(gltf.Node{Name: e.options.Marker}, e.camera.times, e.marker)
	}
	gltf.Append(&e.builder.Animations, e.animation)
	return e.builder.WriteGLB(out)
}

// addNode adds a node that rests at its first key.
func (e *export) addNode(node gltf.Node, times []float32, k keys) {
	b := e.builder
	node.Name = unusedName(node.Name, b.Nodes, func(n gltf.Node) string { return n.Name })
	k.rest(&node)
	index := b.AddRoot(node)
	b.AddChannel(&e.animation, index, gltf.Translation, gltf.Linear, times, k.positions)
	b.AddChannel(&e.animation, index, gltf.Rotation, gltf.Linear, times, k.rotations)
}

func unusedName[T any](wanted string, items []T, nameOf func(T) string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(items, func(item T) bool { return nameOf(item) == name }); n++ {
		name = fmt.Sprint(wanted, n)
	}
	return name
}
