package cases_test

import (
	"fmt"
	"math"
	"testing"

	"camon/geom"
	"camon/internal/scenario"
	"camon/internal/score"
	"camon/internal/seeded"
)

// boxAt returns an actor between two frames.
func boxAt(actor scenario.Actor, frame float64) geom.Box {
	whole, share := math.Modf(frame)
	box, next := actor.Box(int(whole)), actor.Box(int(whole)+1)
	box.Center, box.Rotation = box.Center.Lerp(next.Center, share), box.Rotation.Slerp(next.Rotation, share)
	return box
}

// rehearse films a scenario of the benchmark, with its people some times as fast. Then they stand,
// and the camera must rest. On any seed, no frame may be clipped, a jolt or a cut.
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
	if rests := s.rests(1); !rests || s.Clipped+filmed.Jolts+filmed.Cuts > 0 {
		t.Errorf("seed %d: %v; then it rests: %v", seed, s.Summary, rests)
	}
	return filmed
}

// quality is what is known of the camera in one level.
type quality struct {
	level string
	haste float64

	sized        seeded.Norm // percent of the frames
	angle, shake seeded.Norm // means over a take, in degrees and °/s²
	lost         float64     // share of the takes with a frame that loses a subject
}

func norm(mean, deviation float64) seeded.Norm { return seeded.Norm{Mean: mean, Deviation: deviation} }

const running, sprinting = 1, 1.5

// Each figure is from 120 seeds. Rare faults are too few there to be measured well, so no
// deviation of the sized frames is put under 1, and no share of lost takes under 0.01.
var qualities = []quality{
	{"forest", running, norm(99.9, 1), norm(13.4, 5.8), norm(86, 26), 0.01},
	{"house", running, norm(98.8, 1.6), norm(22.6, 8.5), norm(119, 38), 0.01},
	{"maze", running, norm(98.7, 1.4), norm(31.4, 9.1), norm(145, 40), 0.01},
	{"crowd", running, norm(100.0, 1), norm(11.5, 5.7), norm(80, 23), 0.01},
	{"forest", sprinting, norm(99.1, 1.4), norm(17.0, 6.1), norm(164, 46), 0.01},
	{"house", sprinting, norm(96.0, 3.3), norm(29.5, 7.9), norm(229, 58), 0.01},
	{"maze", sprinting, norm(95.2, 2.9), norm(37.8, 9.9), norm(283, 76), 0.03},
	{"open-2", running, norm(98.9, 1.6), norm(10.1, 3.4), norm(100, 26), 0.01},
	{"forest-2", running, norm(98.7, 2.2), norm(26.6, 7.6), norm(162, 37), 0.17},
	{"house-2", running, norm(76.7, 11), norm(36.6, 9.7), norm(198, 47), 0.07},
	{"open-6", running, norm(99.5, 1.3), norm(20.5, 5.4), norm(98, 24), 0.01},
}

func TestQualityInSeededLevels(t *testing.T) {
	for _, known := range qualities {
		t.Run(fmt.Sprintf("%s x%v", known.level, known.haste), func(t *testing.T) {
			var sized, angle, shake seeded.Sample
			var lost seeded.Faults
			for _, seed := range seeded.Seeds(30) {
				got := rehearse(t, known.level, seed, known.haste)
				sized, angle, shake = append(sized, got.Percent(got.Sized)), append(angle, got.AngleError()), append(shake, got.Shake())
				lost.Add(seed, got.Seen < got.Frames)
			}
			sized.AtLeast(t, "the percentage of well-sized frames", known.sized)
			angle.AtMost(t, "the angle's error", known.angle)
			shake.AtMost(t, "the shake", known.shake)
			lost.AtMost(t, "a subject is lost", known.lost)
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
			s.wantSmooth()
			atLeast(t, "the percentage of frames with him seen", s.Percent(s.Seen), 99)
			atMost(t, "the shake in °/s²", s.Shake(), c.shake)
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
