package director_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/internal/alloctest"
	"camon/profiles"
)

// troupe is a film of people whose heads are known.
type troupe struct {
	*film
	heads map[string]geom.Box
}

// Part implements [camera.Anatomy].
func (p troupe) Part(subject, part string, _ bool) (geom.Box, bool) {
	head, found := p.heads[subject]
	return head, found && part == "head"
}

// newTroupe has the hero face the target from some metres along +Z, under the shipped dialogue.
func newTroupe(t *testing.T, apart float64, walls ...geom.Box) troupe {
	p := troupe{newFilm(t, walls...), map[string]geom.Box{}}
	p.place(director.Hero, geom.Vec{}, 0, 1.8, 0.3)
	p.place(director.Target, geom.V(0, 0, apart), math.Pi, 1.8, 0.3)
	rig, err := profiles.Shipped().Driver("dialogue", struct {
		*camera.Stage
		camera.Anatomy
	}{p.Stage, p})
	if err != nil {
		t.Fatal(err)
	}
	p.Director = rig.(*director.Director)
	return p
}

func (p troupe) place(name string, feet geom.Vec, yaw, height, head float64) {
	p.Put(name, geom.StandingBox(feet, geom.V(max(height/3, head), height, max(height/4.5, head)), yaw), geom.Vec{})
	p.heads[name] = geom.StandingBox(feet.Add(geom.Vec{Y: height - head}), geom.V(head, head, head), yaw)
}

// run films for some seconds, and calls a function after each frame.
func (p troupe) run(seconds float64, each func()) {
	for range int(seconds / frame) {
		p.step(frame)
		each()
	}
}

func (p troupe) pose() camera.Pose { return p.poses[len(p.poses)-1] }

func (p troupe) view() *geom.Frame {
	pose := p.pose()
	way, tan := pose.Look.Sub(pose.Eye), pose.Lens.HeightAt(1)/2
	return new(geom.NewFrame(pose.Eye, way.Yaw(), way.Pitch(), [2]float64{tan * camera.DefaultAspect, tan}))
}

// shown returns the share of a box that is in frame.
func (p troupe) shown(box geom.Box) float64 {
	view := p.view()
	if view.Local(box.Center.Sub(view.Eye)).Z <= 0 {
		return 0
	}
	return view.InFrame(view.Outline(box))
}

func (p troupe) whole(name string) bool {
	body, _ := p.Subject(name)
	return p.shown(body.Box) > 0.95
}

// showsFace reports whether a head is whole, seen from its front, and behind nobody.
func (p troupe) showsFace(name string) bool {
	head, eye := p.heads[name], p.pose().Eye
	body, _ := p.Subject(name)
	_, hidden := p.Cast(eye, head.Center, geom.Filter{Ignore: []geom.TagRange{body.Tags}})
	return !hidden && p.shown(head) > 0.95 && head.Forward().Angle(eye.Sub(head.Center).Flat()) < 70*geom.Degree
}

// converse gives lines of 3.5 s, and wants each speaker's face to show in most of every line after the opening one.
func (p troupe) converse(each func(speaker string), speakers ...string) {
	p.t.Helper()
	const line = 3.5
	for i, speaker := range speakers {
		p.Focus(speaker)
		seen := 0.0
		p.run(line, func() {
			if each != nil {
				each(speaker)
			}
			if p.showsFace(speaker) {
				seen += frame
			}
		})
		if i > 0 && seen < line-director.DefaultShortest-0.1 {
			p.t.Errorf("in line %d the face of %s shows for %.1f s, among %v", i+1, speaker, seen, p.shots())
		}
	}
}

var exchange = slices.Repeat([]string{director.Hero, director.Target}, 6)

func newRing(t *testing.T) troupe {
	p := newTroupe(t, 2)
	p.place("Cy", geom.V(1.3, 0, 1), -math.Pi/2, 1.5, 0.25)
	p.place("Di", geom.V(-1.3, 0, 1), math.Pi/2, 1.2, 0.25) // who sits
	return p
}

var round = []string{director.Hero, "Cy", "Di", director.Target, "Cy", director.Hero, "Di", "Cy", director.Target, director.Hero}

