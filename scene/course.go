package scene

import (
	"math"
	"sync"

	"camon/geom"
)

// course is a character's postures all through a clip, at even steps. Since a
// box follows from it and the pose alone, it is the same at any frame rate.
type course struct {
	postures []posture
	duration float64
	carries  bool // the clip moves the hips
}

// adopt makes a clip the model's. Its courses are plotted when it is first used.
func (m *Model) adopt(clip *Clip) *Clip {
	clip.model = m
	clip.courses = sync.OnceValue(func() map[int]*course {
		own := map[int]*Clip{}
		for _, c := range clip.channels {
			if owner := m.nodes[c.node].character; owner != none {
				if own[owner] == nil {
					own[owner] = &Clip{Duration: clip.Duration, model: m}
				}
				own[owner].channels = append(own[owner].channels, c)
			}
		}
		courses, scratch := map[int]*course{}, sync.OnceValue(func() *pose { return new(newPose(m)) })
		for owner, part := range own {
			courses[owner] = m.characters[owner].plot(scratch(), part)
		}
		return courses
	})
	return clip
}

// addTo adds a share of the posture at a time to some entries of another.
func (c *course) addTo(sum *posture, first, end int, seconds, weight float64) {
	last, place := len(c.postures)-1, 0.0
	if seconds > 0 && c.duration > 0 {
		place = min(seconds/c.duration, 1) * float64(last)
	}
	i := min(int(place), last-1)
	for k := first; k < end; k++ {
		sum[k] = sum[k].AddScaled(c.postures[i][k].Lerp(c.postures[i+1][k], place-float64(i)), weight)
	}
}

// plotter works out a course.
type plotter struct {
	*character
	course
	pose *pose
	clip *Clip
}

// plot takes a clip that drives nothing but the character. An empty one gives the rest pose.
func (c *character) plot(scratch *pose, clip *Clip) *course {
	const rate, budget, least, most = 30, 40_000, 300, 6000 // postures a second; for all characters; and for one
	steps := int(min(max(math.Ceil(clip.Duration*rate), 1), float64(min(max(budget/len(scratch.model.characters), least), most))))
	p := plotter{c, course{postures: make([]posture, steps+1), duration: clip.Duration}, scratch, clip}
	for _, channel := range clip.channels {
		p.carries = p.carries || scratch.model.holds(channel.node, c.hips.node)
	}
	span := newSpan(p.postures, clip.Duration, p.closes())
	hips, heads := p.plotPlace(span)
	if c.head.node != none {
		for i := range p.postures {
			toBody := undo(p.postures[i].place(c, hips[i].Origin))
			p.postures[i][headAt], p.postures[i][crownAt] = toBody.Point(heads[i].Origin), toBody.Vector(heads[i].Y).Unit()
		}
		const nod = 0.3 // a chord, of about 17°
		span.calm(headAt, headSlack*2*longest(c.headHalf))
		span.calm(crownAt, nod)
	}
	for i := range p.postures {
		p.measure(&p.postures[i], p.visit(i))
	}
	span.envelop(trifle * c.size)
	return new(p.course)
}

// trifle is the share of a body's size by which its box does not bother to change.
const trifle = 0.08

// visit takes the pose of a step, and returns the transform into the character's frame.
func (p *plotter) visit(step int) (fromWorld geom.Affine) {
	first, end := p.pose.model.firstBone(p.first), p.pose.model.firstBone(p.end)
	p.pose.blend([]Layer{{p.clip, p.duration * float64(step) / float64(len(p.postures)-1), 1}}, first, end)
	p.pose.settleBones(first, end)
	return undo(p.frame(p.pose))
}

// closes reports whether the clip ends in the pose that it began in, wherever it
// has got to. Exporters often leave out the last frame or two of a cycle.
func (p *plotter) closes() bool {
	const stride, stoop, turn, missing = 0.15, 0.05, 0.35, 2 // of the size, twice; a chord of 20°; steps
	last := len(p.postures) - 1
	first, before, end := p.silhouette(0), p.silhouette(last-1), p.silhouette(last)
	return end.apart(first) <= stride*p.size+missing*end.apart(before) &&
		math.Abs(end.height-first.height) <= stoop*p.size && end.heading.Dist(first.heading) <= turn
}

