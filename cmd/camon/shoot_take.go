package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/cmd/internal/onair"
	"camon/cmd/internal/output"
	"camon/cmd/internal/track"
	"camon/internal/alias"
	"camon/scene"
)

// take is one run of a camera through a scene.
type take struct {
	world         *scene.Scene
	rig           camera.Rig
	cues          *prompter
	name          string // of the shot, unless the rig gives one
	input         camera.Input
	start         *camera.Pose
	fps, duration float64
	report        report

	remake  func() (camera.Rig, error) // makes the rig anew; nil for a take that is live
	planned []camera.Pose              // for each tick

	cast alias.Cast // whom the aliases in a shot's name are replaced by, if anyone
}

func (t *take) save(cmd *cobra.Command, path, cutList string, options track.Options) error {
	ctx, stop := output.Interruptible(cmd.Context())
	defer stop()
	out, err := track.Create(path, options)
	if err != nil {
		return err
	}
	defer out.Discard()
	for _, warning := range out.Warnings() {
		warnf(cmd, "%s", warning)
	}
	if err := t.plan(ctx, cmd); err != nil {
		return err
	}
	if err := t.film(ctx, func(frame track.Frame) error { return out.AddFrame(frame) }); err != nil {
		return err
	}
	for _, loss := range out.Losses() {
		warnf(cmd, "%s", loss)
	}
	return out.CommitWith(cutList, out.WriteCutList)
}

func (t *take) film(ctx context.Context, add func(track.Frame) error) error {
	const slack = 0.01 // of a frame, for a duration that was stored in single precision
	last := int(t.duration*t.fps + slack)
	for frame := range track.Frames(t.fps, t.step) {
		if ctx.Err() != nil {
			return output.ErrInterrupted
		}
		if err := add(frame); err != nil {
			return err
		}
		if t.report.addFrame(frame); t.report.frames > last {
			break
		}
	}
	t.report.sample(t.rig)
	return nil
}

// frames plans and films a take, and writes nothing.
func (t *take) frames(ctx context.Context, cmd *cobra.Command) (frames []track.Frame, err error) {
	if err := t.plan(ctx, cmd); err != nil {
		return nil, err
	}
	err = t.film(ctx, func(frame track.Frame) error {
		frames = append(frames, frame)
		return nil
	})
	return frames, err
}

func (t *take) step(tick int) track.Frame {
	const ticksPerSample = 15 // measuring every tick would cost as much as filming
	const dt = 1.0 / track.TickRate
	frame := track.Frame{Time: float64(tick) / track.TickRate}
	if t.play(tick); tick == 0 {
		frame.Pose = t.begin()
	} else {
		frame.Pose = t.rig.Update(dt, t.input)
	}
	if tick < len(t.planned) {
		frame.Pose = t.planned[tick]
		onair.Carrier(onair.Innermost(t.rig)).Show(frame.Pose)
	}
	frame.Shot, frame.Age = camera.ShotInUse(t.rig)
	frame.Shot = cmp.Or(frame.Shot, t.name)
	if candidate, target, ok := strings.Cut(frame.Shot, ":"); ok {
		frame.Shot = candidate + ":" + t.cast.Recast(target)
	}
	t.report.addTick(frame, t.rig, tick%ticksPerSample == 0)
	t.report.addPicture(t.world, t.rig, frame, t.input)
	return frame
}

// play poses the world and gives the cues for a tick.
func (t *take) play(tick int) camera.Input {
	time := float64(tick) / track.TickRate
	t.world.Play(time)
	t.input.Focus = t.cues.prompt(time)
	t.world.Update(float64(min(tick, 1)) / track.TickRate)
	return t.input
}

// begin returns the first pose: the user's, unless the rig must leave it at
// once, as it must in a wall. Without one, it is the rig's best shot.
func (t *take) begin() camera.Pose {
	if t.start == nil {
		return t.rig.Update(0, t.input)
	}
	t.rig.Place(*t.start)
	const sameDirection = 1e-6 // radians
	pose := t.rig.Update(0, t.input)
	if pose.Eye == t.start.Eye && pose.Look.Sub(pose.Eye).Angle(t.start.Look.Sub(pose.Eye)) < sameDirection {
		pose.Look = t.start.Look // a rig keeps its own distance along that line
	}
	return pose
}
