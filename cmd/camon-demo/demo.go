package main

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"time"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/hud"
	"camon/cmd/internal/output"
	"camon/cmd/internal/track"
	"camon/render"
)

// stepRounding is how far past a whole number of steps a time may be by rounding alone.
const stepRounding = 1e-6

// demo is a show, running in a window.
type demo struct {
	options *options
	stderr  io.Writer
	window  *window
	painter painter
	show    show
	play    *play // the show, if it is the game
	track   *track.Writer

	controls              controls
	drops                 drops
	profiles              profileWatch
	frameTime, cameraTime meter
	gripped               bool // the left button went down on the overlay
	freed                 bool // the user has asked for the pointer back, and it takes a click to capture it
	faulted               bool // the renderer has failed, and the user has been told
	aspect                float64

	steps   int     // played so far
	due     float64 // the time to show, in steps
	over    bool
	rowTime float64 // of the track's last row, or negative
	err     error   // the first failure to write the track
}

// present runs the demo until it is over, and then saves what was asked for.
func present(ctx context.Context, o *options, stderr io.Writer) (err error) {
	d := &demo{options: o, stderr: stderr, rowTime: -1}
	if err := d.load(ctx); err != nil {
		return err
	}
	// From here an interrupt quits as Esc does, so that the track and the recording are saved.
	ctx, stop := output.Interruptible(ctx)
	defer stop()
	if o.track != "" {
		options := o.trackOptions()
		options.Conversion = d.show.stage().Conversion()
		if d.track, err = track.Create(o.track, options); err != nil {
			return err
		}
		defer d.track.Discard()
	}
	if err := d.open(); err != nil {
		return err
	}
	defer d.window.close()
	defer d.painter.Close()
	defer d.profiles.close()

	if o.plan {
		if err := d.planReplay(ctx); err != nil {
			return err
		}
	}
	d.writeRow()
	d.fitCamera(d.sheet())
	d.skip(ctx)
	if o.video == "" {
		d.interact(ctx)
	} else if err = d.film(ctx); err != nil && !errors.Is(err, errInterrupted) {
		return err
	}
	return errors.Join(err, d.finish())
}

// load reads every file before a window opens, so that a bad one costs no wait.
func (d *demo) load(ctx context.Context) (err error) {
	o := d.options
	if err := o.checkOutputs(); err != nil {
		return err
	}
	if o.bench != "" {
		d.show, err = startBenchShow(o.bench, o.game.Camera)
	} else if d.play, err = startPlay(ctx, o, d.stderr); err == nil {
		d.show, err = d.play, d.play.reviewStart(o)
	}
	return err
}

func (d *demo) open() (err error) {
	o := d.options
	if d.window, err = openWindow(o.size, o.scripted(), o.video == ""); err != nil {
		return err
	}
	d.painter.exposure = o.exposure
	if d.painter.Renderer, err = render.New(o.quality); err != nil {
		d.window.close()
		return err
	}
	d.painter.overlay.Show, d.painter.overlay.Keys = o.views, keyName
	d.controls.devices, d.controls.look = listen(d.window), o.look
	return nil
}

// fitCamera tells the game when the picture's shape has changed.
func (d *demo) fitCamera(on sheet) {
	if d.options.scripted() {
		on = d.options.sheet() // so that a window manager cannot change the result
	}
	if on.aspect() != d.aspect {
		d.aspect = on.aspect()
		d.controls.send(game.Command{Do: game.SetAspect, Value: d.aspect})
	}
}

// advance moves the time to show on by some steps, and plays the steps that reach it.
func (d *demo) advance(steps float64) {
	d.due += steps
	for left := int(math.Ceil(d.due-stepRounding)) - d.steps; left > 0 && !d.over; left-- {
		if !d.show.step(d.controls.next(left, d.steered())) {
			d.over = true
			return
		}
		d.steps++
		d.writeRow()
		if d.play != nil {
			d.cameraTime.add(game.Tick, d.play.Status().CameraTime.Seconds())
		}
	}
}

// skip plays up to the first frame, unless it is interrupted.
func (d *demo) skip(ctx context.Context) {
	for range int(math.Round(d.options.skip * game.Rate)) {
		if d.advance(1); d.over || ctx.Err() != nil {
			return
		}
	}
}

func (d *demo) writeRow() {
	// A replay that is paused, or has been wound back, is at a time that has its row.
	if row := d.show.row(); d.track != nil && d.err == nil && row.Time > d.rowTime {
		d.rowTime = row.Time
		d.track.Observe(d.show.stage())
		d.err = d.track.AddFrame(row.Frame(), row.Fields()...)
		d.over = d.over || d.err != nil // or the rest would be played for a track that is lost
	}
}

// moment returns what to show now.
func (d *demo) moment() moment {
	m := d.show.moment(min(1, 1+d.due-float64(d.steps)), d.painter.overlay.Show)
	if !d.rerunning() {
		m.overlay.Game.CameraTime = time.Duration(d.cameraTime.mean * float64(time.Second))
	}
	m.overlay.Playing, m.overlay.Captured = d.steered().players, d.controls.captured
	m.overlay.Badges = append(m.overlay.Badges, d.drops.badges()...)
	if d.frameTime.mean > 0 {
		m.overlay.FrameRate = 1 / d.frameTime.mean
	}
	return m
}

// picture draws the present moment off screen, where no other window can cover it.
func (d *demo) picture(on sheet, dt float64) (*image.RGBA, error) {
	if err := checkSize(d.painter.Device(), on.pixels); err != nil {
		return nil, err
	}
	on.offscreen = true
	d.painter.paint(on, d.moment(), dt, hud.Pointer{})
	return d.painter.ReadPixels(), d.painter.Err()
}

// finish saves all that it can, whatever else fails.
func (d *demo) finish() error {
	var pictureErr error
	if path := d.options.screenshot; path != "" {
		var picture *image.RGBA
		if picture, pictureErr = d.picture(d.lastSheet(), 0); pictureErr == nil {
			pictureErr = savePicture(path, picture)
		}
	}
	if d.track != nil && d.err == nil {
		for _, loss := range d.track.Losses() {
			tell(d.stderr, "warning: "+loss)
		}
		d.err = d.track.Commit()
	}
	return errors.Join(pictureErr, d.err, d.show.finish())
}
