package track

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

// maxShotCameras bounds a file that has a camera for each shot.
const maxShotCameras = 2000

// addCameras adds the camera of the whole take, with its cut list, and then any of the shots'.
func (e *export) addCameras(stretches []Stretch) error {
	e.vacateNames()
	whole := e.addCamera(filmName, &e.camera, e.camera.lenses[0].FOV)
	edit := gltf.Edit{FPS: e.options.FPS, Lens: e.camera.lensKeys(), Focus: e.camera.focus}
	for i, s := range stretches {
		entry := gltf.EditShot{Name: s.Shot, Start: s.Start, Cut: s.Cut}
		if e.options.CameraPerShot {
			own := e.camera.during(stretches, i)
			entry.Camera = e.cameraOf(i, s)
			e.addCamera(entry.Camera, &own, s.Lens.FOV)
		}
		edit.Shots = append(edit.Shots, entry)
	}
	return e.builder.Cameras[whole].SetEdit(edit)
}

// addCamera adds a camera and its node. Readers that cannot zoom keep the given field of view.
func (e *export) addCamera(name string, k *cameraKeys, fov float64) (index int) {
	const depthRange = 1e5 // far ÷ near
	b := e.builder
	near := slices.MinFunc(k.lenses, func(a, b camera.Lens) int { return cmp.Compare(a.Near, b.Near) }).Near
	index = len(b.Cameras)
	e.addNode(gltf.Node{Name: name, Camera: &index}, k.times, k.keys)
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
	const deaf = "three.js and Blender before 4.2 ignore KHR_animation_pointer"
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
