package camera_test

import (
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

func fixedAt(stage *camera.Stage, x float64) *camera.Fixed {
	return camera.NewFixed(stage, camera.DefaultFixed(hero, geom.V(x, 2, -5)))
}

func TestDirectorFliesRoundAWallToADriverThatIsNoRig(t *testing.T) {
	stage := camera.NewStage(geom.NewBVH(geom.StandingBox(geom.V(0, -5, 0), geom.V(0.4, 12, 6), 0).Triangles()))
	from, to := camera.Still{Eye: geom.V(-4, 2, 0), Look: geom.V(-4, 2, 5)}, camera.Still{Eye: geom.V(4, 1, 0), Look: geom.V(9, 1, 0)}
	director, take := camera.NewDirector(stage), score.Take{World: stage}
	director.Switch(from, camera.Cut)
	take.Add(0, director.Update(0, camera.Input{}))
	director.Switch(to, camera.Move)
	var pose camera.Pose
	for range 480 {
		pose = director.Update(frame, camera.Input{})
		take.Add(frame, pose)
	}
	if pose.Eye != to.Eye || pose.Look != to.Look || take.Clipped+take.Jolts+take.Cuts > 0 {
		t.Errorf("it ends at %+v: %v", pose, take.Summary)
	}
}

func TestSequencePlaysItsShotsInTurn(t *testing.T) {
	stage := stageWithHero()
	sequence := camera.NewSequence(stage, []camera.Shot{
		{Driver: fixedAt(stage, -3), Seconds: 1},
		{Driver: fixedAt(stage, 3), Seconds: 4, Transition: camera.Move},
		{Driver: fixedAt(stage, 9), Seconds: 1, Transition: camera.Cut},
	})
	for range 2 {
		wantAbout(t, "the first shot's x", run(sequence, 1-frame, camera.Input{}).Eye.X, -3, 0)
		wantAbout(t, "x as the move begins", run(sequence, 3*frame, camera.Input{}).Eye.X, -3, 0.05)
		wantAbout(t, "x as it ends", run(sequence, 4-3*frame, camera.Input{}).Eye.X, 3, 0.01)
		if pose := sequence.Update(frame, camera.Input{}); !pose.Cut || pose.Eye.X != 9 || sequence.Index() != 2 || sequence.Done() {
			t.Errorf("after 5 s, shot %d is at %+v", sequence.Index(), pose)
		}
		if pose := run(sequence, 2, camera.Input{}); pose.Cut || pose.Eye.X != 9 || !sequence.Done() {
			t.Errorf("it does not stay on its last shot: %+v", pose)
		}
		sequence.Reset()
	}
	sequence.Place(camera.Pose{Eye: geom.V(7, 2, 7), Look: middle})
	wantNear(t, "the placed eye", run(sequence, 0, camera.Input{}).Eye, geom.V(7, 2, 7), 0)
}

func TestAShiftOfTheWorldKeepsThePictureThroughATransition(t *testing.T) {
	film := func(offset geom.Vec) (eye geom.Vec) {
		stage := stageWithHero()
		sequence := camera.NewSequence(stage, []camera.Shot{
			{Driver: camera.NewChase(stage, camera.DefaultChase(hero)), Seconds: 1},
			{Driver: camera.NewFirstPerson(stage, camera.DefaultFirstPerson(hero)), Seconds: 1},
		})
		run(sequence, 1, camera.Input{})
		stand(stage, hero, offset, 0)
		sequence.Shift(offset)
		return run(sequence, 0.5, camera.Input{}).Eye.Sub(offset)
	}
	wantNear(t, "the eye", film(geom.V(5000, 0, -300)), film(geom.Vec{}), 1e-6)
}

func TestStageBoxesAreObstaclesUnlessIgnored(t *testing.T) {
	stage := camera.NewStage(geom.NewBVH(geom.StandingBox(geom.V(0, 0, 5), geom.V(4, 4, 2), 0).Triangles()))
	stage.Put(hero, geom.StandingBox(geom.Vec{}, geom.V(1, 2, 1), 0), geom.V(1, 0, 0))
	body, _ := stage.Subject(hero)
	from, to := geom.V(0, 1, -3), geom.V(0, 1, 9)
	distances := func(filter geom.Filter) geom.Vec {
		cast, _ := stage.Cast(from, to, filter)
		sweep, _ := stage.Sweep(from, to, 0.5, filter)
		nearest, _ := stage.Nearest(from, 10, filter)
		return geom.V(cast.Distance, sweep.Distance, nearest.Distance)
	}
	wantNear(t, "the distances to the hero", distances(geom.Filter{}), geom.V(2.5, 2, 2.5), 1e-3)
	wantNear(t, "the distances past the hero", distances(geom.Filter{Ignore: []geom.TagRange{body.Tags}}), geom.V(7, 6.5, 7), 1e-3)
	hit, _ := stage.Cast(from, to, geom.Filter{})
	wantNear(t, "the hero's velocity", hit.Velocity, geom.V(1, 0, 0), 0)
	stage.Remove(hero)
	wantNear(t, "the distances without the hero", distances(geom.Filter{}), geom.V(7, 6.5, 7), 1e-3)
}

func TestAnUntimedBlendDodgesWhatGetsInItsWay(t *testing.T) {
	stage := camera.NewStage(nil)
	from, to := camera.Still{Eye: geom.V(0, 1, 0), Look: geom.V(0, 1, 5)}, camera.Still{Eye: geom.V(0.3, 1, 0), Look: geom.V(0.3, 1, 5)}
	director, take := camera.NewDirector(stage), score.Take{World: stage}
	director.Switch(from, camera.Cut)
	take.Add(0, director.Update(0, camera.Input{}))
	director.Switch(to, camera.Move)
	var pose camera.Pose
	velocity := geom.Vec{X: -3}
	for step := range 480 {
		stage.Put("Cart", geom.StandingBox(geom.Vec{X: 2}.AddScaled(velocity, float64(step)*frame), geom.V(0.6, 1.5, 0.6), 0), velocity)
		pose = director.Update(frame, camera.Input{})
		take.Add(frame, pose)
	}
	if pose.Eye != to.Eye || take.Clipped+take.Jolts+take.Cuts > 0 {
		t.Errorf("it ends at %+v: %v", pose, take.Summary)
	}
}

func TestBackingOutOfOneSubjectStopsShortOfAnother(t *testing.T) {
	stage := camera.NewStage(nil)
	stage.Put(hero, geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	stage.Put("Wall", geom.StandingBox(geom.Vec{Z: -1.3}, geom.V(8, 5, 0.6), 0), geom.Vec{})
	both, err := apf.New(stage, apf.Profile{Subjects: []apf.Subject{
		{Name: hero, Visibility: &apf.Visibility{Fraction: 1}}, {Name: "Wall", Importance: 0.1, Visibility: &apf.Visibility{Fraction: 1}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	both.Resume(camera.Motion{Pose: camera.Pose{Eye: geom.Vec{Y: 1.6}, Look: geom.V(0, 1.6, 5)}})
	for range 40 {
		if eye := both.Update(frame, camera.Input{}).Eye; eye.Z < -0.9 {
			t.Fatalf("the eye went to %.2f, and the wall's face is at z = −1", eye)
		}
	}
}
