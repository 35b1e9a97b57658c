package director_test

import (
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
)

// huddle is a scene of four people round the origin, who take turns to speak from its first second on.
// As characters do, each hides things by a body, and has a calm box round that for cameras to keep out of.
type huddle struct {
	*camera.Stage
	calm     geom.Movers
	radius   float64                     // m
	girth    float64                     // m, of a calm box
	line     float64                     // s
	silence  float64                     // s before the first line
	intruder func(time float64) geom.Box // or nil
	time     float64
}

const huddleLines = 5

func newHuddle(radius, girth float64, set ...geom.Box) *huddle {
	var triangles []geom.Triangle
	for _, box := range set {
		triangles = append(triangles, box.Triangles()...)
	}
	h := &huddle{radius: radius, girth: girth, line: 3.5, silence: 1}
	h.calm.Scenery = geom.NewBVH(triangles)
	h.Stage = camera.NewStage(&h.calm)
	h.play(0)
	for _, name := range people {
		body, _ := h.Subject(name)
		h.calm.PutBoxes(0, geom.Surface{Tag: body.Tags.First, Layers: geom.Solid}, geom.Motion{}, body.Box)
	}
	return h
}

func (h *huddle) Subject(name string) (geom.Body, bool) {
	if lead := slices.Index([]string{director.Hero, director.Target}, name); lead >= 0 {
		name = people[lead]
	}
	body, found := h.Stage.Subject(name)
	body.Box.Half.X, body.Box.Half.Z = h.girth/2, h.girth/2
	return body, found
}

// Part implements [camera.Anatomy].
func (h *huddle) Part(subject, part string, _ bool) (geom.Box, bool) {
	body, found := h.Subject(subject)
	if body.Box.Half = personSize.Mul(0.5); part == "head" {
		body.Box.Center, body.Box.Half = body.Box.Point(geom.Vec{Y: 5.0 / 6}), geom.V(0.15, 0.15, 0.15)
	}
	return body.Box, found && (part == "head" || part == "legs")
}

func (h *huddle) play(tick int) (in camera.Input) {
	h.time = float64(tick) * camera.Tick
	for i, name := range people {
		yaw := [...]float64{0, math.Pi, math.Pi / 2, -math.Pi / 2}[i]
		h.Put(name, geom.StandingBox(geom.Heading(yaw).Mul(-h.radius), personSize, yaw), geom.Vec{})
	}
	if h.intruder != nil {
		h.Put("Intruder", h.intruder(h.time), geom.Vec{})
	}
	if h.time >= h.silence {
		in.Focus = people[int((h.time-h.silence)/h.line)%len(people)]
	}
	return in
}

// film edits the scene, and shows each pose to a function with who is speaking.
func (h *huddle) film(t *testing.T, see func(d *director.Director, pose camera.Pose, speaker string)) {
	t.Helper()
	library := profiles.Shipped()
	take := camera.Take{Ticks: int((h.silence + huddleLines*h.line) / camera.Tick), Play: h.play, Driver: func() (camera.Driver, error) {
		rig, err := library.Driver("dialogue", h)
		if err == nil {
			rig.(*director.Director).SetCast(people...)
		}
		return rig, err
	}}
	d, _ := follower(t, take)
	for tick := range take.Ticks {
		in := take.Play(tick)
		see(d, d.Update(camera.Tick*float64(min(tick, 1)), in), in.Focus)
	}
}

// showsFace reports whether a head is in the picture, from its front and its own height, with nothing before it.
func (h *huddle) showsFace(pose camera.Pose, name string) bool {
	body, _ := h.Subject(name)
	head := body.Box.Point(geom.Vec{Y: 0.85})
	at, ahead := pose.ToWindow(head, camera.Viewport{Width: camera.DefaultAspect, Height: 1})
	_, hidden := h.Cast(pose.Eye, head, geom.Filter{Layers: geom.Opaque, Ignore: []geom.TagRange{body.Tags}})
	way := pose.Eye.Sub(head)
	return ahead && !hidden && at.X > 0 && at.X < camera.DefaultAspect && at.Y > 0 && at.Y < 1 && way.Angle(body.Box.Forward()) < 70*geom.Degree && math.Abs(way.Pitch()) < 25*geom.Degree
}

