package main

import (
	"encoding/csv"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"camon/assets"
	"camon/geom"
	"camon/internal/gltf"
)

// writeEdit adds edit.xml to the studio: wide, a cut to tight at some second, and a move back.
func writeEdit(t *testing.T, cutAt float64) {
	t.Helper()
	text := fmt.Sprintf(`<camon>
		<sequence name="edit">
			<shot profile="wide" seconds="%v"/><shot profile="tight, &quot;50&quot;" seconds="1" transition="cut"/><shot profile="wide" seconds="2"/>
		</sequence>
		<chase name="wide" target="Walker"/>
		<profile name="tight, &quot;50&quot;" focalLength="50"><subject name="Crate"><projectionSize size="0.5"/></subject></profile>
	</camon>`, cutAt)
	if err := os.WriteFile("edit.xml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

const tightShot = `tight, "50"`

// readColumns returns a CSV file by the names of its columns.
func readColumns(t *testing.T, path string) map[string][]string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	columns := map[string][]string{}
	for _, row := range rows[1:] {
		for i, name := range rows[0] {
			columns[name] = append(columns[name], row[i])
		}
	}
	return columns
}

func TestACutLandsOnItsFrameAtAnyRate(t *testing.T) {
	studio(t)
	for _, c := range []struct {
		fps, at float64
		frame   int
	}{{24, 4, 96}, {60, 4, 240}, {144, 1, 144}, {25, 2.04, 51}, {24, 25.0 / 24, 25}, {24, 1.01, 25}, {29.97, 1, 30}, {1000, 0.505, 505}} {
		writeEdit(t, c.at)
		mustRunLine(t, fmt.Sprintf("shoot yard.glb --profile edit.xml --fps %v --duration %v --output take.csv", c.fps, c.at+0.5))
		got := readColumns(t, "take.csv")
		cut, named := slices.Index(got["cut"], "1"), slices.Index(got["shot"], tightShot)
		lens := slices.IndexFunc(got["fov"], func(fov string) bool { return fov != "60" })
		if cut != c.frame || named != c.frame || lens != c.frame || slices.Contains(got["cut"][cut+1:], "1") {
			t.Errorf("%+v: the cut is on frame %d, the name changes on %d and the lens on %d", c, cut, named, lens)
		}
	}
}

func TestShootReportsShotByShot(t *testing.T) {
	studio(t)
	writeEdit(t, 1.01)
	out := strings.Join(strings.Fields(mustRunLine(t, "shoot yard.glb --profile edit.xml --duration 4 --output take.csv")), " ")
	for _, want := range []string{"1 wide start 0 1.01 60° 21 mm", " cut 1.01 1 27° 50 mm", "3 wide move 2.01 1.99", "Crate size 0.5"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in %q", want, out)
		}
	}
}

func TestEachShotCanHaveACameraOfItsOwn(t *testing.T) {
	studio(t)
	writeEdit(t, 1)
	const line = "shoot yard.glb --profile edit.xml --name edit --fps 24 --output take.glb --cut-list cuts.csv --aspect 9:16 "
	if _, _, stderr := runLine(line + "--duration 1.5"); !strings.Contains(stderr, "--camera-per-shot") {
		t.Errorf("one camera loses a lens, with the warning %q", stderr)
	}
	if _, _, stderr := runLine(line + "--duration 1.5 --camera-per-shot"); stderr != "" {
		t.Errorf("nothing is lost, but it warns %q", stderr)
	}
	if _, _, stderr := runLine(line + "--duration 4 --camera-per-shot"); !strings.Contains(stderr, `zoom within "wide" at 2 s`) {
		t.Errorf("the move changes the lens, with the warning %q", stderr)
	}
	file, err := gltf.Open("take.glb")
	if err != nil {
		t.Fatal(err)
	}
	cuts := readColumns(t, "cuts.csv")
	if !slices.Equal(cuts["first_frame"], []string{"0", "24", "48"}) || !slices.Equal(cuts["last_frame"], []string{"23", "47", "96"}) || cuts["shot"][1] != tightShot {
		t.Fatalf("the cut list is %q", cuts)
	}
	for i, name := range cuts["camera"] {
		node := file.Nodes[slices.IndexFunc(file.Nodes, func(n gltf.Node) bool { return n.Name == name })]
		lens := file.Cameras[*node.Camera].Perspective
		if fov, _ := strconv.ParseFloat(cuts["fov"][i], 64); math.Abs(lens.YFov/geom.Degree-fov) > 1e-3 || lens.AspectRatio != 9.0/16 {
			t.Errorf("%s has %+v, want %g° in 9:16", name, lens, fov)
		}
	}
}

func TestANarrowFrameStandsFurtherFromAWideSubject(t *testing.T) {
	studio(t)
	distance := func(aspect string) float64 {
		mustRunLine(t, "shoot yard.glb --name long --target Walker --duration 0 --output take.csv --aspect "+aspect)
		z, _ := strconv.ParseFloat(readColumns(t, "take.csv")["eye_z"][0], 64)
		return math.Abs(z)
	}
	if wide, same, narrow := distance("16:9"), distance("1920×1080"), distance("0,5"); wide != same || narrow < 1.5*wide {
		t.Errorf("it stands %g, %g and %g m away", wide, same, narrow)
	}
}

func TestAMoveFillsItsTake(t *testing.T) {
	studio(t)
	level, err := fs.ReadFile(assets.FS, "level.glb")
	if err != nil || os.WriteFile("still.glb", level, 0o600) != nil {
		t.Fatal("cannot copy the level:", err)
	}
	for line, seconds := range map[string]string{
		"yard.glb --hero Crate": "2", "yard.glb --hero Crate --duration 3": "3", "still.glb --hero Post1": "8",
	} {
		mustRunLine(t, "shoot "+line+" --name dolly-zoom --fps 2 --output take.csv")
		got := readColumns(t, "take.csv")
		if last := len(got["t"]) - 1; got["t"][last] != seconds || got["fov"][last/2] != "24" || got["fov"][last] != "34" {
			t.Errorf("%s: at %q s it sees %q°", line, got["t"], got["fov"])
		}
	}
}

func TestPlanEditsADirectorInASequence(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSet(t, figure("Ann", 0, 1.8), figure("Bob", 2, 1.8))
	writeCues(t, "0,Ann\n5,Bob\n")
	writeEntry(t, `<sequence><shot profile="chase" seconds="1"/><shot profile="dialogue" seconds="7" transition="cut"/></sequence>`)
	mustRunLine(t, "shoot set.glb --profile entry.xml --hero Ann --target Bob --cues cues.csv --plan -o take.csv")
	const cue = 5 * 60
	if cuts := readColumns(t, "take.csv")["cut"]; !slices.Contains(cuts[cue-20:cue], "1") {
		t.Errorf("there is no cut just before Bob's line, but one %d frames after", slices.Index(cuts[cue:], "1"))
	}
}
