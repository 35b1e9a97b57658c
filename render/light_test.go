package render

import (
	"image"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// yard is a floor, with a slab over it whose shadow falls on the origin.
type yard struct {
	origin geom.Vec
	scale  float64
}

func (y yard) at(v geom.Vec) geom.Vec { return y.origin.AddScaled(v, y.scale) }

func (y yard) floor() scene.Shape {
	return block(y.at(geom.V(0, -1, 0)), geom.V(30, 1, 30).Mul(y.scale))
}

func (y yard) slab() scene.Shape {
	return block(y.at(usualSun().toward.Mul(4)), geom.V(2, 0.1, 2).Mul(y.scale))
}

func (y yard) pose() camera.Pose {
	return camera.Pose{Eye: y.at(geom.V(-3, 4, 3)), Look: y.origin, Lens: camera.Lens{Near: 0.1 * y.scale}}
}

// shaded reports whether a point of the floor is much darker than a sunny one.
func (y yard) shaded(picture *image.RGBA, p geom.Vec) bool {
	return int(seenAt(picture, y.pose(), y.at(p)).G) < int(seenAt(picture, y.pose(), y.at(geom.V(-2, 0, -2))).G)-30
}

func TestShadowsFallAtEveryScaleAndPlace(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for _, y := range []yard{{scale: 1}, {scale: 0.005}, {scale: 300}, {geom.V(4e6, -1e5, 7e6), 1}} {
			picture := shoot(r, View{Scene: levelScene(scene.NewModel(y.floor(), y.slab())), Pose: y.pose()})
			if !y.shaded(picture, geom.Vec{}) || y.shaded(picture, geom.V(0, 0, 1.6)) {
				t.Errorf("%+v: the shadow is not under the slab alone", y)
			}
		}
	})
}

func TestFarFromTheOriginLooksTheSame(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		picture := func(y yard) *image.RGBA {
			world := levelScene(scene.NewModel(y.floor()))
			addActor(world, "Ninja", loadAsset(t, "ninja.glb"), y.at(geom.V(-2, 1.5, 2)))
			return shoot(r, View{Scene: world, Pose: y.pose()})
		}
		wantSame(t, "8,000 km away", picture(yard{geom.V(4e6, -1e5, 7e6), 1}), picture(yard{scale: 1}), 40)
	})
}

func TestAMovingShadowLeavesNoTrail(t *testing.T) {
	y := yard{scale: 1}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world := levelScene(scene.NewModel(y.floor()))
		view := View{Scene: world, Pose: y.pose()}
		bare := shoot(r, view)
		slab := addActor(world, "Slab", scene.NewModel(y.slab()), geom.Vec{})
		if !y.shaded(shoot(r, view), geom.Vec{}) {
			t.Error("an actor casts no shadow")
		}
		if !y.shaded(shoot(r, View{Scene: world, Pose: y.pose(), Hide: []*scene.Instance{slab}}), geom.Vec{}) {
			t.Error("an actor that the view leaves out casts no shadow")
		}
		slab.Place(geom.V(0, 0, 2), geom.Quat{})
		world.Update(0)
		if picture := shoot(r, view); y.shaded(picture, geom.Vec{}) || !y.shaded(picture, geom.V(0, 0, 2)) {
			t.Error("the shadow does not follow the actor")
		}
		slab.SetHidden(true)
		world.Update(0)
		wantSame(t, "with the actor hidden", shoot(r, view), bare, 0)
	})
}

func TestShadowsDoNotDependOnWhereTheCameraHasBeen(t *testing.T) {
	y := yard{scale: 1}
	eachQuality(t, func(t *testing.T, r *Renderer) {
		view := View{Scene: levelScene(scene.NewModel(y.floor(), y.slab())), Pose: y.pose()}
		view.Pose.Lens.FOV = 25
		want, first := shoot(r, view), r.shadows.cascades[0].sun.position
		for _, step := range []geom.Vec{geom.V(6, 0, 3), geom.V(0.613, 0.2, -0.37)} {
			elsewhere := view
			elsewhere.Pose.Eye, elsewhere.Pose.Look = view.Pose.Eye.Add(step), view.Pose.Look.Add(step)
			shoot(r, elsewhere)
		}
		wantSame(t, "on coming back", shoot(r, view), want, 2)
		if r.shadows.cascades[0].sun.position == first {
			t.Error("the map did not move, so nothing was tested")
		}
	})
}

func TestSurfacesDoNotShadowThemselves(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		// The last is 8° from edge-on to the sun.
		for _, yaw := range []float64{57, 0, -22} {
			world := levelScene(scene.NewModel(block(geom.V(0, -60, 0), geom.V(120, 120, 0.1))))
			turn := geom.YawRotation(yaw * geom.Degree)
			world.Instances()[0].Place(geom.Vec{}, turn)
			world.Update(0)
			picture := shoot(r, View{Scene: world, Pose: camera.Pose{Eye: turn.Rotate(geom.V(0, 0, 12))}})
			for x := 1; x < testWidth; x++ {
				if step := difference(picture.At(x, 50), picture.At(x-1, 50)); step > 2 {
					t.Fatalf("a wall at %v° steps by %d at column %d", yaw, step, x)
				}
			}
		}
	})
}

