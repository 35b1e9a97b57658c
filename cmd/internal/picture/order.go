package picture

import (
	"encoding/gob"
	"fmt"
	"image"
	"io"

	"camon/camera"
	"camon/scene"
)

// Flag makes camon-demo read an [Order] from its standard input, and write the RGBA bytes of
// each view to its standard output. Its value is the [Protocol] that the caller speaks.
const Flag = "draw"

// Protocol changes whenever an order's meaning does.
const Protocol = 1

// Order is what camon-demo is asked to draw. One with no views only tries whether it can.
type Order struct {
	Stage Stage
	Size  image.Point
	Fine  bool // the pictures are few, so they get the best quality on any renderer
	Views []View
}

// View is one picture.
type View struct {
	Time float64 // seconds into the animation
	Pose camera.Pose
}

// ReadOrder reads what a caller has sent.
func ReadOrder(from io.Reader) (order Order, err error) {
	if err := gob.NewDecoder(from).Decode(&order); err != nil {
		return order, fmt.Errorf("cannot read what to draw: %w", err)
	}
	return order, nil
}

// Load reads the stage's file, and puts its animations in use.
func (s Stage) Load() (*scene.Scene, error) {
	s.Options.NoTextures = false
	model, err := scene.Load(s.Scene, s.Options)
	if err != nil {
		return nil, err
	}
	all := model.Clips()
	clips := make([]*scene.Clip, len(s.Clips))
	for i, index := range s.Clips {
		if index < 0 || index >= len(all) {
			return nil, fmt.Errorf("%s has no animation %d", s.Scene, index)
		}
		clips[i] = all[index]
	}
	world := new(scene.Scene)
	world.AddLevel(model).SetClips(clips...)
	return world, nil
}
