package scene

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/lensrange"
	"camon/scene/internal/model"
)

// Opening is where a shot starts, in a film that CamOn has exported.
type Opening struct {
	Shot  string  // its name; can be empty
	Start float64 // seconds
	Cut   bool    // else the camera moves into it
}

// View is a camera that came with a file. It is a [camera.Driver] that shows
// what that camera sees, following it and its lens if they are animated.
type View struct {
	Name string // of its node; can be empty

	in   *Instance
	node *model.Node
}

// Views lists the levels' own cameras, in the order of the nodes.
func (s *Scene) Views() (views []View) {
	for _, in := range s.instances {
		for i := range in.model.Nodes {
			if n := &in.model.Nodes[i]; n.Lens != nil && !in.actor {
				views = append(views, View{n.Name, in, n})
			}
		}
	}
	return views
}

// Pose returns the camera as it is now.
func (v View) Pose() camera.Pose {
	frame, lens, now := v.in.pose.Transform(v.node), *v.node.Lens, v.in.pose.ScalarsOf(v.node)
	if fov := now.Get(model.FieldOfView); fov > 0 {
		lens.FOV, lens.Near = min(max(fov/geom.Degree, lensrange.MinFOV), lensrange.MaxFOV), min(max(now.Get(model.NearPlane), 0), model.MaxCoordinate)
	}
	if half := math.Abs(now.Get(model.HalfHeight)); half > 0 {
		const nearest = 1e-6 // m; glTF allows 0 here, which a lens would take for its default
		lens.Height, lens.Near = min(max(2*half, camera.MinHeight), camera.MaxHeight), min(max(now.Get(model.NearPlane), nearest), model.MaxCoordinate)
	}
	return v.node.Edit.Amend(camera.Oriented(frame.Origin, frame.Rotation(), lens), v.time())
}

// Aspect returns the width ÷ height of the frame that the camera was composed
// for, or 0 if its file leaves that to the window.
func (v View) Aspect() float64 {
	now := v.in.pose.ScalarsOf(v.node)
	if half := now.Get(model.HalfHeight); math.Abs(half) >= camera.MinHeight/2 {
		return min(math.Abs(now.Get(model.HalfWidth)/half), model.MaxCoordinate)
	}
	return max(now.Get(model.AspectRatio), 0)
}

// Update implements [camera.Driver]. In a window that is narrower than
// [View.Aspect] it widens the lens, so that nothing of the frame is cropped.
func (v View) Update(dt float64, input camera.Input) camera.Pose {
	pose := v.Pose()
	pose.Cut = v.hasCut(dt)
	if wider := v.Aspect() / cmp.Or(input.Aspect, camera.DefaultAspect); wider > 1 {
		half := math.Atan(wider * math.Tan(cmp.Or(pose.Lens.FOV, camera.DefaultFOV)*geom.Degree/2))
		pose.Lens.FOV = min(2*half/geom.Degree, lensrange.MaxFOV)
		pose.Lens.Height = min(wider*pose.Lens.Height, camera.MaxHeight)
		pose.Lens.Shift[1] /= wider
	}
	return pose
}

// time returns where the level's animation stands, in seconds.
func (v View) time() float64 { return v.in.model.OutsideCuts(v.in.played) }

// Openings returns the cut list of a camera that CamOn has exported, and nothing for any other.
func (v View) Openings() (openings []Opening) {
	if v.node.Edit == nil {
		return nil
	}
	for _, o := range v.node.Edit.Openings {
		openings = append(openings, Opening(o))
	}
	return openings
}

// ShotInUse implements [camera.ShotReporter], from the cut list.
func (v View) ShotInUse() (name string, age float64) {
	if e := v.node.Edit; e != nil {
		if opened := e.Opened(v.time()); opened > 0 {
			return e.Openings[opened-1].Shot, max(v.time()-e.Openings[opened-1].Start, 0)
		}
	}
	return "", 0
}

// hasCut reports whether the film has cut in the last dt seconds.
func (v View) hasCut(dt float64) bool {
	e := v.node.Edit
	if e == nil || !(dt > 0) {
		return false
	}
	return slices.ContainsFunc(e.Openings[e.Opened(v.in.played-dt):e.Opened(v.in.played)], func(o model.Opening) bool { return o.Cut })
}
