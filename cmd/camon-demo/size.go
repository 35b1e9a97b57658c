package main

import (
	"cmp"
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"camon/cmd/camon-demo/internal/hud"
)

const (
	// roomShare is how much of the work area, each way, a window takes if it has to shrink.
	roomShare = 0.9

	// plainHeight is the pixels at which a picture of a given size has an overlay of one pixel to a point.
	plainHeight = 720.0
)

// fitWorkArea shrinks and centres a window that the screen has no room for.
func (w *window) fitWorkArea(asked image.Point) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	x, y, width, height := monitor.GetWorkarea()
	left, top, right, bottom := w.GetFrameSize()
	room, scaled := image.Pt(width-left-right, height-top-bottom), image.Pt(w.GetSize())
	if size := fitted(asked, scaled, room); size != scaled {
		w.SetSize(size.X, size.Y)
		w.SetPos(x+left+(room.X-size.X)/2, y+top+(room.Y-size.Y)/2)
	}
}

// fitted returns a size of the same shape that leaves a margin in the room. A size
// that the user's display did not scale may fill the room, since that is what they asked for.
func fitted(asked, scaled, room image.Point) image.Point {
	share := min(float64(room.X)/float64(scaled.X), float64(room.Y)/float64(scaled.Y))
	if share <= 0 || roomShare*share >= 1 || share >= 1 && scaled == asked {
		return scaled
	}
	shrunk := func(side int) int { return max(int(float64(side)*roomShare*share+0.5), leastSide) }
	return image.Pt(shrunk(scaled.X), shrunk(scaled.Y))
}

// sheet returns the picture that --size asks for, whatever the window and the display.
func (o *options) sheet() sheet {
	return sheet{pixels: o.size, scale: hud.Scale(o.size, max(1, float64(o.size.Y)/plainHeight))}
}

// sheet returns the picture in the window. A video's does not depend on the window.
func (d *demo) sheet() sheet {
	pixels := d.window.pixels()
	if d.options.video != "" || d.window.minimised() || d.options.scripted() && pixels == d.options.size {
		return d.options.sheet()
	}
	scale, _ := d.window.GetContentScale()
	return sheet{pixels: pixels, scale: hud.Scale(pixels, cmp.Or(float64(scale), 1))}
}

// lastSheet returns the picture of --screenshot.
func (d *demo) lastSheet() sheet {
	if d.options.sized || d.options.scripted() {
		return d.options.sheet()
	}
	return d.sheet()
}
