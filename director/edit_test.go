package director_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
)

// scene is four people in a ring. In each 40 s they talk, the first two fight, one chases the other, and both walk back.
type scene struct {
	*camera.Stage
	time float64
}

var (
	people = []string{"Ann", "Bob", "Cy", "Dee"}
	lines  = []struct {
		from    float64
		speaker string
	}{{0, ""}, {3, "Ann"}, {5.55, "Cy"}, {9, "Dee"}, {11.23, "Bob"}, {15, ""}, {36, "Cy"}}
)

const fightFrom, chaseFrom, chaseTo, backAt, sceneLength = 17.0, 22.0, 25.0, 33.0, 40.0

func (s *scene) feet(person int) (feet geom.Vec, yaw float64) {
	yaw = [...]float64{0, math.Pi, math.Pi / 2, -math.Pi / 2}[person]
	feet = geom.Heading(yaw).Mul([...]float64{-0.7, -0.7, -1.6, -1.6}[person])
	if person < 2 && s.time > chaseFrom && s.time < backAt {
		share := min((s.time-chaseFrom)/(chaseTo-chaseFrom), (backAt-s.time)/(backAt-chaseTo))
		if feet.Z, yaw = feet.Z+10*share*share*(3-2*share), 0; s.time > chaseTo {
			yaw = math.Pi
		}
	}
	return feet, yaw
}

func (s *scene) AppendLimbs(places []geom.Vec, subject string) []geom.Vec {
	body, _ := s.Subject(subject)
	fist := body.Box.Center
	if ann, _ := s.Subject("Ann"); body == ann && s.time > fightFrom && s.time < chaseFrom {
		fist = fist.AddScaled(body.Box.Forward(), 0.7*max(math.Sin(7*(s.time-fightFrom)), 0))
	}
	return append(places, fist)
}

func (s *scene) Subject(name string) (geom.Body, bool) {
	if lead := slices.Index([]string{director.Hero, director.Target}, name); lead >= 0 {
		name = people[lead]
	}
	return s.Stage.Subject(name)
}

func (s *scene) play(tick int) (in camera.Input) {
	s.time = math.Mod(float64(tick)*camera.Tick, sceneLength)
	for i, name := range people {
		feet, yaw := s.feet(i)
		s.Put(name, geom.StandingBox(feet, personSize, yaw), geom.Vec{})
	}
	for _, line := range lines {
		if line.from <= s.time {
			in.Focus = line.speaker
		}
	}
	return in
}

func newScene(entry string, seconds float64) (*scene, camera.Take) {
	s, library := &scene{Stage: camera.NewStage(geom.NewBVH(block(-100, -1, -100, 100, 0, 100).Triangles()))}, profiles.Shipped()
	return s, camera.Take{Ticks: int(seconds / camera.Tick), Play: s.play, Driver: func() (camera.Driver, error) { return library.Driver(entry, s) }}
}

// follower edits a take, and returns a director that follows the list.
func follower(t *testing.T, take camera.Take) (*director.Director, director.CutList) {
	t.Helper()
	list, err := director.Edit(t.Context(), take)
	if err != nil {
		t.Fatal(err)
	}
	take.Play(0)
	driver, _ := take.Driver()
	d := driver.(*director.Director)
	if err := d.Follow(list); err != nil {
		t.Fatal(err)
	}
	return d, list
}

// shows reports whether a person's head is in a picture, and by what angle he is turned from it.
func (s *scene) shows(pose camera.Pose, name string) (inFrame bool, turned float64) {
	body, _ := s.Subject(name)
	head := body.Box.Point(geom.Vec{Y: 0.85})
	at, ahead := pose.ToWindow(head, camera.Viewport{Width: camera.DefaultAspect, Height: 1})
	return ahead && at.X > 0 && at.X < camera.DefaultAspect && at.Y > 0 && at.Y < 1, pose.Eye.Sub(head).Angle(body.Box.Forward())
}

// expectWhatMatters checks that a pose shows any action, and whoever has just begun to speak.
func (s *scene) expectWhatMatters(t *testing.T, d *director.Director, pose camera.Pose, speaker string, missing []string) {
	t.Helper()
	if s.time > fightFrom && s.time < chaseTo && (slices.Contains(missing, "Ann") || slices.Contains(missing, "Bob")) {
		t.Fatalf("at %.2f s the action lacks %v: %+v", s.time, missing, d.LastCut())
	}
	if acting := d.Acting(); s.time > fightFrom && s.time < chaseTo-1 && acting != [2]string{director.Hero, director.Target} {
		t.Fatalf("at %.2f s those in action are %q", s.time, acting)
	}
	for _, line := range lines {
		if inFrame, turned := s.shows(pose, speaker); line.speaker != "" && s.time >= line.from && s.time < line.from+1 && (!inFrame || turned > 70*geom.Degree) {
			t.Fatalf("at %.2f s %s speaks unseen: %+v", s.time, speaker, d.LastCut())
		}
	}
}

