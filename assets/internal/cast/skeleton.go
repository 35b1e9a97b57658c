// Package cast models and animates the demo's characters. Each stands on the
// origin and faces +Z, so its left is +X.
package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// The joints, by index. Each limb's right side follows its left.
const (
	hips = iota
	spine
	chest
	neck
	head
	upperArm
	forearm
	hand
	thigh
	shin
	foot

	// toRight is what to add to a left joint for the right one.
	toRight = foot - upperArm + 1
	// extra is the first joint that only one character has.
	extra = foot + toRight + 1
)

// Where the legs are at rest, in metres.
const (
	legSpread   = 0.105 // from the middle to each leg
	hipHeight   = 0.88
	kneeHeight  = 0.49
	ankleHeight = 0.09
	heelReach   = 0.07 // of the sole, behind the ankle
	toeReach    = 0.17 // and in front of it
)

// humanoid returns the joints that all characters share, followed by their own.
func humanoid(own ...model.Joint) []model.Joint {
	joints := []model.Joint{
		hips:     {Name: "Hips", Parent: model.NoParent, At: geom.V(0, 0.92, 0)},
		spine:    {Name: "Spine", Parent: hips, At: geom.V(0, 1.02, 0)},
		chest:    {Name: "Chest", Parent: spine, At: geom.V(0, 1.18, 0)},
		neck:     {Name: "Neck", Parent: chest, At: geom.V(0, 1.41, 0)},
		head:     {Name: "Head", Parent: neck, At: geom.V(0, 1.48, 0)},
		upperArm: {Name: "UpperArm", Parent: chest, At: geom.V(0.21, 1.34, 0)},
		forearm:  {Name: "Forearm", Parent: upperArm, At: geom.V(0.26, 1.1, 0)},
		hand:     {Name: "Hand", Parent: forearm, At: geom.V(0.275, 0.88, 0)},
		thigh:    {Name: "Thigh", Parent: hips, At: geom.V(legSpread, hipHeight, 0)},
		shin:     {Name: "Shin", Parent: thigh, At: geom.V(legSpread, kneeHeight, 0)},
		foot:     {Name: "Foot", Parent: shin, At: geom.V(legSpread, ankleHeight, 0)},
	}
	for i := upperArm; i <= foot; i++ {
		right := joints[i]
		right.Name, right.Parent, right.At.X = right.Name+".R", opposite(right.Parent), -right.At.X
		joints[i].Name += ".L"
		joints = append(joints, right)
	}
	return append(joints, own...)
}

// opposite returns the right joint for a left one, and any other as it is.
func opposite(joint int) int {
	if upperArm <= joint && joint <= foot {
		return joint + toRight
	}
	return joint
}

// bothSides adds the right side's copy of a part that is bound to the left.
func bothSides(left model.Mesh) model.Mesh { return model.Join(left, rightSide(left)) }

func rightSide(left model.Mesh) model.Mesh {
	return left.Mirrored().EachVertex(func(v *model.Vertex) {
		v.Bind.Joint, v.Bind.Other = opposite(v.Bind.Joint), opposite(v.Bind.Other)
	})
}

// rigid binds parts to one joint.
func rigid(joint int, parts ...model.Mesh) model.Mesh {
	return model.Join(parts...).EachVertex(func(v *model.Vertex) { v.Bind = model.Bind{Joint: joint} })
}

// A seam hands the skin over to a joint, between two heights on the way down.
type seam struct {
	joint       int
	top, bottom float64
}

// supple binds a part to a joint at its top, and to others below each seam.
func supple(part model.Mesh, top int, seams ...seam) model.Mesh {
	return part.EachVertex(func(v *model.Vertex) {
		v.Bind = model.Bind{Joint: top}
		above := top
		for _, s := range seams {
			if share := calc.Ramp(v.At.Y, s.top, s.bottom); share > 0 {
				v.Bind = model.Bind{Joint: above, Other: s.joint, Share: share}
			}
			above = s.joint
		}
	})
}

// asTorso binds clothes from the collar to the hem, which follows the thighs a little.
func asTorso(parts ...model.Mesh) model.Mesh {
	torso := supple(model.Join(parts...), chest, seam{spine, 1.26, 1.1}, seam{hips, 1.1, 0.98})
	return torso.EachVertex(func(v *model.Vertex) {
		share := 0.7 * calc.Ramp(v.At.Y, 0.96, 0.76) * calc.Ramp(max(v.At.X, -v.At.X), 0, 0.07)
		switch {
		case share > 0 && v.At.X > 0:
			v.Bind = model.Bind{Joint: hips, Other: thigh, Share: share}
		case share > 0:
			v.Bind = model.Bind{Joint: hips, Other: opposite(thigh), Share: share}
		}
	})
}

// asArms binds a left sleeve, and adds the right one.
func asArms(sleeve model.Mesh) model.Mesh {
	return bothSides(supple(sleeve, chest, seam{upperArm, 1.46, 1.33}, seam{forearm, 1.16, 1.04}, seam{hand, 0.9, 0.85}))
}

// asLegs moves a trouser leg from the Y axis to the left leg, binds it, and adds the right one.
func asLegs(leg model.Mesh) model.Mesh {
	leg = leg.Moved(legSpread, 0, 0)
	return bothSides(supple(leg, hips, seam{thigh, 1, 0.8}, seam{shin, 0.57, 0.41}, seam{foot, 0.16, 0.06}))
}
