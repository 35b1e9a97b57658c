package judge

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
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

	glimpse int // the points of it that showed at a glance
}

// Sights returns what the latest tick shows of each of its subjects. The slice is the film's own.
func (f *Film) Sights() []Sight { return f.sights }

// sight measures a subject by its triangles, or by its box if it has none. Of one in the open it does not measure the fill.
func (p *Picture) sight(s Subject, pose camera.Pose) Sight {
	if p.inTheOpen(s.Body) {
		return Sight{Showing: Showing{InFrame: 1, Unhidden: 1}, Box: score.Sighting{InFrame: 1, Fits: 1, Unhidden: 1}, Seen: true}
	}
	box := score.Sight(p.world, s.Body, pose, p.aspect)
	showing, hasTriangles := p.Part(s.Body)
	if !hasTriangles {
		showing = Showing{InFrame: box.InFrame, Unhidden: box.Unhidden}
	}
	framed := score.Sighting{InFrame: showing.InFrame, Unhidden: showing.Unhidden, Fits: box.Fits}
	return Sight{Showing: showing, Box: box, Seen: showing.Shows() || framed.Seen(s.Wanted)}
}
