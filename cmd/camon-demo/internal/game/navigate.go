package game

import (
	"camon/camera"
	"camon/geom"
)

// Navigation is what the user does to the viewer or the strategy camera in one step. Its fields are those of [camera.Input].
type Navigation struct {
	PointerX  float64 `json:"x,omitzero"`
	PointerY  float64 `json:"y,omitzero"`
	DragRight float64 `json:"dragRight,omitzero"`
	DragUp    float64 `json:"dragUp,omitzero"`
	PanRight  float64 `json:"panRight,omitzero"`
	PanUp     float64 `json:"panUp,omitzero"`
	LookRight float64 `json:"lookRight,omitzero"`
	LookUp    float64 `json:"lookUp,omitzero"`
	Wheel     float64 `json:"wheel,omitzero"`
	Fit       bool    `json:"fit,omitzero"`
}

func (n *Navigation) numbers() [9]*float64 {
	return [...]*float64{&n.PointerX, &n.PointerY, &n.DragRight, &n.DragUp, &n.PanRight, &n.PanUp, &n.LookRight, &n.LookUp, &n.Wheel}
}

func (n Navigation) addTo(in *camera.Input) {
	in.PointerX, in.PointerY, in.DragRight, in.DragUp, in.PanRight, in.PanUp = n.PointerX, n.PointerY, n.DragRight, n.DragUp, n.PanRight, n.PanUp
	in.LookRight, in.LookUp, in.Wheel, in.Fit = in.LookRight+n.LookRight, in.LookUp+n.LookUp, in.Wheel+n.Wheel, n.Fit
}

// Navigates reports whether the mode's camera is moved with the pointer.
func (m Mode) Navigates() bool { return m == ModeViewer || m == ModeStrategy }

// Spectated reports whether there is no hero to play.
func (g *Game) Spectated() bool { return g.world.Spectated() }

// suitToLevel tells the viewer or the strategy camera what its file leaves open: how far the level reaches.
// With no hero, the shipped ones are about all of it, whatever its size.
func (g *Game) suitToLevel() {
	if !g.chosen.mode.Navigates() {
		return
	}
	entry, _ := g.catalog.Entry(g.chosen.name)
	extent, whole := g.world.Extent(), g.world.Spectated() && entry.File.Shipped
	switch rig := g.chosen.rig.(type) {
	case *camera.Viewer:
		if whole && rig.Box == (geom.Bounds{}) {
			rig.Box = extent
		}
	case *camera.Strategy:
		if rig.Bounds == (geom.Bounds{}) {
			rig.Bounds = extent
		}
		if whole && !g.catalog.Edited(entry.File) {
			const opening, farthest = 0.5, 1.5 // times the level's diagonal
			diagonal := extent.Size().Len()
			rig.Target, rig.Distance, rig.MaxDistance = "", opening*diagonal, farthest*diagonal
			rig.MinDistance = min(rig.MinDistance, rig.Distance/10)
		}
	}
}
