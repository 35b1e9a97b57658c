package reel

import (
	"math"

	"camon/geom"
)

// Clearance is the metres that a move keeps from all surfaces.
const Clearance = 0.2

// Move takes the camera along a straight line, at a steady speed.
type Move struct {
	From, To View
	Kind     string // such as "push in"
}

// At returns the view at a share of the way.
func (m Move) At(share float64) View {
	return View{m.From.Eye.Lerp(m.To.Eye, share), m.From.Look.Lerp(m.To.Look, share)}
}

// choice is a move that is on offer, and what it costs whatever it shows.
type choice struct {
	Move
	cost float64
}

// onFoot returns the moves of some metres that start or end on a view. With no room to travel, there is still a pan.
func onFoot(v View, travel float64) []choice {
	const shortCost, panCost, pan = 0.06, 0.1, 14 * geom.Degree
	ahead := v.Look.Sub(v.Eye).Flat().Unit()
	right := ahead.Cross(geom.Up())
	aside := right.Mul(v.Eye.Dist(v.Look) * pan / 2)
	choices := []choice{{Move{View{v.Eye, v.Look.Sub(aside)}, View{v.Eye, v.Look.Add(aside)}, "pan"}, panCost}}
	dolly := func(by float64) View { return View{v.Eye.AddScaled(ahead, by), v.Look.AddScaled(ahead, by)} }
	truck := func(by float64) View { return View{v.Eye.AddScaled(right, by), v.Look.AddScaled(right, by/3)} }
	for _, part := range [...]float64{1, 0.6, 0.3} {
		length := part * travel
		for _, m := range [...]Move{
			{v, dolly(length), "push in"}, {dolly(-length), v, "push in"}, {dolly(length), v, "pull back"}, {v, dolly(-length), "pull back"},
			{truck(-length), v, "truck right"}, {truck(length), v, "truck left"}, {truck(-length / 2), truck(length / 2), "truck right"},
		} {
			choices = append(choices, choice{m, shortCost * (1 - part)})
		}
	}
	return choices
}

// aloft returns the moves that go round what a view looks at, and pass through the view.
func aloft(v View) (choices []choice) {
	const arc, crane, closing, shortCost = 20 * geom.Degree, 12 * geom.Degree, 0.07, 0.04
	middle := geom.OrbitOf(v.Eye.Sub(v.Look))
	for _, part := range [...]float64{1, 0.45} {
		at := func(yaw, pitch, nearer float64) View {
			orbit := geom.Orbit{Yaw: middle.Yaw + part*yaw*arc/2, Pitch: middle.Pitch + part*pitch*crane/2, Distance: middle.Distance * (1 - part*nearer*closing/2)}
			return View{v.Look.Add(orbit.Offset()), v.Look}
		}
		for _, m := range [...]Move{
			{at(-1, 0, -1), at(1, 0, 1), "arc right"}, {at(1, 0, -1), at(-1, 0, 1), "arc left"},
			{at(-0.4, -1, 1), at(0.4, 1, -1), "crane up"}, {at(0.4, 1, -1), at(-0.4, -1, 1), "crane down"},
		} {
			choices = append(choices, choice{m, shortCost * (1 - part)})
		}
	}
	return choices
}

// clear reports whether a move has room all the way.
func (s *Set) clear(m Move) bool {
	if m.From.Eye == m.To.Eye {
		return s.roomy(m.From.Eye)
	}
	_, blocked := s.Obstacles.Sweep(m.From.Eye, m.To.Eye, Clearance, geom.Filter{})
	return !blocked && s.roomy(m.From.Eye)
}

func (s *Set) roomy(eye geom.Vec) bool {
	_, tight := s.Obstacles.Nearest(eye, Clearance, geom.Filter{})
	return !tight
}

// worthOf returns the worth of a move's pictures, of which the worst counts most.
func (s *Set) worthOf(m Move, shown map[block]float64) float64 {
	const samples = 3
	mean, least := 0.0, math.Inf(1)
	for i := range samples {
		p := s.take(m.At(float64(i) / (samples - 1)))
		worth := p.worth(shown)
		mean, least = mean+worth/samples, min(least, worth)
	}
	return (mean + least) / 2
}
