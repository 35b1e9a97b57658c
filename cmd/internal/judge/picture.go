// Package judge says what a film shows, by a coarse picture of what each ray meets first among
// the scene's real triangles, skinned and morphed. docs/judge.md defines its measures.
package judge

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// Picture is a scene as a camera sees it at one moment. The zero value is ready for [Picture.Take].
//
// A place in it runs from -1 to 1 across the frame and upwards, and a depth is in metres along the line of view.
type Picture struct {
	world         *scene.Scene
	toWorld, toUs geom.Affine // our frame is the camera's: right, up, and depth
	frustum       camera.Frustum
	aspect        float64
	movers        []mover
	joints        []geom.Affine    // scratch
	ignored       [1]geom.TagRange // scratch
	study         *Picture         // scratch, for other views of a head
}

// Take looks at a scene from a pose. The picture holds until the scene's next update.
// An aspect of zero means [camera.DefaultAspect].
func (p *Picture) Take(world *scene.Scene, pose camera.Pose, aspect float64) {
	p.aim(world, pose, aspect)
	p.listMovers()
}

func (p *Picture) aim(world *scene.Scene, pose camera.Pose, aspect float64) {
	right, up, forward := pose.Axes()
	p.world, p.aspect = world, cmp.Or(aspect, camera.DefaultAspect)
	p.toWorld = geom.Affine{X: right, Y: up, Z: forward, Origin: pose.Eye}
	p.toUs, _ = p.toWorld.Inverse()
	level := world.Static().Bounds()
	far := 0.0
	if !level.Empty() {
		far = pose.Eye.Dist(level.Center()) + level.Size().Len()
	}
	p.frustum = pose.Lens.Frustum(p.aspect, far)
}

// spread is how many times as wide as at the near plane the picture is at a depth.
func (p *Picture) spread(depth float64) float64 {
	if p.frustum.Orthographic {
		return 1
	}
	return depth / p.frustum.Near
}

// under returns the point of our frame that lies under a place, at a depth.
func (p *Picture) under(at place, depth float64) geom.Vec {
	f, spread := &p.frustum, p.spread(depth)
	return geom.V(spread*(f.Left+(f.Right-f.Left)*(at.x+1)/2), spread*(f.Bottom+(f.Top-f.Bottom)*(at.y+1)/2), depth)
}

// placeOf undoes [Picture.under], for a point that is not before the near plane.
func (p *Picture) placeOf(point geom.Vec) place {
	f, shrink := &p.frustum, 1/p.spread(point.Z)
	return place{2*(shrink*point.X-f.Left)/(f.Right-f.Left) - 1, 2*(shrink*point.Y-f.Bottom)/(f.Top-f.Bottom) - 1}
}

// windowOf returns the rectangle round what lies past the near plane of the hull of some points of our frame.
func (p *Picture) windowOf(points []geom.Vec) window {
	w, near := nowhere(), p.frustum.Near
	for _, a := range points {
		if a.Z >= near {
			w = w.with(p.placeOf(a))
			continue
		}
		for _, b := range points {
			if b.Z > near {
				w = w.with(p.placeOf(a.Lerp(b, (near-a.Z)/(b.Z-a.Z))))
			}
		}
	}
	return w
}

// outline returns the rectangle round a box, and the depths that the box spans.
func (p *Picture) outline(box geom.Box) (window, geom.Interval) {
	corners, depths := box.Corners(), geom.Interval{Min: math.Inf(1), Max: math.Inf(-1)}
	for i, corner := range corners {
		corners[i] = p.toUs.Point(corner)
		depths = depths.Union(geom.Around(corners[i].Z, 0))
	}
	return p.windowOf(corners[:]), depths
}
