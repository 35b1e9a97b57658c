package cast

import (
	"math"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// The sides of the body, as the sign of X.
const (
	left  = 1.0
	right = -1.0
)

// A pose is a skeleton being posed. Angles are in degrees.
type pose struct {
	joints []model.Joint
	model.Pose
}

// animate samples a looping clip. The phase runs from 0 to 1.
func animate(name string, joints []model.Joint, seconds float64, keys int, strike func(p *pose, phase float64)) model.Clip {
	clip := model.Clip{Name: name, Seconds: seconds}
	for key := range keys {
		p := pose{joints, model.Pose{Turns: make([]geom.Quat, len(joints))}}
		strike(&p, float64(key)/float64(keys))
		clip.Poses = append(clip.Poses, p.Pose)
	}
	clip.Poses = append(clip.Poses, clip.Poses[0])
	return clip
}

func onSide(joint int, side float64) int {
	if side == right {
		return opposite(joint)
	}
	return joint
}

// turn sets a joint's rotation: pitch bows it, and yaw turns it to the left.
func (p *pose) turn(joint int, pitch, yaw, roll float64) {
	p.Turns[joint] = model.Rotation(pitch, yaw, roll)
}

// arm swings an arm forward, spreads it from the body and bends its elbow.
func (p *pose) arm(side, swing, spread, bend float64) {
	const inwards = 0.15 // a bent arm comes across the body by this share of its bend
	p.turn(onSide(upperArm, side), -swing, 0, side*spread)
	p.turn(onSide(forearm, side), -bend, -side*bend*inwards, 0)
}

// A footing is where a leg ends.
type footing struct {
	ankle geom.Vec
	pitch float64 // toes down
	splay float64 // toes out
}

// leg bends a leg so that it reaches a footing, knee forward. Pose the hips first.
func (p *pose) leg(side float64, to footing) {
	const upper, lower = hipHeight - kneeHeight, kneeHeight - ankleHeight
	pelvis, root := p.Turns[hips], p.joints[hips].At
	hip := root.Add(p.Shift).Add(pelvis.Rotate(p.joints[onSide(thigh, side)].At.Sub(root)))
	up := hip.Sub(to.ankle)
	span := min(up.Len(), upper+lower)
	atHip := angleBetween(upper, span, lower)
	atKnee := 180 - angleBetween(upper, lower, span)

	up = up.Unit()
	across := up.Cross(geom.Heading(side * to.splay * geom.Degree)).Unit()
	thighTurn := geom.FromAxes(across, up, across.Cross(up)).Mul(model.Rotation(-atHip, 0, 0))
	kneeTurn := model.Rotation(atKnee, 0, 0)
	p.Turns[onSide(thigh, side)] = pelvis.Inverse().Mul(thighTurn)
	p.Turns[onSide(shin, side)] = kneeTurn
	p.Turns[onSide(foot, side)] = thighTurn.Mul(kneeTurn).Inverse().Mul(model.Rotation(to.pitch, side*to.splay, 0))
}

// stand plants both feet, apart by a width, with the left one ahead by a lead.
func (p *pose) stand(width, lead, splay float64) {
	for _, side := range []float64{left, right} {
		p.leg(side, footing{ankle: geom.V(side*width/2, ankleHeight, side*lead/2), splay: splay})
	}
}

// angleBetween returns the angle between sides a and b of a triangle.
func angleBetween(a, b, opposite float64) float64 {
	return math.Acos(min(max((a*a+b*b-opposite*opposite)/(2*a*b), -1), 1)) / geom.Degree
}

// glance looks left and then right in the course of a phase, holding each
// look: it runs from 0 to 1, to −1 and back to 0. Haste is the share of the
// phase that a turn takes.
func glance(phase, haste float64) float64 {
	at := func(start float64) float64 { return calc.Ramp(phase, start, start+haste) }
	return at(0.2) - at(0.42) - at(0.55) + at(0.8)
}
