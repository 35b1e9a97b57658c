package geom

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestBuilderGivesTheSameTreeInSlices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var triangles []Triangle
	for range 2000 {
		triangles = append(triangles, StandingBox(V(random.Float64(), random.Float64(), random.Float64()).Mul(90), V(1, 2, 1), random.Float64()).Triangles()...)
	}
	builder, steps := NewBuilder(triangles, nil), 1
	for builder.Step() == nil {
		steps++
	}
	if steps < len(triangles)/sliceSize*4 {
		t.Errorf("it took only %d steps", steps)
	}
	if !reflect.DeepEqual(builder.Step(), NewBVH(triangles)) {
		t.Error("the trees differ")
	}
}

// A pass over all the items of a large mesh would be a hitch.
func TestBuilderPausesWithinASplit(t *testing.T) {
	var triangles []Triangle
	for i := range 20 * sliceSize {
		corner := V(float64(i%300), 0, float64(i/300))
		triangles = append(triangles, Triangle{corner, corner.Add(V(0, 0, 1)), corner.Add(V(1, 0, 0))})
	}
	most := 0
	assemble(triangles, nil, nil, func(items int) { most = max(most, items) })
	if most > sliceSize {
		t.Errorf("it handled %d items with no chance to pause", most)
	}
}
