package assets_test

import (
	"slices"
	"strings"
	"testing"

	"camon/assets"
	"camon/internal/gltf"
)

func open(t *testing.T, name string) *gltf.File {
	t.Helper()
	file, err := gltf.OpenFS(assets.FS, name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// node returns the index of the one node with a name.
func node(t *testing.T, file *gltf.File, name string) int {
	t.Helper()
	named := func(n gltf.Node) bool { return n.Name == name }
	index := slices.IndexFunc(file.Nodes, named)
	if index < 0 || slices.ContainsFunc(file.Nodes[index+1:], named) {
		t.Fatalf("there is not exactly one node named %s", name)
	}
	return index
}

func TestLevelHasItsMarkers(t *testing.T) {
	level := open(t, "level.glb")
	places := strings.Fields("Courtyard Colonnade House Maze Terrace")
	others := strings.Fields("Start Post1 Post2 Post3 Post4 Patrol1A Patrol1B Patrol2A Patrol2B FixedCamera")
	for _, name := range append(others, places...) {
		marker := level.Nodes[node(t, level, name)]
		if marker.Mesh != nil || len(marker.Children) > 0 {
			t.Errorf("%s is not an empty node", name)
		}
		if isPlace := string(marker.Extras) == `{"camon":{"place":true}}`; isPlace != slices.Contains(places, name) {
			t.Errorf("%s has the extras %q", name, marker.Extras)
		}
	}
}

func TestCharactersHaveTheirJointsAndClips(t *testing.T) {
	joints := strings.Fields("Hips Spine Chest Neck Head")
	for limb := range strings.FieldsSeq("UpperArm Forearm Hand Thigh Shin Foot") {
		joints = append(joints, limb+".L", limb+".R")
	}
	for name, want := range map[string][]string{
		"ninja.glb": {"idle", "walk", "run", "jump", "fall", "crouch", "sneak", "squat"}, "robot.glb": {"idle", "walk"}, "guide.glb": {"idle", "walk"},
	} {
		file := open(t, name)
		for _, joint := range joints {
			if index := node(t, file, joint); !slices.Contains(file.Skins[0].Joints, index) || file.Nodes[index].Rotation != nil {
				t.Errorf("%s: %s is not an unrotated joint", name, joint)
			}
		}
		var clips []string
		for _, clip := range file.Animations {
			clips = append(clips, clip.Name)
		}
		if !slices.Equal(clips, want) {
			t.Errorf("%s has the clips %v, want %v", name, clips, want)
		}
	}
}

func TestRobotHasGlowingEyes(t *testing.T) {
	glows := func(m gltf.Material) bool { return m.Name == "Eyes" && m.EmissiveFactor != [3]float64{} }
	if !slices.ContainsFunc(open(t, "robot.glb").Materials, glows) {
		t.Error("no emissive material is named Eyes")
	}
}
