package main

import (
	"image"
	"image/draw"
	"math"

	"camon/camera"
	"camon/cmd/camon-demo/internal/hud"
	"camon/geom"
	"camon/render"
	"camon/scene"
)

const (
	aerialFOV     = 6.0  // degrees: long enough for walls to stand on their own plan
	aerialCeiling = 2.3  // metres above the hero's floor, under any roof
	aerialTile    = 32   // pixels between samples of the floor's height
	aerialShade   = 0.25 // the brightness of what the floor plan shows as black
	aerialLight   = 1.15 // and of what it shows as white
)

// aerial is the map's picture: the level from above with its roofs off, and
// shaded by the floor plan, so that where the guide can go is bright.
type aerial struct {
	plan, picture *image.RGBA
}

// of returns the picture for a map, which it draws when the floor plan is new.
// It must not be called within a frame.
func (a *aerial) of(r *render.Renderer, world *scene.Scene, m hud.Map) *image.RGBA {
	if m.Picture == a.plan {
		return a.picture
	}
	for _, c := range m.Characters {
		if actor := world.Actor(c.Name); !actor.Hidden() {
			actor.SetHidden(true)
			defer actor.SetHidden(false)
		}
	}
	size, floor := m.Picture.Rect.Size(), m.Characters[0].Feet.Y
	under := func(ceiling float64) *image.RGBA {
		r.BeginOffscreen(size.X, size.Y)
		r.Draw(render.View{Scene: world, Pose: poseOver(m.Chart, size, floor), Cutaway: true, Ceiling: ceiling})
		return r.ReadPixels()
	}
	a.plan, a.picture = m.Picture, under(floor+aerialCeiling)
	if tiles, top := tilesAbove(m.Chart, size, floor+aerialCeiling); len(tiles) > 0 {
		heights := under(top + aerialCeiling)
		for _, tile := range tiles {
			draw.Draw(a.picture, tile, heights, tile.Min, draw.Src)
		}
	}
	a.shade()
	return a.picture
}

// tilesAbove returns the parts of a chart whose floor a ceiling would cut away, and the highest such floor.
func tilesAbove(chart hud.Chart, size image.Point, ceiling float64) (tiles []image.Rectangle, top float64) {
	top = ceiling
	for y := aerialTile / 2; y < size.Y; y += aerialTile {
		for x := aerialTile / 2; x < size.X; x += aerialTile {
			if height := chart.Place(float64(x), float64(y)).Y; height > ceiling {
				tiles, top = append(tiles, image.Rect(x, y, x, y).Inset(-aerialTile)), max(top, height)
			}
		}
	}
	return tiles, top
}

func (a *aerial) shade() {
	for i := 0; i < len(a.picture.Pix); i += 4 {
		light := aerialShade + (aerialLight-aerialShade)*float64(a.plan.Pix[i+1])/255
		for channel := i; channel < i+3; channel++ {
			a.picture.Pix[channel] = uint8(min(light*float64(a.picture.Pix[channel]), 255))
		}
	}
}

// poseOver returns the pose whose picture of a floor matches a chart's.
func poseOver(chart hud.Chart, size image.Point, floor float64) camera.Pose {
	originX, originY := chart.Pixel(geom.Vec{})
	oneMetre, _ := chart.Pixel(geom.V(1, 0, 0))
	metres := 1 / (oneMetre - originX) // in a pixel
	middle := geom.V((float64(size.X)/2-originX)*metres, floor, (float64(size.Y)/2-originY)*metres)
	height := float64(size.Y) / 2 * metres / math.Tan(aerialFOV*geom.Degree/2)
	return camera.Pose{
		Eye: middle.Add(geom.Vec{Y: height}), Look: middle, Up: geom.V(0, 0, -1),
		Lens: camera.Lens{FOV: aerialFOV, Near: height / 2},
	}
}
