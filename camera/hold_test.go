package camera_test

import (
	"testing"

	"camon/camera"
	"camon/camera/internal/place"
	"camon/camera/internal/shot"
	"camon/geom"
)

// hovering is a hold that is added as docs/field.md says. It climbs over the pivot for a second.
var hovering = camera.Hold(place.Add(func() place.Hold { return new(hover) }))

type hover struct{ Climbed float64 }

func (h *hover) Mount() shot.Mount { return shot.Mount{} }

func (h *hover) Start(*place.Brief) { *h = hover{} }

func (h *hover) Goal(b *place.Brief) shot.Goal {
	if b.Effort == place.Tracking {
		h.Climbed = min(h.Climbed+2*camera.Tick, 2)
	}
	return b.GoalAt(b.Wish.Pivot.Add(geom.V(0, 2+h.Climbed, -1)))
}

type hoverer struct{}

func (hoverer) Wish(s *camera.Situation) camera.Wish {
	wish := s.Lead.Behind(4, 2)
	wish.Hold = hovering
	return wish
}

func TestAnAddedHoldPlacesTheEyeAndIsSaved(t *testing.T) {
	stage := stageWithHero()
	rig, restored := camera.NewRig(stage, hoverer{}, camera.Role{Name: hero}), camera.NewRig(stage, hoverer{}, camera.Role{Name: hero})
	run(rig, 0.5, camera.Input{})
	if err := restored.Restore(rig.Save()); err != nil {
		t.Fatal(err)
	}
	if want, got := run(rig, 0.2, camera.Input{}), run(restored, 0.2, camera.Input{}); got != want {
		t.Errorf("the restored eye is at %v, and the saved one at %v", got.Eye, want.Eye)
	}
	wantAbout(t, "the eye's way to the hold's place", run(rig, 5, camera.Input{}).Eye.Dist(middle.Add(geom.V(0, 4, -1))), 0, 0.01)
}
