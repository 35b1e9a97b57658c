package cases_test

import (
	"math"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// trek is a level whose gravity changes, and the hero's way through it. He walks towards his own +Z, and pitches about X.
type trek struct {
	name    string
	level   []geom.Triangle
	seconds float64
	at      func(now float64) (feet geom.Vec, pitch float64)
}

// gone is how far the hero has walked: he sets off gently, and keeps to 4 m/s.
func gone(now float64) float64 { return 4 * (now - 0.5*(1-math.Exp(-2*now))) }

// planet is once round a sphere.
func planet() trek {
	const radius, around = 8.0, 48
	var level []geom.Triangle
	corner := func(i, j int) geom.Vec {
		return geom.Direction(2*math.Pi*float64(i)/around, 2*math.Pi*float64(j)/around-math.Pi/2).Mul(radius)
	}
	for i := range around {
		for j := range around / 2 {
			a, b, c, d := corner(i, j), corner(i+1, j), corner(i+1, j+1), corner(i, j+1)
			level = append(level, geom.Triangle{A: a, B: b, C: c}, geom.Triangle{A: a, B: c, C: d})
		}
	}
	return trek{"round a planet", level, 13, func(now float64) (geom.Vec, float64) {
		angle := gone(now) / radius
		return geom.V(0, math.Cos(angle), math.Sin(angle)).Mul(radius), angle
	}}
}

// wallWalk is along a floor, round the corner and up a wall.
func wallWalk() trek {
	const run, bend = 6.0, 2.0 // m that his middle goes straight, and the radius that it then turns on
	waist := personSize.Y / 2
	level := append(block(-30, -1, -30, 30, 0, 30).Triangles(), block(-30, 0, run+bend+waist, 30, 60, 30).Triangles()...)
	return trek{"up a wall", level, 6, func(now float64) (geom.Vec, float64) {
		way := gone(now)
		angle := min(max(way-run, 0)/bend, math.Pi/2)
		middle := geom.V(0, waist+bend*(1-math.Cos(angle))+max(way-run-bend*math.Pi/2, 0), min(way, run)+bend*math.Sin(angle))
		pitch := -math.Pi / 4 * (1 - math.Cos(2*angle))
		return middle.AddScaled(geom.V(0, math.Cos(pitch), math.Sin(pitch)), -waist), pitch
	}}
}

// trekker films a trek, and tells the camera the hero's up unless it takes that itself.
type trekker struct {
	trek
	*camera.Stage
	told bool
}

func eachTrek(t *testing.T, test func(t *testing.T, w trekker, k kind)) {
	t.Helper()
	ownUp := shipped("player", func(p *apf.Profile) { p.OwnUp = true })
	ownUp.name = "ownUp"
	inStack := inDirector(player)
	inStack.name = "player in a director"
	for _, way := range []trek{planet(), wallWalk()} {
		level := geom.NewBVH(way.level)
		t.Run(way.name, func(t *testing.T) {
			each(t, []kind{player, ownUp, inStack, shoulder, field, chase}, func(t *testing.T, k kind) {
				test(t, trekker{way, camera.NewStage(level), k.name != ownUp.name}, k)
			})
		})
	}
}

func (w trekker) frames() int { return int(w.seconds / frame) }

// body returns the hero in a frame, and his up.
func (w trekker) body(index int) (geom.Box, geom.Vec) {
	feet, pitch := w.at(float64(index) * frame)
	turn := geom.AxisAngle(geom.Vec{X: 1}, pitch)
	up := turn.Rotate(geom.Up())
	return geom.Box{Center: feet.AddScaled(up, personSize.Y/2), Half: personSize.Mul(0.5), Rotation: turn}, up
}

func (w trekker) play(driver camera.Driver, index int) camera.Pose {
	box, up := w.body(index)
	w.Put(hero, box, geom.Vec{})
	if !w.told {
		up = geom.Vec{}
	}
	return driver.Update(frame, camera.Input{Up: up})
}

func TestGravityKeepsTheHeroUprightInFrame(t *testing.T) {
	eachTrek(t, func(t *testing.T, w trekker, k kind) {
		rig := k.make(w.Stage, camera.Lens{})
		var poses []camera.Pose
		var lean, acceleration, offCentre float64
		for i := range w.frames() {
			pose := w.play(rig, i)
			box, up := w.body(i)
			head := box.Center.AddScaled(up, 0.6)
			_, top, forward := pose.Axes()
			lean, offCentre = max(lean, top.Angle(up)), max(offCentre, forward.Angle(head.Sub(pose.Eye)))
			if _, hidden := w.Cast(pose.Eye, head.Lerp(pose.Eye, 0.5/head.Dist(pose.Eye)), geom.Filter{}); hidden || pose.Cut && i > 0 {
				t.Fatalf("in frame %d he is hidden (%v), or there is a cut (%v)", i, hidden, pose.Cut)
			}
			if poses = append(poses, pose); i >= 2 {
				acceleration = max(acceleration, pose.Eye.Add(poses[i-2].Eye).Dist(poses[i-1].Eye.Mul(2))/frame/frame)
			}
		}
		atMost(t, "the angle between his up and the picture's", lean/geom.Degree, 60)
		atMost(t, "his head's angle from the middle of the picture", offCentre/geom.Degree, 24)
		atMost(t, "the eye's acceleration", acceleration, 60)
		_, up := w.body(w.frames() - 1)
		_, top, _ := poses[len(poses)-1].Axes()
		atMost(t, "the angle between his up and the picture's in the end", top.Angle(up)/geom.Degree, 30)
	})
}

func TestASaveWhileGravityTurnsRestores(t *testing.T) {
	eachTrek(t, func(t *testing.T, w trekker, k kind) {
		const saved, end = 150, 210 // frames
		rig, restored := k.make(w.Stage, camera.Lens{}), k.make(w.Stage, camera.Lens{})
		if k.name == "player in a director" { // a director's state names one of the cameras that it has
			w.play(restored, 0)
		}
		wantRestored(t, rig, restored, saved, end, w.play)
	})
}

// wantRestored saves a rig in mid take, and wants another to give the same poses from there.
func wantRestored(t *testing.T, rig, restored camera.Rig, saved, end int, play func(camera.Driver, int) camera.Pose) {
	t.Helper()
	for i := range saved {
		play(rig, i)
	}
	if err := saver(t, restored).Restore(saver(t, rig).Save()); err != nil {
		t.Fatal(err)
	}
	for i := saved; i < end; i++ {
		if want, got := play(rig, i), play(restored, i); got != want {
			t.Fatalf("frame %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestGravityThatFlipsAtOnceTurnsTheViewSmoothly(t *testing.T) {
	each(t, []kind{player, chase, firstPerson, entryKind("viewer"), entryKind("strategy")}, func(t *testing.T, k kind) {
		for _, up := range []geom.Vec{{X: 1}, {Y: -1}} {
			stage := camera.NewStage(nil)
			for _, name := range []string{hero, "@hero"} {
				stage.PutZone(name, geom.StandingBox(geom.Vec{}, personSize, 0))
			}
			rig := k.make(stage, camera.Lens{})
			pose := rig.Update(frame, camera.Input{})
			for i := range 300 {
				_, was, _ := pose.Axes()
				pose = rig.Update(frame, camera.Input{Up: up})
				if _, top, _ := pose.Axes(); pose.Cut || !(top.Angle(was)/frame < 300*geom.Degree) {
					t.Fatalf("towards %v, frame %d turns by %.1f°; cut: %v", up, i, top.Angle(was)/geom.Degree, pose.Cut)
				}
			}
			right, top, _ := pose.Axes()
			about(t, "the horizon's slope", right.Dot(up), 0, 0.01)
			atLeast(t, "how far the picture's top points up", top.Dot(up), 0.1)

			wantRestored(t, k.make(stage, camera.Lens{}), k.make(stage, camera.Lens{}), 30, 60, func(d camera.Driver, i int) camera.Pose {
				return d.Update(frame, camera.Input{Up: up.Mul(float64(min(i, 1)))})
			})
		}
	})
}

func TestACameraStartsUnderTheGravityThatItIsGiven(t *testing.T) {
	each(t, []kind{player, chase, inDirector(player), entryKind("viewer"), entryKind("strategy")}, func(t *testing.T, k kind) {
		up, stage := geom.Vec{X: 1}, camera.NewStage(nil)
		for _, name := range []string{hero, "@hero"} {
			stage.PutZone(name, geom.Box{Half: personSize.Mul(0.5), Rotation: geom.AxisAngle(geom.Vec{Z: 1}, -math.Pi/2)})
		}
		right, top, _ := k.make(stage, camera.Lens{}).Update(frame, camera.Input{Up: up}).Axes()
		about(t, "the horizon's slope", right.Dot(up), 0, 1e-6)
		atLeast(t, "how far the picture's top points up", top.Dot(up), 0.1)
	})
}
