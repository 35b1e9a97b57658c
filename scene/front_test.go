package scene_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"camon/geom"
)

// knob is a joint with a small cube of flesh.
func knob(name, parent string, at geom.Vec) joint {
	return joint{name, parent, at, at, geom.V(0.05, 0.05, 0.05)}
}

// bothSides adds joints on the left, and then their twins. The stride, in metres, puts the left ones ahead.
func bothSides(joints []joint, stride float64, left ...joint) []joint {
	for _, side := range []struct {
		suffix string
		sign   float64
	}{{".L", 1}, {".R", -1}} {
		for _, j := range left {
			if slices.ContainsFunc(left, func(other joint) bool { return other.name == j.parent }) {
				j.parent += side.suffix
			}
			joints = append(joints, knob(j.name+side.suffix, j.parent, geom.V(side.sign*j.at.X, j.at.Y, j.at.Z+side.sign*stride/2)))
		}
	}
	return joints
}

// creatures face +Z.
func creatures() map[string][]joint {
	v := geom.V
	row := func(name, parent string, count int, x, y float64) (joints []joint) {
		for i := range count {
			joints = append(joints, knob(fmt.Sprint(name, i), parent, v(x, y, 1-2*float64(i)/float64(count-1))))
		}
		return joints
	}
	root := joint{name: "Root"}
	trunk := func() []joint {
		return []joint{root, {"Body", "Root", v(0, 1, 0), v(0, 1.2, 0), v(0.2, 0.3, 0.12)}, knob("Head", "Body", v(0, 1.7, 0))}
	}
	foot := knob("Foot", "Root", v(0.1, 0.05, 0))
	return map[string][]joint{
		"an insect with a bare body": bothSides([]joint{root, {name: "Bare", parent: "Root", at: v(0, 0.5, 0)}, knob("Thorax", "Bare", v(0, 0.5, 0)), knob("Head", "Thorax", v(0, 0.5, 0.4))}, 0,
			knob("Fore1", "Bare", v(0.25, 0.5, 0.4)), knob("Fore2", "Fore1", v(0.6, 0.7, 0.6)), knob("Fore3", "Fore2", v(0.9, 0.1, 0.8))),
		"a spider with numbered legs":    bothSides([]joint{root, knob("Body", "Root", v(0, 0.4, 0))}, 0, row("Leg", "Body", 4, 0.5, 0.2)...),
		"a tank with numbered tracks":    bothSides([]joint{root, knob("Hull", "Root", v(0, 0.5, 0)), knob("Turret", "Hull", v(0.6, 0.9, 0))}, 0, row("Track", "Root", 9, 0.3, 0.1)...),
		"a lizard with its feet ahead":   bothSides([]joint{knob("Hips", "", v(0, 0.2, -0.5)), knob("Head", "Hips", v(0, 0.2, 0.9))}, 0, knob("Foot", "Hips", v(0.4, 0.05, 0.4))),
		"a biped with feet on its root":  bothSides(bothSides(trunk(), 0, knob("Thigh", "Body", v(0.1, 0.9, 0))), 0.8, foot, knob("PoleTarget", "Root", v(0.1, 0.5, 0.5))),
		"a biped with toes, in a stride": bothSides(trunk(), 0.8, foot, knob("Toe", "Foot", v(0.1, 0.05, 0.15))),
		"a biped of feet alone":          bothSides(trunk(), 0.8, foot),
		"a biped in a short step":        bothSides(trunk(), 0.15, foot),
	}
}

func TestWeakEvidenceLeavesTheFilesAxes(t *testing.T) {
	for name, joints := range creatures() {
		for _, yaw := range []float64{0, math.Pi} {
			t.Run(fmt.Sprintf("%s, at %.0f°", name, yaw/geom.Degree), func(t *testing.T) {
				f := newFile()
				f.perform("walk", 1, motion{node: f.addRig(joints, geom.YawRotation(yaw))[joints[len(joints)-1].name], turn: pitched})
				s, _ := f.level(t)
				wantVec(t, "its facing", body(t, s, "Rig").Box.Forward(), geom.Heading(yaw))
			})
		}
	}
}

func TestFirmEvidenceTurnsACreatureSideways(t *testing.T) {
	for _, name := range []string{"an insect with a bare body", "a spider with numbered legs", "a tank with numbered tracks"} {
		f := newFile()
		f.addRig(creatures()[name], geom.YawRotation(math.Pi/2))
		s, _ := f.level(t)
		wantVec(t, name, body(t, s, "Rig").Box.Forward(), geom.Vec{X: 1})
	}
}
