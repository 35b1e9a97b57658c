package main

import (
	"errors"
	"fmt"
	"image"
	"io"

	"camon/cmd/internal/picture"
	"camon/render"
)

// drawOrder draws for camon, which has no cgo: see [picture.Flag].
func drawOrder(protocol int, from io.Reader, to io.Writer) error {
	if protocol != picture.Protocol {
		return fmt.Errorf("--%s=%d is of another release", picture.Flag, protocol)
	}
	order, err := picture.ReadOrder(from)
	if err != nil {
		return err
	}
	release, err := openHiddenContext()
	if err != nil {
		return err
	}
	defer release()
	quality := render.Auto
	if order.Fine {
		quality = render.High
	}
	renderer, err := render.New(quality)
	if err != nil {
		return err
	}
	defer renderer.Close()
	if err := checkSize(renderer.Device(), order.Size); err != nil || len(order.Views) == 0 {
		return err
	}
	world, err := order.Stage.Load()
	if err != nil {
		return err
	}
	for _, view := range order.Views {
		world.Play(view.Time)
		world.Update(0)
		renderer.BeginOffscreen(order.Size.X, order.Size.Y)
		renderer.Draw(render.View{Scene: world, Pose: view.Pose, Studio: order.Stage.Studio})
		if _, err := to.Write(renderer.ReadPixels().Pix); err != nil || renderer.Err() != nil {
			return errors.Join(err, renderer.Err())
		}
	}
	return nil
}

// openHiddenContext makes an OpenGL context current that shows nothing: with no display if the system can, and else in a hidden window.
func openHiddenContext() (release func(), err error) {
	if release, err = openSurfaceless(); err == nil {
		return release, nil
	}
	w, windowErr := openWindow(image.Pt(leastSide, leastSide), true, false)
	if windowErr == nil {
		return w.close, nil
	} else if errors.Is(err, errors.ErrUnsupported) {
		return nil, windowErr
	}
	return nil, fmt.Errorf("cannot draw without a display: %w; install Mesa's EGL and its software driver (on Debian or Ubuntu: libegl1, libegl-mesa0 and libgl1-mesa-dri)", err)
}

func checkSize(device render.Device, pixels image.Point) error {
	if max(pixels.X, pixels.Y) > device.MaxSize {
		return fmt.Errorf("%s draws at most %d pixels a side", device.Name, device.MaxSize)
	}
	return nil
}
