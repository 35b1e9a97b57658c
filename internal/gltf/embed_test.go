package gltf_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/internal/gltf"
)

const (
	secret = "private text"        // as long as one vertex
	photo  = "\x89PNG of a family" // as far as ImageType looks
)

// home makes a user's folders, each with secrets and a photo, and moves into the scene's.
func home(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, folder := range []string{"private", "games/100% #1", "games/level/.config", "games/level/Documents", "games/level", "films/2026"} {
		text := []byte(secret + "second thing" + "and the rest")
		err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "photo.png"), []byte(photo), 0o600),
			os.WriteFile(filepath.Join(folder, "notes.txt"), text, 0o600), os.WriteFile(filepath.Join(folder, "data.BIN"), text, 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir("games/level")
	if errors.Join(os.Symlink("../../private/data.BIN", "link.bin"), os.Symlink("../../private", "linked"), os.Symlink("notes.txt", "notes.bin"),
		os.Symlink(".config", "config"), os.Symlink("../../films/2026", "films")) != nil {
		t.Skip("no links here")
	}
}

// export amends a scene into a folder that is reached through a link, and opens the result there.
func export(t *testing.T, text []byte, embedOutside bool) (amended *gltf.File, data []byte, told string) {
	t.Helper()
	const path = "films/take.glb"
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.WriteFile("f.gltf", text, 0o600))
	f, err := gltf.Open("f.gltf")
	must(err)
	b, warnings, err := f.Amend(gltf.Export{Path: path, EmbedOutside: embedOutside})
	must(err)
	var out bytes.Buffer
	must(b.WriteGLB(&out))
	must(os.WriteFile(path, out.Bytes(), 0o600))
	amended, err = gltf.Open(path)
	must(err)
	return amended, out.Bytes(), strings.Join(warnings, "\n")
}

// withBuffer is a scene whose one mesh, if a node shows it, has the start of a file as its vertex.
func withBuffer(uri, node string) string {
	return fmt.Sprintf(`"buffers":[{"uri":%q,"byteLength":36}],
		"bufferViews":[{"buffer":0,"byteLength":12},{"buffer":0,"byteOffset":12,"byteLength":12}],
		"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":1}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"nodes":[{%s}]`, uri, node)
}

func TestOnlyTheScenesOwnBuffersAreEmbedded(t *testing.T) {
	home(t)
	const level = "../../games/level/"
	for uri, reference := range map[string]string{
		"data.BIN": "", "../level/Documents/data.BIN": "",
		"notes.txt": level + "notes.txt", "Documents/notes.txt": level + "Documents/notes.txt", "notes.bin": level + "notes.bin",
		".config/data.BIN": level + ".config/data.BIN", "%2Econfig/data.BIN": level + ".config/data.BIN", "config/data.BIN": level + "config/data.BIN",
		"../100%25%20%231/data.BIN": "../../games/100%25%20%231/data.BIN", `..\..\private%2Fdata.BIN`: "../../private/data.BIN",
		"link.bin": level + "link.bin", "linked/data.BIN": level + "linked/data.BIN",
	} {
		own := reference == ""
		f, data, told := export(t, document(withBuffer(uri, `"mesh":0`)), false)
		if got := f.Buffers[len(f.Buffers)-1].URI; got != reference || bytes.Contains(data, []byte(secret)) != own || strings.Contains(told, "not embedded") == own {
			t.Errorf("%s: refers to %q, want %q; told %q", uri, got, reference, told)
		}
		if vertex, err := f.Floats(0); err != nil || string(pack(vertex...)) != secret {
			t.Errorf("%s: the export reads %v (%v)", uri, vertex, err)
		}
		_, data, told = export(t, document(withBuffer(uri, `"mesh":0`)), true)
		if !bytes.Contains(data, []byte(secret)) || strings.Contains(told, "holds") == own {
			t.Errorf("%s is not embedded when allowed, or was told as %q", uri, told)
		}
		if bytes.Contains(data, []byte("the rest")) || !own && bytes.Contains(data, []byte("second")) {
			t.Errorf("%s: more was exported than the scene uses", uri)
		}
		if _, data, _ := export(t, document(withBuffer(uri, `"extras":{"mesh":0}`)), true); bytes.Contains(data, []byte(secret)) {
			t.Errorf("%s is unused, but was exported", uri)
		}
	}
}

func TestACompressedBufferThatIsNotEmbeddedIsNotDecodedIntoTheExport(t *testing.T) {
	home(t)
	stream := []byte{0xd1, 1 << 2, 1 << 2, 3 << 2, 0, 0, 0, 0}
	if err := os.WriteFile("../packed.bin", stream, 0o600); err != nil {
		t.Fatal(err)
	}
	text := strings.NewReplacer("data:;base64,"+base64.StdEncoding.EncodeToString(stream), "../packed.bin",
		`"accessors"`, `"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{},"indices":0}]}],"accessors"`).Replace(packed("EXT_meshopt_compression", ""))
	f, data, _ := export(t, []byte(text), false)
	if got, err := f.Indices(0); err != nil || !slices.Equal(got, []uint32{1, 2, 5}) || !slices.Equal(f.ExtensionsRequired, []string{"EXT_meshopt_compression"}) {
		t.Errorf("got %v (%v), requiring %q", got, err, f.ExtensionsRequired)
	}
	if bytes.Contains(data, stream) || bytes.Contains(data, pack[uint16](1, 2, 5)) {
		t.Error("the export holds the indices")
	}
}

func withPicture(uri, materials string) []byte {
	return document(fmt.Sprintf(`"images":[{"uri":%q}],"textures":[{"source":0}],"materials":[%s],
		"meshes":[{"primitives":[{"attributes":{},"material":0}]}],"nodes":[{"children":[1]},{"mesh":0}]`, uri, materials))
}

func TestOnlyTheScenesOwnPicturesAreEmbedded(t *testing.T) {
	home(t)
	const material = `{"normalTexture":{"index":0}}`
	for uri, own := range map[string]bool{
		"photo.png": true, "Documents/photo.png": true,
		".config/photo.png": false, "linked/photo.png": false, "../100%25%20%231/photo.png": false,
	} {
		f, data, told := export(t, withPicture(uri, material), false)
		if picture, err := f.ImageData(0); string(picture) != photo || bytes.Contains(data, []byte(photo)) != own || (told == "") != own {
			t.Errorf("%s: the export reads %q (%v), and told %q", uri, picture, err, told)
		}
		if bytes.Contains(data, []byte("private")) {
			t.Errorf("%s: the export tells where a link leads", uri)
		}
	}
	absolute, _ := filepath.Abs("photo.png")
	if f, data, _ := export(t, withPicture(absolute, material), true); f.Images[0].URI != absolute || bytes.Contains(data, []byte(photo)) {
		t.Errorf("an absolute path became %+v", f.Images[0])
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
		_, data, told := export(t, withPicture("linked/photo.png", material), true)
		if bytes.Contains(data, []byte(photo)) != used || !strings.Contains(told, filepath.Join("private", "photo.png")) {
			t.Errorf("%s: told %q; want exported %v", material, told, used)
		}
	}
}
