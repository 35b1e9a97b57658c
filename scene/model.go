package scene

import (
	"slices"
	"sync"

	"camon/geom"
	"camon/scene/internal/anatomy"
	"camon/scene/internal/model"
)

const none = model.None

// Model is the default scene of a glTF file, or a set of plain shapes. It never
// changes, so any number of instances, scenes and goroutines can share it.
type Model struct {
	anatomy *anatomy.Anatomy
	clips   []*Clip
	gaits   func() [3]*Clip

	conversion Conversion
}

func newModel(source *model.Model) *Model {
	m := &Model{anatomy: anatomy.Of(source)}
	for _, clip := range source.Clips {
		m.clips = append(m.clips, newClip(clip))
	}
	m.gaits = sync.OnceValue(func() [3]*Clip {
		idle, walk, run := source.Gaits()
		return [...]*Clip{m.clipOf(idle), m.clipOf(walk), m.clipOf(run)}
	})
	return m
}

// Warnings returns what was left out or replaced in loading, each as a line
// that starts with the file's name.
func (m *Model) Warnings() []string { return slices.Clone(m.anatomy.Warnings) }

// Foreign reports whether the model was read from a buffer that is not plainly its own:
// a file outside its folder, under a hidden name, or without a buffer's ending.
func (m *Model) Foreign() bool { return m.anatomy.Foreign }

// Triangles counts the triangles that are drawn, in every instance of every mesh.
func (m *Model) Triangles() (count int) {
	for _, part := range m.anatomy.Parts {
		count += part.Mesh.TriangleCount()
	}
	return count
}

// Skins counts the file's skins.
func (m *Model) Skins() int { return m.anatomy.Skins }

// Bounds returns the bounds of the vertices, in the rest pose.
func (m *Model) Bounds() geom.Bounds { return m.anatomy.Bounds() }
