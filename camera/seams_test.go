package camera_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/score"
)

// hall returns a stage with the hero in a roofed hall of 5 by 12 m that has two pillars.
func hall() *camera.Stage {
	var triangles []geom.Triangle
	for _, part := range [][2]geom.Vec{
		{{Y: -1}, {X: 6, Y: 1, Z: 13}}, {{Y: 2.8}, {X: 6, Y: 1, Z: 13}},
		{{X: -2.6}, {X: 0.2, Y: 3, Z: 13}}, {{X: 2.6}, {X: 0.2, Y: 3, Z: 13}}, {{Z: -6.1}, {X: 6, Y: 3, Z: 0.2}}, {{Z: 6.1}, {X: 6, Y: 3, Z: 0.2}},
		{{X: 1.4, Z: 2}, {X: 0.6, Y: 3, Z: 0.6}}, {{X: -1.4, Z: -2}, {X: 0.6, Y: 3, Z: 0.6}},
	} {
		triangles = append(triangles, geom.StandingBox(part[0], part[1], 0).Triangles()...)
	}
	stage := camera.NewStage(geom.NewBVH(triangles))
	stand(stage, hero, geom.Vec{}, 0)
	return stage
}

func TestTheExamplesRigAndEffectNeverClipInAHall(t *testing.T) {
	for name, c := range map[string]struct {
		effects []camera.Effect
		seen    float64 // % of the frames
	}{"rig": {nil, 99}, "rig and effect": {[]camera.Effect{&swell{metres: 1, period: 3}}, 85}} {
		stage := hall()
		rig := camera.WithEffects(stage, camera.NewRig(stage, carousel{radius: 5, height: 2, secondsPerTurn: 10}, camera.Role{Name: hero}), c.effects...)
		take := score.Take{World: stage, Wants: []score.Want{{Name: hero}}, Closed: true}
		var yaw, turned float64
		for tick := range 20 * 60 {
			feet := geom.Vec{Z: 4 * math.Sin(float64(tick)*frame/3)}
			stand(stage, hero, feet, 0)
			pose := rig.Update(frame, camera.Input{})
			take.Add(frame, pose)
			now := pose.Eye.Sub(feet).Yaw()
			yaw, turned = now, turned+geom.WrapAngle(now-yaw)
		}
		if take.Clipped+take.Cuts > 0 || c.effects == nil && take.Jolts > 0 || take.Percent(take.Seen) < c.seen {
			t.Errorf("%s: %v", name, take.Summary)
		}
		wantAbout(t, name+": the turns in 20 s", turned/(2*math.Pi), 2, 0.25)
	}
}

// logged is a game's wrapper round a rig.
type logged struct {
	camera.Rig
	updates int
}

func (l *logged) Update(dt float64, in camera.Input) camera.Pose {
	l.updates++
	return l.Rig.Update(dt, in)
}

func TestAWrappedRigDoesAllThatThePlainOneDoes(t *testing.T) {
	// The rig is put through all of its methods, under a director who knows it only as a rig.
	track := func(wrap func(camera.World, camera.Rig) camera.Rig) (eyes []geom.Vec) {
		stage := stageWithHero()
		rig := wrap(stage, camera.NewChase(stage, camera.DefaultChase(hero)))
		director := camera.NewDirector(stage)
		director.Switch(camera.Still{Eye: geom.V(6, 3, 6), Look: middle}, camera.Cut)
		for _, act := range []func(){
			func() {},
			func() { director.Switch(rig, camera.Move) },
			func() { stand(stage, hero, geom.Vec{X: 50}, 0); director.Shift(geom.Vec{X: 50}) },
			func() { director.Place(camera.Pose{Eye: geom.V(50, 1, 0), Look: geom.V(50, 1, 5)}) },
			director.Reset,
			func() { stage.Remove(hero) },
		} {
			act()
			eyes = append(eyes, run(director, 0.3, camera.Input{}).Eye)
		}
		if missing := director.Status().Missing; missing != hero {
			t.Errorf("through %T, %q is missing", rig, missing)
		}
		return eyes
	}
	plain := track(func(_ camera.World, rig camera.Rig) camera.Rig { return rig })
	for name, wrap := range map[string]func(camera.World, camera.Rig) camera.Rig{
		"a game's wrapper": func(_ camera.World, rig camera.Rig) camera.Rig { return &logged{Rig: rig} },
		"effects":          func(w camera.World, rig camera.Rig) camera.Rig { return camera.WithEffects(w, rig) },
		"a sequence": func(w camera.World, rig camera.Rig) camera.Rig {
			return camera.NewSequence(w, []camera.Shot{{Driver: rig, Seconds: 9}})
		},
		"a director": func(w camera.World, rig camera.Rig) camera.Rig {
			director := camera.NewDirector(w)
			director.Switch(rig, camera.Cut)
			return director
		},
	} {
		for step, eye := range track(wrap) {
			if eye != plain[step] {
				t.Errorf("in %s, after step %d, the eye is at %.3f and not at %.3f", name, step, eye, plain[step])
			}
		}
	}
}

func TestAShiftMovesAFixedCamerasPlaceUntilThatIsSetAgain(t *testing.T) {
	stage, offset := stageWithHero(), geom.V(100, 5, -30)
	fixed := camera.NewFixed(stage, camera.DefaultFixed(hero, geom.V(8, 3, 0)))
	before := run(fixed, 1, camera.Input{})
	stand(stage, hero, offset, 0)
	fixed.Shift(offset)
	after := run(fixed, 2, camera.Input{})
	wantNear(t, "the eye", after.Eye, before.Eye.Add(offset), 1e-6)
	wantLookingAt(t, after, before.Look.Add(offset))

	fixed.Position = geom.V(104, 8, -30)
	wantNear(t, "the eye", run(fixed, 5, camera.Input{}).Eye, fixed.Position, 0.01)
}
