package reel

import (
	"cmp"
	"math"
	"slices"

	"camon/geom"
	"camon/internal/silhouette"
)

// Offer is a view from which a shot could be made.
type Offer struct {
	picture
	set    *Set
	travel float64 // m that it may go on foot; 0 for a view from the air
	cost   float64
	Place  int // the caller's name for what it shows

	worth float64 // when it was last asked for, which can only have fallen since
}

// offer returns the offer of a view, unless it has no room or is from inside something.
func (s *Set) offer(v View, travel, cost float64) (o *Offer, ok bool) {
	const mostBacks = 0.3 // of the picture
	if !s.roomy(v.Eye) {
		return nil, false
	}
	o = &Offer{picture: s.take(v), set: s, travel: travel, cost: cost}
	o.worth = o.picture.worth(nil) - cost
	return o, o.backs < mostBacks || travel > 0 && s.Subject.With(v.Eye) == s.Subject
}

func richer(a, b *Offer) int { return cmp.Compare(b.worth, a.worth) }

// From returns the best two ways to look from each of some eyes, for moves of some metres.
func (s *Set) From(eyes []geom.Vec, travel float64) (offers []*Offer) {
	const bearings, pivot, apart = 16, 4.0, 80 * geom.Degree // the second is m to what a sideways move keeps in the middle
	for _, eye := range eyes {
		var round []*Offer
		for b := range bearings {
			pitch := [...]float64{-7 * geom.Degree, -14 * geom.Degree}[b%2]
			if o, ok := s.offer(View{eye, eye.AddScaled(geom.Direction(2*math.Pi*float64(b)/bearings, pitch), pivot)}, travel, 0); ok {
				round = append(round, o)
			}
		}
		slices.SortStableFunc(round, richer)
		if second := slices.IndexFunc(round, func(o *Offer) bool { return o.Look.Sub(eye).Angle(round[0].Look.Sub(eye)) > apart }); second > 0 {
			offers = append(offers, round[second])
		}
		offers = append(offers, round[:min(len(round), 1)]...)
	}
	return offers
}

// Into returns views of a point from the height of an eye, and from as far back as walls allow. Some look in at a door.
func (s *Set) Into(point geom.Vec, height, travel float64) (offers []*Offer) {
	const bearings = 48
	from, farthest := geom.V(point.X, height, point.Z), s.Subject.Size().Flat().Len()/2
	for b := range bearings {
		way, free := geom.Heading(2*math.Pi*float64(b)/bearings), farthest
		if hit, ok := s.Obstacles.Sweep(from, from.AddScaled(way, farthest), 1.1*Clearance, geom.Filter{}); ok {
			free = hit.Distance
		}
		for _, part := range [...]float64{0.98, 0.7} {
			if o, ok := s.offer(View{from.AddScaled(way, part*free), point}, travel, 0); ok && part*free > 2*(height-point.Y) {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// Round returns views from the air in which some points take a share of the frame, from some pitches in degrees.
// Looking down costs so much for a radian.
func (s *Set) Round(points silhouette.Points, fill, steepCost float64, pitches ...float64) (offers []*Offer) {
	const bearings, seenWell = 12, 0.6 // the second of the distance
	const nearest = 2.5                // m; and the eye is a metre or more above the ground
	for b := range bearings {
		for i, pitch := range pitches {
			away := geom.Direction(2*math.Pi*(float64(b)+0.5*float64(i)+0.25)/bearings, pitch*geom.Degree)
			view := s.frame(View{Eye: away})
			view.Tan = [2]float64{fill * view.Tan[0], fill * view.Tan[1]}
			look := points.Centre(&view, s.Subject.Center())
			distance := points.Distance(&view, look)
			own := *s
			own.Depth = seenWell * distance
			eye := look.AddScaled(away, distance)
			if _, low := s.Obstacles.Cast(eye, eye.Sub(geom.Up()), geom.Filter{}); low || distance < nearest {
				continue
			}
			if o, ok := own.offer(View{eye, look}, 0, steepCost*pitch*geom.Degree); ok {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// FOV returns an offer's vertical field of view, in degrees.
func (o *Offer) FOV() float64 { return 2 * math.Atan(o.set.Lens.HalfHeight) / geom.Degree }

// Bare reports whether there is next to nothing to see of an offer's subject.
func (o *Offer) Bare() bool {
	const mostBlank, leastRelief = 0.85, 0.03
	return o.blank > mostBlank || o.relief < leastRelief
}
