package judge

import (
	"math"

	"camon/geom"
	"camon/internal/score"
	"camon/scene"
)

// Subject is someone or something that a shot is of.
type Subject struct {
	geom.Body         // the part of it that is filmed
	Wanted    float64 // the share of that which the shot asks to have in frame
	Featured  bool    // the shot is to show it, as it is not to show a listener's shoulder
}

// Sight is what a picture shows of a [Subject].
type Sight struct {
	Showing
	Box  score.Sighting // by its box alone
	Seen bool           // it is in sight
}

// Sights returns what the latest tick shows of each of its subjects. The slice is the film's own.
func (f *Film) Sights() []Sight { return f.sights }

// glance measures a moment's subjects by their boxes, which is cheap, and reports whether they are much as in the picture.
func (f *Film) glance(world *scene.Scene, m Moment) (unchanged bool) {
	const change = 0.2 // of the subject
	f.boxes, unchanged = f.boxes[:0], len(m.Subjects) == len(f.sights)
	for i, s := range m.Subjects {
		box := score.Sight(world, s.Body, m.Pose, m.Aspect)
		if f.boxes = append(f.boxes, box); unchanged {
			was, then := f.taken.Subjects[i], f.sights[i].Box
			unchanged = was.Tags == s.Tags && was.Featured == s.Featured && math.Abs(then.Unhidden-box.Unhidden)+math.Abs(then.InFrame-box.InFrame) < change
		}
	}
	return unchanged
}

// sight measures a subject by its triangles, or by its box if it has none.
func (p *Picture) sight(s Subject, box score.Sighting) Sight {
	showing, hasTriangles := p.Part(s.Body)
	if !hasTriangles {
		showing = Showing{InFrame: box.InFrame, Unhidden: box.Unhidden}
	}
	framed := score.Sighting{InFrame: showing.InFrame, Unhidden: showing.Unhidden, Fits: box.Fits}
	return Sight{Showing: showing, Box: box, Seen: showing.Shows() || framed.Seen(s.Wanted)}
}
