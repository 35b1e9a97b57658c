package geom_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

func TestRotationsAgreeWithMatrices(t *testing.T) {
	d := newDice(1)
	for range 500 {
		axis, angle, v, other := d.direction(), d.between(-7, 7), d.within(5), d.rotation()
		q := geom.AxisAngle(axis, angle)
		want := geom.FromMgl(mgl64.HomogRotate3D(angle, axis.Mgl()).Mat3().Mul3x1(v.Mgl()))
		for name, got := range map[string]geom.Vec{
			"Rotate":   q.Rotate(v),
			"FromAxes": geom.FromAxes(q.Axes()).Rotate(v),
			"Mul":      q.Mul(other).Rotate(other.Inverse().Rotate(v)),
			"Slerp":    other.Slerp(q, 1).Rotate(v),
		} {
			if !same(got, want) {
				t.Fatalf("%s, %v about %v: got %v, want %v", name, angle, axis, got, want)
			}
		}
	}
}

func TestSlerpTurnsEvenlyByTheShorterWay(t *testing.T) {
	for _, c := range [][3]float64{{0, 120, 30}, {170, -170, 175}, {10, 11, 10.25}} {
		q := geom.YawRotation(c[0]*geom.Degree).Slerp(geom.YawRotation(c[1]*geom.Degree), 0.25)
		if got := q.Rotate(geom.V(0, 0, 1)).Yaw() / geom.Degree; !near(got, c[2], 1e-3) {
			t.Errorf("a quarter from %v° to %v° is %v°, want %v°", c[0], c[1], got, c[2])
		}
	}
}

func TestZeroQuatIsNoRotation(t *testing.T) {
	var none geom.Quat
	v, turn := geom.V(1, 2, 3), geom.YawRotation(1)
	if none.Rotate(v) != v || none.Mul(turn) != turn || none.Unit() != (geom.Quat{W: 1}) || !same(none.Slerp(turn, 0).Rotate(v), v) {
		t.Error("the zero value turns things")
	}
}

func TestAffineComposesAndInverts(t *testing.T) {
	d := newDice(2)
	for range 200 {
		move, turn, scale, v := d.within(9), d.rotation(), geom.V(d.between(0.1, 3), -2, 0.5), d.within(5)
		a, b := geom.TRS(move, turn, scale), geom.TRS(d.within(9), d.rotation(), geom.V(1, 2, 3))
		inverse, ok := a.Inverse()
		if !same(a.Point(v), turn.Rotate(v.Times(scale)).Add(move)) || !same(a.Mul(b).Point(v), a.Point(b.Point(v))) ||
			!ok || !same(inverse.Point(a.Point(v)), v) || !near(a.Determinant(), -scale.X, 1e-9) {
			t.Fatalf("%+v fails at %v", a, v)
		}
	}
	if _, ok := geom.TRS(geom.Vec{}, geom.Quat{}, geom.V(1, 0, 1)).Inverse(); ok {
		t.Error("a flattening has an inverse")
	}
}

func TestAngles(t *testing.T) {
	d := newDice(3)
	for range 200 {
		yaw, pitch := d.between(-3, 3), d.between(-1.5, 1.5)
		v := geom.Direction(yaw, pitch).Mul(7)
		wrapped := geom.WrapAngle(yaw + 2*math.Pi*float64(d.IntN(21)-10))
		if !near(v.Yaw(), yaw, 1e-9) || !near(v.Pitch(), pitch, 1e-9) || !near(v.Angle(geom.Up()), math.Pi/2-pitch, 1e-9) || !near(wrapped, yaw, 1e-9) {
			t.Fatalf("yaw %v and pitch %v gave %v and %v", yaw, pitch, v, wrapped)
		}
	}
}

func TestLengths(t *testing.T) {
	v := geom.V(3, 0, 4)
	if !same(v.Limit(1), v.Unit()) || v.Limit(6) != v || (geom.Vec{}).Unit() != (geom.Vec{}) {
		t.Errorf("got %v, %v and %v", v.Limit(1), v.Limit(6), geom.Vec{}.Unit())
	}
	if !v.Finite() || geom.V(0, math.Inf(-1), 0).Finite() || geom.V(0, 0, math.NaN()).Finite() {
		t.Error("Finite is wrong")
	}
}

func TestFilter(t *testing.T) {
	filter := geom.Filter{Layers: geom.Solid, Ignore: []geom.TagRange{{First: 2, End: 4}, {}}}
	for surface, want := range map[geom.Surface]bool{
		{Tag: 0, Layers: geom.Solid}:               true,
		{Tag: 1, Layers: geom.Opaque}:              false,
		{Tag: 2, Layers: geom.Solid}:               false,
		{Tag: 3, Layers: geom.Solid}:               false,
		{Tag: 4, Layers: geom.Solid | geom.Opaque}: true,
	} {
		if filter.Takes(surface.Tag, surface.Layers) != want || !everything.Takes(surface.Tag, surface.Layers) {
			t.Errorf("%+v: want %v", surface, want)
		}
	}
}
