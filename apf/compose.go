package apf

import (
	"math"

	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

const (
	keepMargin      = 0.04  // of the frame, that the aim leaves round what must be visible
	outMargin       = 0.05  // of the frame, beyond its edge, for a subject that must be out of it
	groupKeepMargin = 0.08  // and round a group
	centringWeight  = 0.005 // of a subject with no place of its own, against one that has
)

// Compose implements [camera.Composer].
func (b *behavior) Compose(s *camera.Situation, toPivot *geom.Frame) camera.Composition {
	b.situation = s
	frame, turns := b.aimed(*toPivot)
	composition := b.compose(&frame)
	// Turns from two frames add up only while they are small, so the nearest goes through its direction.
	for _, intervals := range [...]*[2]geom.Interval{&composition.Want, &composition.Keep} {
		nearest, fromPivot := [2]float64{intervals[0].Clamp(0), intervals[1].Clamp(0)}, turns
		if nearest != [2]float64{} {
			fromPivot = toPivot.TurnsTo(frame.Turned(nearest))
		}
		for axis, interval := range intervals {
			shift := fromPivot[axis] - nearest[axis]
			intervals[axis] = geom.Interval{Min: interval.Min + shift, Max: interval.Max + shift}
		}
	}
	return composition
}

// compose returns the turns from a frame that the constraints ask for.
func (b *behavior) compose(frame *geom.Frame) camera.Composition {
	b.outline(frame)
	composition := camera.Composition{Keep: [2]geom.Interval{geom.Anything(), geom.Anything()}}
	composition.Free = !b.placed && !b.angled
	spans, _, bound := b.needed()
	if !bound {
		spans = b.middles()
	}
	margin := keepMargin
	if b.placed {
		margin = 0
	} else if b.group {
		margin = groupKeepMargin
	}
	for axis, span := range spans {
		keep := frame.Keeping(axis, span, margin)
		if b.watching {
			composition.Keep[axis] = keep
		}
		composition.Want[axis] = geom.Around(keep.Middle(), 0)
		if !b.placed {
			continue
		}
		var low, high mean
		for _, m := range b.cast {
			want, weight := b.wish(m, frame, axis)
			low.add(want.Min, weight)
			high.add(want.Max, weight)
		}
		if low.weight > 0 {
			composition.Want[axis] = geom.Interval{Min: low.value, Max: high.value}
		}
	}
	return composition
}

// wish returns the turns of a frame along an axis that put a subject where it
// should be, and the weight of that wish.
func (b *behavior) wish(m *member, frame *geom.Frame, axis int) (geom.Interval, float64) {
	span := m.outline.Span[axis]
	if m.fraction < 1 && axis == b.cropAxis(m) {
		return b.cropping(m, frame, axis)
	}
	place := m.ScreenPosition
	if place == nil {
		return geom.Around(turnToPlace(span, frame.Tangent(axis, 0)), 0), m.Importance * m.fraction * centringWeight
	}
	at := [2]float64{2*m.wantedX(frame) - 1, 1 - 2*place.Y}[axis]
	want := geom.Around(turnToPlace(span, frame.Tangent(axis, at+2*place.Tolerance)), 0)
	if place.Tolerance > 0 {
		want.Max = turnToPlace(span, frame.Tangent(axis, at-2*place.Tolerance))
	}
	return want, m.weight(place.Strength)
}

// turnToPlace returns the turn after which the middle of a span lies at a tangent.
func turnToPlace(span geom.Interval, tangent float64) float64 {
	low, high := math.Atan(span.Min), math.Atan(span.Max)
	twice := math.Atan(tangent) + math.Asin(tangent*math.Cos(high-low)/math.Sqrt(1+tangent*tangent))
	return (low + high - twice) / 2
}

// cropAxis returns the axis along which a subject leaves the frame: downwards
// if it is alone and some of it is to show, and otherwise sideways.
func (b *behavior) cropAxis(m *member) int {
	if len(b.cast) == 1 && m.fraction > 0 {
		return 1
	}
	return 0
}

// cropSide returns −1 for a subject that leaves the frame by the bottom or the left, and 1 for the right.
func (b *behavior) cropSide(m *member) float64 {
	if b.cropAxis(m) == 1 {
		return -1
	}
	if m.ScreenPosition != nil {
		return math.Copysign(1, m.placeX()-0.5)
	}
	var rest mean
	for _, other := range b.cast {
		if other != m {
			rest.add(math.Atan(other.outline.Span[0].Middle()), other.Importance*other.fraction)
		}
	}
	return math.Copysign(1, math.Atan(m.outline.Span[0].Middle())-rest.value)
}

// cropping returns the turns that leave the wanted share of a subject in frame.
func (b *behavior) cropping(m *member, frame *geom.Frame, axis int) (geom.Interval, float64) {
	side, span := b.cropSide(m), m.outline.Span[axis]
	turn := func(share, margin float64) float64 {
		edge := span.Middle() + side*(calc.Clamp(share, 0, 1)-0.5)*span.Width()
		return math.Atan(edge) - math.Atan(frame.Tangent(axis, side*(1+margin)))
	}
	weight, slack := m.weight(m.Visibility.Strength), m.Visibility.Tolerance
	if m.fraction > 0 {
		less, more := turn(m.fraction-slack, 0), turn(m.fraction+slack, 0)
		return geom.Interval{Min: min(less, more), Max: max(less, more)}, weight
	}
	// Out of frame is out of frame: it has no say once it is well beyond the edge.
	out := turn(slack, 2*outMargin)
	if len(b.cast) > 1 {
		weight *= calc.Ramp(-side*out, -outMargin, 0)
	}
	return geom.Around(out, 0), weight
}

// needed returns the union of the parts of the outlines that must be in frame,
// and the depth of the nearest. It reports false if nothing must.
func (b *behavior) needed() (spans [2]geom.Interval, depth float64, ok bool) {
	none := geom.Interval{Min: math.Inf(1), Max: math.Inf(-1)}
	spans, depth = [2]geom.Interval{none, none}, math.Inf(1)
	for _, m := range b.cast {
		if m.Visibility == nil || m.fraction == 0 {
			continue
		}
		for axis, span := range m.outline.Span {
			if m.fraction < 1 && axis == b.cropAxis(m) {
				span = geom.Around(span.Middle()-b.cropSide(m)*(1-m.fraction)*span.Width()/2, m.fraction*span.Width()/2)
			}
			if share := m.Visibility.firmness() * (1 - m.Visibility.Tolerance); share < 1 {
				span = geom.Around(span.Middle(), share*span.Width()/2)
			}
			spans[axis] = spans[axis].Union(span)
		}
		depth, ok = min(depth, m.outline.Depth), true
	}
	return spans, depth, ok
}

// middles returns the spans that hold the middles of the subjects that are to show.
func (b *behavior) middles() (spans [2]geom.Interval) {
	first := true
	for _, m := range b.cast {
		if m.fraction == 0 {
			continue
		}
		for axis, span := range m.outline.Span {
			middle := geom.Around(math.Tan(turnToPlace(span, 0)), 0)
			if spans[axis] = spans[axis].Union(middle); first {
				spans[axis] = middle
			}
		}
		first = false
	}
	return spans
}