func TestEverySpeakerIsShownFromHisPairsSideOfTheLine(t *testing.T) {
	p := newRing(t)
	var listener, last string
	p.converse(func(speaker string) {
		if speaker != last {
			listener, last = last, speaker
		}
		if listener == "" || !p.pose().Cut {
			return
		}
		a, b := p.heads[listener].Center, p.heads[speaker].Center
		side := func(pose camera.Pose) float64 { return b.Sub(a).Flat().Unit().Cross(pose.Eye.Sub(a)).Y }
		if before, after := side(p.poses[len(p.poses)-2]), side(p.pose()); before*after < 0 && min(math.Abs(before), math.Abs(after)) > 0.05 {
			t.Errorf("the cut at %.1f s crosses the line from %s to %s", p.now, listener, speaker)
		}
	}, round...)
}

func TestItOpensOnAMasterOfAllWhoAreNear(t *testing.T) {
	p := newRing(t)
	p.place("Far", geom.V(30, 0, 0), 0, 1.8, 0.3)
	p.SetCast("Cy", "Di", "Far")
	p.step(0)
	p.expect("talk-master", director.Opening)
	for _, name := range []string{director.Hero, director.Target, "Cy", "Di"} {
		if !p.whole(name) || p.pose().Eye.Dist(p.heads[name].Center) > 8 {
			t.Errorf("%s is cropped or far, from %.1f", name, p.pose().Eye)
		}
	}
}

func TestALongLineHasBriefReactions(t *testing.T) {
	p := newTroupe(t, 1.8)
	p.Focus(director.Hero)
	p.run(90, func() {})
	reactions := 0
	for i, c := range p.cuts[:len(p.cuts)-1] {
		if strings.HasSuffix(c.Shot, ":"+director.Target) {
			if reactions++; p.cuts[i+1].at-c.at > 2 {
				t.Errorf("the reaction at %.1f s lasts until %.1f s", c.at, p.cuts[i+1].at)
			}
		}
	}
	if reactions == 0 {
		t.Errorf("the shots are %v", p.shots())
	}
}

func TestAGiantDoesNotHideTheSpeaker(t *testing.T) {
	p := newTroupe(t, 1.8)
	p.place(director.Target, geom.V(0, 0, 1.8), math.Pi, 4.5, 0.75)
	p.converse(nil, exchange...)
}

func TestALargeHeadDoesNotUpstageTheSpeakers(t *testing.T) {
	p := newTroupe(t, 1.6)
	p.place(director.Hero, geom.Vec{}, 0, 1.8, 0.7)
	p.place(director.Target, geom.V(0, 0, 1.6), math.Pi, 1.8, 0.7)
	area := func(name string) float64 {
		// The rays of a coarse picture that meet it.
		view, rays := p.view(), 0.0
		for i := range 400 {
			way := view.Forward.AddScaled(view.Right, view.Tan[0]*(float64(i%20)/9.5-1)).AddScaled(view.Up, view.Tan[1]*(float64(i/20)/9.5-1))
			if _, hit := p.heads[name].Cast(view.Eye, view.Eye.AddScaled(way, 20)); hit {
				rays++
			}
		}
		return rays
	}
	p.converse(func(speaker string) {
		if c := p.LastCut(); c.Age == 0 && strings.HasSuffix(c.Shot, speaker) && area(speaker) < max(area(director.Hero), area(director.Target)) {
			t.Errorf("at %.1f s the listener's head is the larger, in %s", p.now, c.Shot)
		}
	}, exchange...)
}

func TestTwoSideBySideAreFilmedFromTheFront(t *testing.T) {
	for _, yaw := range []float64{math.Pi / 2, -math.Pi / 2} {
		p := newTroupe(t, 0.9)
		p.place(director.Hero, geom.Vec{}, yaw, 1.8, 0.3)
		p.place(director.Target, geom.V(0, 0, 0.9), yaw, 1.8, 0.3)
		if p.converse(nil, exchange...); sideOfTalk(t, p.film)*yaw < 0 {
			t.Errorf("at a yaw of %.1f it films their backs", yaw)
		}
	}
}

// smallRoom is 4 × 3.5 m and 2.5 m high, with no roof.
var smallRoom = []geom.Box{
	block(-1.85, 0, -1.4, -1.75, 2.5, 2.8), block(1.75, 0, -1.4, 1.85, 2.5, 2.8), block(-1.85, 0, -1.4, 1.85, 2.5, -1.3), block(-1.85, 0, 2.7, 1.85, 2.5, 2.8),
}

