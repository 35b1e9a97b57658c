package director

import (
	"camon/camera"
	"camon/geom"
)

func (d *Director) frameAspect() float64 {
	if d.aspect > 0 {
		return d.aspect
	}
	return camera.DefaultAspect
}

// frameOf returns the frame of a pose, taken to be level.
func (d *Director) frameOf(pose camera.Pose) geom.Frame {
	way, tan := pose.Look.Sub(pose.Eye), pose.Lens.HeightAt(1)/2
	return geom.NewFrame(pose.Eye, way.Yaw(), way.Pitch(), [2]float64{tan * d.frameAspect(), tan})
}

// gridRay returns the way through the middle of one cell of a picture, to a depth of 1.
func gridRay(view *geom.Frame, cell, across, down int) geom.Vec {
	x, y := float64(2*(cell%across)+1)/float64(across)-1, float64(2*(cell/across)+1)/float64(down)-1
	return view.Forward.AddScaled(view.Right, x*view.Tan[0]).AddScaled(view.Up, y*view.Tan[1])
}

// filled returns the share of a picture in which a trunk is nearer than some metres.
func filled(view *geom.Frame, trunk geom.Box, depth float64) (share float64) {
	const across, down = 5, 3
	for i := range across * down {
		if _, hit := trunk.Cast(view.Eye, view.Eye.AddScaled(gridRay(view, i, across, down), depth)); hit {
			share += 1.0 / (across * down)
		}
	}
	return share
}

// area returns the share of a picture that a head takes up. It goes by the ball in the box, whose corners are air.
func area(view *geom.Frame, head geom.Box) float64 {
	at, radius := view.Local(head.Center.Sub(view.Eye)), (head.Half.X+head.Half.Y+head.Half.Z)/3
	if at.Z <= 0 {
		return 0
	}
	half := radius / at.Z
	outline := geom.Outline{Span: [2]geom.Interval{geom.Around(at.X/at.Z, half), geom.Around(at.Y/at.Z, half)}}
	return half * half / (view.Tan[0] * view.Tan[1]) * view.InFrame(outline)
}

// breadth returns the height of a picture at the distance of a place, in metres.
func breadth(pose camera.Pose, place geom.Vec) float64 {
	return pose.Lens.HeightAt(pose.Eye.Dist(place))
}
