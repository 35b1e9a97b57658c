package director

import (
	"math"
	"testing"

	"camon/geom"
)

// mime is where someone is at a time, which way they face, how high their head is, and how fast their fastest limb goes.
type mime func(time float64) (feet geom.Vec, yaw, head, limb float64)

func stays(x, z, yaw float64) mime {
	return func(float64) (geom.Vec, float64, float64, float64) { return geom.V(x, 0, z), yaw, 1.65, 0.8 }
}

// goes sets off along +Z at 2 s, and stops at 6 s.
func goes(z, speed float64) mime {
	return func(time float64) (geom.Vec, float64, float64, float64) {
		limb := 0.0
		if time > 2 && time <= 6 {
			limb = 2.2 * speed
		}
		return geom.V(0, 0, z+speed*min(max(time-2, 0), 4)), 0, 1.65, limb
	}
}

// punches throws one each second from 2 s to 6 s.
func punches(x, z, yaw float64) mime {
	return func(time float64) (geom.Vec, float64, float64, float64) {
		if time >= 2 && time < 6 && math.Mod(time, 1) < 0.25 {
			return geom.V(x, 0, z), yaw, 1.65, 5
		}
		return stays(x, z, yaw)(time)
	}
}

// sinks lowers the head by some metres, from 3.5 s on.
func sinks(metres, seconds float64) mime {
	return func(time float64) (geom.Vec, float64, float64, float64) {
		return geom.Vec{}, 0, 1.65 - metres*min(max(time-3.5, 0)/seconds, 1), 0
	}
}

func mimed(scale float64, mimes ...mime) *troupe {
	t := &troupe{figures: make([][]figure, inSlices(10))}
	for _, m := range mimes {
		t.sizes = append(t.sizes, scale)
		for slice := range t.figures {
			feet, yaw, head, limb := m(float64(slice) * sliceTime)
			was, _, _, _ := m(float64(slice-1) * sliceTime)
			t.figures[slice] = append(t.figures[slice], figure{
				Present: true, Whole: geom.StandingBox(feet.Mul(scale), geom.V(0.6, 1.8, 0.4).Mul(scale), yaw),
				Head: geom.Box{Center: feet.Add(geom.Vec{Y: head}).Mul(scale)}, Velocity: feet.Sub(was).Mul(scale / sliceTime), Limb: limb * scale,
			})
		}
	}
	return t
}

func TestASpeakersGesturesAreNoFight(t *testing.T) {
	talk := mimed(1, punches(0, 0, 0), stays(0, 1.3, math.Pi))
	for _, people := range talk.figures {
		people[0].Speaking, people[0].Limb = true, min(people[0].Limb, 4)
	}
	if found := talk.findActions()[inSlices(3.6)]; found.deed != nothing {
		t.Errorf("it finds %v", found)
	}
}

func TestActionIsFoundInTheAnimation(t *testing.T) {
	for name, test := range map[string]struct {
		mimes []mime
		want  action
	}{
		"a talk":                   {[]mime{stays(0, 0, 0), stays(0, 1.5, math.Pi)}, action{}},
		"a walk":                   {[]mime{stays(1, 0, 0), goes(0, 1.4)}, action{walking, 1, 1}},
		"a run past someone":       {[]mime{stays(0.5, 9, 0), goes(0, 4)}, action{running, 1, 1}},
		"a chase":                  {[]mime{goes(3, 4), stays(5, 0, 0), goes(0, 4)}, action{chasing, 2, 0}},
		"a chase round corners":    {[]mime{winds(4, 3), winds(0, 3)}, action{chasing, 1, 0}},
		"a chase at a jog":         {[]mime{goes(2, 2), goes(0, 1.5)}, action{chasing, 1, 0}},
		"a fight beside a witness": {[]mime{stays(1.1, 0, 0), punches(0, 0, 0), stays(0, 1.3, math.Pi)}, action{fighting, 1, 2}},
		"blows at nobody":          {[]mime{punches(0, 0, 0), stays(0, 6, math.Pi)}, action{}},
		"a fall":                   {[]mime{sinks(1.4, 0.7)}, action{falling, 0, 0}},
		"sitting down":             {[]mime{sinks(0.5, 0.8)}, action{}},
	} {
		for _, scale := range []float64{0.2, 1, 3} {
			found := mimed(scale, test.mimes...).findActions()
			if found[inSlices(3.6)] != test.want || found[inSlices(4.6)] != test.want || found[inSlices(1)].deed != nothing || found[inSlices(8)].deed != nothing {
				t.Errorf("%s at a scale of %v: want %v in the middle alone, got %v", name, scale, test.want, found)
			}
		}
	}
}

// winds runs from 2 s to 6 s up and down aisles 3 m long and 1 m apart, from some metres along them.
func winds(from, speed float64) mime {
	return func(time float64) (geom.Vec, float64, float64, float64) {
		along := from + speed*min(max(time-2, 0), 4)
		aisle, rest := math.Floor(along/4), math.Mod(along, 4)
		feet := geom.V(min(rest, 3), 0, aisle+max(rest-3, 0))
		if math.Mod(aisle, 2) == 1 {
			feet.X = 3 - feet.X
		}
		return feet, 0, 1.65, 0
	}
}
