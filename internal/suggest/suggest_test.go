package suggest

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"visibility", "viewAngle", "projectionSize", "Robot1", "Robot2", "WalkingRobot1", "Ninja"}
	for typed, want := range map[string]string{
		"visiblity": "visibility", "angle": "viewAngle", "projSize": "projectionSize", "NINJA": "Ninja",
		"robot 2": "Robot2", "Robto1": "Robot1", "WalkRobot1": "WalkingRobot1", "size": "projectionSize",
		"": "", "Dragon": "", "colour": "", "Hero": "", "in": "",
	} {
		if got := Nearest(typed, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
	if got := Nearest("Ninja", nil); got != "" {
		t.Errorf("with nothing known, got %q", got)
	}
}
