package main

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"os"
	"strings"
	"testing"
)

// writeNameless writes cart.gltf, in which no node has a name. Node 1 goes 9 m along
// −Z by a pointer, while another pointer changes its colour.
func writeNameless(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	data, err := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 2, 0, 0, 0, 0, 0, -9})
	if err != nil {
		t.Fatal(err)
	}
	const channel = `{"sampler":0,"target":{"path":"pointer","extensions":{"KHR_animation_pointer":{"pointer":%q}}}}`
	text := fmt.Sprintf(`{"asset":{"version":"2.0"},"extensionsUsed":["KHR_animation_pointer"],"materials":[{}],
		"nodes":[{"mesh":0,"translation":[30,0,0]},{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
		"animations":[{"samplers":[{"input":1,"output":2}],"channels":[`+channel+`,`+channel+`]}],
		"buffers":[{"byteLength":68,"uri":"data:;base64,%s"}],"bufferViews":[{"buffer":0,"byteLength":68}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
			{"bufferView":0,"byteOffset":36,"componentType":5126,"count":2,"type":"SCALAR"},
			{"bufferView":0,"byteOffset":44,"componentType":5126,"count":2,"type":"VEC3"}]}`,
		"/nodes/1/translation", "/materials/0/emissiveFactor", base64.StdEncoding.EncodeToString(data))
	if err := os.WriteFile("cart.gltf", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheOnlyMoverIsFilmedFromBehindItsTravel(t *testing.T) {
	writeNameless(t)
	for flags, behind := range map[string]bool{"": true, "--front #1=z": false} {
		status, _, stderr := runLine("shoot cart.gltf --name follow-behind -o t.csv " + flags)
		if status != exitSuccess || strings.Contains(stderr, "face -z") != behind {
			t.Fatalf("%q: exit %d: %s", flags, status, stderr)
		}
		if z := readColumns(t, "t.csv")["eye_z"][0]; strings.HasPrefix(z, "-") == behind {
			t.Errorf("%q: the eye starts at z = %s", flags, z)
		}
	}
}

func TestExportedClipKeepsItsPointers(t *testing.T) {
	writeNameless(t)
	mustRunLine(t, "shoot cart.gltf --name follow-behind -o t.glb")
	data, err := os.ReadFile("t.glb")
	for _, pointer := range []string{"/nodes/1/translation", "/materials/0/emissiveFactor"} {
		if count := strings.Count(string(data), pointer); err != nil || count != 2 {
			t.Errorf("%s is in %d clips, want the camera's and the scene's own: %v", pointer, count, err)
		}
	}
}

func TestInspectNumbersNodesAndLeavesOutTheHidden(t *testing.T) {
	writeNameless(t)
	for flags, want := range map[string][2]bool{"": {false, true}, "--all": {true, true}, "--all --hide #1": {true, false}} {
		text := mustRunLine(t, "inspect cart.gltf "+flags)
		if got := [2]bool{strings.Contains(text, "#0"), strings.Contains(text, "-z     travel")}; got != want {
			t.Errorf("%q: got\n%s", flags, text)
		}
	}
}
