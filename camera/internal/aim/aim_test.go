package aim_test

import (
	"math"
	"testing"

	"camon/camera/internal/aim"
	pt "camon/camera/internal/probe/probetest"
	"camon/geom"
	"camon/internal/calc"
)

const (
	limit = 195 * geom.Degree  // a second
	jolt  = 1800 * geom.Degree // a second²
)

// track follows a level mark that starts at a yaw and turns at a rate. It returns the last error and the top rate.
func track(t *testing.T, yaw, rate, spurt, seconds float64) (err, fastest float64) {
	t.Helper()
	var p aim.Particle
	for now := calc.Tick; now < seconds; now += calc.Tick {
		direction, before := geom.Heading(yaw+rate*now), p.Rate
		p.Follow(aim.Mark{Direction: direction, Drift: geom.Vec{Y: rate}.Cross(direction), Speed: limit, Spurt: spurt})
		if err, fastest = yaw+rate*now-p.Angle.X, max(fastest, p.Rate.Len()); p.Rate.Dist(before) > jolt*calc.Tick || err < -0.02 {
			t.Fatalf("after %.2f s it jolts or overshoots: %+v", now, p)
		}
	}
	return err, fastest
}

func TestTheViewTurnsToAStillMarkAtItsLimitEvenIfItMaySpurt(t *testing.T) {
	err, fastest := track(t, 3, 0, 2, 2.5)
	pt.Near(t, "the error", err, 0, 1e-3)
	pt.Near(t, "the top rate ÷ the limit", fastest/limit, 1, 0.01)
}

func TestTheViewDoesNotTrailAMarkThatDrifts(t *testing.T) {
	err, _ := track(t, 0, 1, 1, 2)
	pt.Near(t, "the error", err, 0, 1e-3)
}

func TestAViewThatFallsBehindAFastMarkSpurts(t *testing.T) {
	firm, _ := track(t, 0, 1.5*limit, 1, 1)
	giving, _ := track(t, 0, 1.5*limit, 2, 1)
	pt.Between(t, "with a firm limit, the degrees behind", firm/geom.Degree, 90, 180)
	pt.Between(t, "with one that gives, they", giving/geom.Degree, 0, 20)
}

func TestAViewThatYawsAsItPitchesDoesNotJolt(t *testing.T) {
	axes := func(p *aim.Particle) geom.Vec { // the angular velocity
		return geom.Vec{Y: p.Rate.X}.AddScaled(aim.Frame(geom.Vec{}, p.Angle, geom.Quat{}).Right, p.Rate.Y)
	}
	p := aim.Particle{Angle: geom.V(0, 0.6, 0), Rate: geom.V(1, -1, 0).Unit().Mul(2 * limit)}
	for range 30 {
		before := axes(&p)
		p.Follow(aim.Mark{Direction: geom.Heading(0), Speed: 2 * limit})
		pt.Between(t, "the acceleration", axes(&p).Dist(before)/calc.Tick, 0, jolt)
	}
}

func TestStraightDownTheViewKeepsItsYawOrTakesTheMarks(t *testing.T) {
	for has, want := range map[bool]float64{false: 1, true: 2} {
		p := aim.Particle{Angle: geom.V(1, -1, 0)}
		for range 180 {
			p.Follow(aim.Mark{Direction: geom.V(-1e-4, -1, 0).Unit(), Speed: limit, PoleYaw: 2, HasPoleYaw: has})
			pt.Between(t, "the pitch", p.Angle.Y, -math.Pi/2, -1)
		}
		pt.Near(t, "the yaw", p.Angle.X, want, 0.01)
	}
}

func TestCoastingComesToRestWithoutAJolt(t *testing.T) {
	p := aim.Particle{Rate: geom.Vec{X: limit}}
	p.Coast()
	pt.Between(t, "the rate after a tick", p.Rate.X, limit-jolt*calc.Tick, limit)
	for range 30 {
		p.Coast()
	}
	pt.Near(t, "the rate after half a second", p.Rate.X, 0, 1e-3)
}

func TestTheHorizonLeansByItsShareAndComesBack(t *testing.T) {
	var h aim.Horizon
	for _, share := range []float64{0.5, 1, 0} {
		for range 180 {
			h.Lean(geom.V(1, 1, 0).Unit(), share)
		}
		pt.Near(t, "the lean in degrees", h.Tilt.Rotate(geom.Up()).Angle(geom.Up())/geom.Degree, 45*share, 0.1)
	}
}

func TestAnglesOfUndoesFrame(t *testing.T) {
	for _, angle := range []geom.Vec{{}, {X: 2, Y: -1, Z: 0.5}, {X: -3, Y: 1.5, Z: 3}, {X: 1, Y: -math.Pi / 2}} {
		view := aim.Frame(geom.Vec{}, angle, geom.Quat{})
		pt.Near(t, "the error", aim.AnglesOf(view.Forward, view.Up).Dist(angle), 0, 1e-6)
	}
}

