package render

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// town returns side × side districts of 400 houses, each house a mesh of its
// own, and a view from the corner district outwards.
func town(side int) View {
	const houses, pitch = 20, 3.0 // on a district's side; metres
	width := float64(side) * houses * pitch
	shapes := []scene.Shape{block(geom.V(width/2, -1, width/2), geom.V(width, 1, width))}
	for x := range side * houses {
		for z := range side * houses {
			shapes = append(shapes, block(geom.V(pitch*(float64(x)+0.5), 0, pitch*(float64(z)+0.5)), geom.V(2, float64(1+(7*x+3*z)%4), 2)))
		}
	}
	return View{Scene: levelScene(scene.NewModel(shapes...)), Pose: camera.Pose{Eye: geom.V(40, 9, 40), Look: geom.V(30, 2, 30)}}
}

// cost returns the draw calls and the triangles of a steady frame.
func cost(r *Renderer, view View) (calls, triangles int) {
	shoot(r, view)
	before := r.meshes.calls
	shoot(r, view)
	for _, it := range r.seen {
		triangles += int(it.mesh.indices) / 3
	}
	return r.meshes.calls - before, triangles
}

func TestALargerLevelOutOfViewAddsLittle(t *testing.T) {
	r := open(t, Low)
	calls, triangles := cost(r, town(1))
	moreCalls, moreTriangles := cost(r, town(5))
	if calls > 10 || moreCalls > 2*calls || moreTriangles > 3*triangles {
		t.Errorf("one district takes %d calls and %d triangles; 25 take %d and %d", calls, triangles, moreCalls, moreTriangles)
	}
}

func TestRepeatedMeshesAreInstanced(t *testing.T) {
	const copies = 2 * 4 * chunkTriangles
	var children, nodes []string
	for i := range copies {
		children = append(children, fmt.Sprint(i+1))
		nodes = append(nodes, fmt.Sprintf(`{"mesh":0,"translation":[%d,%d,-120]}`, i%128-64, i/128-32))
	}
	model := triangleFile(t, `{"children":[`+strings.Join(children, ",")+`]},`+strings.Join(nodes, ","))
	r := open(t, Low)
	if calls, triangles := cost(r, View{Scene: levelScene(model), Pose: headOn}); calls != 1 || triangles != copies {
		t.Errorf("%d triangles take %d calls, want %d in one", triangles, calls, copies)
	}
}

func TestCullingKeepsAllThatIsInView(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	vector := func(size float64) geom.Vec {
		return geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Mul(size)
	}
	items := make([]item, 2000)
	for i := range items {
		corner := vector(30)
		items[i].bounds = geom.EmptyBounds().With(corner).With(corner.Add(vector(2)))
	}
	index, frame := newTree(items), camera.Viewport{Width: testWidth, Height: testHeight}
	for range 30 {
		pose := camera.Pose{Eye: vector(20), Look: vector(20), Up: vector(1)}
		eye, seen, inView := lookFrom(pose, testSize, index.bounds), map[*item]bool{}, 0
		for _, it := range index.appendSeen(nil, &eye) {
			seen[it] = true
		}
		for i := range items {
			if pixel, ahead := pose.ToWindow(items[i].bounds.Max, frame); ahead && math.Abs(pixel.X-80) < 80 && math.Abs(pixel.Y-60) < 60 {
				if inView++; !seen[&items[i]] {
					t.Fatalf("%v is culled from %+v", items[i].bounds, pose)
				}
			}
		}
		if len(seen) > 2*inView {
			t.Errorf("%d items are kept for %d in view", len(seen), inView)
		}
	}
}
