package profilexml

import (
	"slices"

	"camon/camera"
)

// rigAttributes puts the attributes that every rig has before its own.
func rigAttributes(target *string, lens *camera.Lens, focal *Focal, own ...attribute) []attribute {
	named := attribute{name: "target", value: name{field: target, subject: true}, doc: "The subject to film."}
	return slices.Concat([]attribute{named}, lensAttributes(lens, focal), own)
}

func sight(field *float64) attribute {
	ahead := quantity{unit: "m", valid: span{-farthest, farthest}, usual: span{0, 10}}
	return attribute{name: "sight", value: ahead.of(field), doc: "How far ahead of the target the camera looks."}
}

func aimTightness(field *float64) attribute {
	return attribute{name: "aimTightness", value: share.of(field),
		doc: "Aim damping: the share of its turn that the view makes in 1/60 s, at any frame rate. 0 never turns, 1 is rigid."}
}

func chaseElement(s *camera.ChaseSettings, focal *Focal) element {
	return element{
		tag: "chase", doc: "Keeps behind the target, and looks ahead of it.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal,
			attribute{name: "distance", value: length.of(&s.Distance), doc: "Behind the target."},
			attribute{name: "height", value: height.of(&s.Height), doc: "Above the target's feet."},
			sight(&s.Sight),
			attribute{name: "tightness", value: share.of(&s.Tightness),
				doc: "Position damping: the share of the way to its place that the eye covers in 1/60 s, at any frame rate. 0 stays behind, 1 is rigid."},
			aimTightness(&s.AimTightness),
			occlusionThreshold(&s.OcclusionThreshold, 0)),
		children: []child{cameraLimits(&s.Limits)},
	}
}

func fixedElement(s *camera.FixedSettings, focal *Focal) element {
	return element{
		tag: "fixed", doc: "Stands at one place, and looks ahead of the target.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal,
			attribute{name: "anchor", value: name{field: &s.Anchor, cast: true},
				doc: "A node that marks where the camera stands. If the scene has none of that name, it stands at x, y, z."},
			attribute{name: "x", value: coordinate.of(&s.Position.X), doc: "Its place in the world."},
			attribute{name: "y", value: coordinate.of(&s.Position.Y), doc: "Likewise; +Y is up."},
			attribute{name: "z", value: coordinate.of(&s.Position.Z), doc: "Likewise."},
			sight(&s.Sight),
			aimTightness(&s.AimTightness)),
		children: []child{cameraLimits(&s.Limits)},
	}
}

func firstPersonElement(s *camera.FirstPersonSettings, focal *Focal) element {
	level := quantity{valid: span{0, 2}, usual: span{0, 1.2}}
	return element{
		tag: "firstPerson", doc: "Looks through the target's eyes.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal,
			attribute{name: "eyeLevel", value: level.of(&s.EyeLevel), doc: "The eye's height, as a share of the target's."},
			aimTightness(&s.AimTightness)),
		children: []child{cameraLimits(&s.Limits)},
	}
}

func pursuitElement(s *camera.PursuitSettings, focal *Focal) element {
	return element{
		tag: "pursuit", doc: "Moves only to keep its distance from the target, and its sight of it.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal,
			attribute{name: "minDistance", value: length.of(&s.MinDistance), doc: "Nearer than this, it backs away."},
			attribute{name: "maxDistance", value: length.of(&s.MaxDistance), doc: "Farther than this, it follows."},
			attribute{name: "altitude", value: height.of(&s.Altitude), doc: "Above the target's feet."},
			occlusionThreshold(&s.OcclusionThreshold, 0)),
		check:    func() error { return inOrder("minDistance", s.MinDistance, "maxDistance", s.MaxDistance) },
		children: []child{cameraLimits(&s.Limits)},
	}
}

func followElement(s *camera.FollowSettings, focal *Focal) element {
	return element{
		tag: "follow", doc: "Stays where the camera was, and always points at the target.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal, aimTightness(&s.AimTightness)),
		children:   []child{cameraLimits(&s.Limits)},
	}
}

func freeElement(s *camera.FreeSettings, focal *Focal) element {
	return element{
		tag: "free", doc: "Goes where the user flies it. With no view to take over, it starts behind the target.",
		attributes: rigAttributes(&s.Target, &s.Lens, focal,
			attribute{name: "form", value: oneOf(&s.Form, "free", "target"),
				doc: "What it keeps as it moves: its direction, or the point that it looks at."}),
	}
}
