package released_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
)

// The README's game loop is Example_profilesPlayer, and the rig of extending.md is Example_cameraBehavior.

func TestCamerasPursuitWaitsAndTakesNewSettings(t *testing.T) {
	stage := camera.NewStage(nil)

	pursuit := camera.NewPursuit(stage, camera.DefaultPursuit("Car"))
	run(pursuit, 1)
	pursuit.MaxDistance, pursuit.Lens.FOV = 10, 45

	if missing := pursuit.Status().Missing; missing != "Car" {
		t.Errorf("it waits for %q", missing)
	}
	stage.Put("Car", geom.StandingBox(geom.V(30, 0, 0), geom.V(2, 1.5, 4), 0), geom.Vec{})
	pose := run(pursuit, 10)
	shows(t, pose, stage, "Car")
	if away := pose.Eye.Flat().Dist(geom.V(30, 0, 0)); away > 10.5 || math.Abs(pose.Lens.FOV-45) > 0.1 {
		t.Errorf("it is %g m away, with a lens of %g°", away, pose.Lens.FOV)
	}
}

func TestCamerasTransition(t *testing.T) {
	stage := stageWith("Hero")
	chase := camera.NewChase(stage, camera.DefaultChase("Hero"))
	closeUp, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{{
		Name: "Hero", ViewAngle: &apf.ViewAngle{Horizontal: 30}, ProjectionSize: &apf.ProjectionSize{Size: 0.8},
	}}})
	must(t, err)

	shots := camera.NewDirector(stage)
	shots.Switch(chase, camera.Cut)
	before := run(shots, 1)
	shots.Switch(closeUp, camera.Move)
	pose := shots.Update(dt, input)

	if pose.Cut || pose.Eye.Dist(before.Eye) > 0.1 {
		t.Errorf("the move jumps from %+v to %+v", before, pose)
	}
	if pose = run(shots, 8); pose.Eye.Z <= 0 {
		t.Errorf("the move ends at %v, not before the hero", pose.Eye)
	}
	shows(t, pose, stage, "Hero")
}

func TestDirectorCutsToTheSpeaker(t *testing.T) {
	world, guard := stageWith("@hero"), geom.StandingBox(geom.V(0, 0, 2), size, math.Pi)
	world.Put("@target", guard, geom.Vec{})

	rig, err := profiles.Shipped().Driver("dialogue", world)
	must(t, err)
	d := rig.(*director.Director)

	run(d, 3)
	d.Focus("@target")
	for range 5 * 60 {
		if pose := d.Update(dt, input); pose.Cut {
			if cut := d.LastCut(); cut.Shot == "" || cut.Reason.String() == "" {
				t.Errorf("the cut is not explained: %+v", cut)
			}
			draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), geom.V(0, 1.6, 2))
			return
		}
	}
	t.Error("no cut in 5 s")
}

func TestGeometryPiecesThatMove(t *testing.T) {
	stage, hinge, angle, radiansASecond := camera.NewStage(nil), geom.V(3, 0, 0), math.Pi, 2.0
	doorTriangles := geom.StandingBox(geom.V(0.5, 0, 0), geom.V(1, 2, 0.1), 0).Triangles()
	chunk := geom.NewBVH(geom.StandingBox(geom.V(0, -1, 0), geom.V(8, 1, 8), 0).Triangles())
	stage.PutPiece("Chunk 1,7", chunk, geom.TRS(geom.V(0, 0.5, 0), geom.Quat{}, geom.V(1, 1, 1)), geom.Motion{})

	door := geom.NewBVH(doorTriangles)
	place := geom.TRS(hinge, geom.YawRotation(angle), geom.V(1, 1, 1))
	stage.PutPiece("Door", door, place, geom.Turning(hinge, geom.V(0, radiansASecond, 0)))
	stage.PutPiece("Chunk 4,7", chunk, geom.Identity(), geom.Motion{})
	stage.Remove("Chunk 1,7")

	if hit, ok := stage.Cast(geom.V(2.5, 1, 2), geom.V(2.5, 1, -2), geom.Filter{}); !ok || math.Abs(hit.Velocity.Z-1) > 0.01 {
		t.Errorf("the middle of the door gives %+v, want 1 m/s", hit)
	}
	if hit, ok := stage.Cast(geom.V(0, 2, 0), geom.V(0, -2, 0), geom.Filter{}); !ok || math.Abs(hit.Point.Y) > 0.01 {
		t.Errorf("the ground gives %+v, want a height of 0", hit)
	}
}

