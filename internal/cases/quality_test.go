package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/geom"
	"camon/internal/scenario"
	"camon/internal/score"
)

// bars are what some takes must reach together, besides keeping sight with no clipped frame, jolt or cut.
// They leave about a seventh to spare, since any change to the camera sends a take down another path.
type bars struct {
	sized        float64 // percent of the frames, at least
	angle, shake float64 // means in degrees and °/s², at most
}

func (b bars) check(t *testing.T, got score.Summary) {
	t.Helper()
	t.Logf("%v, shake %.0f°/s²", got, got.Shake())
	if got.Percent(got.Seen) < 99.9 || got.Clipped+got.Jolts+got.Cuts > 0 || got.Percent(got.Sized) < b.sized || got.AngleError() > b.angle || got.Shake() > b.shake {
		t.Errorf("falls short of %+v", b)
	}
}

// boxAt returns an actor between two frames.
func boxAt(actor scenario.Actor, frame float64) geom.Box {
	whole, share := math.Modf(frame)
	box, next := actor.Box(int(whole)), actor.Box(int(whole)+1)
	box.Center, box.Rotation = box.Center.Lerp(next.Center, share), box.Rotation.Slerp(next.Rotation, share)
	return box
}

// rehearse films a scenario of the benchmark, with its people some times as fast. Then they stand, and the camera must rest.
func rehearse(t *testing.T, name string, seed uint64, haste float64) score.Summary {
	t.Helper()
	const seconds = 20
	take, err := scenario.New(name, seed, haste*seconds+1)
	if err != nil {
		t.Fatal(err)
	}
	s := setIn(t, take.Obstacles)
	s.Remove(hero)
	put := func(from, to float64) {
		for _, actor := range take.Actors {
			s.Put(actor.Name, boxAt(actor, to), boxAt(actor, to).Center.Sub(boxAt(actor, from).Center).Mul(1/frame))
		}
	}
	s.Wants = nil
	for _, subject := range take.Profile.Subjects {
		angle := score.Angle{Horizontal: subject.ViewAngle.Horizontal, Vertical: subject.ViewAngle.Vertical}
		s.Wants = append(s.Wants, score.Want{Name: subject.Name, Size: subject.ProjectionSize.Size, Angle: &angle})
	}
	put(0, 0)
	s.use(controller(s.Stage, take.Profile))
	for i := range seconds * scenario.FPS {
		put(haste*float64(i), haste*float64(i+1))
		s.step(frame)
	}
	filmed := s.Summary
	put(haste*seconds*scenario.FPS, haste*seconds*scenario.FPS)
	s.Wants = nil // judging sight would take longer than filming
	s.run(10)
	s.wantRest(1)
	s.wantClear()
	return filmed
}

func TestQualityInSeededLevels(t *testing.T) {
	const run, sprint, seeds = 1, 1.5, 3
	for _, c := range []struct {
		level string
		haste float64
		bars
	}{
		{"forest", run, bars{99, 17, 110}},
		{"house", run, bars{96, 20, 125}},
		{"maze", run, bars{98, 32, 165}},
		{"crowd", run, bars{99, 12, 70}},
		{"forest", sprint, bars{98, 17, 185}},
		{"house", sprint, bars{93, 36, 250}},
		{"maze", sprint, bars{94, 39, 330}},
		{"open-2", run, bars{99, 13.4, 90}},
		{"forest-2", run, bars{98, 35, 205}},
		{"house-2", run, bars{77, 41.5, 170}},
		{"open-6", run, bars{99, 31, 108}},
	} {
		t.Run(fmt.Sprintf("%s x%v", c.level, c.haste), func(t *testing.T) {
			var all score.Summary
			for seed := range uint64(seeds) {
				all.Merge(rehearse(t, c.level, seed+1, c.haste))
			}
			c.check(t, all)
		})
	}
}

