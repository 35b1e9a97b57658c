package filming

import (
	"math"

	"camon/geom"
)

const (
	bearings  = 48 // round the guide, fixed in the world so that the guide's turns do not swing the camera
	angleStep = 2 * math.Pi / bearings
	rangeStep = 0.2  // m; under twice leastRoom, so that no wall fits between two looks along a sight line
	firstLook = 3    // the nearest view, in steps from the anchor: just clear of the guide's body
	farShare  = 1.35 // the farthest view, as a share of the wanted distance

	usualPitch = 2 * angleStep

	ampleRoom = 0.4  // m round a sight line, past which more is no better
	tightRoom = 0.25 // m, which smoothing keeps
	leastRoom = 0.15 // m, below which a view is as good as blocked
	lookReach = 1.2  // m that a clearance query looks

	// The costs of a slice, beside 1 for a view from straight ahead and 1 for a step of bearing.
	rangeCost   = 3.0  // times the square of the distance's relative error
	closeShare  = 0.78 // of the wanted distance; nearer, the guide is half as large again
	closeCost   = 3.0
	tightCost   = 10.0 // at leastRoom
	blockedCost = 1e3
	pitchCost   = 0.08 // for each step from the wanted pitch
	dollyCost   = 0.3  // for a step of distance
	craneCost   = 0.6  // for a step of pitch
)

// lattice is the views that a slice can choose from: pitches × bearings × distances.
type lattice struct {
	obstacles geom.Obstacles
	brief     Brief
	pitches   []float64
	ranges    int
	rays      []geom.Vec // a direction for each pitch and bearing
	rangeCost []float32

	anchor    geom.Vec
	measured  bool
	travelled float64   // by the anchor, over all measurements
	known     []float64 // for each look along each ray: a least clearance, plus travelled at the time
	sightCost []float32 // for each view: all of its cost but that of its angles
}

func newLattice(obstacles geom.Obstacles, brief Brief, pitches []float64) *lattice {
	l := &lattice{obstacles: obstacles, brief: brief, pitches: pitches}
	l.ranges = max(int(farShare*brief.Distance/rangeStep)-firstLook, 0) + 1
	for _, pitch := range pitches {
		for b := range bearings {
			l.rays = append(l.rays, geom.Direction(float64(b)*angleStep, pitch))
		}
	}
	for r := range l.ranges {
		share := distanceOf(r) / brief.Distance
		cost := rangeCost * (share - 1) * (share - 1)
		if share < closeShare {
			cost += closeCost
		}
		l.rangeCost = append(l.rangeCost, float32(brief.Range*cost))
	}
	l.known = make([]float64, len(l.rays)*(l.ranges+firstLook))
	l.sightCost = make([]float32, l.size())
	return l
}

func (l *lattice) size() int { return len(l.rays) * l.ranges }

func distanceOf(r int) float64 { return float64(r+firstLook) * rangeStep }

func (l *lattice) view(state int) View {
	ray := state / l.ranges
	return View{Bearing: float64(ray%bearings) * angleStep, Pitch: l.pitches[ray/bearings], Distance: distanceOf(state % l.ranges)}
}

// state returns the index of the view nearest to v.
func (l *lattice) state(v View) int {
	pitch := int(math.Round((v.Pitch - l.pitches[0]) / angleStep))
	bearing := (int(math.Round(v.Bearing/angleStep))%bearings + bearings) % bearings
	return (pitch*bearings+bearing)*l.ranges + int(math.Round(v.Distance/rangeStep)) - firstLook
}

// measure finds the cost of every view of an anchor.
func (l *lattice) measure(anchor geom.Vec) {
	if l.measured && anchor == l.anchor {
		return
	}
	if l.measured {
		l.travelled += anchor.Dist(l.anchor)
	}
	l.anchor, l.measured = anchor, true
	for ray := range l.rays {
		l.march(ray)
	}
}

// march goes outwards along one ray. Clearance changes no faster than the point
// moves, so most looks are answered by the one before or by an earlier slice.
func (l *lattice) march(ray int) {
	known := l.known[ray*(l.ranges+firstLook):]
	room, clearance, cost := ampleRoom, 0.0, 0.0
	for look := 1; look < l.ranges+firstLook; look++ {
		clearance = max(clearance-rangeStep, known[look]-l.travelled)
		if room > leastRoom && clearance < room {
			clearance = lookReach
			if hit, ok := l.obstacles.Nearest(l.anchor.AddScaled(l.rays[ray], float64(look)*rangeStep), lookReach, geom.Filter{}); ok {
				clearance = hit.Distance
			}
			known[look] = clearance + l.travelled
			room = min(room, clearance)
			tight := (ampleRoom - room) / (ampleRoom - leastRoom)
			cost = tightCost * tight * tight
		}
		if room <= leastRoom {
			cost += blockedCost // again for each look, so that the least buried view wins
		}
		if r := look - firstLook; r >= 0 {
			l.sightCost[ray*l.ranges+r] = float32(cost) + l.rangeCost[r]
		}
	}
}

// addCosts adds each view's weighted cost in a slice to its total, less a common floor
// that keeps the totals small. The pitch is the wanted one.
func (l *lattice) addCosts(totals []float32, s Moment, pitch float64, weight, floor float32) {
	l.measure(s.Anchor)
	var angles [bearings]float32
	for b := range angles {
		angles[b] = float32(l.brief.Tracking * offAxis(float64(b)*angleStep, s.Yaw))
	}
	for ray := range l.rays {
		row := totals[ray*l.ranges : (ray+1)*l.ranges]
		angle := angles[ray%bearings] + float32(pitchCost*math.Abs(l.pitches[ray/bearings]-pitch)/angleStep)
		for r, cost := range l.sightCost[ray*l.ranges : (ray+1)*l.ranges] {
			row[r] += weight*(cost+angle) - floor
		}
	}
}

// offAxis is 0 for a bearing straight behind a guide, and 1 for one straight ahead.
func offAxis(bearing, yaw float64) float64 {
	return math.Abs(geom.WrapAngle(bearing-yaw-math.Pi)) / math.Pi
}
