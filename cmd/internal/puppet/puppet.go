// Package puppet poses the model of the guide, joint by joint, from a tour's planned gait.
package puppet

import (
	"fmt"
	"math"

	"camon/assets"
	"camon/geom"
	"camon/scene"
	"camon/tour"
)

// Name is the guide's name as a subject.
const Name = "Guide"

const (
	modelHeight = 1.8  // m
	modelStep   = 0.62 // m; the model's legs are shorter than a person's
	toeReach    = 0.17 // m from under the ankle to the tip of the guide's shoe
	armSwing    = 0.7  // of the other side's thigh's swing
	chestShare  = 0.25 // of the head's turn that the chest takes
	neckShare   = 0.3
)

// Puppet is an actor whose legs and head follow a tour. Its joints must be
// unrotated at rest, with the legs straight down.
type Puppet struct {
	actor                   *scene.Instance
	idle                    *scene.Clip
	hips, chest, neck, head scene.Joint
	left, right             side
	scale                   float64
}

type side struct{ thigh, shin, foot, arm scene.Joint }

// Model loads the guide's model.
func Model(options scene.Options) (*scene.Model, error) {
	return scene.LoadFS(assets.FS, "guide.glb", options)
}

// New finds an actor's joints, and sizes it to a height.
func New(actor *scene.Instance, height float64) (*Puppet, error) {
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
	p := &Puppet{
		actor: actor, hips: joint("Hips"), chest: joint("Chest"), neck: joint("Neck"), head: joint("Head"),
		left: limbs(".L"), right: limbs(".R"), scale: height / modelHeight,
	}
	actor.SetScale(p.scale)
	p.idle, _, _ = actor.Model().Gaits()
	return p, err
}

// Fit returns a guide with the legs and the step of the model at its height. Its route and its timing stay the same.
func Fit(model *scene.Model, g tour.Guide) (tour.Guide, error) {
	p, err := New(new(scene.Scene).AddActor(Name, model), g.Height)
	if err != nil {
		return g, err
	}
	hip, knee, ankle, k := p.left.thigh.Rest().Origin, p.left.shin.Rest().Origin, p.left.foot.Rest().Origin, p.scale
	g.StepLength, g.Legs = k*modelStep, tour.Legs{
		Thigh: k * hip.Dist(knee), Shin: k * knee.Dist(ankle), Ankle: k * ankle.Y, Foot: k * toeReach,
		HipWidth: min(k*hip.Dist(p.right.thigh.Rest().Origin), 2*g.Radius),
	}
	return g, nil
}

// Show poses the actor in a stance. The idle, at a time in seconds, moves the upper body.
func (p *Puppet) Show(stance tour.Stance, clock float64) {
	facing := geom.YawRotation(stance.Yaw * geom.Degree)
	p.actor.Place(stance.Feet, facing)
	p.actor.Pose(scene.Layer{Clip: p.idle, Time: p.idle.Loop(clock), Weight: 1})

	toBody := facing.Inverse()
	across := toBody.Rotate(stance.Left.Hip.Sub(stance.Right.Hip)).Unit()
	hips := hinged(across, geom.V(0, -1, 0))
	pelvis := p.left.thigh.Rest().Origin.Lerp(p.right.thigh.Rest().Origin, 0.5)
	p.hips.SetRotation(hips)
	p.hips.SetTranslation(toBody.Rotate(stance.Pelvis.Sub(stance.Feet).Mul(1 / p.scale)).Add(hips.Rotate(p.hips.Rest().Origin.Sub(pelvis))))

	apart := p.bend(p.left, stance.Left, toBody, hips) - p.bend(p.right, stance.Right, toBody, hips)
	turn(p.left.arm, geom.AxisAngle(geom.V(1, 0, 0), armSwing*apart/2))
	turn(p.right.arm, geom.AxisAngle(geom.V(1, 0, 0), -armSwing*apart/8)) // it holds the pennant

	gaze := hips.Inverse().Rotate(toBody.Rotate(stance.Gaze))
	turn(p.chest, geom.YawRotation(chestShare*gaze.Yaw()))
	turn(p.neck, geom.YawRotation(neckShare*gaze.Yaw()))
	turn(p.head, geom.YawRotation((1-chestShare-neckShare)*gaze.Yaw()).Mul(geom.AxisAngle(geom.V(1, 0, 0), -gaze.Pitch())))
}

// bend lays a side's bones along a leg, and returns how far the leg is ahead of the hip, in radians.
func (p *Puppet) bend(s side, leg tour.Leg, toBody, hips geom.Quat) float64 {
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
