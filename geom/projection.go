package geom

import "math"

// Projection says how a [Frame] draws what is before it. It measures places in the
// picture as tangents: the way aside from the line of view ÷ a depth. In perspective that
// is each point's own depth. An orthographic one uses the same depth for all, so that a
// small turn of the frame moves what lies there by as much in both.
type Projection struct {
	Tan   [2]float64 // of half the field of view, across and upwards
	Shift [2]float64 // of the picture from the line of view, as shares of its width and height
	Focus float64    // m to the depth at which an orthographic one measures; 0 in perspective
}

// Orthographic returns the projection of the same shape whose picture is some metres high, measured at a depth.
func (p Projection) Orthographic(height, focus float64) Projection {
	up := height / 2 / focus
	return Projection{Tan: [2]float64{up * p.Tan[0] / p.Tan[1], up}, Shift: p.Shift, Focus: focus}
}

// Parallel reports whether the projection is orthographic.
func (p *Projection) Parallel() bool { return p.Focus > 0 }

// Scale returns the metres that a tangent of 1 stands for at a depth.
func (p *Projection) Scale(depth float64) float64 {
	if p.Parallel() {
		return p.Focus
	}
	return depth
}

// Tangent returns the tangent of the angle from the line of view to a place along
// an axis of the picture: −1 is its left or bottom edge, and 1 its right or top.
func (p *Projection) Tangent(axis int, place float64) float64 {
	return (place + 2*p.Shift[axis]) * p.Tan[axis]
}

// Outline is the screen rectangle round a box, as tangents of the angles from
// the line of view, and the depth of the box's nearest corner.
type Outline struct {
	Span  [2]Interval
	Depth float64
}

// outline measures a box by its centre and half edges, along the right, up and forward.
func (p *Projection) outline(center, x, y, z Vec, radius float64) Outline {
	const shallowest = 0.02 // the least depth, as a share of the box's radius
	depth := center.Z - math.Abs(x.Z) - math.Abs(y.Z) - math.Abs(z.Z)
	if p.Parallel() {
		span := func(middle, a, b, c float64) Interval {
			return Around(middle/p.Focus, (math.Abs(a)+math.Abs(b)+math.Abs(c))/p.Focus)
		}
		return Outline{[2]Interval{span(center.X, x.X, y.X, z.X), span(center.Y, x.Y, y.Y, z.Y)}, depth}
	}
	least := shallowest * radius
	across, up := Interval{math.Inf(1), math.Inf(-1)}, Interval{math.Inf(1), math.Inf(-1)}
	for _, edge := range [...]Vec{x.Add(y), x.Sub(y), y.Sub(x), x.Add(y).Mul(-1)} {
		middle := center.Add(edge)
		for _, corner := range [...]Vec{middle.Add(z), middle.Sub(z)} {
			if corner.Z < least {
				corner.Z = least
			}
			scale := 1 / corner.Z
			across.take(corner.X * scale)
			up.take(corner.Y * scale)
		}
	}
	return Outline{[2]Interval{across, up}, depth}
}

// take widens the interval to hold x. It is quicker than min and max, which mind NaN.
func (i *Interval) take(x float64) {
	if x < i.Min {
		i.Min = x
	}
	if x > i.Max {
		i.Max = x
	}
}

// Size returns an outline's projection size: the larger of its width ÷ the
// frame's and its height ÷ the frame's.
func (p *Projection) Size(o Outline) float64 {
	return max(o.Span[0].Width()/p.Tan[0], o.Span[1].Width()/p.Tan[1]) / 2
}

// SphereSize returns the projection size of a sphere at a distance on the line of view.
func (p *Projection) SphereSize(radius, distance float64) float64 {
	const widest = 0.99 // the sine of half the angle that it takes up from within
	if p.Parallel() {
		return radius / p.Focus / min(p.Tan[0], p.Tan[1])
	}
	sine := min(radius/distance, widest)
	return sine / math.Sqrt(1-sine*sine) / min(p.Tan[0], p.Tan[1])
}

// Fit returns the projection size that a span along an axis has once it is centred. Up to 1, it fits.
func (p *Projection) Fit(axis int, span Interval) float64 {
	if p.Parallel() {
		return span.Width() / 2 / p.Tan[axis]
	}
	// The tangent of half the angle between the span's ends.
	return span.Width() / (math.Sqrt((1+span.Min*span.Min)*(1+span.Max*span.Max)) + 1 + span.Min*span.Max) / p.Tan[axis]
}

// InFrame returns the share of an outline that is inside the frame.
func (p *Projection) InFrame(o Outline) float64 {
	share := 1.0
	for axis, span := range o.Span {
		edges := Around(p.Tangent(axis, 0), p.Tan[axis])
		share *= (edges.Clamp(span.Max) - edges.Clamp(span.Min)) / span.Width()
	}
	return Interval{0, 1}.Clamp(share)
}

// Keeping returns the turns along an axis that keep a span of tangents in the
// frame, less a margin. Its ends cross if the span is too wide.
func (p *Projection) Keeping(axis int, span Interval, margin float64) Interval {
	between := func(a, b float64) float64 { return math.Atan2(a-b, 1+a*b) }
	return Interval{between(span.Max, p.Tangent(axis, 1-margin)), between(span.Min, p.Tangent(axis, margin-1))}
}

// NearRadius returns the radius of the sphere round the eye that is to be kept clear ÷ the near plane's
// distance. In perspective it holds the near rectangle. An orthographic one is as large as the
// picture and fits no room, so there the sphere reaches only to the plane.
func (p *Projection) NearRadius() float64 {
	if p.Parallel() {
		return 1
	}
	return V(1, p.Tan[0]*(1+2*math.Abs(p.Shift[0])), p.Tan[1]*(1+2*math.Abs(p.Shift[1]))).Len()
}

// StandOff returns the distance from a point, at a pitch above it, from which all of an orthographic near rectangle
// is higher than that point by half the picture's height. Under 10° no distance in reason would do, and it falls
// to 0 for a level view, which sees the ground edge on. In perspective it is 0.
func (p *Projection) StandOff(pitch float64) float64 {
	const shallow = 10 * Degree
	if !p.Parallel() {
		return 0
	}
	sin, cos := math.Sincos(max(pitch, shallow))
	return p.Focus * (p.Tan[1] - p.Tangent(1, -1)*cos) / sin * Interval{0, 1}.Clamp(pitch/shallow)
}
