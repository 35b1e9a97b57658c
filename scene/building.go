package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camon/geom"
	"camon/scene/internal/building"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Use says what a file is loaded for.
type Use int

// The uses of a file.
const (
	// AsGiven takes it for metres with +Y up, as glTF says, unless [Options.Scale] is set.
	AsGiven Use = iota

	// AsSet also finds the units and the up axis of a building that is plainly not so. An axis
	// alone in [Options.Up] overrules one that is found, and is otherwise the subjects'.
	AsSet

	// AsBuilding is AsSet for a place to walk through. Its shut doors and space volumes are left
	// out. Unless it has skins or clips, an axis alone in [Options.Up] is always the building's.
	AsBuilding
)

// The limits of [Options.Scale].
const minScale, maxScale = 1e-6, 1e6

// Conversion is how a model differs from its file. The zero value is no difference.
type Conversion struct {
	measure    building.Measure
	scaleGiven bool // so sizes are to be believed

	// Remains has an entry for each node that has lost a door or a space volume, by its index in the file:
	// for each primitive, the indices of the vertices that are still drawn. It is nil where nothing is.
	Remains map[int]building.Remains
}

// FromFile returns the transform from the file's own space to the scene's metres, with +Y up.
func (c Conversion) FromFile() geom.Affine { return cmp.Or(c.measure, building.Standard()).Transform() }

// ToFile is the inverse of [Conversion.FromFile].
func (c Conversion) ToFile() geom.Affine {
	a := c.FromFile()
	transposed := func(x, y, z float64) geom.Vec { return geom.V(x, y, z).Mul(1 / a.X.Dot(a.X)) }
	return geom.Affine{X: transposed(a.X.X, a.Y.X, a.Z.X), Y: transposed(a.X.Y, a.Y.Y, a.Z.Y), Z: transposed(a.X.Z, a.Y.Z, a.Z.Z)}
}

// Conversion returns what was changed in loading.
func (m *Model) Conversion() Conversion { return m.conversion }

// Conversion returns that of the first level.
func (s *Scene) Conversion() Conversion {
	if i := slices.IndexFunc(s.instances, func(in *Instance) bool { return !in.actor }); i != none {
		return s.instances[i].source.conversion
	}
	return Conversion{}
}

// convert makes a model of what was loaded, as the options' use asks. Its warnings say what it has chosen.
func convert(m *model.Model, name string, options Options) (*Model, error) {
	tell := func(format string, args ...any) {
		m.Warnings = append(m.Warnings, name+": "+fmt.Sprintf(format, args...))
	}
	measure, evidence, err := measureOf(m, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if evidence != "" {
		tell("taken to be in %s, going by its %s; --scale and --up overrule that", measure, evidence)
	}
	if measure.Up != "+y" && measure.Up == m.Stated.Up {
		m.Stated.Up = "" // the subjects are stood up with the rest
	}
	if measure != building.Standard() {
		m = building.Standardize(m, measure)
	}
	conversion := Conversion{measure: measure, scaleGiven: options.Scale != 0}
	if options.Use == AsBuilding {
		cleared := building.Clear(m)
		m, conversion.Remains = cleared.Model, cleared.Remains
		if told := slices.Concat(counted(cleared.Doors, "shut door"), counted(cleared.Spaces, "space volume")); told != nil {
			tell("left out, to clear the way: %s", strings.Join(told, " and "))
		}
	}
	result := newModel(m)
	result.conversion = conversion
	return result, nil
}

// counted returns a phrase, or none for a count of 0.
func counted(count int, noun string) []string {
	switch count {
	case 0:
		return nil
	case 1:
		return []string{"1 " + noun}
	}
	return []string{fmt.Sprintf("%d %ss", count, noun)}
}

func measureOf(m *model.Model, options Options) (measure building.Measure, evidence string, err error) {
	if options.Scale != 0 && !(minScale <= options.Scale && options.Scale <= maxScale) {
		return measure, "", fmt.Errorf("the scale must be from %g to %g metres to a unit, not %g", minScale, maxScale, options.Scale)
	}
	if options.Use == AsGiven {
		return building.Measure{Scale: cmp.Or(options.Scale, 1), Up: "+y"}, "", nil
	}
	find := func(up spatial.Axis) (building.Measure, string, error) {
		return building.Find(m, building.Measure{Scale: options.Scale, Up: up}, options.Use == AsBuilding)
	}
	if options.Use == AsBuilding && m.Skins == 0 && len(m.Clips) == 0 {
		return find(m.Stated.Up)
	}
	if measure, evidence, err = find(""); m.Stated.Up != "" && (err != nil || measure.Up != "+y") {
		return find(m.Stated.Up)
	}
	return measure, evidence, err
}
