package picture

import (
	"context"
	"image"
	"math"

	"camon/cmd/internal/video"
)

// Video draws the whole film, as [video.Create] writes it. The caller defers Discard, and
// ends with Commit, so that the video can wait for the other outputs.
func (f Film) Video(ctx context.Context, path string, size image.Point) (video.Writer, error) {
	fps := video.Rate(path, f.FPS)
	times := make([]float64, int(math.Ceil(float64(len(f.Frames))*(fps/f.FPS))))
	for i := range times {
		times[i] = f.Frames[int(float64(i)*(f.FPS/fps))].Time
	}
	out, err := video.Create(ctx, path, size, fps)
	if err != nil {
		return nil, err
	}
	if err := f.draw(ctx, Order{Size: size}, times, func(_ int, frame *image.RGBA) error { return out.Add(frame) }); err != nil {
		out.Discard()
		return nil, err
	}
	return out, nil
}
