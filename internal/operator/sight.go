package operator

import (
	"math"

	"camon/geom"
)

const (
	fewestSightPoints, mostSightPoints = 4, 8

	sightSpacing = 0.7  // m between the points of a sight line that look for surfaces
	sightReach   = 1.5  // m that each looks
	sightAtEye   = 0.35 // m of room that the line wants at the eye
	sightRate    = 3.0  // 1/s at which that room may be used up
	pinchRate    = 8.0  // 1/s, likewise, for an edge that must give way to another
	sightSpeed   = 6.0  // m/s, the most that a line asks
	sightPush    = 12.0 // m/s, the most that it adds
	sightBlind   = 0.05 // of the line; this near the subject, moving the eye changes nothing
	sightStop    = 0.3  // of the way to an edge, the least in which a swing must stop

	rushFrom  = 1.5 // m/s that an edge must ask before the eye closes in
	rushUntil = 0.5 // of the shot's distance, as far as it does
)

// guardSight raises barriers that swing the eye before an edge reaches the line
// from it to a watched subject.
func (o *Operator) guardSight() {
	if o.goal.Stationed || o.goal.Occlusion >= 1 {
		return
	}
	for i := range o.Tracks {
		track := &o.Tracks[i]
		if !track.Present || !track.Watched {
			continue
		}
		if track == o.Lead && !o.guide.blocked || track != o.Lead && !o.level.hides(o.Eye, track.Center) {
			o.guardLine(track)
		}
	}
}

func (o *Operator) guardLine(track *Track) {
	from := track.Center.AddScaled(track.Velocity, -Tick)
	line := o.Eye.Sub(from)
	points := int(Clamp(math.Ceil(line.Len()/(sightSpacing*o.scale.length)), fewestSightPoints, mostSightPoints))
	if track != o.Lead {
		points = fewestSightPoints
	}
	// A half-hidden subject still shows its middle; a lower threshold guards its flanks too.
	atSubject := breadth(track.Box) * (0.3 + max(0.5-o.goal.Occlusion, 0))
	first := len(o.barriers)
	for i := range points {
		point := from.AddScaled(line, float64(i+1)/float64(points))
		hit, found := o.level.nearest(point, sightReach*o.scale.length, o.level.opaque())
		if !found {
			continue
		}
		// Pushing from the foot of the edge never opposes motion along the line.
		s := min(hit.Point.Sub(from).Dot(line)/line.Dot(line), 1)
		if !(s > sightBlind) {
			continue
		}
		away := from.AddScaled(line, s).Sub(hit.Point)
		normal := away.Unit()
		gap := away.Len() - Mix(atSubject, sightAtEye*o.scale.length, s)
		closing := normal.Dot(hit.Velocity.AddScaled(track.Velocity, s-1))
		least := (closing - sightRate*gap) / s
		if least > normal.Dot(o.pull)-sightSpeed/2 && o.negligible(track, o.Eye, hit) {
			continue
		}
		o.barriers = append(o.barriers, barrier{
			normal: normal, least: min(least, sightSpeed*o.scale.speed), strongest: sightPush * o.scale.speed,
			grudging: min((closing-pinchRate*(away.Len()-atSubject/2))/s, least),
			// Only the eye's own swing is braked: fleeing an edge would leave no acceleration for closing in.
			coming: min(closing/s, 0), gap: max(away.Len()-atSubject, sightStop*away.Len()) / s,
		})
	}
	o.easePinch(track, o.barriers[first:])
}

// easePinch helps a sight line that an edge presses hard. Edges on its other
// side give up their margins, and the eye closes in: the nearer it is to an
// edge, the less it need move to see past it.
func (o *Operator) easePinch(track *Track, edges barriers) {
	var pressing barrier
	for _, edge := range edges {
		if edge.least > pressing.least {
			pressing = edge
		}
	}
	if pressing.least == 0 {
		return
	}
	for i := range edges {
		edge := &edges[i]
		edge.least = min(edge.least, max(edge.least+pressing.least*min(edge.normal.Dot(pressing.normal), 0), edge.grudging))
	}
	if o.watched == 1 {
		way := track.Center.Sub(o.Eye).Flat()
		rush := min(pressing.least-rushFrom*o.scale.speed, sightRate*(way.Len()-rushUntil*o.scale.reach))
		if inward := way.Unit(); rush > 0 {
			o.barriers = append(o.barriers, barrier{
				normal: inward, least: max(inward.Dot(track.Velocity), 0) + rush, strongest: sightPush * o.scale.speed, gap: math.Inf(1),
			})
		}
	}
}

// breadth returns about how wide a box looks from any side.
func breadth(box geom.Box) float64 { return min(box.Half.X+box.Half.Z, 2*box.Half.Y) }
