package apf

import (
	"cmp"
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// Capture returns the profile that reproduces a picture of a subject, wherever
// the subject goes: the same lens, roll, side, size and place on screen.
// The subject's middle must be in the frame. An aspect of zero means
// [camera.DefaultAspect].
func Capture(pose camera.Pose, aspect float64, name string, box geom.Box) (Profile, error) {
	frustum := camera.Lens{FOV: pose.Lens.FOV}.Frustum(aspect, 0)
	right, up, forward := pose.Axes()
	view := geom.Frame{
		Eye: pose.Eye, Right: right, Up: up, Forward: forward,
		Projection: geom.Projection{Tan: [2]float64{frustum.Right / frustum.Near, frustum.Top / frustum.Near}, Shift: pose.Lens.Shift},
	}
	lens := camera.Lens{FOV: round(cmp.Or(pose.Lens.FOV, camera.DefaultFOV), 1)}
	if pose.Lens.Orthographic() {
		view.Projection = view.Orthographic(pose.Lens.Height, 1)
		lens = camera.Lens{Height: round(pose.Lens.Height, 3)}
	}
	outline := view.Outline(box)
	x, y := screenRect(&view, outline).middle()
	if !(outline.Depth > 0 && x >= 0 && x <= 1 && y >= 0 && y <= 1) {
		return Profile{}, fmt.Errorf("%s is not in the picture", name)
	}
	horizontal, vertical := viewAngle(box.Rotation, view.ToEye(box.Center))
	subject := Subject{
		Name:           name,
		ViewAngle:      &ViewAngle{Horizontal: round(horizontal, 1), Vertical: round(vertical, 1)},
		ProjectionSize: &ProjectionSize{Size: calc.Clamp(round(view.Size(outline), 3), leastSize, mostSize)},
		ScreenPosition: &ScreenPosition{X: round(x, 3), Y: round(y, 3)},
	}
	// Size and place already say how a subject is cropped.
	if view.InFrame(outline) > 1-1e-9 {
		subject.Visibility = &Visibility{Fraction: 1}
	}
	profile := Profile{Lens: lens, Subjects: []Subject{subject}}
	profile.Lens.Roll, profile.Lens.Shift = round(pose.Lean(), 1), [2]float64{round(pose.Lens.Shift[0], 3), round(pose.Lens.Shift[1], 3)}
	return profile, profile.Validate()
}

// round keeps some decimals, so that the saved profile reads well.
func round(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale)/scale + 0 // adding zero turns −0 into 0
}
