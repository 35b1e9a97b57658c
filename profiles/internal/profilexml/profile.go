package profilexml

import (
	"fmt"
	"math"
	"slices"

	"camon/apf"
	"camon/camera"
)

var (
	share  = quantity{valid: span{0, 1}, usual: span{0, 1}}
	factor = quantity{valid: span{0.001, 1000}, usual: span{0.1, 10}, whenZero: 1}

	// Lengths suit a cup or a landscape; the sliders suit a person.
	length = quantity{unit: "m", valid: span{0, farthest}, usual: span{0, 20}}
	height = quantity{unit: "m", valid: span{-farthest, farthest}, usual: span{-2, 10}}
	pitch  = quantity{unit: "°", valid: span{-90, 90}, usual: span{-90, 90}}
)

const farthest = 1e6 // metres

func occlusionThreshold(field *float64, least float64) attribute {
	hidden := quantity{valid: span{least, 1}, usual: span{least, 1}, whenZero: camera.DefaultOcclusionThreshold}
	return attribute{name: "occlusionThreshold", value: hidden.of(field),
		doc: "The share of a subject that may be hidden before the camera moves. At its lowest the camera avoids every post, and at 1 nothing."}
}

func profileElement(p *apf.Profile, focal *Focal) element {
	speed := quantity{valid: span{0.05, 10}, usual: span{0.05, 3}, whenZero: 1}
	bank := quantity{valid: span{0, 1}, usual: span{0, 1}, fine: true, quiet: true}
	iterations := quantity{valid: span{1, 16}, usual: span{1, 4}, whenZero: 1}
	return element{
		tag: "profile", doc: "What a shot should show. The potential field camera finds it, and leaves to the user what is not said.",
		attributes: append(lensAttributes(&p.Lens, focal),
			attribute{name: "speed", value: speed.of(&p.Speed), doc: "Sets the damping: a factor on the rate at which the eye nears its place, and on its limits. Under 1 the camera lags more."},
			attribute{name: "iterations", value: iterations.ofWhole(&p.Iterations),
				doc: "Runge-Kutta steps in each tick. Past a speed × iterations of 2 the camera can jolt."},
			occlusionThreshold(&p.OcclusionThreshold, 0.01),
			attribute{name: "bank", value: bank.of(&p.Bank),
				doc: "The share of the main subject's tilt that the horizon takes: 0 stays level, and 1 rolls and loops with a plane."},
			attribute{name: "ownUp", value: toggle{&p.OwnUp}, doc: "Takes the first subject's own up for the camera's, as for one who walks on walls or round a planet."}),
		children: []child{
			repeated(&p.Subjects, apf.Subject{}, 1, apf.MaxSubjects, subjectElement), optional(&p.Arm, apf.Arm{}, armElement), cameraLimits(&p.Limits),
		},
	}
}

func subjectElement(s *apf.Subject) element {
	unbounded := apf.Range{Min: math.Inf(-1), Max: math.Inf(1)}
	relation := func(side apf.Side) child {
		return repeated(&s.Relations, apf.Relation{Side: side}, 0, apf.MaxSubjects, relationElement)
	}
	return element{
		tag: "subject", doc: "One thing to film, and the constraints on it.",
		attributes: []attribute{
			{name: "name", value: name{field: &s.Name, subject: !s.Optional, cast: true}, required: true,
				doc: "A node of the scene; or @hero, whom the user drives; or @target, picked with Tab."},
			{name: "part", value: oneOf(&s.Part, "whole", "head", "shoulders", "torso", "legs"),
				doc: "What the constraints measure: all of its box, the top sixth, third or half, or the bottom half."},
			{name: "gaze", value: toggle{&s.Gaze}, doc: "Measures the view angle from where the part itself faces, and not the body."},
			{name: "optional", value: toggle{&s.Optional}, doc: "It may come and go, and need not be in the scene."},
			{name: "importance", value: factor.of(&s.Importance),
				doc: "Its weight against the other subjects when not all constraints can be met. Visibility still comes first."},
		},
		children: []child{
			optional(&s.Visibility, apf.Visibility{Fraction: 1}, visibilityElement),
			optional(&s.ViewAngle, apf.ViewAngle{}, viewAngleElement),
			optional(&s.ProjectionSize, apf.ProjectionSize{}, projectionSizeElement),
			optional(&s.ScreenPosition, apf.ScreenPosition{X: 0.5, Y: 0.5}, screenPositionElement),
			optional(&s.Distance, unbounded, limitsElement("distance", "Bounds on the distance from the eye to the subject's centre.", length)),
			optional(&s.Height, unbounded, limitsElement("height", "Bounds on the eye's height above the subject's feet.", height)),
			optional(&s.Pitch, unbounded, limitsElement("pitch", "Bounds on the eye's angle above the subject's centre. They limit the user's input too.", pitch)),
			relation(apf.LeftOf), relation(apf.RightOf), relation(apf.InFrontOf),
		},
	}
}

// strength describes the two attributes that every constraint ends with.
func strength(s *apf.Strength, tolerance quantity, toleranceDoc string, own ...attribute) []attribute {
	weight := factor
	weight.fine, tolerance.fine = true, true
	return slices.Concat(own, []attribute{
		{name: "weight", value: weight.of(&s.Weight),
			doc: "Multiplies the subject's importance for this constraint. Visibility and bounds are strict at 1 or more, and soft below it."},
		{name: "tolerance", value: tolerance.of(&s.Tolerance), doc: toleranceDoc},
	})
}

