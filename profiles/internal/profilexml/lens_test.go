package profilexml

import (
	"testing"

	"camon/camera"
)

func TestTheLensAsAPhotographerGivesIt(t *testing.T) {
	const text = `<chase sensorHeight="20" focalLength="10" roll="-8" shiftY="0.25"/>`
	want := camera.Lens{FOV: 90, Roll: -8, Shift: [2]float64{0, 0.25}}
	entries := mustRead(t, text).Entries
	same(t, entries[0].Chase.Lens, want)
	same(t, mustRead(t, string(Write(entries))).Entries[0].Chase.Lens, want)

	tuned, err := Set("f.xml", []byte(text), "chase", "focalLength", 50)
	same(t, err, nil)
	same(t, mustRead(t, string(tuned)).Entries[0].Chase.Lens.FOV, camera.FOVOf(50, 20))
	if _, err := Set("f.xml", []byte(text), "chase", "fov", 50); err == nil {
		t.Error("fov has a slider beside focalLength")
	}
}
