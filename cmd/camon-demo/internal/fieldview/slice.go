package fieldview

import (
	"image"
	"image/color"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// AimSpan is the width of the aim field's slice, in widths of the camera's picture.
const AimSpan = 2.0

const (
	sliceSamples        = 61 // along each side
	aimWidth, aimHeight = 64, 36
	sliceOpacity        = 0.8
	greatestLeast       = 0.9  // past this potential, stretching the colours would only show noise
	sliceRim            = 0.12 // the share of the slice's radius over which it fades out
)

// ramp runs from light to dark, so that it reads without colour vision too.
var ramp = []color.NRGBA{
	{255, 250, 170, 255}, {255, 190, 60, 255}, {240, 100, 70, 255}, {170, 45, 130, 255}, {70, 35, 140, 255}, {20, 20, 70, 255},
}

// Ramp returns the colour of a potential from 0 to 1.
func Ramp(potential float64) color.NRGBA {
	if !(potential < 1) {
		return ramp[len(ramp)-1]
	}
	i, share := math.Modf(max(potential, 0) * float64(len(ramp)-1))
	a, b := ramp[int(i)], ramp[int(i)+1]
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// sampleSlice fills the samples of a level disc through the eye, and returns the least potential on it.
func (v *View) sampleSlice() (least float64) {
	center, least := geom.V(v.pivot.X, v.observed.Pose.Eye.Y, v.pivot.Z), 1.0
	for j := range sliceSamples {
		for i := range sliceSamples {
			offset := geom.V(2*float64(i)/(sliceSamples-1)-1, 0, 2*float64(j)/(sliceSamples-1)-1)
			s := sample{at: center.AddScaled(offset, v.radius), potential: 1, inside: 1 - offset.Len()}
			if s.inside > -sliceRim {
				s.potential = v.observed.Field.PositionPotential(s.at)
			}
			v.samples[j][i], least = s, min(least, s.potential)
		}
	}
	return least
}

// drawSlice draws the position field. Its colours start from the least
// potential, or a shot that no place can satisfy would be dark all over.
func (v *View) drawSlice(shapes Shapes) {
	if v.slice == nil {
		v.slice, v.samples = image.NewNRGBA(image.Rect(0, 0, sliceSamples, sliceSamples)), &[sliceSamples][sliceSamples]sample{}
	}
	v.least += (min(v.sampleSlice(), greatestLeast) - v.least) * v.easing
	observer := v.Pose().Eye
	for j := range sliceSamples {
		for i := range sliceSamples {
			s := &v.samples[j][i]
			s.potential = (s.potential - v.least) / (1 - v.least)
			c := Ramp(s.potential)
			c.A = uint8(255 * sliceOpacity * calc.Clamp(s.inside/sliceRim, 0, 1) * v.veil(observer, s.at))
			v.slice.SetNRGBA(i, j, c)
		}
	}
	shapes.Grid(v.samples[0][0].at, geom.V(2*v.radius, 0, 0), geom.V(0, 0, 2*v.radius), v.slice)

	for j, below := range v.samples[1:] {
		for i := range sliceSamples - 1 {
			if opacity := v.slice.NRGBAAt(i, j).A; opacity > 0 {
				above := &v.samples[j]
				drawContours(shapes, [4]sample{above[i], above[i+1], below[i+1], below[i]}, color.NRGBA{255, 255, 255, opacity / 2})
			}
		}
	}
}

// veil thins the slice where it lies between the observer and a subject.
func (v *View) veil(observer, p geom.Vec) float64 {
	const thinnest = 0.15
	veil, sight := 1.0, p.Sub(observer).Unit()
	for _, box := range v.observed.Subjects {
		miss := box.Center.Sub(observer).Cross(sight).Len() / box.Half.Len()
		veil = min(veil, max(thinnest, 2*miss-1))
	}
	return veil
}

// Aim returns the aim field on the plane that faces the camera at its
// subjects, as the camera would see it through a lens [AimSpan] times as wide.
// It is nil if the camera has no field.
func (v *View) Aim() *image.RGBA {
	if v.observed.Field == nil {
		return nil
	}
	picture := image.NewRGBA(image.Rect(0, 0, aimWidth, aimHeight))
	corner, across, down := v.plane(AimSpan)
	for j := range aimHeight {
		for i := range aimWidth {
			look := corner.AddScaled(across, (float64(i)+0.5)/aimWidth).AddScaled(down, (float64(j)+0.5)/aimHeight)
			picture.SetRGBA(i, j, color.RGBA(Ramp(v.observed.Field.AimPotential(look))))
		}
	}
	return picture
}

// plane returns the camera's picture, enlarged by span, at the subjects' distance.
func (v *View) plane(span float64) (corner, across, down geom.Vec) {
	return pictureAt(v.observed.Pose, v.observed.Aspect, v.observed.Pose.Eye.Dist(v.pivot), span)
}

func pictureAt(pose camera.Pose, aspect, depth, span float64) (corner, across, down geom.Vec) {
	frustum := pose.Lens.Frustum(aspect, depth)
	right, up, forward := pose.Axes()
	scale := span * pose.Lens.HeightAt(depth) / (frustum.Top - frustum.Bottom)
	across, down = right.Mul(scale*(frustum.Right-frustum.Left)), up.Mul(scale*(frustum.Bottom-frustum.Top))
	middle := pose.Eye.AddScaled(forward, depth).AddScaled(across, pose.Lens.Shift[0]/span).AddScaled(down, -pose.Lens.Shift[1]/span)
	return middle.AddScaled(across.Add(down), -0.5), across, down
}