// foreground returns the share of a picture in which the set is nearer than a place.
func (h *huddle) foreground(pose camera.Pose, place geom.Vec) (share float64) {
	const across, down = 16, 9
	right, up, forward := pose.Axes()
	half, depth := pose.Lens.HeightAt(1)/2, place.Sub(pose.Eye).Dot(forward)
	for i := range across * down {
		way := forward.AddScaled(right, half*camera.DefaultAspect*(float64(2*(i%across)+1)/across-1)).AddScaled(up, half*(float64(2*(i/across)+1)/down-1))
		if hit, found := h.calm.Scenery.Cast(pose.Eye, pose.Eye.AddScaled(way, 0.8*depth), geom.Filter{}); found && hit.Point.Y > 0.1 {
			share += 1.0 / (across * down)
		}
	}
	return share
}

var ground = block(-100, -1, -100, 100, 0, 100)

// walls returns four, some metres from the origin, between two heights.
func walls(half, from, to float64) []geom.Box {
	const thick = 0.1
	return []geom.Box{
		block(-half-thick, from, -half, -half, to, half), block(half, from, -half, half+thick, to, half),
		block(-half, from, -half-thick, half, to, -half), block(-half, from, half, half, to, half+thick),
	}
}

func TestAnEditFindsEveryFaceInARoomThatTheCalmBoxesFill(t *testing.T) {
	h := newHuddle(0.9, 1.7, append(walls(1.4, 0, 2.6), ground)...)
	shown, spoken := map[string]float64{}, map[string]float64{}
	h.film(t, func(d *director.Director, pose camera.Pose, speaker string) {
		if pose.Eye.Y > 2.6 {
			t.Fatalf("at %.2f s the eye is over the walls, at %.2f: %+v", h.time, pose.Eye, d.LastCut())
		}
		if spoken[speaker]++; speaker != "" && h.showsFace(pose, speaker) {
			shown[speaker]++
		}
	})
	for _, name := range people {
		if share := shown[name] / spoken[name]; share < 0.85 {
			t.Errorf("the face of %s shows in %.0f%% of the lines", name, 100*share)
		}
	}
}

func TestNothingRunsIntoATripod(t *testing.T) {
	// A bird crosses each place where the undisturbed film has its eye, for two ticks between the editor's slices.
	h := newHuddle(1.2, 0.6, ground)
	var eyes []geom.Vec
	h.film(t, func(_ *director.Director, pose camera.Pose, _ string) { eyes = append(eyes, pose.Eye) })
	h.intruder = func(time float64) geom.Box {
		bird := geom.Box{Center: geom.V(0, 50, 0), Half: geom.V(0.05, 0.05, 0.05), Rotation: geom.YawRotation(0)}
		if tick := int(math.Round(time / camera.Tick)); tick%210 == 123 || tick%210 == 124 {
			bird.Center = eyes[tick]
		}
		return bird
	}
	h.film(t, func(d *director.Director, pose camera.Pose, _ string) {
		if hit, near := h.Nearest(pose.Eye, pose.Lens.Near, geom.Filter{Layers: geom.Opaque}); near {
			t.Fatalf("at %.2f s the eye is %.2f m from something: %+v", h.time, hit.Distance, d.LastCut())
		}
	})
}

func TestAnEditKeepsTheSetOutOfTheForeground(t *testing.T) {
	// A screen is put before the empty side of each picture of the undisturbed film, where it hides no face.
	open, set := newHuddle(2, 0.6, ground), []geom.Box{ground}
	open.silence = 0
	open.film(t, func(_ *director.Director, pose camera.Pose, speaker string) {
		if math.Abs(math.Mod(open.time, open.line)-1) < camera.Tick/2 {
			const depth = 0.7 // m
			body, _ := open.Subject(speaker)
			right, _, forward := pose.Axes()
			half := pose.Lens.HeightAt(depth) * camera.DefaultAspect / 2
			middle := pose.Eye.AddScaled(forward, depth).AddScaled(right, -math.Copysign(0.65*half, body.Box.Center.Sub(pose.Eye).Dot(right)))
			set = append(set, geom.StandingBox(middle.Flat(), geom.V(0.8*half, 2.2, 0.01), forward.Yaw()))
		}
	})
	h, worst := newHuddle(2, 0.6, set...), 0.0
	h.silence = 0
	h.film(t, func(_ *director.Director, pose camera.Pose, speaker string) {
		body, _ := h.Subject(speaker)
		worst = max(worst, h.foreground(pose, body.Box.Center))
	})
	if worst > 0.2 {
		t.Errorf("the set takes up to %.0f%% of the picture, before the speaker", 100*worst)
	}
}