// withHall adds a subject that is a space, and so no obstacle.
type withHall struct{ *camera.Stage }

func (w withHall) Subject(name string) (geom.Body, bool) {
	if name == "Hall" {
		return geom.Body{Box: geom.StandingBox(geom.V(0, -1, 0), geom.V(14, 8, 14), 0)}, true
	}
	return w.Stage.Subject(name)
}

func TestMovesScriptAndEffects(t *testing.T) {
	world := withHall{stageWith("Hero")}
	director := camera.NewDirector(world)
	director.Switch(camera.NewFixed(world, camera.DefaultFixed("Hero", geom.V(3, 2, -3))), camera.Cut)
	run(director, 1)

	chase := camera.NewChase(world, camera.DefaultChase("Hero"))
	chase.Carrier().SetScript(camera.Script{
		Changes: []camera.Change{{Set: func(m float64) { chase.Distance = m }, From: 3, To: 9, Seconds: 4}},
		Volume:  []camera.Node{{Name: "Hall"}},
	})
	sway, knock := camera.Handheld(), camera.DefaultImpulse()
	rig := camera.WithEffects(world, chase, &sway, &knock)
	director.MoveTo(rig, 2)
	run(director, 2)
	knock.Knock(geom.Vec{Y: -1})

	pose := run(director, 6)
	shows(t, pose, world, "Hero")
	if chase.Distance != 9 || pose.Eye.Z > -5 || pose.Eye.Z < -7.1 {
		t.Errorf("at a distance of %g the eye is at %v, want it at the back of the hall", chase.Distance, pose.Eye)
	}
}

func TestExtendingARestoredCameraGivesTheSamePoses(t *testing.T) {
	for _, name := range []string{"chase", "player", "follow-behind"} {
		rig, err := profiles.Shipped().Driver(name, stageWith("@hero"))
		must(t, err)
		rig.Update(dt, camera.Input{OrbitRight: 600})
		saver := rig.(camera.Saver)
		state, want := saver.Save(), run(rig, 2)
		must(t, saver.Restore(state))
		if got := run(rig, 2); got.Eye != want.Eye || got.Look != want.Look {
			t.Errorf("%s gives %+v, want %+v", name, got, want)
		}
	}
}

func TestPlayerEachCameraFilmsTheHero(t *testing.T) {
	world := stageWith("@hero")
	world.Put("@target", geom.StandingBox(geom.V(0, 0, 6), size, math.Pi), geom.Vec{})
	for _, name := range []string{"player", "aim", "lock-on", "vehicle", "side-on", "top-down"} {
		t.Run(name, func(t *testing.T) {
			rig, err := profiles.Shipped().Driver(name, world)
			must(t, err)
			pose := run(rig, 1)
			draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), geom.V(0, 1.5, 0))
		})
	}
}

func TestFieldPotentialIsLowestWhereTheEyeSettles(t *testing.T) {
	cam, err := apf.New(stageWith("Hero"), apf.Profile{Subjects: []apf.Subject{{
		Name: "Hero", ViewAngle: &apf.ViewAngle{Horizontal: 90}, ProjectionSize: &apf.ProjectionSize{Size: 0.5},
	}}})
	must(t, err)
	eye := run(cam, 1).Eye
	if here, opposite := cam.Carrier().PotentialAt(eye).Total(), cam.Carrier().PotentialAt(geom.V(-eye.X, eye.Y, eye.Z)).Total(); here >= opposite {
		t.Errorf("the potential is %g at the eye, and %g on the other side", here, opposite)
	}
}
