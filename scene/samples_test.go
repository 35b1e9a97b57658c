package scene_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene"
)

// The facts in expected.tsv were computed by other programs.
func TestSamplesMatchTheirFacts(t *testing.T) {
	for _, folder := range []string{"gltf/", "levels/"} {
		table, err := os.ReadFile(sample(t, folder+"expected.tsv"))
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(table)), "\n")
		for _, line := range lines[1:] {
			facts := map[string]string{}
			for i, column := range strings.Split(lines[0], "\t") {
				facts[column] = strings.Split(line, "\t")[i]
			}
			t.Run(facts["file"], func(t *testing.T) { checkSample(t, sample(t, folder+facts["file"]), facts) })
		}
	}
}

func checkSample(t *testing.T, path string, facts map[string]string) {
	m, err := scene.Load(path, scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	in := new(scene.Scene).AddLevel(m)
	parts := slices.Concat(in.StaticParts(), in.MovingParts())
	morphing := map[*graphics.Mesh]bool{}
	for _, part := range parts {
		if len(part.Weights()) > 0 {
			morphing[part.Mesh] = true
		}
	}
	got := fmt.Sprint(m.Triangles(), len(drawn(parts)), len(m.Clips()), m.Skins(), len(morphing))
	if want := strings.Join([]string{facts["triangles"], facts["triangles"], facts["animations"], facts["skins"], facts["morph_meshes"]}, " "); got != want {
		t.Errorf("triangles, drawn triangles, animations, skins and morphing meshes are %s, want %s", got, want)
	}
	for column, corner := range map[string]geom.Vec{"bounds_min": m.Bounds().Min, "bounds_max": m.Bounds().Max} {
		var want geom.Vec
		if _, err := fmt.Sscanf(facts[column], "%g,%g,%g", &want.X, &want.Y, &want.Z); err == nil {
			wantVec(t, column, corner, want)
		}
	}
	if slices.ContainsFunc(m.Warnings(), func(w string) bool { return strings.Contains(w, "plain colour") }) {
		t.Errorf("the warnings are %q", m.Warnings())
	}
}

func TestBoxesHugRealCharactersAndHoldStillInTheirGaits(t *testing.T) {
	for path, want := range map[string][]string{
		"gltf/Fox/Fox.glb":                         {"Survey", "Walk", "Run"},
		"gltf/Mannequiny/mannequiny.glb":           {"idle_root.001", "run_root.001"},
		"gltf/RobotExpressive/RobotExpressive.glb": {"Idle", "Walking", "Running"},
	} {
		m, err := scene.Load(sample(t, path), scene.Options{NoTextures: true})
		if err != nil {
			t.Fatal(err)
		}
		var s scene.Scene
		in := s.AddActor("Hero", m)
		for i, clip := range in.Clips() {
			var box geom.Box
			all := geom.EmptyBounds()
			for step := range 20 {
				in.Pose(scene.Layer{Clip: clip, Time: clip.Duration * float64(step) / 19, Weight: 1})
				s.Update(0)
				now := body(t, &s, "Hero").Box
				if step > 0 && now.Point(unit).Dist(box.Point(unit)) > tolerance*now.Half.Len() {
					t.Errorf("%s: the box moves in %s", path, clip.Name)
				}
				box, all = now, all.Union(boundsOf(drawn(in.MovingParts())))
			}
			corners := box.Corners()
			if off := math.Max(corners[0].Dist(all.Min), corners[7].Dist(all.Max)); clip.Name != want[i] || off > 0.03*all.Size().Len() {
				t.Errorf("%s: in %s the box is %.3f to %.3f, and the poses %.3f", path, clip.Name, corners[0], corners[7], all)
			}
			if head, ok := s.Part("Hero", "head", false); !ok || head.Center.Y < box.Center.Y || head.Forward().Z < 0.99 {
				t.Errorf("%s: the head is %v", path, head)
			}
		}
	}
}