func visibilityElement(v *apf.Visibility) element {
	return element{
		tag: "visibility", doc: "Keeps the subject in the frame, and in sight.",
		attributes: strength(&v.Strength, share, "The share by which it may fall short.",
			attribute{name: "visibleFraction", value: share.of(&v.Fraction),
				doc: "The share to be seen. Under 1 the subject is cropped or hidden by that much; 0 keeps it out of the frame."}),
	}
}

func viewAngleElement(v *apf.ViewAngle) element {
	horizontal := quantity{unit: "°", valid: span{-360, 360}, usual: span{-180, 180}}
	vertical := quantity{unit: "°", valid: span{-90, 90}, usual: span{-90, 90}}
	tolerance := quantity{unit: "°", valid: span{0.01, 180}, usual: span{0.5, 90}, whenZero: 0.5}
	beyond := quantity{unit: "m", valid: span{0, 1e6}, usual: span{0, 60}, fine: true, quiet: true}
	return element{
		tag: "viewAngle", doc: "The side from which the subject is seen.",
		attributes: strength(&v.Strength, tolerance, "A dead zone: the error that is left uncorrected.",
			attribute{name: "horizontal", value: horizontal.of(&v.Horizontal), doc: "0 is its front, 90 its right, 180 its back, -90 its left."},
			attribute{name: "vertical", value: vertical.of(&v.Vertical), doc: "Above it, or below if negative."},
			attribute{name: "frame", value: oneOf(&v.Frame, "subject", "world", "travel", "others"),
				doc: "What counts as its front: the way that it faces; the world's +Z, so that the view of a lone subject never turns; the way that it moves; or the way to the other subjects."},
			attribute{name: "seePast", value: beyond.of(&v.SeePast),
				doc: "Raises the angle for a tall subject, until the ground shows over it from this far beyond it; 0 is off."}),
	}
}

func projectionSizeElement(p *apf.ProjectionSize) element {
	size := quantity{valid: span{0.001, 10}, usual: span{0.05, 1.5}}
	tolerance := quantity{valid: span{0.001, 1}, usual: span{0.01, 1}, whenZero: 0.01}
	return element{
		tag: "projectionSize", doc: "How large the subject is on screen.",
		attributes: strength(&p.Strength, tolerance, "A dead zone: the error that is left uncorrected, as a share of the size.",
			attribute{name: "size", value: size.of(&p.Size), required: true,
				doc: "The larger of its width ÷ the frame's and its height ÷ the frame's."},
			attribute{name: "sphere", value: toggle{&p.Sphere}, doc: "Measures the sphere round the subject, so that the distance is the same from every side."},
			attribute{name: "cylinder", value: toggle{&p.Cylinder}, doc: "Measures the upright cylinder round it instead. That too keeps the distance steady, and shows a long, low thing larger."}),
	}
}

func screenPositionElement(p *apf.ScreenPosition) element {
	upToHalf := quantity{valid: span{0, 0.5}, usual: span{0, 0.5}}
	return element{
		tag: "screenPosition", doc: "Where the subject's middle is in the frame.",
		attributes: strength(&p.Strength, upToHalf, "A dead zone, as a share of the frame: within it the aim rests.",
			attribute{name: "x", value: share.of(&p.X), doc: "0 is the left edge and 1 the right."},
			attribute{name: "y", value: share.of(&p.Y), doc: "0 is the top edge and 1 the bottom."},
			attribute{name: "lead", value: upToHalf.of(&p.Lead),
				doc: "Lead room: leaves space on the side that the subject faces, up to this share of the frame's width."}),
	}
}

func limitsElement(tag, doc string, bound quantity) func(*apf.Range) element {
	return func(l *apf.Range) element {
		tolerance := length
		tolerance.unit = bound.unit
		return element{
			tag: tag, doc: doc,
			attributes: strength(&l.Strength, tolerance, "How far a bound may be passed.",
				attribute{name: "min", value: bound.of(&l.Min), doc: "The least; no bound if left out."},
				attribute{name: "max", value: bound.of(&l.Max), doc: "The most; no bound if left out."}),
			check: func() error {
				if math.IsInf(l.Min, 0) && math.IsInf(l.Max, 0) {
					return fmt.Errorf("<%s> needs min, max or both", tag)
				}
				if l.Max == bound.valid.min {
					return fmt.Errorf("max leaves the camera no room; it must be more than %s", formatNumber(l.Max))
				}
				return inOrder("min", l.Min, "max", l.Max)
			},
		}
	}
}

func inOrder(lowName string, low float64, highName string, high float64) error {
	if low > high {
		return fmt.Errorf("%s is %s, and may not be more than %s, which is %s", lowName, formatNumber(low), highName, formatNumber(high))
	}
	return nil
}

var relationTags = []string{apf.LeftOf: "leftOf", apf.RightOf: "rightOf", apf.InFrontOf: "inFrontOf"}

func relationElement(r *apf.Relation) element {
	tolerance := quantity{unit: "°", valid: span{0, 180}, usual: span{0, 90}}
	return element{
		tag: relationTags[r.Side], doc: "Where the subject appears, seen against another.",
		attributes: strength(&r.Strength, tolerance, "Widens the range of viewpoints that count.",
			attribute{name: "subject", value: name{field: &r.Other, cast: true}, required: true, doc: "Another subject of the same profile."}),
	}
}
