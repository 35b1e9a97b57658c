package world

import (
	"slices"

	"camon/assets"
	"camon/cmd/camon-demo/internal/game/figure"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

// GuideName is the guide's name as a subject.
const GuideName = "Guide"

const (
	guideStep = 0.62 // m; the model's legs are shorter than a person's
	farewell  = 4.0  // s that it stays after a tour, while the camera leaves
)

// Guide leads the tours. It is in the scene only for each one and a moment
// more, since it could end in a doorway that the hero needs.
type Guide struct {
	// Settings suit its size.
	Settings tour.Settings

	model  *scene.Model
	figure *figure.Puppet
	tour   *tour.Tour

	before, now float64 // s into the tour at the last two steps
}

func (w *World) newGuide(options scene.Options) (*Guide, error) {
	model, err := scene.LoadFS(assets.FS, guideFile, options)
	if err != nil {
		return nil, err
	}
	var fittingRoom scene.Scene
	posed, err := figure.NewPuppet(fittingRoom.AddActor(GuideName, model))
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
		g.figure, _ = figure.NewPuppet(w.addActor(GuideName, g.model)) // newGuide has found the joints
	}
	g.tour, g.before, g.now = t, 0, 0
	w.retake()
}

// dismissGuide takes the guide out of the scene once its time is up.
func (w *World) dismissGuide() {
	g := w.Guide
	if g.tour == nil || g.now < g.tour.Duration()+farewell {
		return
	}
	body, _ := w.Scene.Subject(GuideName)
	w.actors = slices.DeleteFunc(w.actors, func(tags geom.TagRange) bool { return tags == body.Tags })
	w.Scene.Remove(w.Scene.Actor(GuideName))
	g.tour, g.figure = nil, nil
}

// Leading reports whether a tour is under way.
func (g *Guide) Leading() bool { return g.tour != nil && g.now < g.tour.Duration() }

// Stance returns the guide as it is now, or false if it is not in the scene.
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
