package camera_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

const (
	hero  = "Hero"
	frame = 1.0 / 60
)

var middle = geom.V(0, 0.9, 0) // of a hero at the origin

func stand(stage *camera.Stage, name string, feet geom.Vec, yaw float64) {
	stage.Put(name, geom.StandingBox(feet, geom.V(0.6, 1.8, 0.4), yaw), geom.Vec{})
}

func stageWithHero() *camera.Stage {
	stage := camera.NewStage(nil)
	stand(stage, hero, geom.Vec{}, 0)
	return stage
}

func run(driver camera.Driver, seconds float64, in camera.Input) camera.Pose {
	pose := driver.Update(0, in)
	for range int(math.Round(seconds / frame)) {
		pose = driver.Update(frame, in)
	}
	return pose
}

// walk takes the hero from the origin at a velocity, and returns the last pose.
func walk(stage *camera.Stage, driver camera.Driver, velocity geom.Vec, seconds float64) (pose camera.Pose) {
	for tick := range int(math.Round(seconds/frame)) + 1 {
		stand(stage, hero, velocity.Mul(float64(tick)*frame), 0)
		pose = driver.Update(frame, camera.Input{})
	}
	return pose
}

func wantLookingAt(t *testing.T, pose camera.Pose, point geom.Vec) {
	t.Helper()
	wantNear(t, "the direction of view", pose.Look.Sub(pose.Eye).Unit(), point.Sub(pose.Eye).Unit(), 0.01)
}

func TestChaseStandsBehindAndLooksAhead(t *testing.T) {
	stage := stageWithHero()
	chase := camera.NewChase(stage, camera.DefaultChase(hero))
	pose := run(chase, 1, camera.Input{})
	wantNear(t, "the eye", pose.Eye, geom.V(0, 2.2, -4), 1e-3)
	wantLookingAt(t, pose, geom.V(0, 0.9, 2))

	stand(stage, hero, geom.Vec{}, math.Pi/2)
	wantNear(t, "the eye just after a turn", run(chase, frame, camera.Input{}).Eye, pose.Eye, 0.01)
	chase.Reset()
	wantNear(t, "the eye after an instant update", run(chase, 0, camera.Input{}).Eye, geom.V(-4, 2.2, 0), 1e-3)
}

func TestATighterChaseTrailsLess(t *testing.T) {
	last := math.Inf(1)
	for _, tightness := range []float64{0.03, 0.06, 0.2, 1} {
		stage := stageWithHero()
		chase := camera.NewChase(stage, camera.DefaultChase(hero))
		chase.Tightness = tightness
		lag := 2*10 - 4 - walk(stage, chase, geom.V(0, 0, 2), 10).Eye.Z
		if lag >= last || tightness == 1 && math.Abs(lag) > 0.01 {
			t.Errorf("at a tightness of %v it trails by %.3f m, and at less by %.3f m", tightness, lag, last)
		}
		last = lag
	}
}

func TestFixedStandsAtItsAnchorOrItsPosition(t *testing.T) {
	stage := stageWithHero()
	fixed := camera.NewFixed(stage, camera.DefaultFixed(hero, geom.V(8, 3, 0)))
	fixed.Anchor, fixed.Sight = "Post", 0
	walk(stage, fixed, geom.V(0, 0, 2), 3)
	pose := run(fixed, 2, camera.Input{})
	wantNear(t, "the eye", pose.Eye, geom.V(8, 3, 0), 1e-6)
	wantLookingAt(t, pose, geom.V(0, 0.9, 6))

	stage.Put("Post", geom.Box{Center: geom.V(5, 4, 1)}, geom.Vec{})
	wantNear(t, "the eye", run(fixed, 6, camera.Input{}).Eye, geom.V(5, 4, 1), 0.4) // the anchor is solid
}

func TestFirstPersonLooksOutOfTheHead(t *testing.T) {
	stage := stageWithHero()
	first := camera.NewFirstPerson(stage, camera.DefaultFirstPerson(hero))
	first.Place(camera.Pose{Eye: geom.V(5, 2, 5), Look: middle})
	if run(first, 0.1, camera.Input{}); first.Inside() {
		t.Error("the hero is hidden while the camera is still on its way")
	}
	pose := run(first, 5, camera.Input{})
	wantNear(t, "the eye", pose.Eye, geom.V(0, 0.92*1.8, 0), 0.01)
	wantLookingAt(t, pose, pose.Eye.Add(geom.V(0, 0, 1)))
	if !first.Inside() {
		t.Error("the hero is not hidden")
	}
}

func TestPursuitWaitsForItsTargetAndKeepsItsLeash(t *testing.T) {
	stage := camera.NewStage(nil)
	pursuit := camera.NewPursuit(stage, camera.DefaultPursuit(hero))
	start := camera.Pose{Eye: geom.V(0, 2, -5), Look: middle}
	pursuit.Place(start)
	wantNear(t, "the waiting eye", run(pursuit, 1, camera.Input{}).Eye, start.Eye, 0)
	if missing := pursuit.Status().Missing; missing != hero {
		t.Errorf("%q is missing", missing)
	}
	wantNear(t, "the eye on a slack leash", walk(stage, pursuit, geom.V(0, 0, 0.1), 2).Eye, start.Eye, 0.05)
	for speed, distance := range map[float64]float64{2: 6, -2: 4} {
		pursuit.Place(start)
		pose := walk(stage, pursuit, geom.V(0, 0, speed), 6)
		wantAbout(t, "the distance", pose.Eye.Dist(geom.V(0, 0.9, 6*speed)), distance, 0.1)
		wantAbout(t, "the altitude", pose.Eye.Y, 2, 0.02)
	}
}