func TestAnEditStaysOnTheSet(t *testing.T) {
	for name, set := range map[string]struct {
		half  float64
		boxes []geom.Box
	}{
		"a floor with nothing round it": {3.5, []geom.Box{block(-3.5, -1, -3.5, 3.5, 0, 3.5)}},
		"a room with no roof":           {1.5, append(walls(1.5, 0, 2.4), ground)},
	} {
		h := newHuddle(1.1, 0.6, set.boxes...)
		h.silence = 4
		h.film(t, func(d *director.Director, pose camera.Pose, _ string) {
			if max(math.Abs(pose.Eye.X), math.Abs(pose.Eye.Z)) > set.half+0.1 {
				t.Fatalf("in %s the eye is at %.2f, at %.2f s: %+v", name, pose.Eye, h.time, d.LastCut())
			}
		})
	}
}

func TestAnEditKeepsAShotOnItsRail(t *testing.T) {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "held.xml", Data: []byte(`<camon version="1">
		<director name="held"><candidate profile="railed" covers="talk"/></director>
		<profile name="railed">
			<subject name="@target"><visibility/><viewAngle horizontal="0"/><projectionSize size="0.8"/></subject>
			<rail><node x="5" y="1.5" z="5"/><node x="6" y="1.5" z="6"/></rail>
		</profile></camon>`)}); err != nil {
		t.Fatal(err)
	}
	s, take := newScene("dialogue", 8)
	take.Driver = func() (camera.Driver, error) { return library.Driver("held", s) }
	d, _ := follower(t, take)
	for tick := range take.Ticks {
		if eye := d.Update(camera.Tick*float64(min(tick, 1)), take.Play(tick)).Eye; block(5, 1, 5, 6, 2, 6).Dist(eye) > 0.01 {
			t.Fatalf("at %.2f s the eye is at %.2f", s.time, eye)
		}
	}
}

func TestAFilmThatOpensInSilenceOpensOnEveryone(t *testing.T) {
	h := newHuddle(1.2, 0.6, ground)
	h.silence = 0.5
	h.film(t, func(d *director.Director, pose camera.Pose, _ string) {
		for _, name := range people {
			body, _ := h.Subject(name)
			if at, ahead := pose.ToWindow(body.Box.Center, camera.Viewport{Width: camera.DefaultAspect, Height: 1}); h.time < 1.5 && !(ahead && at.X > 0 && at.X < camera.DefaultAspect) {
				t.Fatalf("at %.2f s the picture lacks %s: %+v", h.time, name, d.LastCut())
			}
		}
	})
}

func TestAFilmOfTwoOpensOnBothThoughOneIsSpeaking(t *testing.T) {
	s, take := newScene("dialogue", 6)
	take.Play = func(int) camera.Input {
		s.play(0)
		s.Remove("Cy")
		s.Remove("Dee")
		return camera.Input{Focus: "Ann"}
	}
	d, _ := follower(t, take)
	if d.Update(0, take.Play(0)); d.LastCut().Shot != "talk-two-shot" {
		t.Errorf("it opens on %s", d.LastCut().Shot)
	}
}

func TestNobodyHasACloseUpBeforeTheFirstLine(t *testing.T) {
	h := newHuddle(1.2, 0.6, ground)
	h.silence = 9
	h.film(t, func(d *director.Director, _ camera.Pose, _ string) {
		if shot := d.LastCut().Shot; h.time < h.silence-0.5 && shot != "talk-master" && shot != "talk-two-shot" {
			t.Fatalf("at %.2f s the shot is %s", h.time, shot)
		}
	})
}

func TestAMasterTakesNoMoreOfALineThanItMust(t *testing.T) {
	h, master := newHuddle(1.2, 0.6, ground), 0.0
	h.silence, h.line = 0, 4.4
	h.film(t, func(d *director.Director, _ camera.Pose, _ string) {
		if d.LastCut().Shot == "talk-master" {
			master += camera.Tick
		}
	})
	if master < director.DefaultShortest || master > director.DefaultShortest+0.5 {
		t.Errorf("the master shot lasts %.1f s", master)
	}
}
