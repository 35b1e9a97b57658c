package output_test

import (
	"os"
	"strings"
	"testing"

	"camon/cmd/internal/output"
)

func TestNoOutputReplacesAnInputOrAnotherOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, folder := range []string{"level", "textures", "shots"} {
		must(os.Mkdir(folder, 0o700))
	}
	const scene = `{"buffers":[{"uri":"a.bin"}],"images":[{"uri":"..\\textures/old%20wall.png"},{"uri":"data:;base64,"}]}`
	for path, text := range map[string]string{
		"level/a.gltf": "\uFEFF" + scene, "level/a.bin": "", "textures/old wall.png": "", "shots/a.xml": "", "shots/take.csv": "", "plan.png": "",
		"level/b.glb": "glTF\x02\x00\x00\x00\x34\x00\x00\x00\x20\x00\x00\x00JSON" + `{"images":[{"uri":"b.png"}]}    `, "level/b.png": "",
	} {
		must(os.WriteFile(path, []byte(text), 0o600))
	}
	if os.Symlink("level", "linked") != nil || os.Symlink("plan.png", "alias.png") != nil || os.Symlink("level/later.csv", "dangling.csv") != nil {
		t.Skip("no links here")
	}
	inputs := []string{"level/a.gltf", "level/b.glb", "shots", "plan.png", "", "absent.glb"}
	for outputs, want := range map[string]string{
		"new.csv,,shots/take.csv":         "",
		os.DevNull + "," + os.DevNull:     "",
		"./level/../level/a.gltf":         "the input level/a.gltf",
		"new.csv,alias.png":               "the input plan.png",
		"linked/a.bin":                    "a side file of level/a.gltf",
		"textures/old wall.png":           "a side file of level/a.gltf",
		"level/b.png":                     "a side file of level/b.glb",
		"shots/a.xml":                     "profiles in shots",
		"level/new.csv,linked/new.csv":    "same file",
		"shots/take.csv,./shots/take.csv": "same file",
		"new.csv,NEW.csv":                 "ignores case",
		"caf\u00e9.csv,cafe\u0301.csv":    "same file",
		"dangling.csv,level/later.csv":    "same file",
		"absent/new.csv":                  "cannot write absent/new.csv",
		"level":                           "cannot write level",
	} {
		err := output.Check(inputs, strings.Split(outputs, ",")...)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", outputs, err, want)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 7 {
		t.Errorf("the checks left files: %v", entries)
	}
}
