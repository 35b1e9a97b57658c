package world

import (
	"math"

	"camon/assets"
	"camon/geom"
	"camon/internal/game/figure"
	"camon/internal/game/walker"
	"camon/scene"
	"camon/tour"
)

// GuideName is the guide's name as a subject.
const GuideName = "Guide"

const guideStep = 0.62 // m; the model's legs are shorter than a person's

// Guide leads the tours. It joins the scene with the first one, and stays
// where each one ends.
type Guide struct {
	// Settings suit its size.
	Settings tour.Settings

	model  *scene.Model
	figure *figure.Guide
	tour   *tour.Tour

	before, now float64 // s into the tour at the last two steps
}

func (w *World) newGuide(options scene.Options) (*Guide, error) {
	model, err := scene.LoadFS(assets.FS, guideFile, options)
	if err != nil {
		return nil, err
	}
	var fittingRoom scene.Scene
	posed, err := figure.NewGuide(fittingRoom.AddActor(GuideName, model))
	if err != nil {
		return nil, err
	}
	g := &Guide{model: model, Settings: tour.DefaultSettings()}
	g.Settings.Guide.Legs, g.Settings.Guide.StepLength = posed.Legs(), guideStep
	return g, nil
}

// Lead puts the guide at the start of a tour, which it then walks.
func (w *World) Lead(t *tour.Tour) {
	g := w.Guide
	if g.figure == nil {
		g.figure, _ = figure.NewGuide(w.addActor(GuideName, g.model)) // newGuide has found the joints
	}
	g.tour, g.before, g.now = t, 0, 0
	w.retake()
}

// Tour returns the latest tour, or nil, and the seconds since it began.
func (g *Guide) Tour() (*tour.Tour, float64) { return g.tour, g.now }

// Stance returns the guide as it is now, or false before the first tour.
func (g *Guide) Stance() (tour.Stance, bool) {
	if g.tour == nil {
		return tour.Stance{}, false
	}
	return g.tour.Guide(g.now), true
}

func (g *Guide) advance(dt float64) { g.before, g.now = g.now, g.now+dt }

func (g *Guide) show(share float64) {
	if g.tour != nil {
		clock := g.before + share*(g.now-g.before)
		g.figure.Show(g.tour.Guide(clock), clock)
	}
}

func (g *Guide) appendPillar(pillars []walker.Pillar) []walker.Pillar {
	if stance, ok := g.Stance(); ok {
		return append(pillars, walker.Pillar{Feet: stance.Feet, Radius: g.Settings.Guide.Radius, Height: g.Settings.Guide.Height})
	}
	return pillars
}

// TourLevel returns the triangles that a tour must keep out of: the level's,
// and boxes round the robots' posts and patrols, since a guide cannot wait.
func (w *World) TourLevel() []geom.Triangle {
	triangles := w.Scene.SolidTriangles()
	for _, g := range w.guards {
		triangles = append(triangles, g.beat.Triangles()...)
	}
	return triangles
}

// MeetingPoint returns where the guide should appear: near the hero, with
// nothing between them, and as far towards a goal as can be.
func (w *World) MeetingPoint(goal geom.Vec) geom.Vec {
	const bearings, apart = 12, 1.5 // m
	h, level := w.Hero, w.level()
	towards := goal.Sub(h.Feet()).Yaw()
	for i := range bearings {
		aside := float64((i+1)/2*(1-i%2*2)) * 2 * math.Pi / bearings
		heading := geom.Heading(towards + aside)
		if feet, walked := h.shape.Walk(h.Feet(), heading, apart, level); walked >= apart {
			return feet
		}
	}
	return h.Feet()
}
