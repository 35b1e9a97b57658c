package apf

import (
	"cmp"
	"fmt"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/operator"
)

// Capture returns the profile that reproduces a picture of a subject, wherever
// the subject goes: the same lens, side, size and place on screen, with a level
// horizon. The subject's middle must be in the frame. An aspect of zero means
// [camera.DefaultAspect].
func Capture(pose camera.Pose, aspect float64, name string, box geom.Box) (Profile, error) {
	frustum := pose.Lens.Frustum(aspect, 0)
	right, _, forward := pose.Axes()
	view := operator.Frame{Right: right, Tan: [2]float64{frustum.Right / frustum.Near, frustum.Top / frustum.Near}}.Toward(pose.Eye, forward)
	outline := view.Outline(box)
	x, y := screenRect(&view, outline).middle()
	if !(outline.Depth > 0 && x >= 0 && x <= 1 && y >= 0 && y <= 1) {
		return Profile{}, fmt.Errorf("%s is not in the picture", name)
	}
	horizontal, vertical := viewAngle(box, pose.Eye)
	subject := Subject{
		Name:           name,
		ViewAngle:      &ViewAngle{Horizontal: round(horizontal, 1), Vertical: round(vertical, 1)},
		ProjectionSize: &ProjectionSize{Size: operator.Clamp(round(view.Size(outline), 3), leastSize, mostSize)},
		ScreenPosition: &ScreenPosition{X: round(x, 3), Y: round(y, 3)},
	}
	// Size and place already say how a subject is cropped.
	if view.InFrame(outline) > 1-1e-9 {
		subject.Visibility = &Visibility{Fraction: 1}
	}
	profile := Profile{Lens: camera.Lens{FOV: round(cmp.Or(pose.Lens.FOV, camera.DefaultFOV), 1)}, Subjects: []Subject{subject}}
	return profile, profile.Validate()
}

// round keeps some decimals, so that the saved profile reads well.
func round(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale)/scale + 0 // adding zero turns −0 into 0
}
