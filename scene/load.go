package scene

import (
	"io/fs"

	"camon/internal/gltf"
	"camon/scene/internal/loading"
)

// Options say how a file is loaded. The zero value loads all of it.
type Options struct {
	// NoCollide names what the camera can pass through, and NoOcclude what
	// does not hide a subject. Each is a list of patterns for the names of
	// nodes, with all below them, of meshes and of materials. Case is ignored,
	// * stands for any text, and ? for one character. "#12" is the node of that index.
	NoCollide, NoOcclude []string

	// Hide names, by the same patterns, what is left out altogether: it is not
	// drawn, in the way, a subject, a place or a view.
	Hide []string

	// Up and Front overrule what is found of subjects' orientation. Each entry is
	// "PATTERN=AXIS" for the nodes that match, or an [Axis] alone for all others.
	Up, Front []string

	// Use says what the file is for, and Scale how many metres one of its units is. With
	// a Scale of 0 that is 1, or is found. [Model.Conversion] tells what came of them.
	Use   Use
	Scale float64

	// NoTextures is for a scene that will not be drawn. It leaves images unread,
	// but for those that say what can be seen through.
	NoTextures bool
}

// Load reads the default scene of a .glb or .gltf file, with its side files.
// An error starts with the file's name. What is wrong with the file but does
// not stop it from being filmed is in [Model.Warnings].
func Load(path string, options Options) (*Model, error) {
	file, err := gltf.Open(path)
	if err != nil {
		return nil, err
	}
	return loadModel(file, path, options)
}

// LoadFS is [Load] within a file system.
func LoadFS(fsys fs.FS, path string, options Options) (*Model, error) {
	file, err := gltf.OpenFS(fsys, path)
	if err != nil {
		return nil, err
	}
	return loadModel(file, path, options)
}

func loadModel(file *gltf.File, path string, options Options) (*Model, error) {
	m, err := loading.Load(file, path, loading.Options{
		NoCollide: options.NoCollide, NoOcclude: options.NoOcclude, Hide: options.Hide, Up: options.Up, Front: options.Front, NoTextures: options.NoTextures,
	})
	if err != nil {
		return nil, err
	}
	return convert(m, path, options)
}
