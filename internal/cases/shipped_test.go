package cases_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/internal/seeded"
	"camon/profiles"
)

var shippedLibrary = sync.OnceValue(profiles.Shipped)

// shippedKinds returns every shipped entry.
func shippedKinds() (kinds []kind) {
	for _, entry := range shippedLibrary().Entries() {
		kinds = append(kinds, entryKind(entry.Name))
	}
	return kinds
}

// entryKind is a shipped entry, for a [troupe].
func entryKind(name string) kind {
	return kind{name, func(w camera.World, _ camera.Lens) camera.Rig {
		rig, err := shippedLibrary().Driver(name, w)
		if err != nil {
			panic(err)
		}
		return rig
	}}
}

// eachShipped runs a test on every shipped entry, bare and inside a [camera.Director].
func eachShipped(t *testing.T, test func(t *testing.T, k kind)) {
	t.Helper()
	for _, k := range shippedKinds() {
		each(t, []kind{k, {k.name + " in a director", func(w camera.World, lens camera.Lens) camera.Rig {
			director := camera.NewDirector(w)
			director.Switch(k.make(w, lens), camera.Cut)
			return director
		}}}, test)
	}
}

// troupe is a world with all whom the shipped entries film, in a seeded take that can be played from any frame.
// The hero walks and jumps, and for a while the user has a hand on the camera. The frames do not fall on the ticks.
type troupe struct {
	*camera.Stage
	dice
	phase  float64  // of the hero's walk, in radians
	origin geom.Vec // moves the people, but not the level
}

var robots = strings.Fields("Robot1 Robot2 Robot3 Robot4 WalkingRobot1 WalkingRobot2")

const troupeStep = 1.0 / 50 // s

// newTroupe puts the people in a level, which may be nil.
func newTroupe(level geom.Obstacles) *troupe {
	p := &troupe{Stage: camera.NewStage(level), dice: dice{seeded.Rand(seeded.First())}}
	p.phase = p.yaw()
	p.pose(0)
	return p
}

// courtyard is open ground with a wall and a pillar near the troupe.
var courtyard = sync.OnceValue(func() geom.Obstacles { return courtyardIn(geom.Identity()) })

func courtyardIn(place geom.Affine) geom.Obstacles {
	var triangles []geom.Triangle
	for _, box := range []geom.Box{block(-99, -1, -99, 99, 0, 99), block(-4, 0, -3.2, 1, 3, -3), block(3, 0, 0, 3.5, 3, 0.5)} {
		for _, t := range box.Triangles() {
			triangles = append(triangles, geom.Triangle{A: place.Point(t.A), B: place.Point(t.B), C: place.Point(t.C)})
		}
	}
	return geom.NewBVH(triangles)
}

// pose puts everyone where they are in a frame.
func (p *troupe) pose(index int) {
	now := float64(index) * troupeStep
	turn := now + p.phase
	put := func(name string, feet geom.Vec, yaw float64) {
		place := p.Space().Place()
		p.Put(name, p.Space().StandingBox(place.Point(p.origin.Add(feet)), personSize.Mul(place.Y.Len()), yaw), geom.Vec{})
	}
	put("@hero", geom.V(2*math.Sin(turn), max(math.Sin(4*now)-0.5, 0), math.Cos(turn)), turn)
	put("@target", geom.V(-2+0.3*math.Sin(turn), 0, 3), 2)
	for i, name := range robots {
		put(name, geom.V(2*float64(i)-5, 0, 7+0.5*math.Sin(turn+float64(i))), math.Pi)
	}
}

// play films one frame.
func (p *troupe) play(driver camera.Driver, index int) camera.Pose {
	p.pose(index)
	in := camera.Input{Aspect: 1.5}
	if index/10 == 3 {
		in.OrbitRight, in.TurnUp, in.Dolly, in.Zoom, in.Move.X, in.SwapShoulder = 60, 10, 0.5, 5, 1, index%10 == 0
	}
	return driver.Update(troupeStep, in)
}

// film plays the frames from one up to another.
func (p *troupe) film(driver camera.Driver, from, to int) (poses []camera.Pose) {
	for i := from; i < to; i++ {
		poses = append(poses, p.play(driver, i))
	}
	return poses
}

// repeats plays on from a frame, and wants some poses, bit for bit.
func (p *troupe) repeats(driver camera.Driver, from int, poses []camera.Pose) error {
	for i, want := range poses {
		if got := p.play(driver, from+i); got != want {
			return fmt.Errorf("frame %d is\n%+v and not\n%+v", from+i, got, want)
		}
	}
	return nil
}

// resumes restores the state from before a frame, and wants the poses that followed it.
func (p *troupe) resumes(t *testing.T, rig camera.Rig, state []byte, from int, poses []camera.Pose) error {
	t.Helper()
	if err := saver(t, rig).Restore(state); err != nil {
		return err
	}
	return p.repeats(rig, from, poses)
}

// filmSaving is [troupe.film] with the state from before each frame.
func (p *troupe) filmSaving(t *testing.T, rig camera.Rig, from, to int) (states [][]byte, poses []camera.Pose) {
	t.Helper()
	for i := from; i < to; i++ {
		states = append(states, saver(t, rig).Save())
		poses = append(poses, p.play(rig, i))
	}
	return states, poses
}
