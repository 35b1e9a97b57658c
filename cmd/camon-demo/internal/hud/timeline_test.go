package hud

import (
	"math"
	"testing"

	"camon/cmd/camon-demo/internal/game"
	"camon/scene"
)

func TestADragAlongTheTimelineScrubs(t *testing.T) {
	o := &Overlay{Show: Views{Status: true}}
	s := &State{Timeline: game.Timeline{Length: 10, Openings: []scene.Opening{{Shot: "wide"}, {Shot: "tight", Start: 4, Cut: true}}}}
	p, idle := draw(o, s, Pointer{})
	name := p.find(t, "tight")
	cut := Point{name.X - gap, name.center().Y}
	_, pressed := draw(o, s, Pointer{At: cut, Grip: cut, Down: true, Presses: []Point{cut}})
	_, released := draw(o, s, Pointer{Grip: Point{9999, 0}})
	_, after := draw(o, s, Pointer{Grip: cut, Down: true})
	if idle.Scrub != nil || after.Scrub != nil || pressed.Scrub == nil || released.Scrub == nil || !o.Covers(cut) {
		t.Fatalf("idle %v, pressed %v, released %v, after %v", idle.Scrub, pressed.Scrub, released.Scrub, after.Scrub)
	}
	if math.Abs(pressed.Scrub.Time-4) > 1e-9 || !pressed.Scrub.Held || *released.Scrub != (Scrub{Time: 10}) {
		t.Errorf("on the cut it asks for %+v, and past the end for %+v", *pressed.Scrub, *released.Scrub)
	}
}