// A spiral stair, in metres. Its yaw grows with its height.
const (
	stairSteps, stairTurns = 18, 3 // steps in a turn
	stairRiser             = 0.17
	stairNewel, stairWall  = 0.35, 2.2 // radii
)

// spiralStair returns the triangles of a stair in a round tower: wedges round a newel, with a smooth underside.
func spiralStair() (triangles []geom.Triangle) {
	const steps, top = stairSteps * stairTurns, (stairTurns + 1) * stairSteps * stairRiser
	at := func(step int, radius, height float64) geom.Vec {
		return geom.Heading(2 * math.Pi * float64(step) / stairSteps).Mul(radius).Add(geom.Vec{Y: height})
	}
	quad := func(a, b, c, d geom.Vec) {
		triangles = append(triangles, geom.Triangle{A: a, B: b, C: c}, geom.Triangle{A: a, B: c, C: d})
	}
	for i := range steps {
		low, high := stairRiser*float64(i-1), stairRiser*float64(i)
		quad(at(i, stairNewel, high), at(i, stairWall, high), at(i+1, stairWall, high), at(i+1, stairNewel, high))
		quad(at(i, stairNewel, low), at(i, stairWall, low), at(i, stairWall, high), at(i, stairNewel, high))
		quad(at(i, stairNewel, low-0.1), at(i+1, stairNewel, high-0.1), at(i+1, stairWall, high-0.1), at(i, stairWall, low-0.1))
	}
	for i := range stairSteps {
		quad(at(i, stairNewel, -1), at(i+1, stairNewel, -1), at(i+1, stairNewel, top), at(i, stairNewel, top))
		quad(at(i+1, stairWall, -1), at(i, stairWall, -1), at(i, stairWall, top), at(i+1, stairWall, top))
	}
	return triangles
}

// climb has the hero go a turn and a half up the spiral stair at some speed, stop, turn round and come down. It returns how long that takes.
func (s *set) climb(speed float64) (seconds float64) {
	const radius, first, turns, turning = 1.3, 0.6, 1.5, 0.6 // m; turns of the stair; seconds
	one := 1.5 * turns * 2 * math.Pi * radius / speed        // a smooth step's top speed is 1.5 times its mean
	smooth := func(s float64) float64 { s = min(max(s, 0), 1); return s * s * (3 - 2*s) }
	place := func(now float64) (geom.Vec, float64) {
		round := first + turns*(smooth(now/one)-smooth((now-one-turning)/one))
		feet := geom.Heading(2 * math.Pi * round).Mul(radius).Add(geom.Vec{Y: stairRiser * math.Floor(round*stairSteps)})
		return feet, 2*math.Pi*round + math.Pi/2 + math.Pi*smooth((now-one)/turning)
	}
	s.stand(place(0))
	s.path = place
	return 2*one + turning
}

func TestQualityOnASpiralStair(t *testing.T) {
	tower := geom.NewBVH(spiralStair())
	each(t, trailing, func(t *testing.T, k kind) {
		for _, c := range []struct{ speed, shake float64 }{{1.5, 225}, {4, 440}} {
			s := setIn(t, tower)
			seconds := s.climb(c.speed)
			s.start(k)
			s.run(seconds)
			bars{shake: c.shake}.check(t, s.Summary)
			s.run(10)
			s.wantRest(1)
			s.wantSeenNow()
		}
	})
}

// With no hand on it, an arm keeps its bearing while he goes round, and so passes through him.
func TestAnArmOnASpiralStairKeepsOutOfItsWallsAndHasNoneBeforeTheHero(t *testing.T) {
	s := setIn(t, geom.NewBVH(spiralStair()))
	seconds := s.climb(4)
	body, _ := s.Subject(hero)
	s.Ignore, s.Wants = []geom.TagRange{body.Tags}, nil
	rig := s.start(player)
	s.run(seconds, func() { atMost(t, "the share of him that is hidden", rig.Status().Hidden, 0.5) })
	s.wantSmooth()
}