// silhouette is a pose, as seen from its hips.
type silhouette struct {
	points  []geom.Vec
	height  float64
	heading geom.Vec
}

func (p *plotter) silhouette(step int) (s silhouette) {
	fromWorld := p.visit(step)
	hips := fromWorld.Mul(p.hips.frame(p.pose))
	for _, v := range p.outline {
		s.points = append(s.points, fromWorld.Point(p.pose.position(v)).Sub(hips.Origin))
	}
	s.height, s.heading = p.pose.boundsOf(p.outline, fromWorld).Size().Y, headingOf(hips)
	return s
}

func (s silhouette) apart(other silhouette) (most float64) {
	for i, point := range s.points {
		most = max(most, point.Dist(other.points[i]))
	}
	return most
}

// plotPlace sets where the body is and faces, and returns its hips and head at each step.
func (p *plotter) plotPlace(span span) (hips, heads []geom.Affine) {
	var gaze geom.Vec
	for i := range p.postures {
		fromWorld, at := p.visit(i), &p.postures[i]
		hips = append(hips, fromWorld.Mul(p.hips.frame(p.pose)))
		at[hipsAt], at[headingAt] = hips[i].Origin, headingOf(hips[i])
		if len(p.outline) > 0 {
			at[soleAt].Y = p.pose.boundsOf(p.outline, fromWorld).Min.Y
		}
		if p.head.node != none {
			heads = append(heads, fromWorld.Mul(p.head.frame(p.pose)))
			gaze = gaze.Add(headingOf(heads[i]))
		}
	}
	span.calm(hipsAt, trifle*p.size)
	span.calm(soleAt, trifle*p.size)
	p.calmHeading(span, gaze)
	return hips, heads
}

// calmHeading keeps a body that does not turn facing as its node does, if that is
// where it goes or looks: a boxer stands askew.
func (p *plotter) calmHeading(span span, gaze geom.Vec) {
	const twist, squarely = 0.5, 25 * geom.Degree // a chord, of about 30°
	if span.cycle && span.spread(headingAt) > 1 { // a pirouette has no mean
		span.fill(headingAt, p.postures[0][headingAt])
	}
	if !span.calm(headingAt, twist) {
		return
	}
	askew, cue := math.Abs(p.postures[0][headingAt].Yaw()), gaze
	if way := p.postures[len(p.postures)-1][hipsAt].Sub(p.postures[0][hipsAt]).Flat(); way.Len() > p.size {
		cue = way
	} else if askew < squarely {
		cue = geom.Vec{Z: 1}
	}
	if askew < math.Pi/2 && cue != (geom.Vec{}) && math.Abs(cue.Yaw()) < squarely {
		span.fill(headingAt, geom.Vec{Z: 1})
	}
}

// measure sets a posture's bounds to those of the pose.
func (p *plotter) measure(at *posture, fromWorld geom.Affine) {
	toBody := undo(at.place(p.character, fromWorld.Point(p.hips.frame(p.pose).Origin)))
	toBody = toBody.Mul(fromWorld)
	if len(p.outline) > 0 {
		at.setBounds(wholeBody, p.pose.boundsOf(p.outline, toBody))
	}
	if p.head.node == none {
		return
	}
	toTrunk := undo(at.trunk()).Mul(toBody)
	head, hips := toTrunk.Point(p.head.frame(p.pose).Origin), p.hips.frame(p.pose).Origin
	skull := geom.Bounds{Min: head.Sub(p.headHalf), Max: head.Add(p.headHalf)}
	at.setBounds(shoulders, p.pose.boundsOf(p.regions[shoulders], toTrunk).Union(skull).With(toTrunk.Point(p.bust.frame(p.pose).Origin)))
	at.setBounds(torso, p.pose.boundsOf(p.regions[torso], toTrunk).Union(skull).With(toTrunk.Point(hips)))
	at.setBounds(legs, p.pose.boundsOf(p.regions[legs], toBody).With(toBody.Point(hips)))
}
