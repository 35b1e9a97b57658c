// Package picture draws a finished film: as a video, as stills, or as a contact sheet.
// It needs no cgo, no display and no GPU, since it starts camon-demo to draw each frame.
//
// Before the work, a caller holds its outputs to [output.Check], a video's by [video.Files],
// and asks [Ready]. A context that ends stops the drawing, and nothing is written.
package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"camon/camera"
	"camon/cmd/internal/track"
	"camon/scene"
)

// Stage is all that a film shows.
type Stage struct {
	Scene   string        // the path of a glTF file
	Options scene.Options // NoTextures is ignored
	Clips   []int         // the indices of the animations that play
	Studio  bool          // it is a model, on a plain backdrop
}

// Film is a camera's track through a stage.
type Film struct {
	Stage
	Aspect float64       // width ÷ height; zero means [camera.DefaultAspect]
	FPS    float64       // of the frames
	Frames []track.Frame // at least one, in order of time
	Shots  []Shot        // for a contact sheet

	// Progress, unless it is nil, hears of each picture that is drawn.
	Progress func(drawn, total int)
}

// Shot is one picture of a contact sheet, with its caption.
type Shot struct {
	Name, Reason string
	Start, End   float64 // seconds
	Still        float64 // the time of its picture; zero means halfway through
}

func (s Shot) stillTime() float64 { return cmp.Or(s.Still, (s.Start+s.End)/2) }

// Size returns the pixels of a frame of the film's shape, whose longer side is given. Both are even, as videos need.
func (f Film) Size(longer int) image.Point {
	aspect := cmp.Or(f.Aspect, camera.DefaultAspect)
	even := func(share float64) int { return 2 * max(1, int(math.Round(float64(longer)*min(share, 1)/2))) }
	return image.Pt(even(aspect), even(1/aspect))
}

// viewsAt returns the frame that is on screen at each of some times.
func (f Film) viewsAt(times []float64) []View {
	const rounding = 1e-6 // seconds
	views := make([]View, len(times))
	for i, time := range times {
		next, _ := slices.BinarySearchFunc(f.Frames, time+rounding, func(frame track.Frame, t float64) int { return cmp.Compare(frame.Time, t) })
		frame := f.Frames[max(next-1, 0)]
		views[i] = View{Time: frame.Time, Pose: frame.Pose}
	}
	return views
}