func TestTheEyeStaysInASetWithNoRoof(t *testing.T) {
	p := newTroupe(t, 1.4, smallRoom...)
	p.converse(func(string) {
		if eye := p.pose().Eye; eye.Y > 2.5 || math.Abs(eye.X) > 1.75 || math.Abs(eye.Z-0.7) > 2 {
			t.Fatalf("%s is at %.1f", p.LastCut().Shot, eye)
		}
	}, exchange...)
}

func TestASmallRoomOpensOnATwoShotWithAWiderLens(t *testing.T) {
	open, small := newTroupe(t, 1.4), newTroupe(t, 1.4, append(smallRoom, block(-2, 2.5, -2, 2, 2.6, 3))...)
	for _, p := range []troupe{open, small} {
		p.step(0)
		if p.expect("talk-two-shot", director.Opening); !p.whole(director.Hero) || !p.whole(director.Target) {
			t.Errorf("one is cropped, from %.1f", p.pose().Eye)
		}
	}
	if own, wider := open.pose().Lens.FOV, small.pose().Lens.FOV; own != 40 || wider <= own {
		t.Errorf("the lens is %g° in the open, and %g° in the room", own, wider)
	}
}

func TestAFightAndAChaseKeepBothInFrame(t *testing.T) {
	p := newRing(t)
	p.converse(nil, round[:2]...)
	p.input.Action = [2]string{"Cy", "Di"}
	start, both, frames := p.now, 0, 0
	p.run(20, func() {
		// They circle each other, and then one runs off with the other behind.
		since := p.now - start
		turn, run := 0.6*min(since, 10), max(since-10, 0)
		middle, half := geom.V(0, 0, 1+min(since, 5)+3*(run-1+math.Exp(-run))), geom.Heading(math.Pi/2+turn*min(since/5, 1)).Mul(1.3)
		p.place("Cy", middle.Add(half), half.Yaw()+math.Pi, 1.5, 0.25)
		p.place("Di", middle.Sub(half), half.Yaw(), 1.2, 0.25)
		if since > director.DefaultShortest+0.1 {
			if frames++; strings.HasPrefix(p.LastCut().Shot, "action") && p.whole("Cy") && p.whole("Di") {
				both++
			}
		}
	})
	if both < frames*95/100 {
		t.Errorf("both are whole in %d frames of %d, among %v", both, frames, p.shots())
	}
	p.input.Action = [2]string{}
	p.converse(nil, exchange[:3]...)
}

func TestActCutsToTheActionUntilItEnds(t *testing.T) {
	p := newRing(t)
	for _, acting := range [][2]string{{"Cy", "Di"}, {}} {
		p.Act(acting[0], acting[1])
		p.run(2*director.DefaultShortest, func() {})
		if shot := p.LastCut().Shot; p.Acting() != acting || strings.HasPrefix(shot, "action") != (acting != [2]string{}) {
			t.Errorf("with %q in action, it has %q and films %s", acting, p.Acting(), shot)
		}
	}
}

func TestAShotThatWaitsForACueDoesNotWinInSilence(t *testing.T) {
	cued := shot("cued", 0, 0.1)
	cued.When.Cue, cued.Priority = director.Hero, 10
	f := newFilm(t).among(cued, shot("side", 90, 0.5), shot("back", 180, 0.5))
	if f.wait(30); slices.Contains(f.shots(), "cued") {
		t.Fatalf("the shots are %v", f.shots())
	}
	f.Focus(director.Hero)
	f.wait(2)
	f.expect("cued", director.Cue)
	f.Focus("")
	if f.wait(12); f.LastCut().Shot == "cued" {
		t.Errorf("the shots are %v", f.shots())
	}
}

func TestATalkOfFourIsRestoredAndAllocatesNothing(t *testing.T) {
	first, second := newRing(t), newRing(t)
	first.converse(nil, round[:3]...)
	if err := second.Restore(first.Save()); err != nil {
		t.Fatal(err)
	}
	play := func(i int, d *director.Director) camera.Pose {
		return d.Update(frame, camera.Input{Focus: round[(i/200+2)%len(round)], Action: [][2]string{{}, {"Cy", "Di"}}[i/1700]})
	}
	for i := range 2000 {
		if a, b := play(i, first.Director), play(i, second.Director); a != b {
			t.Fatalf("after %d frames one shows %+v and the other %+v", i, a, b)
		}
	}
	if allocations := alloctest.Least(func() {
		for i := range 2000 {
			play(i, first.Director)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
