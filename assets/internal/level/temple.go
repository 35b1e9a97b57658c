// Package level models the demo's temple compound. North is −Z and east is +X.
// Props are built about their own origin, facing +Z, and this file places them.
package level

import (
	"fmt"

	"camon/assets/internal/model"
	"camon/geom"
)

// The plan, in metres.
const (
	compound = 26 // from the middle to the inside of the wall
	court    = 14 // from the middle to either side of the sand

	hallZ      = -19.5
	plazaZ     = -3 // the great circle, where the robots patrol
	startZ     = 12 // the small one
	galleryX   = 17
	galleryZ   = 1.5
	terraceTop = 1.92

	westPostX, westPostZ = -7.5, 6
	eastPostX, eastPostZ = 9, 5
)

// Temple returns the level.
func Temple() model.Set {
	var b builder
	b.buildings()
	b.furnishings()
	b.garden()
	b.floors(geom.NewBVH(b.set.Solids().Triangles()))
	b.countryside()
	b.markers()
	return b.set
}

func (b *builder) buildings() {
	b.put(outerWall(), geom.Vec{}, 0)
	b.put(gate(), geom.V(0, 0, compound), 180)
	b.put(torii(), geom.V(0, 0, 19.5), 0)
	b.put(hall(), geom.V(0, 0, hallZ), 0)
	b.put(furniture(), geom.V(0, hallFloor, hallZ), 0)
	b.put(gallery(), geom.V(galleryX, 0, galleryZ), 90)
	b.put(rampart(), geom.Vec{}, 0)
	b.put(pagoda(), geom.V(-20.3, terraceTop, -20.5), 0)
	b.put(hedges(), geom.V(-compound, 0, compound-mazeDepth), 0)
}

func (b *builder) furnishings() {
	b.scatter(stoneLantern(), []spot{
		{-7.2, 0, -12.8, 0, 1}, {7.2, 0, -12.8, 0, 1},
		{-12.6, 0, 15, 0, 1}, {12.6, 0, 16.5, 0, 1}, {-22.1, 0, 18.5, 0, 0.8}, {-15.4, terraceTop, -15.5, 0, 0.9},
	})
	b.scatter(banner(vermilion, "RedBanner"), []spot{
		{-11, 0, -13.2, 0, 1}, {11, 0, -13.2, 0, 1}, {-13.2, 0, 3, 70, 1}, {-13.2, 0, 9, 70, 1},
	})
	b.scatter(banner(indigo, "BlueBanner"), []spot{
		{-13.2, 0, 6, 70, 1}, {-6.5, 0, 19, 0, 1}, {6.5, 0, 19, 0, 1},
	})
	b.put(pond(), geom.V(19, 0, -17.5), 0)
	b.scatter(sentryPost(), []spot{{westPostX, 0, westPostZ, 0, 1}, {eastPostX, 0, eastPostZ, 110, 1}})
}

func (b *builder) garden() {
	b.scatter(blossomTree("Cherry", blossom), []spot{
		{13.8, 0, -22, 20, 1.3}, {23, 0, -6.5, 140, 1.05}, {23, 0, 9, 260, 1.1},
		{10.5, 0, 21.8, 75, 1.1}, {-19, 0, 4.5, 200, 1.15}, {-9, 0, 22.3, 310, 0.95},
	})
	b.scatter(blossomTree("Maple", maple), []spot{{23, 0, -22.6, 0, 1}, {22, 0, 21.5, 120, 1.1}})
	b.scatter(pine(), []spot{{23.2, 0, 1.5, 30, 1}, {16.5, 0, 22.5, 200, 0.9}, {-11.8, 0, -23.5, 90, 1.15}})
	b.scatter(rock(), []spot{
		{22.3, 0, -11.5, 0, 1}, {23.6, 0, -12.4, 70, 0.6}, {19, 0, 19, 130, 1.1}, {17.8, 0, 18.4, 10, 0.55}, {-22.5, 0, 7.5, 40, 0.9},
	})
	b.scatter(shrub("Azalea", model.Hex(0xf06a9a)), []spot{
		{24.6, 0, -15.5, 0, 1}, {6.2, 0, 24.6, 50, 0.9}, {-16, 0, 8.8, 100, 0.9}, {24.6, 0, 15, 20, 1.1}, {11.6, 0, -17, 80, 0.8},
	})
	b.scatter(shrub("Camellia", plaster), []spot{
		{24.8, 0, -2.8, 0, 1.1}, {-6, 0, 24.7, 80, 1}, {-24.6, 0, 9.2, 10, 1.1}, {17.5, 0, -24.6, 60, 1.2},
	})
}

// floors lays the ground last, shaded by all that stands on it.
func (b *builder) floors(surroundings geom.Obstacles) {
	const shade = 0.6
	b.put(&model.Prop{Name: "Paving", Trim: model.Join(paving().Occluded(surroundings, shade), bedding())}, geom.Vec{}, 0)
	b.put(&model.Prop{Name: "Ground", Solid: model.Join(ground().Occluded(surroundings, shade), verge())}, geom.Vec{}, 0)
}

func (b *builder) markers() {
	b.mark("Start", geom.V(0, 0, startZ), 180)
	b.mark("Post1", geom.V(westPostX, 0, westPostZ), 90)
	b.mark("Post2", geom.V(eastPostX, 0, eastPostZ), -60)
	b.mark("Post3", geom.V(-3.2, 0, -12.3), 0)
	b.mark("Post4", geom.V(3.2, 0, -12.3), 0)
	b.mark("Patrol1A", geom.V(-5, 0, plazaZ+1.5), 90)
	b.mark("Patrol1B", geom.V(5, 0, plazaZ+1.5), -90)
	b.mark("Patrol2A", geom.V(5, 0, plazaZ-1.5), -90)
	b.mark("Patrol2B", geom.V(-5, 0, plazaZ-1.5), 90)
	b.mark("FixedCamera", geom.V(5.2, 5.6, 18.2), -165)
	b.place("Courtyard", geom.V(0, 0, 8), 180)
	b.place("Colonnade", geom.V(galleryX, 0, 6), 180)
	b.place("House", geom.V(0, hallFloor, hallZ+0.5), 180)
	b.place("Maze", geom.V(-18.5, 0, 18.5), -90)
	b.place("Terrace", geom.V(-19, terraceTop, -12.5), 180)
}

// A builder gathers the level's items.
type builder struct{ set model.Set }

// A spot is where one of many like props stands.
type spot struct{ x, y, z, yaw, scale float64 }

func (b *builder) put(prop *model.Prop, at geom.Vec, yaw float64) {
	b.set = append(b.set, model.Item{Name: prop.Name, Prop: prop, At: at, Yaw: yaw, Scale: 1})
}

func (b *builder) scatter(prop *model.Prop, spots []spot) {
	for i, s := range spots {
		name := fmt.Sprint(prop.Name, i+1)
		b.set = append(b.set, model.Item{Name: name, Prop: prop, At: geom.V(s.x, s.y, s.z), Yaw: s.yaw, Scale: s.scale})
	}
}

func (b *builder) mark(name string, at geom.Vec, yaw float64) {
	b.set = append(b.set, model.Item{Name: name, At: at, Yaw: yaw, Scale: 1})
}

func (b *builder) place(name string, at geom.Vec, yaw float64) {
	b.set = append(b.set, model.Item{Name: name, At: at, Yaw: yaw, Scale: 1, Place: true})
}