func TestFramingRestsInsideWhatIsWantedAndFollowsAtItsEdge(t *testing.T) {
	frame, all := geom.NewFrame(geom.Vec{}, 0, 0, [2]float64{1, 0.6}), geom.Anything()
	for _, c := range []struct{ present, keep, rest, following float64 }{{0.05, 1, 0.05, 0}, {0.3, 1, 0.1, 1}, {0.3, 0.07, 0.07, 1}} {
		var f aim.Framing
		following := f.Choose(&frame, frame.Turned([2]float64{c.present, 0}), [2]geom.Interval{geom.Around(0, 0.1), all}, [2]geom.Interval{geom.Around(0, c.keep), all}, 0, 0)
		if math.Abs(f.Rest[0]-c.rest) > 1e-9 || following[0] != c.following {
			t.Errorf("%+v: rests at %v, following %v", c, f.Rest, following)
		}
	}
}

func TestAGlanceTakesWhatRoomThereIsAndIsGivenBackOnceLetGo(t *testing.T) {
	f := aim.Framing{Room: [2]geom.Interval{geom.Around(0, 0.4), geom.Around(0, 0.2)}}
	if taken := f.Turn([2]float64{1, -0.1}); taken != [2]float64{0.4, -0.1} {
		t.Errorf("takes %v", taken)
	}
	pt.Near(t, "the glanced yaw", f.Glanced(geom.Vec{Z: 1}).Yaw(), -0.4, 1e-9)
	f.Strayed([2]float64{0.1, 0})
	f.Confine()
	f.Relax(1)
	pt.Near(t, "with less room, the glance that is held", f.Glance[0], 0.3, 1e-9)
	for range 600 {
		f.Relax(0)
	}
	if f.Glance != [2]float64{} {
		t.Errorf("%v is left", f.Glance)
	}
}

// hardest follows a mark for a second, and returns the view's top angular acceleration.
func hardest(p *aim.Particle, mark aim.Mark) (most float64) {
	view, spin := aim.Frame(geom.Vec{}, p.Angle, geom.Quat{}), geom.Vec{}
	for i := range 60 {
		p.Follow(mark)
		next := aim.Frame(geom.Vec{}, p.Angle, geom.Quat{})
		now := view.Right.Cross(next.Right).Add(view.Up.Cross(next.Up)).Add(view.Forward.Cross(next.Forward)).Mul(0.5 / calc.Tick)
		if i > 0 {
			most = max(most, now.Dist(spin)/calc.Tick)
		}
		view, spin = next, now
	}
	return most
}

func TestAViewThatIsDrivenAtThePoleSlowsForIt(t *testing.T) {
	p := aim.Particle{Angle: geom.V(0, -1, 0), Rate: geom.Vec{Y: -2}}
	mark := aim.Mark{Direction: geom.Direction(0, -1.55), Drift: geom.Vec{Z: -2}, Speed: limit}
	pt.Between(t, "the top acceleration", hardest(&p, mark), 0, jolt)
	pt.Near(t, "the rate that is left", p.Rate.Y, 0, 0.005)
}

func TestAViewThatYawsAsItNearsAPoleStillStopsForIt(t *testing.T) {
	for _, pole := range []float64{-1, 1} {
		for yaw := -3.0; yaw <= 3; yaw += 0.5 {
			p := aim.Particle{Angle: geom.V(0, 1.15*pole, 0), Rate: geom.V(0, 1.25*limit*pole, 0)}
			mark := aim.Mark{Direction: geom.V(0, pole, 0), Speed: 2 * limit, PoleYaw: yaw, HasPoleYaw: true}
			pt.Between(t, "the top acceleration", hardest(&p, mark), 0, jolt)
		}
	}
}

func TestAViewThatIsCalledBackFromThePoleBrakesAsHardAsAnywhere(t *testing.T) {
	slowing := func(pitch float64) float64 {
		p := aim.Particle{Angle: geom.V(0, pitch, 0), Rate: geom.Vec{Y: -limit}}
		p.Follow(aim.Mark{Direction: geom.Direction(0, pitch+1), Speed: limit})
		return p.Rate.Y + limit
	}
	pt.Near(t, "the slowing near the pole ÷ that on the level", slowing(-1.2)/slowing(0), 1, 1e-9)
}

func TestASteepViewThatYawsAsItRollsDoesNotJolt(t *testing.T) {
	for _, roll := range []float64{3, -3} {
		p := aim.Particle{Angle: geom.V(0, -1.5, 0)}
		mark := aim.Mark{Direction: geom.Direction(1, -1.5), Roll: roll, Speed: limit, PoleYaw: 1, HasPoleYaw: true}
		pt.Between(t, "the top acceleration", hardest(&p, mark), 0, jolt)
	}
}

func TestARollIsUndoneMoreGentlyThanATurn(t *testing.T) {
	p := aim.Particle{Angle: geom.V(0.1, 0, 0.1)}
	for range 15 {
		p.Follow(aim.Mark{Direction: geom.Heading(0), Speed: limit})
	}
	pt.Between(t, "the roll that is left ÷ the turn", p.Angle.Z/p.Angle.X, 3, 9)
}

func TestAMarkJustPastThePoleIsLookedAtStraightDown(t *testing.T) {
	p := aim.Particle{Angle: geom.V(0, -1.4, 0)}
	for range 60 {
		p.Follow(aim.Mark{Direction: geom.Direction(math.Pi, -1.5), Speed: limit, HasPoleYaw: true})
	}
	pt.Near(t, "the pitch", p.Angle.Y, -math.Pi/2, 0.02)
}