func TestARoomIsLegibleAndCutawayOpensIt(t *testing.T) {
	y := yard{scale: 1}
	room := scene.NewModel(y.floor(), block(geom.V(0, 3, 0), geom.V(30, 0.2, 30)),
		block(geom.V(-3, 0, 0), geom.V(0.2, 3, 9)), block(geom.V(0, 0, -3), geom.V(9, 3, 0.2)))
	eachQuality(t, func(t *testing.T, r *Renderer) {
		world, inside := levelScene(room), camera.Pose{Eye: geom.V(2, 1.5, 2), Look: geom.V(-3, 1.5, -3)}
		picture := shoot(r, View{Scene: world, Pose: inside})
		left, right := seenAt(picture, inside, geom.V(-2.9, 1.5, 0)), seenAt(picture, inside, geom.V(0, 1.5, -2.9))
		if min(left.G, right.G) < 110 || difference(left, right) < 8 {
			t.Errorf("the walls are %v and %v, want them light and unlike", left, right)
		}
		addActor(world, "Sign", plainSquare([4]float32{1, 0, 0, 1}), geom.V(0, 1.9, 0))
		view := View{Scene: world, Pose: y.pose()}
		if difference(seenAt(shoot(r, view), view.Pose, geom.V(0, 2.5, 0)), red) < 50 {
			t.Error("the sign shows through the roof")
		}
		view.Cutaway, view.Ceiling = true, 2
		wantColor(t, "an actor above the cut", seenAt(shoot(r, view), view.Pose, geom.V(0, 2.5, 0)), red)
	})
}

func TestCreasesAreDarkerAtHighQuality(t *testing.T) {
	y := yard{scale: 1}
	world := levelScene(scene.NewModel(y.floor(), block(geom.V(0, 0, -2), geom.V(20, 4, 1))))
	pose := camera.Pose{Eye: geom.V(0, 3, 2), Look: geom.V(0, 0, -1)}
	picture := shoot(open(t, High), View{Scene: world, Pose: pose})
	if crease, level := seenAt(picture, pose, geom.V(0, 0, -1.4)), seenAt(picture, pose, geom.V(0, 0, 0.5)); crease.G+5 > level.G {
		t.Errorf("the floor is %v by the wall and %v in the open", crease, level)
	}
}

func TestDistanceFadesIntoTheHorizon(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		sky, last := shoot(r, View{Pose: headOn}), 256
		if zenith := sky.RGBAAt(0, 0); zenith.B <= zenith.R {
			t.Errorf("the sky is %v", zenith)
		}
		for _, distance := range []float64{5, 100, 3000} {
			world := levelScene()
			addActor(world, "Wall", plainSquare([4]float32{3: 1}), geom.V(0, 0, -distance)).SetScale(distance / 10)
			world.Update(0)
			gap := difference(shoot(r, View{Scene: world, Pose: headOn}).At(80, 60), sky.At(80, 60))
			if gap >= last || gap == 0 {
				t.Errorf("at %v m a wall differs from the horizon by %d, and by %d when nearer", distance, gap, last)
			}
			last = gap
		}
	})
}

func TestABodyDoesNotStripeItselfWithShadow(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		// A floor makes the shadow map as coarse as in a level.
		world := levelScene(scene.NewModel(yard{scale: 1}.floor()))
		ninja := addActor(world, "Ninja", loadAsset(t, "ninja.glb"), geom.Vec{})
		head, _ := world.Locate("Ninja/Head")
		face := head.Origin.Add(geom.Vec{Y: 0.12})
		view := View{Scene: world, Pose: camera.Pose{Eye: face.Add(geom.V(0.2, 0, 0.6)), Look: face, Lens: camera.Lens{FOV: 15}}}
		coarse := shoot(r, view)
		// Half a texel on, stripes would fall elsewhere.
		step := r.shadows.cascades[0].sun.right.Add(r.shadows.cascades[0].sun.up).Mul(r.shadows.cascades[0].texel() / 2)
		ninja.Place(step, geom.Quat{})
		world.Update(0)
		view.Pose.Eye, view.Pose.Look = view.Pose.Eye.Add(step), face.Add(step)
		wantSame(t, "the face, half a texel on", shoot(r, view), coarse, 20)
	})
}

func TestAShiftedLensDrawsPartOfAWiderPicture(t *testing.T) {
	const columns, rows = 48, 30
	y := yard{scale: 1}
	world := levelScene(scene.NewModel(y.floor(), y.slab(), block(geom.V(-3, 0, -2), geom.V(1, 2, 1))))
	eachQuality(t, func(t *testing.T, r *Renderer) {
		pose := camera.Pose{Eye: geom.V(-3, 2, 6), Up: geom.V(0.4, 1, 0)}
		centred := shoot(r, View{Scene: world, Pose: pose})
		pose.Lens.Shift = [2]float64{float64(columns) / testWidth, float64(rows) / testHeight}
		shifted, wrong := shoot(r, View{Scene: world, Pose: pose}), 0
		from, _ := pose.ToWindow(geom.Vec{}, camera.Viewport{Width: testWidth, Height: testHeight})
		slide := image.Pt(int(from.X+0.5), int(from.Y+0.5)).Sub(testSize.Div(2))
		shared := centred.Rect.Intersect(centred.Rect.Add(slide))
		for i := range shared.Dx() * shared.Dy() {
			at := shared.Min.Add(image.Pt(i%shared.Dx(), i/shared.Dx()))
			if difference(shifted.At(at.X, at.Y), centred.At(at.X-slide.X, at.Y-slide.Y)) > 12 {
				wrong++
			}
		}
		if slide.X*slide.X != columns*columns || wrong > 40 {
			t.Errorf("the picture slides by %v, and %d pixels differ", slide, wrong)
		}
	})
}
