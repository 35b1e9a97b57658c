package main

import (
	"os"
	"strings"
	"testing"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
)

// figure is a box that stands some metres along Z.
func figure(name string, z, height float64) scene.Shape {
	return scene.Shape{Name: name, Triangles: geom.StandingBox(geom.Vec{Z: z}, geom.V(height/3, height, height/5), 0).Triangles()}
}

// writeSet writes set.glb, a still scene.
func writeSet(t *testing.T, shapes ...scene.Shape) {
	t.Helper()
	w, err := track.Create("set.glb", track.Options{Shapes: shapes})
	if err != nil {
		t.Fatal(err)
	}
	if err := w.Add(0, camera.Pose{Eye: geom.V(0, 9, 9)}); err != nil {
		t.Fatal(err)
	}
	if err := w.Commit(); err != nil {
		t.Fatal(err)
	}
}

func writeEntry(t *testing.T, entry string) {
	t.Helper()
	if err := os.WriteFile("entry.xml", []byte("<camon>"+strings.Replace(entry, ">", ` name="entry">`, 1)+"</camon>"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expectReport(t *testing.T, entry, flags string, wants ...string) {
	t.Helper()
	writeEntry(t, entry)
	out := strings.Join(strings.Fields(mustRunLine(t, "shoot --profile entry.xml --output take.csv "+flags)), " ")
	for _, want := range wants {
		if !strings.Contains(out, want) {
			t.Errorf("%s: %q is not in %q", entry, want, out)
		}
	}
}

func TestASubjectOutOfFrameIsNotInSight(t *testing.T) {
	studio(t)
	expectReport(t, `<chase target="Walker" lock="all" fov="30"></chase>`, "yard.glb --eye 0,1,-3 --look 0,1,-9", "in sight 0% of the time and 0% visible")
	expectReport(t, `<chase target="Walker"></chase>`, "yard.glb", "in sight 100% of the time")
}

func TestASpeakerBehindTheListenerIsNotInSight(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, figure("Speaker", 0, 1.8), figure("Giant", 2.5, 4.5))
	const shot = `<profile lock="all"><subject name="Speaker" part="head"><visibility/></subject><subject name="Giant"><distance max="9"/></subject></profile>`
	expectReport(t, shot, "set.glb --duration 1 --eye 0,1.7,5 --look 0,1.7,0", "in sight 0% of the time", "Speaker visibility 1 0 1 0%")
	// The giant is now behind the camera, but the shot does not ask to see him.
	expectReport(t, shot, "set.glb --duration 1 --eye 0,1.7,1.5 --look 0,1.7,0", "in sight 100% of the time", "Speaker visibility 1 1 0 100%")
}

func TestACloseShotThatFillsTheFrameIsInSight(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, figure("Hero", 0, 1.8))
	expectReport(t, `<chase target="Hero" lock="all" fov="4"></chase>`, "set.glb --eye 0.1,1,4 --look 0.1,1,0", "in sight 100% of the time")
}

func TestTheSummaryWeighsEachShotByItsLength(t *testing.T) {
	studio(t)
	const edit = `<sequence><shot profile="chase" seconds="0.1" lock="all"/><shot profile="first-person" seconds="1" transition="cut"/>` +
		`<shot profile="follow-behind" seconds="0.39" transition="cut"/></sequence>`
	expectReport(t, edit, "yard.glb --hero Walker --duration 1.49 --eye 0,1,-3 --look 0,1,-9", "in sight 80% of the time", "mm 0% 2 first-person", "mm - 3 follow-behind", "mm 100%")
}

func TestTheReportNamesTheStretchInWhichASpeakerIsHidden(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, figure("Speaker", 0, 1.8), figure("Giant", 2.5, 4.5))
	if err := os.WriteFile("cues.csv", []byte("t,focus\n1,Speaker\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const shot = `<profile lock="all"><subject name="@focus"><visibility/></subject></profile>`
	const flags = "set.glb --hero Speaker --cues cues.csv --duration 2.99 --look 0,1.7,0 --eye "
	expectReport(t, shot, flags+"0,1.7,5", "TOO SMALL Speaker 2 0% 100%", "Speaker speaks, hidden by Giant 1 2")
	expectReport(t, shot, flags+"0,1.7,1.5", "TOO SMALL Speaker 2 100% 0%")
}

func TestASpeakerWhoseFaceShowsIsInSight(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, figure("Speaker", 0, 1.8), scene.Shape{Name: "Counter", Triangles: geom.StandingBox(geom.Vec{Z: 0.5}, geom.V(3, 1.4, 0.2), 0).Triangles()})
	const shot, flags = `<profile lock="all"><subject name="Speaker"><visibility/></subject></profile>`, "set.glb --duration 1.99 --eye 0,1.5,4 --look 0,1,0"
	expectReport(t, shot, flags, "in sight 0% of the time", "Speaker is not in sight 0 2")
	writeCues(t, "0,Speaker\n")
	expectReport(t, shot, flags+" --cues cues.csv", "in sight 100% of the time", "TOO SMALL Speaker 2 100%")
}

func TestAirInASubjectsBoxIsNotOutOfFrame(t *testing.T) {
	t.Chdir(t.TempDir())
	bearer := figure("Bearer", 0, 1.8)
	bearer.Triangles = append(bearer.Triangles, geom.StandingBox(geom.Vec{X: 4, Y: 1}, geom.V(8, 0.02, 0.02), 0).Triangles()...)
	writeSet(t, bearer)
	expectReport(t, `<chase target="Bearer" lock="all" fov="50"></chase>`, "set.glb --duration 1 --eye -5,1,9 --look -5,1,0", "in sight 100% of the time")
}
