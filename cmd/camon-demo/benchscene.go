package main

import (
	"camon/assets"
	"camon/geom"
	"camon/internal/scenario"
	"camon/scene"
)

// The colours of a scenario, in linear RGB.
var (
	groundColors  = [...][3]float32{{0.34, 0.37, 0.33}, {0.42, 0.45, 0.4}}
	wallColors    = [...][3]float32{{0.66, 0.58, 0.46}, {0.52, 0.44, 0.36}, {0.6, 0.6, 0.58}}
	subjectColor  = [3]float32{0.05, 0.5, 0.12}
	passerByColor = [3]float32{0.25, 0.3, 0.42}
	visorColor    = [3]float32{0.02, 0.02, 0.03}
)

// buildBenchScene makes a scene of a scenario. People are drawn as the boxes that are scored.
func buildBenchScene(take *scenario.Scenario) (*scene.Scene, error) {
	level, err := levelOf(take)
	if err != nil {
		return nil, err
	}
	set := &scene.Scene{}
	set.AddLevel(level)
	for i, actor := range take.Actors {
		color := passerByColor
		if i < len(take.Profile.Subjects) {
			color = subjectColor
		}
		body := geom.Box{Half: actor.Box(0).Half}
		visor := geom.Box{Center: body.Point(geom.V(0, 0.8, 1)), Half: body.Half.Times(geom.V(0.75, 0.06, 0.03))}
		set.AddActor(actor.Name, scene.NewModel(
			scene.Shape{Triangles: body.Triangles(), Color: color},
			scene.Shape{Triangles: visor.Triangles(), Color: visorColor}))
	}
	return set, nil
}

func levelOf(take *scenario.Scenario) (*scene.Model, error) {
	if take.Boxes == nil {
		return scene.LoadFS(assets.FS, "level.glb", scene.Options{})
	}
	const groundLevel = 0.01 // metres
	shapes := []scene.Shape{{Color: groundColors[0]}, {Color: groundColors[1]}}
	for _, color := range wallColors {
		shapes = append(shapes, scene.Shape{Color: color})
	}
	ground, walls := shapes[:len(groundColors)], shapes[len(groundColors):]
	for i, box := range take.Boxes {
		if box.Center.Y+box.Half.Y < groundLevel {
			chequer(ground, box)
		} else {
			wall := &walls[i%len(walls)]
			wall.Triangles = append(wall.Triangles, box.Triangles()...)
		}
	}
	return scene.NewModel(shapes...), nil
}

// chequer tiles the top of a box with the shapes in turn. Over a plain floor no motion would show.
func chequer(shapes []scene.Shape, box geom.Box) {
	const side, most = 2.0, 100 // metres; tiles each way
	count := min(int(2*box.Half.X/side)+1, most)
	corner := func(i, j int) geom.Vec {
		return box.Point(geom.V(2*float64(i)/float64(count)-1, 1, 2*float64(j)/float64(count)-1))
	}
	for i := range count {
		for j := range count {
			a, b, c, d := corner(i, j), corner(i, j+1), corner(i+1, j+1), corner(i+1, j)
			shape := &shapes[(i+j)%len(shapes)]
			shape.Triangles = append(shape.Triangles, geom.Triangle{A: a, B: b, C: c}, geom.Triangle{A: a, B: c, C: d})
		}
	}
}

// placeActors puts the people a share of the way from the frame before.
func (b *benchShow) placeActors(share float64) {
	for i, actor := range b.play.Scenario.Actors {
		from, to := b.boxes[i], b.play.Box(actor.Name)
		b.scene.Actor(actor.Name).Place(from.Center.Lerp(to.Center, share), from.Rotation.Slerp(to.Rotation, share))
	}
	b.scene.Update(1.0 / scenario.FPS)
}
