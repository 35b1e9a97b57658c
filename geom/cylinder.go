package geom

import "math"

// CylinderSize returns the projection size of the upright cylinder round a box, were the frame
// aimed at its centre. The side that reaches farther from the middle counts, so up to 1 it fits.
func (f *Frame) CylinderSize(box Box) float64 {
	var radius, height float64 // the latter from the centre
	for _, corner := range box.Corners() {
		out := corner.Sub(box.Center)
		rise := out.Dot(f.Zenith)
		radius, height = max(radius, out.AddScaled(f.Zenith, -rise).Len()), max(height, rise)
	}
	toEye := f.Eye.Sub(box.Center)
	distance, sin := toEye.Len(), math.Abs(toEye.Unit().Dot(f.Zenith))
	cos := math.Sqrt(max(1-sin*sin, 0))
	if f.Parallel() {
		return max(radius/f.Tan[0], (height*cos+radius*sin)/f.Tan[1]) / f.Focus
	}
	const nearest = 0.1 // of the distance: the least depth that counts, from within
	depth := func(nearer float64) float64 {
		return max(distance-nearer, nearest*distance, math.SmallestNonzeroFloat32)
	}
	top, rim := depth(height*sin), radius*cos
	across := radius / math.Sqrt(max(top*top-rim*rim, nearest*nearest*top*top))
	nearFoot := (height*cos + radius*sin) / depth(rim-height*sin)
	nearTop := math.Abs(height*cos-radius*sin) / depth(rim+height*sin)
	farTop := (height*cos + radius*sin) / depth(height*sin-rim)
	return max(across/f.Tan[0], max(nearFoot, nearTop, farTop)/f.Tan[1])
}
