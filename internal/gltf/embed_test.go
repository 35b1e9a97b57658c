package gltf_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camon/internal/gltf"
)

const (
	secret = "private text"        // as long as one vertex
	photo  = "\x89PNG of a family" // as far as ImageType looks
)

// home makes a user's folders, each with a secret and a photo, and moves into the scene's.
func home(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, folder := range []string{"private", "games/shared", "games/.keys", "games/level"} {
		err := errors.Join(os.MkdirAll(folder, 0o700),
			os.WriteFile(filepath.Join(folder, "notes.txt"), []byte(secret+"second thing"+"and the rest"), 0o600),
			os.WriteFile(filepath.Join(folder, "photo.png"), []byte(photo), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir("games/level")
	if errors.Join(os.Symlink("../../private/notes.txt", "link.bin"), os.Symlink("../../private", "linked")) != nil {
		t.Skip("no links here")
	}
}

func export(t *testing.T, body string, allowBeyond bool) (data []byte, told string, err error) {
	t.Helper()
	if err := os.WriteFile("f.gltf", document(body), 0o600); err != nil {
		t.Fatal(err)
	}
	f, err := gltf.Open("f.gltf")
	if err != nil {
		t.Fatal(err)
	}
	b, warnings, err := f.Amend(allowBeyond)
	if err != nil {
		return nil, "", err
	}
	_, data = reopen(t, b)
	return data, strings.Join(warnings, "\n"), nil
}

// withBuffer is a scene whose one mesh, if a node shows it, has the start of a file as its vertex.
func withBuffer(uri, node string) string {
	return fmt.Sprintf(`"buffers":[{"uri":%q,"byteLength":36}],
		"bufferViews":[{"buffer":0,"byteLength":12},{"buffer":0,"byteOffset":12,"byteLength":12}],
		"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":1}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"nodes":[{%s}]`, uri, node)
}

func TestABufferIsExportedAccordingToWhereItLies(t *testing.T) {
	home(t)
	for uri, want := range map[string]struct{ named, refused bool }{
		"notes.txt": {}, "../level/notes.txt": {}, "../shared/notes.txt": {named: true},
		"../../private/notes.txt": {true, true}, `..\..\private%2Fnotes.txt`: {true, true}, "../.keys/notes.txt": {true, true},
		"link.bin": {true, true}, "linked/notes.txt": {true, true},
	} {
		if _, _, err := export(t, withBuffer(uri, `"mesh":0`), false); errors.Is(err, gltf.ErrBeyond) != want.refused {
			t.Errorf("%s: got %v", uri, err)
		}
		data, told, err := export(t, withBuffer(uri, `"mesh":0`), true)
		if err != nil || !bytes.Contains(data, []byte(secret)) || strings.Contains(told, "notes.txt") != want.named {
			t.Errorf("%s, when allowed: %v, and told %q", uri, err, told)
		}
		if bytes.Contains(data, []byte("the rest")) || want.named && bytes.Contains(data, []byte("second")) {
			t.Errorf("%s: more was exported than the scene uses", uri)
		}
		if data, _, err := export(t, withBuffer(uri, `"extras":{"mesh":0}`), false); err != nil || bytes.Contains(data, []byte(secret)) {
			t.Errorf("%s is unused, but was exported or refused: %v", uri, err)
		}
	}
}

func TestAPictureIsExportedOnlyIfTheSceneShowsIt(t *testing.T) {
	home(t)
	for material, used := range map[string]bool{
		`{"normalTexture":{"index":0}}`:                           true,
		`{"extensions":{"ACME_fur":{"combTexture":{"index":0}}}}`: true,
		`{}`:                                 false,
		`{},{"emissiveTexture":{"index":0}}`: false,
	} {
		data, told, err := export(t, `"images":[{"uri":"linked/photo.png"}],"textures":[{"source":0}],"materials":[`+material+`],
			"meshes":[{"primitives":[{"attributes":{},"material":0}]}],"nodes":[{"children":[1]},{"mesh":0}]`, false)
		if err != nil || bytes.Contains(data, []byte(photo)) != used || !strings.Contains(told, filepath.Join("private", "photo.png")) {
			t.Errorf("%s: %v, and told %q; want exported %v", material, err, told, used)
		}
	}
}
