package director_test

import (
	"math"
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/score"
	"camon/profiles"
)

const frame = 1.0 / 60

var personSize = geom.V(0.6, 1.8, 0.4)

// film is a director on open ground, and all that it has shown.
type film struct {
	*camera.Stage
	*director.Director
	t     *testing.T
	take  score.Take
	input camera.Input

	now            float64
	feet, velocity geom.Vec // the hero's
	yaw            float64
	poses          []camera.Pose
	cuts           []cut
}

// cut is a shot's opening. The first has no pose before it.
type cut struct {
	director.Cut
	at            float64
	frame         int
	before, after camera.Pose
	hero          geom.Vec // his centre
}

// newFilm has the hero stand at the origin, facing +Z.
func newFilm(t *testing.T, walls ...geom.Box) *film {
	triangles := block(-1000, -1, -1000, 1000, 0, 1000).Triangles()
	for _, wall := range walls {
		triangles = append(triangles, wall.Triangles()...)
	}
	f := &film{Stage: camera.NewStage(geom.NewBVH(triangles)), t: t}
	f.take.World = f.Stage
	f.stand(director.Hero, geom.Vec{}, 0)
	return f
}

// newTalk has the target face the hero from 1.8 m along +Z, under the shipped dialogue.
func newTalk(t *testing.T, walls ...geom.Box) *film {
	f := newFilm(t, walls...)
	f.stand(director.Target, geom.V(0, 0, 1.8), math.Pi)
	return f.under("dialogue")
}

func (f *film) stand(name string, feet geom.Vec, yaw float64) {
	f.Put(name, geom.StandingBox(feet, personSize, yaw), geom.Vec{})
}

func (f *film) under(shipped string) *film {
	f.t.Helper()
	rig, err := profiles.Shipped().Driver(shipped, f.Stage)
	if err != nil {
		f.t.Fatal(err)
	}
	f.Director = rig.(*director.Director)
	return f
}

func (f *film) among(candidates ...director.Candidate) *film {
	f.t.Helper()
	return f.directed(director.Settings{Candidates: candidates})
}

func (f *film) directed(settings director.Settings) *film {
	f.t.Helper()
	var err error
	if f.Director, err = director.New(f.Stage, settings); err != nil {
		f.t.Fatal(err)
	}
	return f
}

// play goes on for some seconds, in which the hero comes to a velocity.
func (f *film) play(seconds float64, velocity geom.Vec) {
	const acceleration = 8.0 // m/s²
	if len(f.poses) == 0 {
		f.step(0)
	}
	for range int(math.Round(seconds / frame)) {
		f.velocity = f.velocity.Add(velocity.Sub(f.velocity).Limit(acceleration * frame))
		if f.feet = f.feet.AddScaled(f.velocity, frame); f.velocity.Len() > 0 {
			f.yaw += geom.WrapAngle(f.velocity.Yaw()-f.yaw) * 10 * frame
		}
		f.stand(director.Hero, f.feet, f.yaw)
		f.step(frame)
	}
}

func (f *film) wait(seconds float64) { f.play(seconds, geom.Vec{}) }

func (f *film) step(dt float64) {
	f.t.Helper()
	pose := f.Update(dt, f.input)
	f.now, f.take.Aspect = f.now+dt, f.input.Aspect
	if f.take.Add(dt, pose).Clipped {
		f.t.Fatalf("it clips at %.2f s", f.now)
	}
	opened := f.LastCut().Number > len(f.cuts)
	if len(f.cuts) > 0 && pose.Cut != opened {
		f.t.Fatalf("at %.2f s the pose's Cut is %v in %+v", f.now, pose.Cut, f.LastCut())
	}
	if opened {
		c := cut{Cut: f.LastCut(), at: f.now, frame: len(f.poses), after: pose, hero: f.feet.Add(geom.Vec{Y: personSize.Y / 2})}
		if c.frame > 0 {
			c.before = f.poses[c.frame-1]
		}
		f.cuts = append(f.cuts, c)
	}
	f.poses = append(f.poses, pose)
}

// talk passes the floor to and fro, in lines of several lengths.
func (f *film) talk(lines int) {
	for i := range lines {
		f.Focus([]string{director.Hero, director.Target}[i%2])
		f.wait([]float64{5, 2, 0.5, 9, 3}[i%5])
	}
}

// expect checks the shot on air, and why it was opened.
func (f *film) expect(shot string, why director.Reason) {
	f.t.Helper()
	if got := f.LastCut(); got.Shot != shot || got.Reason != why {
		f.t.Fatalf("at %.2f s it shows %s, %v; want %s, %v", f.now, got.Shot, got.Reason, shot, why)
	}
}

func (f *film) shots() (names []string) {
	for _, c := range f.cuts {
		names = append(names, c.Shot)
	}
	return names
}

// lengths returns those of the finished shots, in order of size.
func (f *film) lengths() (seconds []float64) {
	for i, c := range f.cuts[1:] {
		seconds = append(seconds, c.at-f.cuts[i].at)
	}
	slices.Sort(seconds)
	return seconds
}

// shot returns a candidate that films the hero from some degrees round him, at a size.
func shot(name string, horizontal, size float64) director.Candidate {
	return shotOf(director.Hero, name, horizontal, size)
}

func shotOf(subject, name string, horizontal, size float64) director.Candidate {
	return director.Candidate{Name: name, Rig: director.Profile(apf.Profile{Subjects: []apf.Subject{{
		Name: subject, Visibility: &apf.Visibility{Fraction: 1},
		ViewAngle: &apf.ViewAngle{Horizontal: horizontal, Vertical: 10}, ProjectionSize: &apf.ProjectionSize{Size: size},
	}}})}
}

// post returns a candidate that films the hero from one place.
func post(name string, eye geom.Vec) director.Candidate {
	return director.Candidate{Name: name, Rig: func(world camera.World) (camera.Rig, error) {
		return camera.NewFixed(world, camera.DefaultFixed(director.Hero, eye)), nil
	}}
}

// block returns the box between two corners.
func block(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	low, high := geom.V(x0, y0, z0), geom.V(x1, y1, z1)
	return geom.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Mul(0.5)}
}
