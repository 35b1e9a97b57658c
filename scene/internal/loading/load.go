package loading

import (
	"fmt"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

const none = model.None

// Options are those of package scene, which describes them.
type Options struct {
	NoCollide, NoOcclude, Hide, Up, Front []string
	NoTextures                            bool
}

// Limits on what a file may come to once its meshes are instanced.
const (
	maxTriangles  = 20_000_000
	maxPrimitives = 2_000_000
)

// loader turns a file into a model. After the first error, which it keeps, its
// methods return nothing or the least that lets their callers finish.
type loader struct {
	*gltf.File
	options    Options
	name       string
	model      *model.Model
	exclusions exclusions
	err        error

	places  []int        // each of the file's nodes in the model, or 0
	sources []int        // each of the model's nodes in the file
	numbers int          // made so far
	blinks  map[int]bool // the file's nodes whose visibility is animated
	faulty  map[int]bool // the accessors that were mended
	panes   []*pane

	meshes    map[int]*graphics.Mesh
	skins     map[int]*model.Skin
	materials map[int]*look
	arrays    map[arrayKey][]float32
	bindings  map[[4]int]binding
	pictures  map[int]*picture
}

// Load reads a file's default scene. Errors and warnings start with the name.
func Load(file *gltf.File, name string, options Options) (*model.Model, error) {
	l := &loader{
		File: file, options: options, name: name,
		model:      &model.Model{Nodes: []model.Node{{Parent: none, Rest: spatial.Unmoved()}}, Skins: len(file.Skins), Foreign: len(file.ForeignBuffers()) > 0},
		exclusions: slices.Concat(newExclusions(options.NoCollide, geom.Solid), newExclusions(options.NoOcclude, geom.Opaque), newExclusions(options.Hide, existence)),
		places:     make([]int, len(file.Nodes)), sources: []int{none}, faulty: map[int]bool{},
		meshes: map[int]*graphics.Mesh{}, skins: map[int]*model.Skin{}, materials: map[int]*look{},
		arrays: map[arrayKey][]float32{}, bindings: map[[4]int]binding{}, pictures: map[int]*picture{},
	}
	for _, step := range []func(){l.loadNodes, l.tellAxes, l.checkCounts, l.loadMeshes, l.loadLights, l.loadClips, l.loadTextures, l.clearPanes, l.finish, l.rightNormals} {
		if step(); l.err != nil {
			return nil, fmt.Errorf("%s: %w", name, l.err)
		}
	}
	return l.model, nil
}

func (l *loader) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *loader) warnf(format string, args ...any) {
	const most = 50
	switch warnings := &l.model.Warnings; {
	case len(*warnings) < most:
		*warnings = append(*warnings, l.name+": "+fmt.Sprintf(format, args...))
	case len(*warnings) == most:
		*warnings = append(*warnings, l.name+": further warnings are left out")
	}
}

// afford reports whether that many more numbers may be made. A small file can
// ask for a great many, by using one accessor over and over.
func (l *loader) afford(count int) bool {
	if l.numbers += count; l.numbers > gltf.MaxNumbers {
		l.fail(gltf.OverLimit("numbers in its meshes and animations", gltf.MaxNumbers))
	}
	return l.err == nil
}

// checkCounts works from the accessors' lengths, before any is read.
func (l *loader) checkCounts() {
	sizes := make([]float64, len(l.Meshes))
	for i, mesh := range l.Meshes {
		for _, p := range mesh.Primitives {
			sizes[i] += float64(l.listLength(p)) / 3
		}
	}
	var triangles, primitives float64
	for i, index := range l.sources[1:] {
		if source := &l.Nodes[index]; source.Mesh != nil && !l.model.Nodes[i+1].Marks.Hidden {
			copies := float64(max(l.copyCount(source), 1))
			triangles += copies * sizes[*source.Mesh]
			primitives += copies * float64(max(len(l.Meshes[*source.Mesh].Primitives), 1))
		}
	}
	if triangles > maxTriangles {
		l.fail(gltf.OverLimit("triangles, every instance counted", maxTriangles))
	}
	if primitives > maxPrimitives {
		l.fail(gltf.OverLimit("primitives, every instance counted", maxPrimitives))
	}
}

func (l *loader) finish() {
	m := l.model.Arrange()
	within := func(v geom.Vec) bool { return max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) <= model.MaxCoordinate }
	for i := 1; i < len(m.Nodes); i++ {
		frame := m.Rest.Transform(&m.Nodes[i])
		if !within(frame.Origin) || !within(frame.X) || !within(frame.Y) || !within(frame.Z) {
			l.fail(fmt.Errorf("nodes[%d]: its position or scale is past the limit of %g", l.sources[i], model.MaxCoordinate))
		}
	}
	for i := range m.Parts {
		if b := m.Parts[i].Bounds(&m.Rest); !b.Empty() && (!within(b.Min) || !within(b.Max)) {
			l.fail(fmt.Errorf("nodes[%d]: its mesh lies past the limit of %g m from the origin", l.sources[m.Parts[i].Index], model.MaxCoordinate))
		}
	}
	for _, e := range l.exclusions {
		if !e.matched {
			l.warnf("no node, mesh or material matches %q", e.text)
		}
	}
}
