package building

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/graphics"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Measure is a file's units and up axis.
type Measure struct {
	Scale float64 // metres to a unit
	Up    spatial.Axis
}

// Standard is glTF's own measure.
func Standard() Measure { return Measure{1, "+y"} }

// unit is one that buildings are drawn in, with the heights that a doorway and a ceiling have in it.
type unit struct {
	name             string
	metres           float64
	doorway, ceiling geom.Interval
}

const foot = 0.3048 // m

var units = [...]unit{
	{"metres", 1, geom.Interval{Min: 1.8, Max: 3.2}, geom.Interval{}},
	{"feet", foot, geom.Interval{Min: 6.4, Max: 7.4}, geom.Interval{}}, // narrowly, since a game's gates can be as high in metres
	{"inches", foot / 12, geom.Interval{Min: 72, Max: 100}, geom.Interval{}},
	{"centimetres", 0.01, geom.Interval{Min: 180, Max: 320}, geom.Interval{Min: 220, Max: 600}},
	{"millimetres", 0.001, geom.Interval{Min: 1800, Max: 3200}, geom.Interval{Min: 2200, Max: 6000}},
}

func (m Measure) String() string {
	for _, u := range units {
		if u.metres == m.Scale {
			return fmt.Sprintf("%s with %s up", u.name, m.Up)
		}
	}
	return fmt.Sprintf("units of %g m with %s up", m.Scale, m.Up)
}

// Flags returns the flags that state the measure.
func (m Measure) Flags() string { return fmt.Sprintf("--scale %g --up %s", m.Scale, m.Up) }

// Transform takes the file's space to metres with +Y up.
func (m Measure) Transform() geom.Affine {
	y, x := m.Up.Direction(), geom.V(1, 0, 0)
	if y.X != 0 {
		x = geom.V(0, -y.X, 0)
	}
	z := x.Cross(y)
	row := func(v geom.Vec) geom.Vec { return geom.V(x.Dot(v), y.Dot(v), z.Dot(v)).Mul(m.Scale) }
	return geom.Affine{X: row(geom.V(1, 0, 0)), Y: row(geom.V(0, 1, 0)), Z: row(geom.V(0, 0, 1))}
}

// Find fills in what is not given of a measure, and says what told it. It keeps to the standard unless the
// model plainly differs. Ceilings count only if it is known to be a place, since any hollow product has one.
func Find(m *model.Model, given Measure, isPlace bool) (found Measure, evidence string, err error) {
	found = Measure{cmp.Or(given.Scale, 1), cmp.Or(given.Up, "+y")}
	if found == given || len(m.Bones[0].Parts) == 0 {
		return found, "", nil
	}
	s := newSurvey(m, given)
	votes := s.votes()
	ranked := slices.SortedFunc(maps.Keys(votes), func(a, b Measure) int {
		return cmp.Or(votes[b]-votes[a], cmp.Compare(b.Scale, a.Scale), cmp.Compare(a.Up, b.Up))
	})
	switch {
	case len(ranked) == 0 && isPlace && given.Scale == 0:
		return s.byCeilings(found)
	case len(ranked) == 0 || 2*votes[found] >= votes[ranked[0]]:
		return found, "", nil
	case len(ranked) > 1 && 2*votes[ranked[1]] >= votes[ranked[0]]:
		return found, "", fmt.Errorf("some of its doorways suit %s, and some %s; say which with %s or %s", ranked[0], ranked[1], ranked[0].Flags(), ranked[1].Flags())
	case ranked[0].Scale == foot && given.Scale == 0 && votes[ranked[0]] == 1:
		return found, "", fmt.Errorf("its one doorway could be a door in feet or a gate in metres; say which with --scale %g or --scale 1", foot)
	}
	return ranked[0], "doorways", nil
}

// sampleOf thins out the copies of meshes in a model that has millions of triangles by them.
func sampleOf(parts []*model.Part) []*model.Part {
	const plenty = 200_000 // triangles
	stride, copies := 1+model.TriangleCount(parts)/plenty, map[*graphics.Mesh]int{}
	return slices.DeleteFunc(slices.Clone(parts), func(p *model.Part) bool {
		copies[p.Mesh]++
		return (copies[p.Mesh]-1)%stride != 0
	})
}

type survey struct {
	*model.Model
	probe     probe
	triangles []geom.Triangle
	reach     float64 // across the whole
	given     Measure
}

func newSurvey(m *model.Model, given Measure) survey {
	return survey{m, newProbe(m), trianglesOf(m, sampleOf(m.Bones[0].Parts)...), m.Bounds().Size().Len(), given}
}

