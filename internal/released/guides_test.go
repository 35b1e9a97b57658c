package released_test

import (
	"os"
	"testing"

	"camon/apf"
	"camon/assets"
	"camon/camera"
	"camon/geom"
	"camon/profiles"
	"camon/scene"
	"camon/tour"
)

func TestCameraGuide(t *testing.T) {
	feet, velocity, yaw := geom.V(5, 0, -4), geom.V(0, 0, 3), 0.0

	stage := camera.NewStage(geom.NewBVH(levelTriangles))
	chase := camera.NewChase(stage, camera.DefaultChase("Hero"))
	for range 4 * 60 {
		feet = feet.AddScaled(velocity, dt)
		stage.Put("Hero", geom.StandingBox(feet, size, yaw), velocity)
		pose := chase.Update(dt, camera.Input{Aspect: aspect})
		draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), feet.Add(geom.Up()))
	}
}

func TestAPFGuide(t *testing.T) {
	feet, velocity, yaw := geom.V(5, 0, -4), geom.V(0, 0, 3), 0.0

	stage := camera.NewStage(geom.NewBVH(levelTriangles))
	cam, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{{
		Name:           "Hero",
		Visibility:     &apf.Visibility{Fraction: 1},
		ProjectionSize: &apf.ProjectionSize{Size: 0.5},
		ViewAngle:      &apf.ViewAngle{Horizontal: 180, Vertical: 15},
	}}})
	must(t, err)
	for range 4 * 60 {
		feet = feet.AddScaled(velocity, dt)
		stage.Put("Hero", geom.StandingBox(feet, size, yaw), velocity)
		pose := cam.Update(dt, camera.Input{Aspect: aspect})
		draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), feet.Add(geom.Up()))
		if pose.Eye.Z >= feet.Z {
			t.Fatalf("the eye at %v is not behind the hero at %v", pose.Eye, feet)
		}
	}
}

func TestGeomGuide(t *testing.T) {
	triangles, head, eye := levelTriangles, geom.V(0, 1.6, 4), geom.V(0, 1.6, 0)

	level := geom.NewBVH(triangles)
	if hit, ok := level.Sweep(head, eye, 0.2, geom.Filter{Layers: geom.Solid}); ok {
		eye = hit.Point.AddScaled(hit.Normal, 0.2)
	}

	if want := geom.V(0, 1.6, 1.2); eye.Dist(want) > 0.01 {
		t.Errorf("the eye is at %v, want %v", eye, want)
	}
}

func TestProfilesGuide(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("shots", 0o700))
	must(t, os.WriteFile("shots/mine.xml", []byte(`<profile name="follow-behind">
		<subject name="@hero"><viewAngle horizontal="0"/><projectionSize size="0.5"/></subject>
	</profile>`), 0o600))
	world := stageWith("@hero")

	library := profiles.Shipped()
	warnings, err := library.Load("shots")
	must(t, err)
	cam, err := library.Driver("follow-behind", world)
	must(t, err)
	pose := cam.Update(dt, input)

	shows(t, pose, world, "@hero")
	if len(warnings) > 0 || pose.Eye.Z <= 0 {
		t.Errorf("the game's own shot from the front has its eye at %v, with warnings %q", pose.Eye, warnings)
	}
}

// besideALevel runs the rest of a test in a folder that holds a level.glb.
func besideALevel(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", assets.FS))
}

func TestSceneGuide(t *testing.T) {
	besideALevel(t)
	character, err := scene.Load("ninja.glb", scene.Options{})
	must(t, err)
	feet, yaw := geom.V(0, 0, 12), 180*geom.Degree

	level, err := scene.Load("level.glb", scene.Options{})
	must(t, err)
	var world scene.Scene
	world.AddLevel(level)
	hero := world.AddActor("Hero", character)
	idle, _, _ := character.Gaits()

	rig := camera.NewChase(&world, camera.DefaultChase("Hero"))
	for clock := 0.0; clock < 1; clock += dt {
		hero.Place(feet, geom.YawRotation(yaw))
		hero.Pose(scene.Layer{Clip: idle, Time: idle.Loop(clock), Weight: 1})
		world.Update(dt)
		pose := rig.Update(dt, input)
		shows(t, pose, &world, "Hero/Head")
	}
}

func TestTourGuide(t *testing.T) {
	ctx, triangles := t.Context(), levelTriangles
	triangles = append(geom.StandingBox(geom.V(15, -1, 0), geom.V(10, 1, 20), 0).Triangles(), triangles...)

	plan, err := tour.NewPlan(ctx, triangles, tour.PlanSettings{})
	must(t, err)
	walls := geom.NewBVH(triangles)
	walk, err := tour.New(ctx, plan, walls, tour.Request{
		Start: plan.Home(),
		Stops: []tour.Stop{{Name: "fountain", At: geom.V(12, 0, 5)}},
	})
	must(t, err)
	var guide geom.Vec
	for player := walk.Play(walls); !player.Done(); {
		pose := player.Update(1.0/60, camera.Input{})
		guide = walk.Guide(player.Time()).Pelvis
		draw(t, pose.View(), pose.Lens.Frustum(aspect, 500).Matrix(), guide)
	}

	if guide.Flat().Dist(geom.V(12, 0, 5)) > 2 {
		t.Errorf("the guide ends at %v, far from the fountain", guide)
	}
}

func TestTheExampleOfLoadFindsALevel(t *testing.T) {
	besideALevel(t)
	model, err := scene.Load("level.glb", scene.Options{NoCollide: []string{"Leaves*", "navmesh"}})
	must(t, err)
	var world scene.Scene
	world.AddLevel(model)
	if len(world.Subjects()) == 0 {
		t.Error("it has no subjects")
	}
}
