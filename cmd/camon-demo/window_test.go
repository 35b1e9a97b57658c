package main

import (
	"bytes"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/geom"
)

// The tests' window is small, for speed, and has half a pixel to the overlay's point.
const testSize = "--size=560x315"

var (
	wholeWindow = image.Rect(0, 0, 560, 315)
	lowerMiddle = image.Rect(245, 150, 315, 270)
)

func ninjaGreen(r, g, b int) bool  { return g > 70 && 2*g > 3*r+20 && 2*g > 3*b }
func cardDark(r, g, b int) bool    { return max(r, g, b) < 50 && min(r, g, b) > 10 } // an undrawn window is black
func fieldPurple(r, g, b int) bool { return r > g+25 && b > g+25 }

func (r trackRow) point(name string) geom.Vec {
	return geom.V(r.number(name+"_x"), r.number(name+"_y"), r.number(name+"_z"))
}

func modesOf(rows []trackRow) (modes []string) {
	for _, row := range rows {
		modes = append(modes, row["mode"])
	}
	return slices.Compact(modes)
}

// awaitChange waits until a share of an area differs from how it looks now, after doing something.
func (d *desktop) awaitChange(area image.Rectangle, least float64, script string) {
	d.Helper()
	before := d.screen()
	d.xdotool(script)
	d.await("the picture to change after "+script, func() bool { return difference(before, d.screen(), area) >= least })
}