// HasDoorways reports whether a model has more doorways of a person's size, in metres with +Y up, than a product might by chance.
func HasDoorways(m *model.Model) bool {
	return len(m.Bones[0].Parts) > 0 && newSurvey(m, Standard()).votes()[Standard()] > 1
}

// votes counts the doorways that suit each measure.
func (s survey) votes() map[Measure]int {
	const widestInFeet = 3.6
	votes, candidates := map[Measure]int{}, units[:]
	if scale := s.given.Scale; scale != 0 {
		candidates = []unit{{metres: scale, doorway: geom.Interval{Min: units[0].doorway.Min / scale, Max: units[0].doorway.Max / scale}}}
	}
	facing := s.facingAreas()
	for _, d := range findDoorways(s.probe, s.triangles, s.reach) {
		// On its side, the gap under a desk is a doorway too. But floors have more area than the walls that face one way.
		likely := d.up == "+y" || math.Abs(facing.Dot(d.up.Direction())) > facing.Y
		if s.given.Up != d.up && (s.given.Up != "" || !likely) {
			continue
		}
		for _, u := range candidates {
			if between(u.doorway.Min, d.height, u.doorway.Max) && (u.name != "feet" || d.width <= widestInFeet) {
				votes[Measure{u.metres, d.up}]++
			}
		}
	}
	return votes
}

// facingAreas returns the area that faces along each axis, either way.
func (s survey) facingAreas() (sum geom.Vec) {
	for _, t := range s.triangles {
		twice := t.B.Sub(t.A).Cross(t.C.Sub(t.A))
		sum = sum.AddScaled(twice.Max(twice.Mul(-1)), 0.5)
	}
	return sum
}

// byCeilings measures a place that has no doorway, and nothing that could be of a person's size in metres.
func (s survey) byCeilings(usual Measure) (Measure, string, error) {
	const vast = 20 // units
	if len(s.Armatures) > 0 || slices.ContainsFunc(s.Parts, func(p model.Part) bool { return p.Bounds(&s.Rest).Size().Len() < vast }) {
		return usual, "", nil
	}
	height := s.headroom(usual.Up.Direction())
	if height < 5*vast {
		return usual, "", nil
	}
	facing := s.facingAreas()
	if s.given.Up == "" && facing.Z > facing.Y {
		return usual, "", fmt.Errorf("its rooms are %.0f units high, and it has no doorway to tell its units and whether +y or +z is up; say with --scale and --up", height)
	}
	for _, u := range units {
		if between(u.ceiling.Min, height, u.ceiling.Max) {
			return Measure{u.metres, usual.Up}, "ceilings", nil
		}
	}
	return usual, "", fmt.Errorf("its rooms are %.0f units high, and it has no doorway to tell its units; give the metres to a unit with --scale", height)
}

// headroom returns the height of the ceiling over the largest floor triangle that has one, or 0.
func (s survey) headroom(up geom.Vec) (height float64) {
	largest := 0.0
	for _, t := range s.triangles {
		if t.Normal().Dot(up) >= square && area(t) > largest {
			if hit, ok := s.probe.cast(centroid(t).AddScaled(up, s.reach*1e-6), up, s.reach); ok && !hit.Behind && hit.Normal.Dot(up) <= -square {
				largest, height = area(t), hit.Distance
			}
		}
	}
	return height
}

// Standardize returns the model in metres with +Y up.
func Standardize(m *model.Model, from Measure) *model.Model {
	result := m.Subset(slices.Repeat([]bool{true}, len(m.Nodes)), from.Transform(), model.None)
	for i := range result.Nodes {
		if n := &result.Nodes[i]; n.Lens != nil {
			n.Scalars.Set(model.NearPlane, from.Scale*n.Scalars.Get(model.NearPlane))
			n.Scalars.Set(model.HalfWidth, from.Scale*n.Scalars.Get(model.HalfWidth))
			n.Scalars.Set(model.HalfHeight, from.Scale*n.Scalars.Get(model.HalfHeight))
		}
		if n := &result.Nodes[i]; n.Edit != nil {
			edit := *n.Edit
			edit.Height, edit.Focus = scaledKeys(edit.Height, from.Scale), scaledKeys(edit.Focus, from.Scale)
			n.Edit = &edit
		}
	}
	return result
}

// scaledKeys returns keys of a time and a length, with the lengths scaled.
func scaledKeys(keys [][2]float64, scale float64) [][2]float64 {
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i][1] *= scale
	}
	return keys
}
