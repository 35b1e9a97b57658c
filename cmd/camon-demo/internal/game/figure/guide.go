package figure

import (
	"fmt"
	"math"

	"camon/geom"
	"camon/scene"
	"camon/tour"
)

const (
	toeReach   = 0.17 // m from under the ankle to the tip of the guide's shoe
	armSwing   = 0.7  // of the other side's thigh's swing
	chestShare = 0.25 // of the head's turn that the chest takes
	neckShare  = 0.3
)

// Guide is an actor whose legs and head follow a tour. Its joints must be
// unrotated at rest, with the legs straight down.
type Guide struct {
	actor                   *scene.Instance
	idle                    *scene.Clip
	hips, chest, neck, head scene.Joint
	left, right             side
}

type side struct{ thigh, shin, foot, arm scene.Joint }

// NewGuide finds an actor's joints.
func NewGuide(actor *scene.Instance) (*Guide, error) {
	var err error
	joint := func(name string) scene.Joint {
		j, ok := actor.Joint(name)
		if !ok {
			err = fmt.Errorf("the guide has no joint %q", name)
		}
		return j
	}
	limbs := func(suffix string) side {
		return side{joint("Thigh" + suffix), joint("Shin" + suffix), joint("Foot" + suffix), joint("UpperArm" + suffix)}
	}
	g := &Guide{
		actor: actor, hips: joint("Hips"), chest: joint("Chest"), neck: joint("Neck"), head: joint("Head"),
		left: limbs(".L"), right: limbs(".R"),
	}
	g.idle, _, _ = actor.Model().Gaits()
	return g, err
}

// Legs measures the skeleton, for a gait that fits it.
func (g *Guide) Legs() tour.Legs {
	hip, knee, ankle := g.left.thigh.Rest().Origin, g.left.shin.Rest().Origin, g.left.foot.Rest().Origin
	return tour.Legs{
		Thigh: hip.Dist(knee), Shin: knee.Dist(ankle), Ankle: ankle.Y, Foot: toeReach,
		HipWidth: hip.Dist(g.right.thigh.Rest().Origin),
	}
}

// Show poses the actor in a stance. The idle, at a time in seconds, moves the upper body.
func (g *Guide) Show(stance tour.Stance, clock float64) {
	facing := geom.YawRotation(stance.Yaw * geom.Degree)
	g.actor.Place(stance.Feet, facing)
	g.actor.Pose(scene.Layer{Clip: g.idle, Time: g.idle.Loop(clock), Weight: 1})

	toBody := facing.Inverse()
	across := toBody.Rotate(stance.Left.Hip.Sub(stance.Right.Hip)).Unit()
	hips := hinged(across, geom.V(0, -1, 0))
	pelvis := g.left.thigh.Rest().Origin.Lerp(g.right.thigh.Rest().Origin, 0.5)
	g.hips.SetRotation(hips)
	g.hips.SetTranslation(toBody.Rotate(stance.Pelvis.Sub(stance.Feet)).Add(hips.Rotate(g.hips.Rest().Origin.Sub(pelvis))))

	apart := g.bend(g.left, stance.Left, toBody, hips) - g.bend(g.right, stance.Right, toBody, hips)
	turn(g.left.arm, geom.AxisAngle(geom.V(1, 0, 0), armSwing*apart/2))
	turn(g.right.arm, geom.AxisAngle(geom.V(1, 0, 0), -armSwing*apart/8)) // it holds the pennant

	gaze := hips.Inverse().Rotate(toBody.Rotate(stance.Gaze))
	turn(g.chest, geom.YawRotation(chestShare*gaze.Yaw()))
	turn(g.neck, geom.YawRotation(neckShare*gaze.Yaw()))
	turn(g.head, geom.YawRotation((1-chestShare-neckShare)*gaze.Yaw()).Mul(geom.AxisAngle(geom.V(1, 0, 0), -gaze.Pitch())))
}

// bend lays a side's bones along a leg, and returns how far the leg is ahead of the hip, in radians.
func (g *Guide) bend(s side, leg tour.Leg, toBody, hips geom.Quat) float64 {
	upper, lower := toBody.Rotate(leg.Knee.Sub(leg.Hip)), toBody.Rotate(leg.Ankle.Sub(leg.Knee))
	toToe := toBody.Rotate(leg.Toe.Sub(leg.Ankle))

	// The knee points the way of the toes. A heel lifted high tips them
	// backwards, so the axis is kept on the body's left.
	left := geom.V(toToe.Z, 0, -toToe.X).Mul(math.Copysign(1, toToe.Z)).Add(geom.V(toeReach/20, 0, 0))
	thigh, shin := hinged(left, upper), hinged(left, lower)
	foot := hinged(left, toToe).Mul(hinged(geom.V(1, 0, 0), geom.V(0, -s.foot.Rest().Origin.Y, toeReach)).Inverse())

	s.thigh.SetRotation(hips.Inverse().Mul(thigh))
	s.shin.SetRotation(thigh.Inverse().Mul(shin))
	s.foot.SetRotation(shin.Inverse().Mul(foot))
	reach := upper.Add(lower)
	return math.Atan2(reach.Z, -reach.Y)
}

// hinged returns the rotation that takes −Y along a bone, and +X as near to an axis as it can.
func hinged(axis, bone geom.Vec) geom.Quat {
	y := bone.Unit().Mul(-1)
	z := axis.Cross(y).Unit()
	return geom.FromAxes(y.Cross(z), y, z)
}

// turn adds a rotation to a joint's pose.
func turn(joint scene.Joint, by geom.Quat) {
	_, posed := joint.Local()
	joint.SetRotation(by.Mul(posed))
}
