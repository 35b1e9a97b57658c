package profilexml

import (
	"cmp"
	"fmt"
	"math"

	"camon/camera"
	"camon/internal/lensrange"
)

// Focal is a field of view that is written as a photographer gives it, in
// millimetres. The zero value is one that is written in degrees.
type Focal struct{ Length, SensorHeight float64 }

var fieldOfView = quantity{unit: "°", valid: span{lensrange.MinFOV, lensrange.MaxFOV}, usual: span{10, 120}, whenZero: camera.DefaultFOV}

func (f Focal) sensorHeight() float64 { return cmp.Or(f.SensorHeight, camera.FullFrame) }

func (f Focal) fov() float64 { return camera.FOVOf(f.Length, f.sensorHeight()) }

func (f Focal) check() error {
	if f.Length != 0 && !fieldOfView.valid.holds(f.fov()) {
		return fmt.Errorf("%g mm on a sensor %g mm high sees %.2f°, and must see from %s", f.Length, f.sensorHeight(), f.fov(), fieldOfView.valid)
	}
	return nil
}

// number binds one of the two lengths, and keeps the lens in step with it.
func (f *Focal) number(q quantity, field *float64, lens *camera.Lens) number {
	n := q.of(field)
	n.set = func(x float64) {
		if *field = x; f.Length != 0 {
			lens.FOV = f.fov()
		}
	}
	return n
}

// unless leaves a number out while something holds.
func (n number) unless(holds func() bool) number {
	get := n.get
	n.get = func() float64 {
		if holds() {
			return math.Inf(1)
		}
		return get()
	}
	return n
}

func lensAttributes(lens *camera.Lens, focal *Focal) []attribute {
	focalLength := quantity{unit: "mm", valid: span{0.1, 10000}, usual: span{10, 200}}
	sensor := quantity{unit: "mm", valid: span{0.1, 1000}, usual: span{4, 60}, fine: true}
	viewHeight := quantity{unit: "m", valid: span{camera.MinHeight, camera.MaxHeight}, usual: span{2, 50}}
	near := quantity{unit: "m", valid: span{0.0001, 100}, usual: span{0.01, 1}, fine: true}
	roll := quantity{unit: "°", valid: span{-180, 180}, usual: span{-45, 45}, fine: true, quiet: true}
	shifts := span{-camera.MaxShift, camera.MaxShift}
	shift := quantity{valid: shifts, usual: shifts, fine: true, quiet: true}
	return []attribute{
		{name: "fov", value: fieldOfView.of(&lens.FOV).unless(func() bool { return focal.Length != 0 || lens.Orthographic() }), doc: "The vertical field of view."},
		{name: "focalLength", value: focal.number(focalLength, &focal.Length, lens), excludes: []string{"fov"}, doc: "Gives the field of view in place of fov."},
		{name: "sensorHeight", value: focal.number(sensor, &focal.SensorHeight, lens), needs: "focalLength",
			doc: "The height of the picture behind that lens: 24 mm, a full frame, if left out."},
		{name: "viewHeight", value: viewHeight.of(&lens.Height), excludes: []string{"fov", "focalLength"},
			doc: "Makes the lens orthographic, with a picture this high. A projectionSize sets the height in its place, and what must be visible widens it."},
		{name: "near", value: near.of(&lens.Near),
			doc: "The distance to the near plane: 0.1 m if left out, or less for a very close shot. A large one bars the camera from narrow places."},
		{name: "roll", value: roll.of(&lens.Roll), doc: "A Dutch angle: leans the camera to its right; none if left out."},
		{name: "shiftX", value: shift.of(&lens.Shift[0]), doc: "Slides the picture to the right without turning the camera, by a share of its width."},
		{name: "shiftY", value: shift.of(&lens.Shift[1]), doc: "Likewise upwards, by a share of its height."},
	}
}
