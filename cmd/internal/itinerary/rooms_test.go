package itinerary_test

import (
	"testing"

	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/scene"
)

func TestARoomIsNotNamedByAGUID(t *testing.T) {
	for name, used := range map[string]bool{
		"Kitchen": true, "2nd_floor_meeting_room": true, "3W$HF8hSz7oebn7O5Ntduz": false, "product-0b8e8d1c-5f0a-4c1e-9d55-7a1c2e3f4a5b-body": false,
	} {
		slab := func(x float64) []geom.Triangle {
			return geom.StandingBox(geom.V(x, -0.2, 0), geom.V(5, 0.2, 5), 0).Triangles()
		}
		world := new(scene.Scene)
		world.AddLevel(scene.NewModel(scene.Shape{Name: name, Triangles: slab(0)}, scene.Shape{Name: "Far", Triangles: slab(20)}))
		it, err := itinerary.Words{}.Read(world)
		if err != nil {
			t.Fatal(err)
		}
		it.Floor.Start = new(geom.Vec)
		rooms, err := it.Rooms(t.Context(), world.SolidTriangles(), world.Static())
		if err != nil {
			t.Fatal(err)
		}
		if got := it.Labels.Name(rooms[0]); (got == name) != used {
			t.Errorf("the floor %q is called %q", name, got)
		}
	}
}
