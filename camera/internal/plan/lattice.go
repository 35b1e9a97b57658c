package plan

import (
	"math"
	"sync"

	"camon/camera/internal/cost"
	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
	"camon/internal/calc"
)

const (
	sliceTicks = 6 // from one slice of the lattice to the next

	wishedPitch, wishedRange = 1, 7 // the indices of the wish's own
	sectors                  = 8    // of bearing, in each of which the cost of the range is taken once
)

// view is a place round the lead: its yaw and pitch in radians, and the logarithm of its distance.
type view [3]float64

var steps = view{2 * math.Pi / bearings, 12 * geom.Degree, 0.17}

func viewOf(offset geom.Vec) view {
	return view{offset.Yaw(), offset.Pitch(), math.Log(max(offset.Len(), shot.Shortest))}
}

func (v view) offset() geom.Vec { return geom.Direction(v[0], v[1]).Mul(calc.Exp(v[2])) }

// near returns the same view, with its yaw within half a turn of another.
func (v view) near(yaw float64) view { return view{yaw + geom.WrapAngle(v[0]-yaw), v[1], v[2]} }

func (v view) lerp(to view, s float64) view {
	return view{calc.Mix(v[0], to[0], s), calc.Mix(v[1], to[1], s), calc.Mix(v[2], to[2], s)}
}

// at returns a state's view in the lattice round a wished one. Bearings are fixed
// in the world, so that the lead's turns do not swing the camera.
func (v view) at(state int) view {
	const steepest = 85 * geom.Degree
	ray := state / ranges
	pitch := calc.Clamp(v[1]+float64(ray/bearings-wishedPitch)*steps[1], -steepest, steepest)
	return view{float64(ray%bearings) * steps[0], pitch, v[2] + float64(state%ranges-wishedRange)*steps[2]}
}

// state returns the nearest to a view in the lattice round a wished one.
func (v view) state(of view) int {
	index := func(axis, wished, count int) int {
		return min(max(wished+int(math.Round((of[axis]-v[axis])/steps[axis])), 0), count-1)
	}
	bearing := int(math.Round(geom.WrapAngle(of[0])/steps[0])) + bearings
	return (index(1, wishedPitch, pitches)*bearings+bearing%bearings)*ranges + index(2, wishedRange, ranges)
}

// lattice is the cost of every view in one slice.
type lattice struct {
	snapshot  shot.Snapshot
	costs     costs
	walls     costs // the part of those that is for having no room
	distances [ranges]float64
	outward   [rays]geom.Vec
	reach     [rays]float64 // m that each has in sight of the lead, with room
	hidden    [rays]float64 // the cost of the other subjects that it loses
}

// measure fills the lattice round a wished view, from a live camera's snapshot.
func (l *lattice) measure(live *shot.Snapshot, wished view, workers int) {
	s := &l.snapshot
	*s = *live
	s.MindsYaw, s.Onward = false, geom.Vec{}
	for r := range l.distances {
		l.distances[r] = calc.Exp(wished.at(r)[2])
	}
	for ray := range l.outward {
		v := wished.at(ray * ranges)
		l.outward[ray] = geom.Direction(v[0], v[1])
	}
	var looking sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		looking.Go(func() { l.look(s, worker*rays/workers, (worker+1)*rays/workers) })
	}
	l.look(s, 0, rays/workers)
	looking.Wait() // a behavior may ask the world too, and need not expect company

	l.weigh(s)
	l.wall(s)
}

// startAt makes a state the one that a search starts from, if this is its first slice.
func (l *lattice) startAt(state int) { l.costs[state] -= math.MaxInt16 }

// weigh gives each view its cost in the open. To sum that for each would take eight times as long. So it is summed
// once for each ray, as near to the wished range as that reaches, and the other ranges add what they do in its sector.
func (l *lattice) weigh(s *shot.Snapshot) {
	open := func(ray, r int) float64 {
		return min(cost.InTheOpen(s, s.Lead.Box.Center.AddScaled(l.outward[ray], l.distances[r])).Total(), math.MaxInt16)
	}
	var ranged [sectors][ranges]float64
	for sector := range ranged {
		for r := range ranges {
			ranged[sector][r] = open(wishedPitch*bearings+sector*bearings/sectors, r)
		}
	}
	for ray := range rays {
		at, sector := wishedRange, float64(ray%bearings*sectors)/bearings
		for at > 0 && l.distances[at] > l.reach[ray] {
			at--
		}
		before, after, share := &ranged[int(sector)], &ranged[(int(sector)+1)%sectors], sector-math.Floor(sector)
		direction := open(ray, at) + l.hidden[ray] - calc.Mix(before[at], after[at], share)
		for r := range ranges {
			l.costs[ray*ranges+r] = float32(direction + calc.Mix(before[r], after[r], share))
		}
	}
}

// wall adds the cost of having no room. A view behind something counts as that, since the way to it may lead through
// that thing. One such slice outweighs seconds without a lesser subject, or a path would go through a wall to see them.
func (l *lattice) wall(s *shot.Snapshot) {
	const buried, deeper = 10 * cost.LeadWeight, cost.LeadWeight / 4 // for the first view behind something, and each metre more
	confined := s.Wish.Bounds.Half != geom.Vec{}
	for ray, outward := range &l.outward {
		crowded := passesSomebody(s, outward)
		for r, distance := range &l.distances {
			wall := 0.0
			if past := distance - l.reach[ray]; past > 0 {
				wall = buried + deeper*past/s.Level.Length
			}
			if distance < crowded || confined {
				if eye := s.Lead.Box.Center.AddScaled(outward, distance); s.Bumps(eye, s.Level.Clearance()) || confined && s.Wish.Confine(eye) != eye {
					wall += 2 * buried
				}
			}
			l.walls[ray*ranges+r] = float32(wall)
			l.costs[ray*ranges+r] += float32(wall)
		}
	}
}

// look asks the level about some rays.
func (l *lattice) look(s *shot.Snapshot, from, to int) {
	const member = cost.LeadWeight / 4 // the live camera counts less, as it cannot tell a long loss from a brief one
	level, lead, farthest := *s.Level, s.Lead.Box.Center, l.distances[ranges-1]
	for ray := from; ray < to; ray++ {
		l.reach[ray], l.hidden[ray] = math.Inf(1), 0
		if hit, ok := level.Sweep(lead, lead.AddScaled(l.outward[ray], farthest), level.ProbeRadius(s.Lead), barrier(&level)); ok {
			l.reach[ray] = hit.Distance
		}
		eye := lead.AddScaled(l.outward[ray], min(l.reach[ray], l.distances[wishedRange]))
		for i := range s.Subjects {
			if t := &s.Subjects[i]; t != s.Lead && t.Watched && !level.Glimpses(t, eye) {
				l.hidden[ray] += member
			}
		}
	}
}

// barrier takes all that stops the eye or hides the subjects.
func barrier(level *probe.Level) geom.Filter { return geom.Filter{Ignore: level.Subjects} }

// passesSomebody returns how far from the lead a ray may still be within a subject's room.
func passesSomebody(s *shot.Snapshot, outward geom.Vec) (distance float64) {
	for i := range s.Subjects {
		t := &s.Subjects[i]
		way, radius := t.Whole.Center.Sub(s.Lead.Box.Center), t.Whole.Half.Len()+s.Level.Clearance()
		if along := way.Dot(outward); t.Present && way.Dot(way)-along*along < radius*radius {
			distance = max(distance, along+radius)
		}
	}
	return distance
}