func TestAnEditShowsWhatMattersFromItsFirstMoment(t *testing.T) {
	s, take := newScene("dialogue", sceneLength)
	d, list := follower(t, take)
	type opening struct {
		director.Cut
		at float64
	}
	var cuts []opening
	regrouped := false
	for tick := range take.Ticks {
		in := take.Play(tick)
		pose := d.Update(camera.Tick*float64(min(tick, 1)), in)
		if last := d.LastCut(); last.Number > len(cuts) {
			cuts = append(cuts, opening{Cut: last, at: s.time})
		} else if pose.Cut {
			t.Errorf("the camera jumps at %.2f s", s.time)
		}
		missing := slices.DeleteFunc(slices.Clone(people), func(name string) bool { in, _ := s.shows(pose, name); return in })
		regrouped = regrouped || s.time > backAt && len(missing) == 0
		if tick == 0 && len(missing) > 0 {
			t.Errorf("the opening shot lacks %v", missing)
		}
		s.expectWhatMatters(t, d, pose, in.Focus, missing)
	}
	times := list.Times()
	if !regrouped || len(cuts) != len(times) {
		t.Fatalf("a master at the end: %v; the list has %v, and the film %+v", regrouped, times, cuts)
	}
	for i, c := range cuts {
		if math.Abs(c.at-times[i]) > 1e-6 || i > 0 && c.at-cuts[i-1].at < director.DefaultShortest {
			t.Errorf("cut %d is at %v s; the list has %v", i, c.at, times)
		}
	}
	for _, want := range []struct {
		why director.Reason
		at  float64
	}{{director.Opening, 0}, {director.Cue, 5.55}, {director.Cue, 11.23}, {director.OnAction, fightFrom}} {
		if !slices.ContainsFunc(cuts, func(c opening) bool { return c.Reason == want.why && c.at <= want.at && c.at > want.at-0.4 }) {
			t.Errorf("no cut %v at or just before %v s: %+v", want.why, want.at, cuts)
		}
	}
}

func TestAFightIsCutFasterThanATalk(t *testing.T) {
	s, take := newScene("dialogue", 30)
	take.Play = func(tick int) camera.Input { // its fight, again and again
		return s.play(int(fightFrom/camera.Tick) + tick%int((chaseFrom-fightFrom)/camera.Tick))
	}
	if _, list := follower(t, take); len(list.Times()) < 8 {
		t.Errorf("in 30 s, at a pace of 5 s, it cuts at %v", list.Times())
	}
}

func TestAnEditIsTheSameEachTimeAndFollowingItAllocatesNothing(t *testing.T) {
	for _, entry := range []string{"dialogue", "auto"} {
		_, take := newScene(entry, 14)
		d, first := follower(t, take)
		if _, second := follower(t, take); len(first.Times()) < 3 || !slices.Equal(first.Times(), second.Times()) {
			t.Errorf("%s cuts at %v, and then at %v", entry, first.Times(), second.Times())
		}
		film := func() {
			d.Reset()
			for tick := range take.Ticks {
				d.Update(camera.Tick*float64(min(tick, 1)), take.Play(tick))
			}
		}
		if made := testing.AllocsPerRun(1, film); made > 0 || d.LastCut().Number != len(first.Times()) {
			t.Errorf("%s allocates %v times, and ends on %+v", entry, made, d.LastCut())
		}
	}
}

func TestAnEditCopesWithAnEmptyOrTinyTake(t *testing.T) {
	for _, ticks := range []int{1, 2, 7, 100, 300} {
		for _, empty := range []bool{false, true} {
			_, take := newScene("dialogue", 0)
			if take.Ticks = ticks; empty {
				take.Play = func(int) camera.Input { return camera.Input{Focus: "Nobody"} }
			}
			if d, list := follower(t, take); list.Times()[0] != 0 || !d.Update(0, take.Play(0)).Eye.Finite() {
				t.Errorf("%d ticks, empty %v: %v", ticks, empty, list.Times())
			}
		}
	}
}

func TestAnEditReportsProgressAndCanBeCancelled(t *testing.T) {
	_, take := newScene("dialogue", 6)
	var heard []float64
	take.Progress = func(done float64) { heard = append(heard, done) }
	if _, list := follower(t, take); len(heard) < 20 || !slices.IsSorted(heard) || heard[len(heard)-1] != 1 {
		t.Errorf("progress for %v: %v", list.Times(), heard)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	latest := 0.0
	take.Progress = func(done float64) {
		if latest = done; done > 0.3 {
			cancel()
		}
	}
	if _, err := director.Edit(ctx, take); !errors.Is(err, context.Canceled) || latest > 0.4 {
		t.Errorf("cancelled at 0.3, it got to %v: %v", latest, err)
	}
}

func TestAnEditIsOnlyForItsOwnDirector(t *testing.T) {
	_, talk := newScene("dialogue", 2)
	_, run := newScene("auto", 2)
	_, list := follower(t, talk)
	if other, _ := follower(t, run); other.Follow(list) == nil || other.Follow(director.CutList{}) == nil {
		t.Error("a director follows a list that is not its own")
	}
	run.Driver = func() (camera.Driver, error) { return camera.Still{}, nil }
	if _, err := director.Edit(t.Context(), run); !errors.Is(err, director.ErrNotDirected) {
		t.Errorf("editing a still camera: %v", err)
	}
}

// BenchmarkEdit reports the time of an edit of four people as a share of the film's length.
func BenchmarkEdit(b *testing.B) {
	for _, seconds := range []float64{sceneLength, 10 * sceneLength} {
		b.Run(fmt.Sprint(seconds, "s"), func(b *testing.B) {
			_, take := newScene("dialogue", seconds)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := director.Edit(b.Context(), take); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/seconds, "s/s")
		})
	}
}
