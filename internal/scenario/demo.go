package scenario

import (
	"errors"
	"sync"

	"camon/assets"
	"camon/geom"
	"camon/scene"
)

// demoLevel is the demo's level without its characters. People keep to the
// storey on which the ninja starts.
func demoLevel(dice) (level, error) { return loadDemoOnce() }

var loadDemoOnce = sync.OnceValues(loadDemo)

func loadDemo() (level, error) {
	model, err := scene.LoadFS(assets.FS, "level.glb", scene.Options{NoTextures: true})
	if err != nil {
		return level{}, err
	}
	world := new(scene.Scene)
	world.AddLevel(model)
	world.Update(0)
	start, ok := world.Subject("Start")
	if !ok {
		return level{}, errors.New("level.glb has no node named Start")
	}
	floor, ok := world.Cast(start.Box.Center.Add(geom.Up()), start.Box.Center.Sub(geom.Up()), solid)
	if !ok {
		return level{}, errors.New("level.glb has no floor at Start")
	}
	return level{obstacles: world, start: floor.Point, area: model.Bounds()}, nil
}
