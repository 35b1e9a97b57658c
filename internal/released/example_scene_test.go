package released_test

import (
	"fmt"

	"camon/geom"
	"camon/scene"
)

// A scene can be made of plain boxes as well as of files.
func Example_scene() {
	wall := geom.StandingBox(geom.V(0, 0, 2), geom.V(4, 3, 0.2), 0)
	person := geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0)

	var world scene.Scene
	world.AddLevel(scene.NewModel(scene.Shape{Name: "Wall", Triangles: wall.Triangles()}))
	hero := world.AddActor("Hero", scene.NewModel(scene.Shape{Triangles: person.Triangles()}))
	world.Alias("@hero", "Hero")

	for _, x := range []float64{0, 5} {
		hero.Place(geom.V(x, 0, 0), geom.YawRotation(0))
		world.Update(1)

		body, _ := world.Subject("@hero")
		sight := geom.Filter{Layers: geom.Opaque, Ignore: []geom.TagRange{body.Tags}}
		_, hidden := world.Cast(geom.V(0, 1, 6), body.Box.Center, sight)
		fmt.Printf("at x = %g, hidden: %v\n", body.Box.Center.X, hidden)
	}
	// Output:
	// at x = 0, hidden: true
	// at x = 5, hidden: false
}

func Example_sceneLoad() {
	model, err := scene.Load("level.glb", scene.Options{NoCollide: []string{"Leaves*", "navmesh"}})
	if err != nil {
		fmt.Println(err)
		return
	}
	var world scene.Scene
	world.AddLevel(model)
	for _, subject := range world.Subjects() {
		fmt.Println(subject.Name, subject.Kind)
	}
}
