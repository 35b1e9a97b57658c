package hud

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"camon/apf"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/geom"
	"camon/scene"
)

var screenSize = Point{1280, 720}

func draw(o *Overlay, s *State, pointer Pointer) (*paper, Requests) {
	p := &paper{}
	return p, o.Draw(p, screenSize, s, pointer)
}

func click(at Point) Pointer { return Pointer{At: at, Grip: at, Presses: []Point{at}} }

func onlyCommand(t *testing.T, r Requests) game.Command {
	t.Helper()
	if len(r.Commands) != 1 {
		t.Fatalf("got the commands %+v, want one", r.Commands)
	}
	return r.Commands[0]
}

func TestTheStatusCardSetsWantedBesidePresent(t *testing.T) {
	p, _ := draw(&Overlay{Show: Views{Status: true}}, &State{
		Game:   game.Status{Mode: game.ModeAPF, Profile: "close-up", Target: "Robot2", Sightings: 3, CameraTime: 14 * time.Microsecond},
		Robots: true,
		Readings: []apf.Reading{
			{Subject: "@target", Kind: apf.KindVisibility, Wanted: 1, Present: 0.62},
			{Subject: "@target", Kind: apf.KindHorizontal, Wanted: -30, Present: -0.2},
		},
	}, Pointer{})
	for _, text := range []string{"apf", "close-up", "Robot2", "Spotted 3×", "14 µs a frame"} {
		p.find(t, text)
	}
	for _, pair := range [][2]string{{"wanted", "present"}, {"100%", "62%"}, {"−30°", "0°"}} {
		if wanted, present := p.find(t, pair[0]), p.find(t, pair[1]); wanted.Y != present.Y || wanted.right() > present.X {
			t.Errorf("%q is at %v and %q at %v", pair[0], wanted, pair[1], present)
		}
	}
}

func crowdedState() *State {
	long := strings.Repeat("long-name-", 12)
	s := &State{Game: game.Status{Mode: game.ModeFirstPerson, Profile: long, Target: long, Source: long, Pages: 3, Paused: true}, Robots: true, FrameRate: 60}
	for i := range apf.MaxSubjects {
		s.Readings = append(s.Readings, apf.Reading{Subject: fmt.Sprint(long, i), Kind: apf.KindLeftOf, Other: long})
		s.Settings = append(s.Settings, game.Setting{Name: fmt.Sprint(i), Label: long, Max: 1, Step: 0.01})
	}
	s.Timeline = game.Timeline{Time: 9000, Length: 14400, Openings: []scene.Opening{{Shot: long}, {Shot: long, Start: 1, Cut: true}, {Shot: long, Start: 700}}}
	s.Game.Cuts = slices.Repeat([]edit.Cut{{Time: 14400, Shot: long, Why: "before sight was lost"}}, 4)
	for digit := range 10 {
		s.Game.Keys = append(s.Game.Keys, game.Key{Digit: digit, Name: long})
	}
	return s
}

func TestNoTextLeavesTheWindowOrCoversOtherText(t *testing.T) {
	for _, size := range []Point{{leastWidth, leastHeight}, {leastWidth, 1700}, {2560, leastHeight}} {
		for _, views := range []Views{{Status: true, Sliders: true}, {Status: true, Map: true}, {Help: true}, {Status: true, Field: true}} {
			s, p := crowdedState(), &paper{}
			s.Map, s.Field = plainMap(), Field{Aim: image.NewRGBA(image.Rect(0, 0, 2, 2)), Eye: Point{size.X / 2, size.Y / 2}}
			(&Overlay{Show: views}).Draw(p, size, s, Pointer{})
			for i, a := range p.texts {
				if a.X < 0 || a.Y < 0 || a.right() > size.X || a.bottom() > size.Y {
					t.Errorf("%v %+v: %q is at %v", size, views, a.text, a.Rect)
				}
				for _, b := range p.texts[:i] {
					if a.X < b.right() && b.X < a.right() && a.Y < b.bottom() && b.Y < a.bottom() {
						t.Errorf("%v %+v: %q covers %q", size, views, a.text, b.text)
					}
				}
			}
		}
	}
}

func TestOnlyErrorsShowWithoutTheOverlay(t *testing.T) {
	p, _ := draw(&Overlay{}, &State{Notices: []game.Notice{{Text: "Saved"}, {Text: "a.xml:1:2: broken", Error: true}}}, Pointer{})
	if p.String() != "a.xml:1:2: broken" {
		t.Errorf("shown: %s", p)
	}
}

func TestAClickOnTheHelpsBarPicksThatCamera(t *testing.T) {
	o, s := &Overlay{Show: Views{Status: true, Help: true}}, &State{Game: game.Status{Keys: []game.Key{{Digit: 4, Name: "behind"}}}}
	p, _ := draw(o, s, Pointer{})
	at := p.find(t, "behind").center()
	if _, r := draw(o, s, click(at)); onlyCommand(t, r).Number != 4 {
		t.Errorf("got %+v", r)
	}
	if !o.Covers(at) || o.Covers(Point{20, 360}) {
		t.Error("the bar should take the mouse, and the picture should not")
	}
}

