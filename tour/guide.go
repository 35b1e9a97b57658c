package tour

import (
	"math"
	"sort"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/walk"
)

const (
	neckTurn  = 70 * geom.Degree // to either side
	neckTilt  = 45 * geom.Degree // up or down
	lookAbout = 45 * geom.Degree // to either side, at a stop that shows nothing
	headTurn  = 0.5              // s that turning the head takes
	eyeLevel  = 0.93             // of the guide's height
)

// Stance is the guide at one moment. Its points are in the world.
type Stance struct {
	Feet  geom.Vec // on the floor under the body, with stairs smoothed into a slope
	Yaw   float64  // degrees from −180 to 180: 0 faces +Z, and 90 faces +X
	Speed float64  // m/s

	Pelvis      geom.Vec // midway between the hip joints
	Left, Right Leg
	Gaze        geom.Vec // the unit vector that the head faces
}

// Leg is the joints of one leg. Toe is on the sole: with the foot level, it is
// Legs.Foot ahead of the ankle and Legs.Ankle below it.
type Leg struct {
	Hip, Knee, Ankle, Toe geom.Vec
	Swinging              bool // the foot is off the ground
}

// Guide returns the guide at a time in seconds. Outside the tour it stands still.
// A walkthrough has none, and gives where its viewer stands and looks, with no legs.
func (t *Tour) Guide(time float64) Stance {
	time = t.within(time)
	if t.glide != nil {
		return t.viewer(time)
	}
	body, legs := t.movement.Body(time), t.movement.Legs(time)
	leg := func(l walk.Leg) Leg { return Leg{l.Hip, l.Knee, l.Ankle, l.Toe, l.Phase == walk.Swinging} }
	return Stance{
		Feet: body.At, Yaw: geom.WrapAngle(body.Yaw) / geom.Degree, Speed: body.Speed,
		Pelvis: legs[walk.Left].Hip.Lerp(legs[walk.Right].Hip, 0.5),
		Left:   leg(legs[walk.Left]), Right: leg(legs[walk.Right]),
		Gaze: t.gaze(time, body),
	}
}

// feet is the Feet of [Tour.Guide], without the work of its legs.
func (t *Tour) feet(time float64) geom.Vec {
	if t.glide != nil {
		return t.viewer(t.within(time)).Feet
	}
	return t.movement.Body(t.within(time)).At
}

// within brings a time into the tour. NaN is the start.
func (t *Tour) within(time float64) float64 { return calc.Clamp(time, 0, t.Duration()) }

// gaze is straight ahead, but at a stop towards what is shown.
func (t *Tour) gaze(time float64, body walk.Body) geom.Vec {
	i := sort.Search(len(t.visits), func(i int) bool { return t.visits[i].Leave > time })
	if i == len(t.visits) || time <= t.visits[i].Arrive {
		return geom.Heading(body.Yaw)
	}
	v := t.visits[i]
	attention := calc.Ramp(time-v.Arrive, 0, headTurn) * calc.Ramp(v.Leave-time, 0, headTurn)
	target, ok := t.shown(v)
	if !ok {
		return geom.Heading(body.Yaw + attention*lookAbout*math.Sin(2*math.Pi*(time-v.Arrive)/(v.Leave-v.Arrive)))
	}
	way := target.Sub(body.At.AddScaled(geom.Up(), eyeLevel*t.settings.Guide.Height))
	turn := limit(geom.WrapAngle(way.Yaw()-body.Yaw), neckTurn)
	return geom.Direction(body.Yaw+attention*turn, attention*limit(way.Pitch(), neckTilt))
}

// shown returns what the guide looks at during a visit, if there is anything that it does not stand on.
func (t *Tour) shown(v Visit) (geom.Vec, bool) {
	target := v.Place.AddScaled(geom.Up(), eyeLevel*t.settings.Guide.Height)
	target.X, target.Z = v.Stop.At.X, v.Stop.At.Z
	if v.Stop.Show != nil {
		target = *v.Stop.Show
	} else if v.Stop.Box != nil {
		target = v.Stop.Box.Center
	}
	return target, t.settings.Guide.apart(target, v.Place)
}
