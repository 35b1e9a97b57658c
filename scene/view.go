package scene

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

// The fields of view that a lens can have, in degrees.
const narrowest, widest = 1, 170

// View is a camera that came with a file. It is a [camera.Driver] that shows
// what that camera sees, following it and its lens if they are animated. An
// orthographic one keeps its place and direction, with the default lens.
type View struct {
	Name string // of its node; can be empty

	in   *Instance
	node *node
}

// Views lists the levels' own cameras, in the order of the nodes.
func (s *Scene) Views() (views []View) {
	for _, in := range s.instances {
		for i := range in.model.nodes {
			if n := &in.model.nodes[i]; n.lens != nil && !in.actor {
				views = append(views, View{n.name, in, n})
			}
		}
	}
	return views
}

// Pose returns the camera as it is now.
func (v View) Pose() camera.Pose {
	frame, lens, now := v.in.pose.frame(v.node), *v.node.lens, v.in.pose.dialsOf(v.node)
	if fov := now.get(fieldOfView); fov > 0 {
		lens.FOV, lens.Near = min(max(fov/geom.Degree, narrowest), widest), min(max(now.get(nearPlane), 0), maxCoordinate)
	}
	return v.node.edit.amend(camera.Oriented(frame.Origin, rotationOf(frame), lens), v.time())
}

// Aspect returns the width ÷ height of the frame that the camera was composed
// for, or 0 if its file leaves that to the window.
func (v View) Aspect() float64 { return max(v.in.pose.dialsOf(v.node).get(aspectRatio), 0) }

// Update implements [camera.Driver]. In a window that is narrower than
// [View.Aspect] it widens the lens, so that nothing of the frame is cropped.
func (v View) Update(dt float64, input camera.Input) camera.Pose {
	pose := v.Pose()
	pose.Cut = v.hasCut(dt)
	if wider := v.Aspect() / cmp.Or(input.Aspect, camera.DefaultAspect); wider > 1 {
		half := math.Atan(wider * math.Tan(cmp.Or(pose.Lens.FOV, camera.DefaultFOV)*geom.Degree/2))
		pose.Lens.FOV = min(2*half/geom.Degree, widest)
		pose.Lens.Shift[1] /= wider
	}
	return pose
}