func TestTheBarIsOneRow(t *testing.T) {
	status := game.Status{Keys: []game.Key{{Digit: 4, Name: "behind"}}, Solvable: true, Listener: "Robot1"}
	for playing, names := range map[bool][]string{true: {"crouch", "spring arm"}, false: {"profiles", "Solver: CamOn"}} {
		o := &Overlay{Show: Views{Status: true}}
		p, _ := draw(o, &State{Game: status, Playing: playing, Driving: true}, Pointer{})
		for _, name := range append(names, "talk to Robot1") {
			if at := p.find(t, name).center(); at.Y < screenSize.Y-margin-chip {
				t.Errorf("%q is above the bottom row, at %v", name, at)
			}
		}
		if o.Covers(Point{screenSize.X / 2, screenSize.Y - margin - 1.5*chip}) {
			t.Errorf("playing %v: there is a second row", playing)
		}
	}
}

func TestASliderFollowsItsDragInStepsAndWithinItsRange(t *testing.T) {
	o := &Overlay{Show: Views{Sliders: true}}
	s := &State{Settings: []game.Setting{
		{Name: "a", Label: "size", Min: 0.1, Max: 2.1, Step: 0.05, Value: 0.5}, {Name: "b", Label: "other", Max: 1, Step: 0.1},
	}}
	p, _ := draw(o, s, Pointer{})
	middle := Point{screenSize.X - margin - slidersWidth/2 + 1, p.find(t, "size").bottom()}
	press := click(middle)
	press.Down = true
	for _, c := range []struct {
		pointer Pointer
		want    float64
	}{{press, 1.1}, {Pointer{Down: true, Grip: Point{5000, 600}}, 2.1}, {Pointer{Grip: Point{0, 0}}, 0.1}} {
		if _, r := draw(o, s, c.pointer); onlyCommand(t, r).Name != "a" || r.Commands[0].Value != c.want {
			t.Errorf("got %+v, want a = %v", r.Commands, c.want)
		}
	}
	if _, r := draw(o, s, Pointer{Grip: middle}); len(r.Commands) > 0 {
		t.Errorf("after letting go: %+v", r.Commands)
	}
	if _, r := draw(o, s, click(p.find(t, "Save").center())); !r.Save {
		t.Error("the button did not save")
	}
}

// tenth is a chart with ten pixels to a metre.
type tenth struct{}

func (tenth) Pixel(p geom.Vec) (x, y float64) { return 10 * p.X, 10 * p.Z }
func (tenth) Place(x, y float64) geom.Vec     { return geom.V(x/10, 0, y/10) }

func plainMap() Map { return Map{Picture: image.NewRGBA(image.Rect(0, 0, 400, 300)), Chart: tenth{}} }

func TestAClickOnTheMapNamesAStopOrThePlaceUnderIt(t *testing.T) {
	o, s := &Overlay{Show: Views{Map: true}}, &State{Map: plainMap()}
	s.Map.Stops = []geom.Vec{geom.V(10, 3, 10), geom.V(30, 0, 20)}
	p, _ := draw(o, s, Pointer{})
	first, second := p.find(t, "1").center(), p.find(t, "2").center()

	_, r := draw(o, s, click(Point{first.X + 5, first.Y - 5}))
	if got := onlyCommand(t, r); got.Do != game.ToggleStop || got.Point != s.Map.Stops[0] {
		t.Errorf("on a stop: %+v", got)
	}
	_, r = draw(o, s, click(Point{second.X, first.Y}))
	if got := onlyCommand(t, r); got.Point.Dist(geom.V(30, 0, 10)) > 1e-9 {
		t.Errorf("on the floor: %+v", got)
	}
}

func TestGuidesLieOnTheCamerasPicture(t *testing.T) {
	s := &State{Guides: []apf.Guide{
		{Subject: "Ninja", InFront: true, Present: apf.Rect{Left: 0.5, Top: 0.5, Right: 0.75, Bottom: 3}},
		{Subject: "Behind", Present: apf.Rect{Right: 1, Bottom: 1}},
	}}
	for views, picture := range map[Views]Rect{{Guides: true}: {0, 0, 1280, 720}, {Guides: true, Field: true}: Inset(screenSize)} {
		p, _ := draw(&Overlay{Show: views}, s, Pointer{})
		want := Rect{picture.center().X, picture.center().Y, picture.W / 4, picture.H / 2}
		if got := p.outlines[len(p.outlines)-1]; got != want {
			t.Errorf("%+v: the box is %v, want %v", views, got, want)
		}
	}
}
