package anatomy

import (
	"math"

	"camon/geom"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// plotter works out a course.
type plotter struct {
	*character
	course
	pose *model.Pose
	clip *model.Clip
}

// plot takes a clip that drives nothing but the character. An empty one gives the rest pose.
func (c *character) plot(scratch *model.Pose, clip *model.Clip) *course {
	const rate, budget, least, most = 30, 40_000, 300, 6000 // postures a second; for all characters; and for one
	steps := int(min(max(math.Ceil(clip.Duration*rate), 1), float64(min(max(budget/len(scratch.Model.Armatures), least), most))))
	p := plotter{c, course{postures: make([]posture, steps+1), duration: clip.Duration}, scratch, clip}
	for _, channel := range clip.Channels {
		p.carries = p.carries || scratch.Model.Holds(channel.Node, c.hips.node)
	}
	span := newSpan(p.postures, clip.Duration, p.closes())
	hips, heads := p.plotPlace(span)
	if c.head.node != none {
		for i := range p.postures {
			toBody := spatial.Undo(p.postures[i].place(c, hips[i].Origin))
			p.postures[i][headAt], p.postures[i][crownAt] = toBody.Point(heads[i].Origin), toBody.Vector(heads[i].Y).Unit()
		}
		const nod = 0.3 // a chord, of about 17°
		span.calm(headAt, headSlack*2*spatial.Longest(c.headHalf))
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
	first, end := p.pose.Model.FirstBone(p.First), p.pose.Model.FirstBone(p.End)
	p.pose.Blend([]model.Layer{{Clip: p.clip, Time: p.duration * float64(step) / float64(len(p.postures)-1), Weight: 1}}, first, end)
	p.pose.SettleBones(first, end)
	return spatial.Undo(p.frame(p.pose))
}

// plotPlace sets where the body is and faces, and returns its hips and head at each step.
func (p *plotter) plotPlace(span span) (hips, heads []geom.Affine) {
	var gaze geom.Vec
	for i := range p.postures {
		fromWorld, at := p.visit(i), &p.postures[i]
		hips = append(hips, fromWorld.Mul(p.hips.frame(p.pose)))
		at[hipsAt], at[headingAt] = hips[i].Origin, headingOf(hips[i])
		if len(p.outline) > 0 {
			at[soleAt].Y = p.pose.BoundsOf(p.outline, fromWorld).Min.Y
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
	toBody := spatial.Undo(at.place(p.character, fromWorld.Point(p.hips.frame(p.pose).Origin)))
	toBody = toBody.Mul(fromWorld)
	if len(p.outline) > 0 {
		at.setBounds(wholeBody, p.pose.BoundsOf(p.outline, toBody))
	}
	if p.head.node == none {
		return
	}
	toTrunk := spatial.Undo(at.trunk()).Mul(toBody)
	head, hips := toTrunk.Point(p.head.frame(p.pose).Origin), p.hips.frame(p.pose).Origin
	skull := geom.Bounds{Min: head.Sub(p.headHalf), Max: head.Add(p.headHalf)}
	at.setBounds(shoulders, p.pose.BoundsOf(p.regions[shoulders], toTrunk).Union(skull).With(toTrunk.Point(p.bust.frame(p.pose).Origin)))
	at.setBounds(torso, p.pose.BoundsOf(p.regions[torso], toTrunk).Union(skull).With(toTrunk.Point(hips)))
	at.setBounds(legs, p.pose.BoundsOf(p.regions[legs], toBody).With(toBody.Point(hips)))
}
