package fieldview

import (
	"image"
	"image/color"
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// wells is a field with one best place for the eye, and one for the aim.
type wells struct{ eye, look geom.Vec }

func (w wells) PositionPotential(p geom.Vec) float64 { return math.Tanh(p.Dist(w.eye) / 4) }
func (w wells) AimPotential(p geom.Vec) float64      { return math.Tanh(p.Dist(w.look) / 4) }

// sketch keeps where the slice is brightest, and the arrows.
type sketch struct {
	brightest geom.Vec
	arrows    map[color.NRGBA]geom.Vec
}

func (s *sketch) Grid(corner, across, down geom.Vec, samples *image.NRGBA) {
	at, last := brightest(samples), samples.Rect.Size().Sub(image.Pt(1, 1))
	s.brightest = corner.AddScaled(across, float64(at.X)/float64(last.X)).AddScaled(down, float64(at.Y)/float64(last.Y))
}

func (s *sketch) Arrow(from, to geom.Vec, _ float64, c color.NRGBA) { s.arrows[c] = to.Sub(from) }
func (*sketch) Line(_, _ geom.Vec, _ float64, _ color.NRGBA)        {}
func (*sketch) Path([]geom.Vec, float64, color.NRGBA)               {}
func (*sketch) Box(geom.Box, float64, color.NRGBA)                  {}
func (*sketch) Sphere(geom.Vec, float64, color.NRGBA)               {}
func (*sketch) Triangle(_, _, _ geom.Vec, _ color.NRGBA)            {}

func brightest(picture image.Image) (best image.Point) {
	light := func(p image.Point) uint8 { return color.GrayModel.Convert(picture.At(p.X, p.Y)).(color.Gray).Y }
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if light(image.Pt(x, y)) > light(best) {
				best = image.Pt(x, y)
			}
		}
	}
	return best
}

func observedAt(feet geom.Vec, height float64, offset geom.Vec) Observed {
	box := geom.StandingBox(feet, geom.V(height/3, height, height/3), 0)
	pose := camera.Pose{Eye: box.Center.AddScaled(offset, height), Look: box.Center}
	return Observed{Pose: pose, Aspect: camera.DefaultAspect, Subjects: []geom.Box{box}}
}

func TestTheObserverSeesTheCameraAndItsSubjectAtAnyScale(t *testing.T) {
	for _, height := range []float64{0.1, 1.8, 60} {
		for _, offset := range []geom.Vec{geom.V(0, 0.3, -3), geom.V(0, 8, 0), geom.V(0.4, -0.4, 0), geom.V(20, 1, 20)} {
			var v View
			observed := observedAt(geom.V(5000, 10, -300), height, offset)
			observed.Aspect = 0.5
			v.Follow(0, observed)
			corners := observed.Subjects[0].Corners()
			for _, p := range append(corners[:], observed.Pose.Eye) {
				at, ahead := v.Pose().ToWindow(p, camera.Viewport{Width: 1, Height: 2})
				if !ahead || min(at.X, at.Y) < 0 || max(at.X, at.Y/2) > 1 || p.Y > v.Ceiling() {
					t.Errorf("height %v, offset %v: %v is drawn at %v, under a ceiling of %v", height, offset, p, at, v.Ceiling())
				}
			}
		}
	}
}

func TestTheSlicesAreBrightestAtTheFieldsBest(t *testing.T) {
	observed := observedAt(geom.V(7, 0, 2), 2, geom.V(0, 0.5, -3))
	right, up, _ := observed.Pose.Axes()
	field := wells{eye: geom.V(10, observed.Pose.Eye.Y, 1), look: observed.Pose.Look.AddScaled(right, 4).AddScaled(up, 2)}
	observed.Field, observed.Status.Pull = field, geom.V(50, 0, 0)

	var v View
	v.Follow(0, observed)
	s := sketch{arrows: map[color.NRGBA]geom.Vec{}}
	v.Draw(&s)
	if s.brightest.Dist(field.eye) > 0.3 {
		t.Errorf("the position slice is brightest at %v, want %v", s.brightest, field.eye)
	}
	if pull := s.arrows[PullColor]; len(s.arrows) != 1 || pull.Angle(observed.Status.Pull) > 1e-6 {
		t.Errorf("the arrows are %v, want only the pull", s.arrows)
	}

	seen, _ := observed.Pose.ToWindow(field.look, camera.Viewport{Width: aimWidth / AimSpan, Height: aimHeight / AimSpan})
	got := brightest(v.Aim())
	if x, y := seen.X+aimWidth*(1-1/AimSpan)/2, seen.Y+aimHeight*(1-1/AimSpan)/2; math.Hypot(float64(got.X)+0.5-x, float64(got.Y)+0.5-y) > 1 {
		t.Errorf("the aim slice is brightest at %v, want (%.1f, %.1f)", got, x, y)
	}
}

func TestRampTakesAnyNumber(t *testing.T) {
	if Ramp(-1) != Ramp(0) || Ramp(math.NaN()) != Ramp(1) || Ramp(math.Inf(1)) != Ramp(1) || Ramp(0) == Ramp(1) {
		t.Error("a potential out of range should have the colour of the nearer end, and NaN the worst")
	}
}
