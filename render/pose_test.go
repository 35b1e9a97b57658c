package render

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"testing"
	"testing/fstest"

	"camon/assets"
	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func loadAsset(tb testing.TB, name string) *scene.Model {
	tb.Helper()
	model, err := scene.LoadFS(assets.FS, name, scene.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return model
}

// triangleFile loads nodes over one triangle that faces +Z, with its right
// angle at the origin. Mesh 0 is plain; mesh 1 has an empty morph target, and
// one that raises the apex by 1; mesh 2 is translucent, and so never merged.
func triangleFile(t *testing.T, nodes string) *scene.Model {
	t.Helper()
	var data bytes.Buffer
	if err := binary.Write(&data, binary.LittleEndian, []float32{
		0, 0, 0, 1, 0, 0, 0, 1, 0,
		0, 0, 1, 0, 0, 1, 0, 0, 1,
		0, 0, 0, 0, 0, 0, 0, 1, 0,
	}); err != nil {
		t.Fatal(err)
	}
	const accessor = `{"bufferView":0,"byteOffset":%d,"componentType":5126,"count":3,"type":"VEC3"}`
	const attributes = `"attributes":{"POSITION":0,"NORMAL":1}`
	document := fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[%s],
		"buffers":[{"uri":"data.bin","byteLength":108}],"bufferViews":[{"buffer":0,"byteLength":108}],
		"accessors":[`+accessor+`,`+accessor+`,`+accessor+`],"materials":[{"alphaMode":"BLEND"}],
		"meshes":[{"primitives":[{`+attributes+`}]},
			{"primitives":[{`+attributes+`,"targets":[{},{"POSITION":2}]}]},
			{"primitives":[{`+attributes+`,"material":0}]}]}`, nodes, 0, 36, 72)
	model, err := scene.LoadFS(fstest.MapFS{"t.gltf": {Data: []byte(document)}, "data.bin": {Data: data.Bytes()}}, "t.gltf", scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestMorphTargetsMoveVertices(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		picture := func(nodes string) *image.RGBA {
			return shoot(r, View{Scene: levelScene(triangleFile(t, nodes)), Pose: headOn})
		}
		morphed := picture(`{"mesh":1,"weights":[1,0.5]}`)
		wantSame(t, "morphed against stretched", morphed, picture(`{"mesh":0,"scale":[1,1.5,1]}`), 4)
		if changed(morphed, picture(`{"mesh":1}`)) < 100 {
			t.Error("the weight changes nothing")
		}
	})
}

func TestMirroredNodesKeepTheirFrontsAndTheirLight(t *testing.T) {
	eachQuality(t, func(t *testing.T, r *Renderer) {
		for _, mesh := range []int{0, 1, 2} {
			model := triangleFile(t, fmt.Sprintf(`{"children":[1,2]},{"mesh":%d},{"mesh":%[1]d,"scale":[-1,1,3]}`, mesh))
			picture := shoot(r, View{Scene: levelScene(model), Pose: headOn})
			plain := seenAt(picture, headOn, geom.V(0.3, 0.3, 0))
			wantColor(t, fmt.Sprint("mirrored mesh ", mesh), seenAt(picture, headOn, geom.V(-0.3, 0.3, 0)), plain)
			if difference(plain, seenAt(picture, headOn, geom.V(1.5, 0.3, 0))) < 20 {
				t.Errorf("mesh %d is not drawn", mesh)
			}
		}
	})
}

// skinOnCPU returns an actor's triangles as it stands.
func skinOnCPU(actor *scene.Instance) (triangles []geom.Triangle) {
	for _, part := range actor.MovingParts() {
		joints := part.AppendJoints(nil)
		for _, p := range part.Mesh.Primitives {
			corner := func(i int) (sum geom.Vec) {
				first := jointsPerVertex * int(p.Indices[i])
				for j := first; j < first+jointsPerVertex; j++ {
					sum = sum.AddScaled(joints[p.Joints[j]].Point(vectorAt(p.Positions, p.Indices[i])), float64(p.Weights[j]))
				}
				return sum
			}
			for i := 0; i < len(p.Indices); i += 3 {
				triangles = append(triangles, geom.Triangle{A: corner(i), B: corner(i + 1), C: corner(i + 2)})
			}
		}
	}
	return triangles
}

func TestSkinningMatchesTheCPUForEachInstance(t *testing.T) {
	r, ninja, world := open(t, Low), loadAsset(t, "ninja.glb"), levelScene()
	var shapes []scene.Shape
	for i, clip := range []string{"run", "idle"} {
		actor := world.AddActor(clip, ninja)
		actor.Place(geom.V(1.4*float64(i)-0.7, -0.9, 0), geom.YawRotation(1.3))
		actor.Pose(scene.Layer{Clip: ninja.Clip(clip), Time: 0.1, Weight: 1})
		world.Update(0)
		shapes = append(shapes, scene.Shape{Triangles: skinOnCPU(actor)})
	}
	silhouette := func(world *scene.Scene) *image.RGBA {
		view := View{Scene: world, Pose: camera.Pose{Eye: geom.V(0, 0, 2)}}
		for _, in := range world.Instances() {
			view.Paints = append(view.Paints, Paint{Instance: in})
		}
		return shoot(r, view)
	}
	got := silhouette(world)
	if changed(got, silhouette(levelScene())) < 1000 {
		t.Error("the ninjas are not drawn")
	}
	wantSame(t, "GPU against CPU", got, silhouette(levelScene(scene.NewModel(shapes...))), 40)
}
