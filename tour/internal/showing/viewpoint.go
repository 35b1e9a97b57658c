package showing

import (
	"iter"
	"math"

	"camon/geom"
	"camon/internal/calc"
	"camon/tour/internal/floor"
)

const (
	near        = 8.0  // m at which floor is worth half of what it is close by
	roomSize    = 5.0  // m round a stop, within which its room needs no second one
	shownWorth  = 0.04 // of floor that was shown before, which keeps a view on the room and not on its last corner
	frameMargin = 0.92 // of the picture's width and height, within which floor is surely shown
)

// View is a level look from over a spot.
type View struct {
	Spot  floor.Spot
	Yaw   float64 // radians
	Sweep float64 // radians of pan, centred on Yaw, that take in the rest of the room
	Brief bool    // it only makes up for floor that was missed, and needs no pause
}

// viewpoint is a standing place, and all that can be seen from it.
type viewpoint struct {
	spot     floor.Spot
	panorama Panorama
	room     [Bearings]float64
	detail   [Bearings]float64 // see findDetail
	patches  [Bearings][]sighting
	onward   geom.Vec // the way that one who comes from the start is walking, or zero
	detour   float64  // m from the way so far
	ceiling  float64  // its worth when last asked, which picking other views can only lower
}

// sighting is a patch in sight.
type sighting struct {
	patch   int32
	inFrame bool // of a level picture
	inRoom  bool // it is not beyond a door, and what stands on it is in frame
}

func (f *Floor) newViewpoint(spot floor.Spot) *viewpoint {
	eye := f.lens.Over(spot.At)
	v := &viewpoint{spot: spot, ceiling: math.Inf(1), panorama: LookRound(f.obstacles, eye), detail: findDetail(f.obstacles, eye, f.lens)}
	v.room = v.panorama.room()
	for i, patch := range f.patches {
		way := patch.Sub(eye)
		if way.Dot(way) > Range*Range {
			continue
		}
		b, away := bearing(int(math.Round(way.Yaw()/BearingStep))), way.Flat().Len()
		edge := frameMargin * f.lens.HalfHeight * away
		s := sighting{int32(i), i < f.counted && math.Abs(way.Y) < edge, away < v.room[b] && math.Abs(way.Y) < 2*edge}
		if (s.inFrame || s.inRoom) && f.inSight(eye, patch) {
			v.patches[b] = append(v.patches[b], s)
		}
	}
	return v
}

// inView yields the patches that a view shows in a bearing.
func (f *Floor) inView(v *viewpoint, b int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, s := range v.patches[bearing(b)] {
			if (f.watched && s.inFrame || !f.watched && s.inRoom) && !yield(s.patch) {
				return
			}
		}
	}
}

// span is the bearings to each side that a view shows.
func (f *Floor) span() int { return int(frameMargin * f.lens.halfAngle() / BearingStep) }

// best returns the bearing of a viewpoint's best picture, its worth, and the share of the floor that it adds.
// A good picture shows much new floor from near by and something on it, has no wall at the lens, and needs no turning round.
func (f *Floor) best(v *viewpoint) (best int, most, adds float64) {
	const turnedRound, bare = 0.3, 0.1 // the worth of looking back the way one came, and of a picture with no detail
	const turningRoom = 0.6            // the mean openness under which turning round shows mostly wall
	back := turnedRound * calc.Power(min(v.panorama.Mean()/turningRoom, 1), 3)
	var worth, fresh [Bearings]float64
	for b := range Bearings {
		for i := range f.inView(v, b) {
			way := f.patches[i].Sub(v.spot.At)
			closeness := 1 / (1 + way.Dot(way)/(near*near))
			switch {
			case f.shown[i]:
				worth[b] += shownWorth * closeness
			case int(i) < f.counted:
				worth[b], fresh[b] = worth[b]+closeness, fresh[b]+1/float64(f.counted)
			default:
				worth[b] += otherWorth * closeness
			}
		}
	}
	span := f.span()
	for b := range Bearings {
		sum, added, detail, yaw := 1.0, 0.0, 0.0, float64(b)*BearingStep // with no floor in sight, the most open view wins
		for k := -span; k <= span; k++ {
			offCentre := float64(k) / float64(span+1)
			sum, added = sum+worth[bearing(b+k)]*(1-offCentre*offCentre/2), added+fresh[bearing(b+k)]
			detail += v.detail[bearing(b+k)] / float64(2*span+1)
		}
		open, ahead := v.panorama.Openness(yaw, f.lens), (1+geom.Heading(yaw).Dot(v.onward))/2
		if sum *= open * open * (bare + detail) * calc.Mix(back, 1, ahead*ahead); sum > most {
			best, most, adds = b, sum, added
		}
	}
	return best, most, adds
}

// take returns the view at a bearing, with a pan to each side as far as the room goes on, and marks what it shows.
func (f *Floor) take(v *viewpoint, b int) View {
	const widest, openEnough = 4, 0.9 // bearings to a side; a share of the first picture's openness
	span, open := f.span(), v.panorama.Openness(float64(b)*BearingStep, f.lens)
	pan := func(side int) (k int) {
		for k < widest && !f.watched && v.panorama.Openness(float64(b+side*(k+1))*BearingStep, f.lens) >= openEnough*open &&
			len(v.patches[bearing(b+side*(k+1+span/2))]) > 0 {
			k++
		}
		return b + side*k
	}
	from, to := pan(-1), pan(1)
	view := View{v.spot, float64(from+to) / 2 * BearingStep, float64(to-from) * BearingStep, f.watched}
	for k := from - span; k <= to+span; k++ {
		for i := range f.inView(v, k) {
			f.shown[i] = true
		}
	}
	for i, patch := range f.patches {
		if way := patch.Sub(v.spot.At); !f.watched && way.Len() < roomSize && way.Len() < v.room[bearing(int(math.Round(way.Yaw()/BearingStep)))] {
			f.shown[i] = f.shown[i] || f.inSight(f.lens.Over(v.spot.At), patch)
		}
	}
	return view
}

// ViewFrom returns the best view of the room round a spot, whatever has been shown before.
// It favours a way onward, which is a unit vector or zero.
func (f *Floor) ViewFrom(spot floor.Spot, onward geom.Vec) View {
	unseen := *f
	unseen.shown, unseen.watched = make([]bool, len(f.shown)), false
	v := unseen.newViewpoint(spot)
	v.onward = onward
	b, _, _ := unseen.best(v)
	return unseen.take(v, b)
}
