package plan

import (
	"math"
	"testing"

	"camon/camera/internal/probe"
	"camon/camera/internal/shot"
	"camon/geom"
)

// standing returns the snapshot of a person among some boxes, who is to be filmed from 4 m along −Z.
func standing(boxes ...geom.Box) *shot.Snapshot {
	var triangles []geom.Triangle
	for _, box := range boxes {
		triangles = append(triangles, box.Triangles()...)
	}
	level := &probe.Level{World: geom.NewBVH(triangles), Memory: probe.Memory{Scale: probe.NewScale(1.8, 4, 0.15)}}
	person := geom.StandingBox(geom.Vec{}, geom.V(0.6, 1.8, 0.4), 0)
	s := &shot.Snapshot{Level: level, Subjects: []probe.Target{{Box: person, Whole: person, Present: true, Watched: true}}, Watched: 1, MindsSight: true}
	s.Lead = &s.Subjects[0]
	orbit := geom.Orbit{Yaw: math.Pi, Pitch: 0.2, Distance: 4}
	s.Wish = shot.Wish{Pivot: s.Lead.Box.Center, Orbit: orbit, Guess: orbit}
	return s
}

func searched(s *shot.Snapshot, ticks int) *Path {
	p := &Path{Workers: 1, Calm: 1}
	for range ticks {
		p.Add(s)
	}
	p.Close()
	return p
}

func TestARepairShunsASnagAndAsksTheLevelOnlyRoundIt(t *testing.T) {
	const ticks, snagged = 1800, 900
	s := standing()
	p := searched(s, ticks)
	was := p.Eye(snagged)
	p.moments[snagged].clips = true
	asked := &counted{Obstacles: s.Level.World}
	s.Level.World = asked
	for tick := range p.Reopen() {
		p.Revisit(tick, s)
	}
	if way := p.eyeAt(snagged, p.guide[snagged]).Dist(was); way < 1 {
		t.Errorf("it passes within %.2f m of the snag", way)
	}
	if way := max(p.Eye(0).Dist(was), p.Eye(ticks-1).Dist(was)); way > 1e-3 {
		t.Errorf("its ends have moved by %.3f m", way)
	}
	if share := float64(asked.sweeps) / (rays * ticks / sliceTicks); share > 0.2 {
		t.Errorf("%.2f of the shot was searched again", share)
	}
}

type counted struct {
	geom.Obstacles
	sweeps int
}

func (c *counted) Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool) {
	c.sweeps++
	return c.Obstacles.Sweep(from, to, radius, filter)
}

func TestAFenceThatWouldJoltTheEyeGivesWay(t *testing.T) {
	p := searched(standing(), 120)
	for tick, turn := range map[int]float64{55: -0.4, 65: 0.4} {
		p.curves[0].Fence(tick, geom.Around(p.view(tick)[0]+turn, 0), 0.012)
	}
	p.fenced = []int{55, 65}
	if p.Draw(); len(p.Faults()) > 0 {
		t.Errorf("it jolts at the ticks %v", p.Faults())
	}
}

func TestAGuideThatCutsACornerIsMovedJustClearOfIt(t *testing.T) {
	p := searched(standing(), 6)
	eye := p.Eye(3)
	p.level.World = standing(geom.Box{Center: eye.Add(geom.V(0.5, 0, 0)), Half: geom.V(0.45, 2, 2)}).Level.World
	if !p.Try(3) {
		t.Fatal("an eye beside a wall got no fence")
	}
	if guide := p.eyeAt(3, p.guide[3]); !p.good(3, p.guide[3]) || guide.Dist(eye) > 0.3 {
		t.Errorf("the guide is at %v, for an eye at %v", guide, eye)
	}
}

func TestASubjectWhomNoViewNearbySeesDoesNotMoveTheGuide(t *testing.T) {
	p := searched(standing(geom.Box{Center: geom.V(3, 0, 0), Half: geom.V(0.1, 9, 9)}), 6)
	m, guide := &p.moments[3], p.guide[3]
	m.others = []geom.Vec{geom.V(4, 1, 0), geom.V(-1, 1, 0)}
	m.sought = m.others
	if fenced := p.Try(3); fenced || m.blind || len(m.sought) != 1 || p.guide[3] != guide {
		t.Errorf("fenced %v, with the guide moved from %v to %v: %+v", fenced, guide, p.guide[3], m.trial)
	}
}

// overhead prefers to be high up, the more so the nearer it is.
type overhead struct{ lead geom.Vec }

func (o overhead) Potential(eye geom.Vec) float64 {
	return 10 * (2 - eye.Sub(o.lead).Pitch()) / eye.Dist(o.lead)
}

func (overhead) Distance(_ geom.Vec, estimate float64) float64 { return estimate }

func TestAViewThatAWallHoldsInCostsWhatItDoesThere(t *testing.T) {
	s := standing(geom.Box{Center: geom.V(0, 0, -2.1), Half: geom.V(9, 9, 0.1)})
	s.Judge = overhead{s.Lead.Box.Center}
	var l lattice
	wished := viewOf(s.Wish.Orbit.Offset())
	l.measure(s, wished, 1)
	for pitch := range pitches {
		state := (pitch*bearings+bearings/2)*ranges + wishedRange
		for l.walls[state] > 0 {
			state--
		}
		if want := s.Judge.Potential(s.Lead.Box.Center.Add(wished.at(state).offset())); math.Abs(float64(l.costs[state])-want) > 1e-4 {
			t.Errorf("at pitch %d the farthest view costs %.3f, want %.3f", pitch, l.costs[state], want)
		}
	}
}

// He stands in a gap of a wall, and the camera starts on the side from which his friend is hidden.
func TestAPathDoesNotGoThroughAWallToSeeALesserSubject(t *testing.T) {
	s := standing(geom.Box{Center: geom.V(20.6, 0, 0), Half: geom.V(20, 20, 0.05)}, geom.Box{Center: geom.V(-20.6, 0, 0), Half: geom.V(20, 20, 0.05)})
	s.Subjects = append(s.Subjects, s.Lead.Moved(geom.V(9, 0, 0.6)))
	s.Lead, s.View.Eye = &s.Subjects[0], s.Wish.Pivot.Add(s.Wish.Orbit.Offset())
	p := &Path{Workers: 1, Calm: 1, Joins: true}
	for range 900 {
		p.Add(s)
	}
	p.Close()
	for tick := range p.Ticks() {
		if eye := p.Eye(tick); eye.Z > 0 {
			t.Fatalf("at tick %d it is at %v", tick, eye)
		}
	}
}
