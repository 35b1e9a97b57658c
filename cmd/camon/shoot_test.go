package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"camon/assets"
	"camon/camera"
	"camon/cmd/internal/track"
	"camon/geom"
	"camon/scene"
)

// studio moves the test into a folder with ninja.glb, shot.xml, and yard.glb:
// a floor, a crate, a camera and a marker, Walker, that goes 4 m in 2 s.
func studio(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	ninja, err := fs.ReadFile(assets.FS, "ninja.glb")
	check(err)
	check(os.WriteFile("ninja.glb", ninja, 0o600))
	for name, subject := range map[string]string{"shot.xml": "Walker", "typo.xml": "Wlaker"} {
		check(os.WriteFile(name, []byte("<profile name=\"shot\">\n  <subject name=\""+subject+"\"><projectionSize size=\"0.1\"/></subject>\n</profile>"), 0o600))
	}
	w, err := track.Create("yard.glb", track.Options{Marker: "Walker", Shapes: []scene.Shape{
		{Triangles: geom.StandingBox(geom.Vec{Y: -1}, geom.V(40, 1, 40), 0).Triangles()},
		{Name: "Crate", Triangles: geom.StandingBox(geom.Vec{X: 5}, geom.V(1, 2, 1), 0).Triangles()},
	}})
	check(err)
	for _, seconds := range []float64{0, 2} {
		w.Mark(geom.V(0, 1, 2*seconds), 0)
		check(w.Add(seconds, camera.Pose{Eye: geom.V(0, 9, 9)}))
	}
	check(w.Commit())
}

func runLine(line string) (status int, stdout, stderr string) {
	var out, errors bytes.Buffer
	status = run(strings.Fields(line), &out, &errors)
	return status, out.String(), errors.String()
}

func mustRunLine(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := runLine(line)
	if status != exitSuccess {
		t.Fatalf("%s: exit %d: %s", line, status, stderr)
	}
	return stdout
}

func shootRows(t *testing.T, flags string) []string {
	t.Helper()
	mustRunLine(t, "shoot --output take.csv "+flags)
	data, err := os.ReadFile("take.csv")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))[1:]
}

func TestShootStartsAtTheStartPoseAndIgnoresTheFrameRate(t *testing.T) {
	studio(t)
	const flags = "yard.glb --profile shot.xml --eye 0,2,-6 --look 0,1,0"
	rows := shootRows(t, flags)
	if len(rows) != 121 || !strings.HasPrefix(rows[0], "0,0,2,-6,0,1,0,") || !strings.HasPrefix(rows[120], "2,") || strings.HasPrefix(rows[120], "2,0,2,-6,") {
		t.Fatalf("%d rows, from %s to %s", len(rows), rows[0], rows[len(rows)-1])
	}
	slower := shootRows(t, flags+" --fps 20 --duration 1")
	for i, row := range slower {
		if row != rows[3*i] || len(slower) != 21 {
			t.Fatalf("row %d of %d at 20 fps is %s, want %s", i, len(slower), row, rows[3*i])
		}
	}
}

func TestShootReportsItsConstraints(t *testing.T) {
	studio(t)
	out := mustRunLine(t, "shoot yard.glb --profile shot.xml --duration 5 --output take.csv")
	if !strings.HasPrefix(out, "shot: 301 frames in 5 s, 0 cuts") || !slices.Contains(strings.Fields(out), "size") || !slices.Contains(strings.Fields(out), "0.1") {
		t.Errorf("got\n%s", out)
	}
}

func TestShootTakesRigsAndSequences(t *testing.T) {
	studio(t)
	text := `<camon version="1">
		<pursuit name="tail" target="@target"/>
		<profile name="near" fov="30"><subject name="@hero"><projectionSize size="0.8"/></subject></profile>
		<sequence name="both"><shot profile="tail" seconds="0.5"/><shot profile="near" seconds="1" transition="cut"/></sequence>
	</camon>`
	if err := os.WriteFile("more.xml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if rows := shootRows(t, "yard.glb --profile more.xml --name tail --target Crate --duration 0"); len(rows) != 1 {
		t.Errorf("%d rows", len(rows))
	}
	rows := shootRows(t, "ninja.glb --profile more.xml --name both --target Head --animation run --fps 24 --duration 1")
	cuts := slices.DeleteFunc(rows, func(row string) bool { return !strings.HasSuffix(row, ",1,0,0,near,0") })
	if len(cuts) != 1 || !strings.HasPrefix(cuts[0], "0.5,") || !strings.Contains(cuts[0], ",30,1,") {
		t.Errorf("the cuts are %q", cuts)
	}
}

