package cases_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
)

// sidestep is an effect that moves the eye aside, and so turns the view.
type sidestep geom.Vec

func (k sidestep) Apply(pose camera.Pose, _ float64) camera.Pose {
	pose.Eye = pose.Eye.Add(geom.Vec(k))
	return pose
}

func TestAnEffectsOffsetDoesNotCarryOverInAStack(t *testing.T) {
	aimed := func(effects ...camera.Effect) camera.Pose {
		s := newSet(t)
		world := camera.WithCast(s.Stage, hero, "")
		stack := camera.NewStack(world, camera.StackSettings{Cameras: []camera.StackCamera{
			{Driver: camera.WithEffects(world, entryKind("player").make(world, camera.Lens{}), effects...)},
			{Driver: entryKind("aim").make(world, camera.Lens{}), State: "aiming"},
		}})
		s.use(stack)
		s.steer(camera.Input{OrbitRight: 60}, 1)
		s.run(1)
		stack.SetState("aiming", true)
		s.run(3)
		return s.pose
	}
	plain, aside := aimed(), aimed(sidestep{X: 0.4, Y: 0.3})
	atMost(t, "the distance between the two eyes", plain.Eye.Dist(aside.Eye), 0.01)
	atMost(t, "the angle between the two views", plain.Look.Sub(plain.Eye).Angle(aside.Look.Sub(aside.Eye)), 0.1*geom.Degree)
}
