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
	whole := e.addCamera(filmName, &e.camera, e.camera.lenses[0])
	edit := gltf.Edit{FPS: e.options.FPS, Lens: e.camera.lensKeys(), Height: e.camera.heightKeys(), Focus: e.camera.focus}
	for i, s := range stretches {
		entry := gltf.EditShot{Name: s.Shot, Start: s.Start, Cut: s.Cut}
		if e.options.CameraPerShot {
			own := e.camera.during(stretches, i)
			entry.Camera = e.cameraOf(i, s)
			e.addCamera(entry.Camera, &own, s.Lens)
		}
		edit.Shots = append(edit.Shots, entry)
	}
	return e.builder.Cameras[whole].SetEdit(edit)
}

// addCamera adds a camera of a lens's projection, and its node. Readers that cannot zoom keep that lens.
func (e *export) addCamera(name string, k *cameraKeys, lens camera.Lens) (index int) {
	const (
		depthRange    = 1e5 // far ÷ near
		parallelRange = 100 // heights of the view beyond the look point; depth is spread evenly, so more would coarsen it
	)
	b, aspect := e.builder, cmp.Or(e.options.Aspect, camera.DefaultAspect)
	near := slices.MinFunc(k.lenses, func(a, b camera.Lens) int { return cmp.Compare(a.Near, b.Near) }).Near
	index = len(b.Cameras)
	e.addNode(gltf.Node{Name: name, Camera: &index}, k.times, k.keys)
	zooms, openings := k.zooms(lens.Orthographic()), k.openings(lens.Orthographic())
	if !lens.Orthographic() {
		gltf.Append(&b.Cameras, gltf.Camera{Name: name, Type: "perspective", Perspective: &gltf.Perspective{
			YFov: lens.FOV * geom.Degree, AspectRatio: aspect, ZNear: near, ZFar: near * depthRange,
		}})
		if zooms {
			e.addZoom(index, gltf.YFov, openings, geom.Degree)
		}
		return index
	}
	reach := slices.MaxFunc(e.camera.focus, func(a, b [2]float64) int { return cmp.Compare(a[1], b[1]) })[1]
	gltf.Append(&b.Cameras, gltf.Camera{Name: name, Type: "orthographic", Orthographic: &gltf.Orthographic{
		XMag: aspect * lens.Height / 2, YMag: lens.Height / 2, ZNear: near, ZFar: near + reach + parallelRange*slices.Max(openings),
	}})
	if zooms {
		e.addZoom(index, gltf.XMag, openings, aspect/2)
		e.addZoom(index, gltf.YMag, openings, 0.5)
	}
	return index
}

// addZoom animates a property of the latest node's camera, which plain glTF cannot: some openings times a factor.
func (e *export) addZoom(index int, property gltf.Path, openings []float64, factor float64) {
	b, a := e.builder, &e.animation
	use(b, "KHR_animation_pointer")
	values := make([]float32, len(openings))
	for i, opening := range openings {
		values[i] = float32(opening * factor)
	}
	sampler := gltf.AnimationSampler{Input: a.Samplers[len(a.Samplers)-1].Input, Output: b.AddFloats(gltf.Scalar, values, gltf.ForData)}
	pointer := &gltf.Pointer{Pointer: fmt.Sprintf("/cameras/%d/%s", index, property)}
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
		if own := e.camera.during(stretches, i); own.zooms(s.Lens.Orthographic()) {
			zooming = append(zooming, fmt.Sprintf("%q at %.4g s", s.Shot, s.Start))
		}
	}
	if e.camera.mixes() {
		losses = append(losses, "a glTF camera is either orthographic or in perspective, so each keeps one projection where the film has both"+script)
	}
	orthographic := len(e.camera.lenses) > 0 && e.camera.lenses[0].Orthographic()
	switch {
	case e.options.CameraPerShot && len(zooming) > 0:
		const listed = 3
		if len(zooming) > listed {
			zooming = append(zooming[:listed], fmt.Sprint(len(zooming)-listed, " more"))
		}
		losses = append(losses, fmt.Sprintf("%s, and will lose the zoom within %s%s", deaf, strings.Join(zooming, ", "), script))
	case !e.options.CameraPerShot && e.camera.zooms(orthographic):
		what, unit, openings := "the field of view", "°", e.camera.openings(orthographic)
		if orthographic {
			what, unit = "the view's height", " m"
		}
		losses = append(losses, fmt.Sprintf("%s ranges from %.3g%s to %.3g%s, but %s and will keep %.3g%s; --camera-per-shot gives each shot its own lens",
			what, slices.Min(openings), unit, slices.Max(openings), unit, deaf, openings[0], unit))
	}
	return losses
}