func TestPursuitIsRetunedWhileItRuns(t *testing.T) {
	stage := stageWithHero()
	stand(stage, "Other", geom.V(10, 0, 10), 0)
	pursuit := camera.NewPursuit(stage, camera.DefaultPursuit(hero))
	run(pursuit, 1, camera.Input{})
	pursuit.Target, pursuit.MinDistance, pursuit.MaxDistance, pursuit.Altitude, pursuit.Lens.FOV = "Other", 8, 8, 5, 30
	pose := run(pursuit, 8, camera.Input{})
	wantLookingAt(t, pose, geom.V(10, 0.9, 10))
	wantNear(t, "distance, altitude and field of view", geom.V(pose.Eye.Dist(geom.V(10, 0.9, 10)), pose.Eye.Y, pose.Lens.FOV), geom.V(8, 5, 30), 0.05)
}

func TestFollowStaysPutAndTurns(t *testing.T) {
	stage := stageWithHero()
	follow := camera.NewFollow(stage, camera.DefaultFollow(hero))
	follow.Place(camera.Pose{Eye: geom.V(4, 3, 0), Look: middle})
	walk(stage, follow, geom.V(0, 0, 3), 4)
	pose := run(follow, 2, camera.Input{})
	wantNear(t, "the eye", pose.Eye, geom.V(4, 3, 0), 1e-9)
	wantLookingAt(t, pose, geom.V(0, 0.9, 12))
}

func TestFreeMakesTheMoveThatItIsAskedFor(t *testing.T) {
	start := camera.Pose{Eye: geom.V(0, 0, 6)}
	for name, c := range map[string]struct {
		form camera.Form
		in   camera.Input
		want camera.Pose
	}{
		"pan":          {in: camera.Input{TurnRight: 30}, want: start.Pan(30)},
		"tilt":         {in: camera.Input{TurnUp: 30}, want: start.Tilt(30)},
		"yaw":          {in: camera.Input{OrbitRight: 30}, want: start.Yaw(30)},
		"pitch":        {in: camera.Input{OrbitUp: 30}, want: start.Pitch(30)},
		"roll":         {in: camera.Input{Roll: 30}, want: start.Roll(30)},
		"zoom":         {in: camera.Input{Zoom: 30}, want: start.Zoom(30)},
		"dolly":        {in: camera.Input{Move: geom.V(1, 2, 3)}, want: start.Dolly(1, 2, 3)},
		"target dolly": {camera.TargetForm, camera.Input{Move: geom.V(math.Pi, 0, 0)}, start.Yaw(30)},
	} {
		t.Run(name, func(t *testing.T) {
			free := camera.NewFree(camera.NewStage(nil), camera.FreeSettings{Form: c.form})
			free.Place(start)
			run(free, 1, c.in)
			got := run(free, 3, camera.Input{})
			_, up, _ := got.Axes()
			_, wantUp, _ := c.want.Axes()
			wantNear(t, "the eye", got.Eye, c.want.Eye, 0.03)
			wantNear(t, "up", up, wantUp, 0.01)
			wantLookingAt(t, got, c.want.Look)
			wantAbout(t, "the field of view", got.Lens.FOV, c.want.Zoom(0).Lens.FOV, 0.01)
		})
	}
}

func TestNonsenseInSettingsAndInputGivesAFinitePose(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1, 0, 1e300} {
		stage, lens, vec := stageWithHero(), camera.Lens{FOV: x, Near: x}, geom.V(x, x, x)
		for _, rig := range []camera.Rig{
			camera.NewChase(stage, camera.ChaseSettings{Target: hero, Lens: lens, Distance: x, Height: x, Sight: x, Tightness: x, AimTightness: x, OcclusionThreshold: x}),
			camera.NewFixed(stage, camera.FixedSettings{Target: hero, Lens: lens, Position: vec, Sight: x, AimTightness: x}),
			camera.NewFirstPerson(stage, camera.FirstPersonSettings{Target: hero, Lens: lens, EyeLevel: x, AimTightness: x}),
			camera.NewPursuit(stage, camera.PursuitSettings{Target: hero, Lens: lens, MinDistance: x, MaxDistance: x, Altitude: x, OcclusionThreshold: x}),
			camera.NewFollow(stage, camera.FollowSettings{Target: hero, Lens: lens, AimTightness: x}),
			camera.NewFree(stage, camera.FreeSettings{Target: hero, Lens: lens}),
		} {
			pose := run(rig, 1, camera.Input{OrbitRight: x, OrbitUp: x, TurnRight: x, TurnUp: x, Dolly: x, Move: vec, Roll: x, Zoom: x, Aspect: x})
			if !pose.Eye.Finite() || !pose.Look.Finite() || !pose.Up.Finite() || !(pose.Lens.FOV >= 1 && pose.Lens.Near > 0) {
				t.Errorf("%T with %v gives %+v", rig, x, pose)
			}
		}
	}
}
