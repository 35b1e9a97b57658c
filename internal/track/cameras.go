package track

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

// cameraName is that of the camera that films the whole take, and the start of the others'.
const cameraName = "CamOn"

// maxShotCameras bounds a file that has a camera for each shot.
const maxShotCameras = 2000

// A shot's camera must have the same name in every program: three.js changes
// spaces and punctuation, and Blender keeps 63 bytes.
var notInNames = regexp.MustCompile(`[^A-Za-z0-9-]+`)

const longestSuffix = 40

// addCameras adds the camera of the whole take, with its cut list, and then any of the shots'.
func (e *export) addCameras(stretches []Stretch) error {
	if e.options.CameraPerShot && len(stretches) > maxShotCameras {
		return fmt.Errorf("the take has %d shots, past the limit of %d cameras", len(stretches), maxShotCameras)
	}
	whole := e.addCamera(cameraName, &e.camera, e.camera.lenses[0].FOV)
	edit := gltf.Edit{FPS: e.options.FPS, Lens: e.camera.lensKeys(), Focus: e.camera.focus}
	for i, s := range stretches {
		entry := gltf.EditShot{Name: s.Shot, Start: s.Start, Cut: s.Cut}
		if e.options.CameraPerShot {
			own := e.camera.during(stretches, i)
			e.addCamera(fmt.Sprintf("%s_%03d_%.*s", e.cameraNames[0], i+1, longestSuffix, notInNames.ReplaceAllString(s.Shot, "_")), &own, s.Lens.FOV)
			entry.Camera = e.cameraOf(i)
		}
		edit.Shots = append(edit.Shots, entry)
	}
	return e.builder.Cameras[whole].SetEdit(edit)
}

// cameraOf returns the name of the node that films a stretch.
func (e *export) cameraOf(stretch int) string {
	if e.options.CameraPerShot {
		return e.cameraNames[1+stretch]
	}
	return e.cameraNames[0]
}

// addCamera adds a camera and its node. Readers that cannot zoom keep the given field of view.
func (e *export) addCamera(name string, k *cameraKeys, fov float64) (index int) {
	const depthRange = 1e5 // far ÷ near
	b := e.builder
	near := slices.MinFunc(k.lenses, func(a, b camera.Lens) int { return cmp.Compare(a.Near, b.Near) }).Near
	index = len(b.Cameras)
	name = e.addNode(gltf.Node{Name: name, Camera: &index}, k.times, k.keys)
	e.cameraNames = append(e.cameraNames, name)
	gltf.Append(&b.Cameras, gltf.Camera{Name: name, Type: "perspective", Perspective: &gltf.Perspective{
		YFov: fov * geom.Degree, AspectRatio: cmp.Or(e.options.Aspect, camera.DefaultAspect), ZNear: near, ZFar: near * depthRange,
	}})
	if k.zooms() {
		e.addZoom(index, k.lenses)
	}
	return index
}

// addZoom animates the field of view of the latest node's camera, which plain glTF cannot.
func (e *export) addZoom(index int, lenses []camera.Lens) {
	b, a := e.builder, &e.animation
	use(b, "KHR_animation_pointer")
	fovs := make([]float32, len(lenses))
	for i, lens := range lenses {
		fovs[i] = float32(lens.FOV * geom.Degree)
	}
	sampler := gltf.AnimationSampler{Input: a.Samplers[len(a.Samplers)-1].Input, Output: b.AddFloats(gltf.Scalar, fovs, gltf.ForData)}
	pointer := &gltf.Pointer{Pointer: fmt.Sprintf("/cameras/%d/perspective/yfov", index)}
	gltf.Append(&a.Channels, gltf.Channel{
		Sampler: gltf.Append(&a.Samplers, sampler),
		Target:  gltf.ChannelTarget{Path: gltf.PointerPath, Extensions: gltf.TargetExtensions{Pointer: pointer}},
	})
}

// lensLosses tells what of the lens other programs will not show.
func (e *export) lensLosses(stretches []Stretch) (losses []string) {
	const deaf = "Blender and three.js ignore KHR_animation_pointer"
	const script = "; in Blender, blender_edit.py restores it"
	if e.camera.shifts() {
		losses = append(losses, "glTF has no lens shift, so only CamOn will show it"+script)
	}
	var zooming []string
	for i, s := range stretches {
		if own := e.camera.during(stretches, i); own.zooms() {
			zooming = append(zooming, fmt.Sprintf("%q at %.4g s", s.Shot, s.Start))
		}
	}
	switch least, most := e.camera.fovRange(); {
	case e.options.CameraPerShot && len(zooming) > 0:
		const listed = 3
		if len(zooming) > listed {
			zooming = append(zooming[:listed], fmt.Sprint(len(zooming)-listed, " more"))
		}
		losses = append(losses, fmt.Sprintf("%s, and will lose the zoom within %s%s", deaf, strings.Join(zooming, ", "), script))
	case !e.options.CameraPerShot && e.camera.zooms():
		losses = append(losses, fmt.Sprintf("the field of view ranges from %.3g° to %.3g°, but %s and will keep %.3g°; --camera-per-shot gives each shot its own lens",
			least, most, deaf, e.camera.lenses[0].FOV))
	}
	return losses
}