func TestShootExportsTheSceneWithACamera(t *testing.T) {
	studio(t)
	mustRunLine(t, "shoot ninja.glb --name follow-behind --output take.glb")
	var before, after inspection
	for path, into := range map[string]*inspection{"ninja.glb": &before, "take.glb": &after} {
		if err := json.Unmarshal([]byte(mustRunLine(t, "inspect --json "+path)), into); err != nil {
			t.Fatal(err)
		}
	}
	same := before.Triangles == after.Triangles && before.Bounds == after.Bounds && slices.Equal(before.Clips, after.Clips[1:])
	if !same || before.Triangles == 0 || !slices.Equal(before.Subjects, after.Subjects[:len(before.Subjects)]) || len(after.Cameras) != 1 {
		t.Errorf("before: %+v\nafter: %+v", before, after)
	}
}

func TestInspect(t *testing.T) {
	studio(t)
	out := strings.Join(strings.Fields(mustRunLine(t, "inspect yard.glb")), " ")
	for _, want := range []string{"triangles 24", "bounds -20,-1,-20 to 20,2,20", "Crate still 5,1,0 1,2,1 0", "Walker marker 0,1,0", "CamOn 0,9,9"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in %q", want, out)
		}
	}
}

func TestShootAndInspectRefuseMistakes(t *testing.T) {
	studio(t)
	const shoot = "shoot yard.glb --output take.csv "
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"shot", exitBadUsage, "shoot"},
		{"inspect", exitBadUsage, "1 arg"},
		{"shoot yard.glb --profile shot.xml", exitBadUsage, "output"},
		{"shoot yard.glb --profile shot.xml --output take.txt", exitBadUsage, ".csv or .glb"},
		{shoot, exitBadUsage, "profile"},
		{shoot + "--profile shot.xml --fps NaN", exitBadUsage, "--fps"},
		{shoot + "--profile shot.xml --duration -1", exitBadUsage, "--duration"},
		{shoot + "--profile shot.xml --eye 1,2,3", exitBadUsage, "look"},
		{shoot + "--profile shot.xml --eye 1,2 --look 0,0,0", exitBadUsage, "three numbers"},
		{shoot + "--profile shot.xml --eye 1,2,3 --look (1,2,3)", exitBadUsage, "same point"},
		{shoot + "--profile shot.xml --aspect 16:0", exitBadUsage, "16:9"},
		{shoot + "--profile shot.xml --aspect -16:-9", exitBadUsage, "16:9"},
		{shoot + "--profile shot.xml --camera-per-shot", exitBadUsage, ".glb"},
		{shoot + "--profile shot.xml --cut-list ./take.csv", exitBadInput, "same file"},
		{shoot + "--profile shot.xml --cut-list gone/cuts.csv", exitBadInput, "gone"},
		{"inspect gone.glb", exitBadInput, "gone.glb: "},
		{"inspect shot.xml", exitBadInput, "shot.xml: this is not a glTF file"},
		{"shoot yard.glb --profile shot.xml --output yard.glb", exitBadInput, "overwrite the input yard.glb"},
		{shoot + "--profile typo.xml", exitBadInput, `typo.xml:2:`},
		{shoot + "--profile typo.xml", exitBadInput, `the nearest in the scene is "Walker"`},
		{shoot + "--profile shot.xml --name shoot", exitBadInput, `"shot"`},
		{shoot + "--name follow-behind", exitBadInput, "--hero NODE"},
		{shoot + "--name over-the-shoulder --hero Walker", exitBadInput, "--target NODE"},
		{shoot + "--name follow-behind --hero crate", exitBadInput, `"Crate"`},
		{shoot + "--profile shot.xml --animation dance", exitBadInput, `"dance"`},
		{shoot + "--profile shot.xml --fps 1000 --duration 80000", exitBadInput, "limit"},
	} {
		if status, stdout, stderr := runLine(c.line); status != c.status || stdout != "" || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: exit %d with %q, want %d with %q", c.line, status, stderr, c.status, c.want)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("the failures left files: %v", entries)
	}
}