func difference(a, b image.Image, area image.Rectangle) float64 {
	const noticeable = 24 << 8
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			_, one, _, _ := a.At(x, y).RGBA()
			_, other, _, _ := b.At(x, y).RGBA()
			if max(one, other)-min(one, other) > noticeable {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

func (d *desktop) picture(name string) image.Image {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	must(d.T, err)
	picture, _, err := image.Decode(bytes.NewReader(data))
	must(d.T, err)
	return picture
}

func TestAUserDrivesAndSwitchesCamerasAndTheReplayMatches(t *testing.T) {
	d := newDesktop(t)
	quit := d.start(testSize, "--track=live.csv", "--record=play.replay")
	d.awaitTitle("intro")
	d.xdotool("key F1")
	d.awaitTitle("chase")
	d.awaitPixels("the ninja", lowerMiddle, 0.03, ninjaGreen)
	d.xdotool("keydown w")
	for _, step := range [][2]string{
		{"F2", "fixed"}, {"F3", "first-person"}, {"F4", "pursuit"}, {"c", "follow"}, {"F6", "free"}, {"1", "apf, right-profile"},
	} {
		d.xdotool("key " + step[0])
		d.awaitTitle(step[1])
	}
	d.xdotool("keyup w key p")
	d.awaitTitle(".*paused")
	quit()

	rows := d.track("live.csv")
	if got, want := strings.Join(modesOf(rows), " "), "intro chase fixed first-person pursuit follow free apf"; got != want {
		t.Errorf("the modes were %s, want %s", got, want)
	}
	walked := rows[len(rows)-1].point("hero").Sub(rows[0].point("hero"))
	if walked.Dot(geom.Heading(rows[0].number("hero_yaw")*geom.Degree)) <= 0 {
		t.Errorf("W moved the ninja by %v, which is not forward", walked)
	}

	d.run("--size=32x18", "--replay=play.replay", "--track=again.csv")
	live, _ := os.ReadFile(d.path("live.csv"))
	if again, _ := os.ReadFile(d.path("again.csv")); !bytes.Equal(live, again) {
		t.Error("the replay's track differs from the live one")
	}
}

func TestTheMouseMovesTheEyeAndKCapturesTheView(t *testing.T) {
	d := newDesktop(t)
	quit := d.start(testSize, "--camera=free", "--no-overlay", "--track=track.csv")
	d.awaitPixels("the ninja", lowerMiddle, 0.03, ninjaGreen)
	d.awaitChange(wholeWindow, 0.3, "mousedown 1 mousemove_relative 160 0 mouseup 1")
	d.xdotool("key k")
	d.awaitTitle("apf, capture")
	d.xdotool("key F12")
	d.awaitFile("camon-001.png", "IEND")
	quit()

	rows := d.track("track.csv")
	bearing := func(row trackRow) float64 { return row.point("eye").Sub(row.point("hero")).Yaw() }
	if turned := geom.WrapAngle(bearing(rows[len(rows)-1])-bearing(rows[0])) / geom.Degree; turned > -10 || turned < -60 {
		t.Errorf("a drag to the right took the eye %.0f° round, want up to 40° to its left", turned)
	}
	if got := d.picture("camon-001.png"); got.Bounds() != wholeWindow || share(got, wholeWindow, ninjaGreen) == 0 {
		t.Errorf("the screenshot, of %v, should be the window with the ninja in it", got.Bounds())
	}
}

const ownProfile = `<camon version="1">
  <!-- keep me -->
  <profile name="NAME" key="1" fov="60"><subject name="@hero"><projectionSize size="0.5"/></subject></profile>
</camon>`

func TestProfilesReloadWhenSavedAndSlidersSaveThem(t *testing.T) {
	d := newDesktop(t)
	save := func(text string) {
		must(t, os.WriteFile(d.path("draft"), []byte(text), 0o600))
		must(t, os.Rename(d.path("draft"), d.path("mine.xml")))
	}
	save(strings.Replace(ownProfile, "NAME", "first", 1))
	quit := d.start(testSize, "--profiles=mine.xml", "--camera=first", "--no-overlay")
	errorCard := image.Rect(240, 294, 320, 307)

	save("<camon><profile name=broken></camon>")
	d.awaitPixels("the error", errorCard, 0.6, cardDark)
	d.awaitTitle("apf, first")

	save(strings.Replace(ownProfile, "NAME", "second", 1))
	d.awaitTitle("chase")
	d.xdotool("key 1")
	d.awaitTitle("apf, second")

	d.xdotool("key o")
	d.awaitPixels("the sliders", image.Rect(415, 10, 550, 60), 0.6, cardDark)
	d.awaitChange(image.Rect(415, 32, 550, 40), 0.1, "mousemove 546 35 click 1") // the far end of the first slider
	d.xdotool("key Return")
	d.await("the slider's value to be saved", func() bool {
		data, _ := os.ReadFile(d.path("mine.xml"))
		return !bytes.Contains(data, []byte(`fov="60"`))
	})
	d.awaitFile("mine.xml", "<!-- keep me -->")
	quit()
}

func TestAClickOnTheMapMakesATourInAResizedWindow(t *testing.T) {
	d := newDesktop(t)
	quit := d.start("--size=320x240", "--no-intro", "--track=track.csv")
	d.xdotool("search --name CamOn windowsize 560 315 key m")
	d.awaitPixels("the map's legend", image.Rect(370, 180, 440, 250), 0.9, cardDark)
	d.xdotool("mousemove 255 170 click 1")
	d.awaitPixels("the stop", image.Rect(245, 160, 265, 180), 0.05, func(r, g, b int) bool { return r > 240 && g > 210 && b < 90 })
	d.xdotool("key t")
	d.awaitTitle("tour")
	quit()
	if modes := modesOf(d.track("track.csv")); !slices.Equal(modes, []string{"chase", "tour"}) {
		t.Errorf("the modes were %v", modes)
	}
}

func TestAScriptedRunHasItsFramesAndItsViews(t *testing.T) {
	d := newDesktop(t)
	d.run(testSize, "--camera=follow-behind", "--frames=3", "--track=track.csv", "--screenshot=plain.png")
	d.run(testSize, "--camera=follow-behind", "--frames=1", "--show=field", "--screenshot=field.jpg")
	if rows := d.track("track.csv"); len(rows) != 4 || math.Abs(rows[3].number("t")-0.05) > 1e-6 {
		t.Errorf("got %d rows, want the start and 3 frames of 1/60 s", len(rows))
	}
	if plain, field := share(d.picture("plain.png"), wholeWindow, fieldPurple), share(d.picture("field.jpg"), wholeWindow, fieldPurple); plain > 0.02 || field < 0.1 {
		t.Errorf("the field's colours cover %.2f of the plain picture and %.2f of the field view", plain, field)
	}
}

func TestAVideoOfABaselineHasItsFramesAtItsRate(t *testing.T) {
	d := newDesktop(t)
	d.run("--size=96x54", "--bench=house", "--camera=spring-arm", "--frames=120", "--fps=2", "--video=take.png", "--track=track.csv")
	files, _ := os.ReadDir(d.folder)
	if rows := d.track("track.csv"); len(files) != 5 || len(rows) != 121 || rows[0]["mode"] != "spring-arm" {
		t.Errorf("got %v and %d rows, want 4 frames and a track of 121", files, len(rows))
	}
	if difference(d.picture("take-00001.png"), d.picture("take-00004.png"), image.Rect(0, 0, 96, 54)) == 0 {
		t.Error("the first frame and the last are alike")
	}
}

func TestTheKeysOfTheDirectorAndOfTheFilm(t *testing.T) {
	d := newDesktop(t)
	quit := d.start(testSize, "--camera=player", "--walk=Post2", "--skip=4", "--track=live.csv", "--record=play.replay")
	for _, step := range [][2]string{
		{"y", "director, dialogue"}, {"y", "apf, player"}, {"F8", "director, auto"},
		{"F9", "film"}, {"equal", "film.*paused"}, {"Escape", "director, auto"}, {"F9", "film"}, {"F1", "chase"},
	} {
		d.xdotool("key " + step[0])
		d.awaitTitle(step[1])
	}
	quit()
	d.run("--size=32x18", "--replay=play.replay", "--skip=4", "--track=again.csv")
	live, _ := os.ReadFile(d.path("live.csv"))
	if again, _ := os.ReadFile(d.path("again.csv")); !bytes.Equal(live, again) {
		t.Error("the replay's track differs from the live one")
	}
}

func TestAPlannedReplayIsAFilmOfTheWholeRecording(t *testing.T) {
	d := newDesktop(t)
	d.run("--size=32x18", "--camera=chase", "--walk=Post2", "--skip=22", "--frames=1", "--record=play.replay")
	for camera, flags := range map[string][]string{"directors": nil, "profile": {"--camera=follow-behind"}} {
		d.run(append(flags, "--size=32x18", "--replay=play.replay", "--plan", "--fps=1", "--video="+camera+".png")...)
		if frames, _ := filepath.Glob(d.path(camera + "-*.png")); len(frames) != 22 {
			t.Errorf("the film by the %s has %d frames, want one for each of 22 s", camera, len(frames))
		}
	}
	if difference(d.picture("directors-00001.png"), d.picture("profile-00001.png"), image.Rect(0, 0, 32, 18)) == 0 {
		t.Error("the camera changes nothing")
	}
}

func TestAPlannedReplayHasNoGameToGoBackTo(t *testing.T) {
	d := newDesktop(t)
	d.run("--size=32x18", "--camera=chase", "--walk=Post2", "--skip=22", "--frames=1", "--record=play.replay")
	quit := d.start(testSize, "--replay=play.replay", "--plan", "--camera=chase")
	d.awaitTitle("film")
	d.xdotool("key F9 m o p")
	d.awaitTitle("film.*paused")
	quit()
}
