package track

import (
	"fmt"
	"io"

	"camon/camera"
)

// Stretch is the frames of one shot, with no cut among them.
type Stretch struct {
	Shot        string
	Start       float64     // seconds, of its first frame
	First, Last int         // frames, counted from 0
	Cut         bool        // it opens with a cut, and not with a move
	Lens        camera.Lens // of its last frame, by when any move into it is over
}

// CutList divides frames into stretches. The zero value is empty.
type CutList struct {
	Stretches []Stretch
	last      Frame
	frames    int
}

// Add takes the next frame, and reports whether it opens a stretch.
func (l *CutList) Add(frame Frame) (opens bool) {
	if opens = l.frames == 0 || frame.Pose.Cut || frame.opensAfter(l.last); opens {
		l.Stretches = append(l.Stretches, Stretch{Shot: frame.Shot, Start: frame.Time, First: l.frames, Cut: frame.Pose.Cut})
	}
	latest := &l.Stretches[len(l.Stretches)-1]
	latest.Last, latest.Lens = l.frames, frame.Pose.Lens
	l.last, l.frames = frame, l.frames+1
	return opens
}

// Opening says how a stretch begins: "start", "cut" or "move".
func (s Stretch) Opening() string {
	switch {
	case s.First == 0:
		return "start"
	case s.Cut:
		return "cut"
	}
	return "move"
}

// WriteCutList writes a table with a row for each stretch so far, whose camera
// is the node that films it in a .glb file.
func (w *Writer) WriteCutList(out io.Writer) error {
	text := []byte("shot,camera,opening,start,first_frame,last_frame,fov,focal_length,view_height\n")
	for i, s := range w.cuts.Stretches {
		name := ""
		if w.glb != nil {
			name = w.glb.cameraOf(i, s)
		}
		text = appendText(append(appendText(text, s.Shot), ','), name)
		text = appendNumber(fmt.Appendf(text, ",%s,", s.Opening()), s.Start)
		text = fmt.Appendf(text, ",%d,%d,%.6g,%.6g,%.6g\n", s.First, s.Last, s.Lens.FOV, s.Lens.FocalLength(camera.FullFrame), s.Lens.Height)
	}
	_, err := out.Write(text)
	return err
}
