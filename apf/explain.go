package apf

import (
	"cmp"
	"math"

	"camon/geom"
	"camon/internal/operator"
)

// Errors too small to see, by which a reading may pass its tolerance and still be met.
const (
	shareSlack  = 0.02 // of a subject, a size or the frame
	angleSlack  = 1.5  // degrees
	lengthSlack = 0.02 // of the eye's distance
)

// Readings says how each constraint of each present subject stands, at the latest tick.
func (c *Controller) Readings() []Reading {
	if !c.op.Started() {
		return nil
	}
	view := c.op.View()
	var readings []Reading
	c.shot.read(&view, c.shot.unhidden, func(r Reading, _ float64) { readings = append(readings, r) })
	return readings
}

// gauge takes the readings of one subject through one camera.
type gauge struct {
	*member
	view   *operator.Frame
	report func(r Reading, potential float64)
}

// read reports each constraint as a camera sees it, with its weighted share of the potential.
func (s *shot) read(view *operator.Frame, unhidden func(*member, geom.Vec) float64, report func(Reading, float64)) {
	pivot, _ := s.gather()
	s.outline(view)
	for _, m := range s.cast {
		g := gauge{m, view, report}
		g.readFraming(unhidden)
		g.readAngles()
		g.readPlace()
		g.readLimits(KindDistance, m.Distance, view.Eye.Dist(m.track.Center), m.outward(view.Eye))
		g.readLimits(KindHeight, m.Height, view.Eye.Y-m.track.Feet(), geom.Up())
		g.readRelations(view.Eye.Sub(pivot).Yaw())
	}
}

// add reports a reading. Its error, in radians or e-folds, moves a particle along a direction.
func (g gauge) add(r Reading, strength Strength, slack, err float64, along geom.Vec) {
	r.Subject, r.Met = g.Name, math.Abs(r.Present-r.Wanted) <= slack
	weight := g.weight(strength)
	r.Force = along.Mul(weight * operator.DefaultRate * err * g.view.Eye.Dist(g.track.Center))
	g.report(r, weight*err*err)
}

func (g gauge) readFraming(unhidden func(*member, geom.Vec) float64) {
	outward := g.outward(g.view.Eye)
	if v := g.Visibility; v != nil {
		r := Reading{Kind: KindVisibility, Wanted: v.Fraction}
		if g.outline.Depth > 0 {
			r.Present = g.view.InFrame(g.outline) * unhidden(g.member, g.view.Eye)
		}
		g.add(r, v.Strength, v.Tolerance+shareSlack, operator.Dead(r.Wanted-r.Present, v.Tolerance), outward)
	}
	if size := g.ProjectionSize; size != nil {
		r := Reading{Kind: KindSize, Wanted: size.Size, Present: g.view.Size(g.outline)}
		tolerance := cmp.Or(size.Tolerance, sizeTolerance)
		g.add(r, size.Strength, size.Size*(tolerance+shareSlack), operator.Dead(g.sizeError(g.view), math.Log1p(tolerance)), outward)
	}
}

func (g gauge) readAngles() {
	angle := g.ViewAngle
	if angle == nil {
		return
	}
	tolerance := cmp.Or(angle.Tolerance, angleTolerance)
	horizontal, vertical := viewAngle(g.track.Box, g.view.Eye)
	horizontal = angle.Horizontal + math.Remainder(horizontal-angle.Horizontal, 360)
	round := g.view.Toward(g.view.Eye, g.track.Center.Sub(g.view.Eye))
	err := g.angleError(g.view.Eye)
	// Towards the pole a horizontal error moves the eye less and less.
	level := max(math.Cos(angle.Vertical*geom.Degree), 1e-3)
	g.add(Reading{Kind: KindHorizontal, Wanted: angle.Horizontal, Present: horizontal}, angle.Strength,
		tolerance+angleSlack/level, level*operator.Dead(err[0], tolerance*geom.Degree), round.Right)
	g.add(Reading{Kind: KindVertical, Wanted: angle.Vertical, Present: vertical}, angle.Strength,
		tolerance+angleSlack, operator.Dead(err[1], tolerance*geom.Degree), round.Up)
}

func (g gauge) readPlace() {
	place := g.ScreenPosition
	if place == nil {
		return
	}
	x, y := screenRect(g.view, g.outline).middle()
	wanted := g.wantedX(g.view)
	g.add(Reading{Kind: KindScreenX, Wanted: wanted, Present: x}, place.Strength,
		place.Tolerance+shareSlack, math.Atan(2*g.view.Tan[0]*operator.Dead(x-wanted, place.Tolerance)), g.view.Right)
	g.add(Reading{Kind: KindScreenY, Wanted: place.Y, Present: y}, place.Strength,
		place.Tolerance+shareSlack, math.Atan(2*g.view.Tan[1]*operator.Dead(place.Y-y, place.Tolerance)), g.view.Up)
}

func (g gauge) readLimits(kind Kind, limits *Limits, present float64, along geom.Vec) {
	if limits == nil {
		return
	}
	r := Reading{Kind: kind, Wanted: operator.Clamp(present, limits.Min, limits.Max), Present: present}
	distance := max(g.view.Eye.Dist(g.track.Center), g.track.Box.Half.Len())
	g.add(r, limits.Strength, limits.Tolerance+lengthSlack*distance, operator.Dead(r.Wanted-present, limits.Tolerance)/distance, along)
}

func (g gauge) readRelations(yaw float64) {
	for i, relation := range g.Relations {
		if !g.others[i].track.Present {
			continue
		}
		err := g.relationError(i, yaw)
		r := Reading{Kind: KindLeftOf + Kind(relation.Side), Other: relation.Other, Present: 90 - math.Abs(err)/geom.Degree}
		r.Wanted = max(r.Present, relationMargin/geom.Degree)
		g.add(r, relation.Strength, relation.Tolerance+angleSlack,
			operator.Dead(err, math.Pi/2-relationMargin+relation.Tolerance*geom.Degree), g.view.Right)
	}
}

// unhidden returns the share of a subject that neither obstacles nor the other subjects hide.
func (s *shot) unhidden(m *member, eye geom.Vec) float64 {
	points := operator.SightPoints(m.track.Box, eye)
	count := 0
	for _, point := range points {
		if s.sees(m, eye, point) {
			count++
		}
	}
	return float64(count) / float64(len(points))
}

// sees reports whether an eye has a clear line to a point of a subject.
func (s *shot) sees(m *member, eye, point geom.Vec) bool {
	for _, other := range s.cast {
		// A subject that holds the point is m itself, or one that m is a part of.
		if box := other.track.Whole; other != m && box.Closest(point).Dist(point) > 1e-9 {
			if _, hit := box.Cast(eye, point); hit {
				return false
			}
		}
	}
	return !s.op.Hides(eye, point)
}
