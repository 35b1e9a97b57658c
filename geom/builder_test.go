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
