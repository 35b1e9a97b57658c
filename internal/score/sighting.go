package score

import (
	"cmp"
	"math"

	"camon/camera"
	"camon/geom"
)

// Sighting is how much of one subject a picture shows, in shares from 0 to 1.
type Sighting struct {
	InFrame  float64 // of its screen rectangle
	Fits     float64 // the most of that rectangle that any aim would get into the frame
	Unhidden float64 // of what is in frame, by the level and by everyone else
}

// Sight measures a subject from a pose. An aspect of zero means camera.DefaultAspect.
func Sight(world geom.Obstacles, subject geom.Body, pose camera.Pose, aspect float64) Sighting {
	const thinnest = 1e-3 // m; half the thickness that a point or a sheet is given
	v, box := newView(pose, cmp.Or(aspect, camera.DefaultAspect)), subject.Box
	box.Half = box.Half.Max(geom.V(thinnest, thinnest, thinnest))
	filter := geom.Filter{Layers: geom.Opaque, Ignore: []geom.TagRange{subject.Tags}}
	var inFrame, all mean
	for i := range samples {
		p, unhidden := samplePoint(box, i), 1.0
		if _, hidden := world.Cast(v.source(p), entry(box, v.source(p), p), filter); hidden {
			unhidden = 0
		}
		if all.add(unhidden); v.shows(p) {
			inFrame.add(unhidden)
		}
	}
	judged := cmp.Or(inFrame, all) // a close shot can fall between the samples
	s := Sighting{InFrame: inFrame.count / samples, Fits: 1, Unhidden: judged.value()}
	if size, share := v.frame(box); !math.IsInf(size, 0) {
		spans := v.rectangle(box).Size()
		s.InFrame, s.Fits = share, min(2/spans.X, 1)*min(2/spans.Y, 1)
	}
	return s
}

// entry returns where the line from an eye to a point of a box is about to enter it, since
// what lies within a subject's box, such as its clothes, does not hide it.
func entry(box geom.Box, eye, point geom.Vec) geom.Vec {
	const short = 1e-3 // m
	if hit, ok := box.Cast(eye, point); ok && !hit.Behind {
		return hit.Point.AddScaled(hit.Normal, short)
	}
	return point
}

// Visible returns the share of the subject that is both in frame and unhidden.
func (s Sighting) Visible() float64 { return s.InFrame * s.Unhidden }

// Seen reports whether the subject is in sight, in a shot that wants a share of it in frame.
// One that is too large for the frame is asked only to fill that.
func (s Sighting) Seen(wanted float64) bool {
	return s.Visible() > 0 && s.Visible() >= seenShare*min(wanted, s.Fits)
}
