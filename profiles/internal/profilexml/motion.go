package profilexml

import (
	"camon/apf"
	"camon/camera"
)

// cameraLimits is the child for limits that are all defaults when the tag is absent.
func cameraLimits(field *camera.Limits) child {
	return child{
		tag: "limits", most: 1,
		held: func() []element {
			if *field == (camera.Limits{}) {
				return nil
			}
			return []element{cameraLimitsElement(field)}
		},
		add: func() element {
			*field = camera.DefaultLimits()
			return cameraLimitsElement(field)
		},
	}
}

func cameraLimitsElement(l *camera.Limits) element {
	defaults := camera.DefaultLimits()
	limit := func(name, unit string, field *float64, otherwise float64, doc string) attribute {
		q := quantity{unit: unit, valid: span{0.001, 1e6}, usual: span{otherwise / 20, 3 * otherwise}, whenZero: otherwise}
		return attribute{name: name, value: q.of(field), doc: doc}
	}
	return element{
		tag: "limits", doc: "Bounds on the camera's own moves, relative to its subject. They never slow the user's.",
		attributes: []attribute{
			limit("speed", "m/s", &l.Speed, defaults.Speed, "The eye's top speed, besides its subject's."),
			limit("acceleration", "m/s²", &l.Acceleration, defaults.Acceleration, "Its top acceleration. Near its shot the eye uses 0.6 of it, unless it is on an arm. Past 60 it jolts."),
			limit("orbit", "°/s", &l.Orbit, defaults.Orbit, "Its top speed round the subject. If left out, it is lower round a group and higher round a sprinter."),
			limit("turn", "°/s", &l.Turn, defaults.Turn, "The view's top speed of turn. If left out, it may double so as not to lose a subject."),
			limit("patience", "s", &l.Patience, defaults.Patience, "How long the camera may go without sight of its subject, or without progress, before it cuts."),
			limit("slip", "m/s", &l.Slip, defaults.Slip, "The largest sudden change in the subject's velocity that is smoothed. The eye copies the rest of a larger one at once."),
		},
	}
}

func armElement(a *apf.Arm) element {
	offset := quantity{unit: "m", valid: span{-100, 100}, usual: span{-1.5, 1.5}}
	delay := quantity{unit: "s", valid: span{0, 600}, usual: span{0, 5}}
	rate := quantity{unit: "°/s", valid: span{0, 360}, usual: span{0, 180}}
	return element{
		tag: "arm",
		doc: "A spring arm: keeps the eye in one direction from the subject, looking along the arm. With no view angle the user sets that direction. The arm swings aside for a wall, or shortens, and never turns the view.",
		attributes: []attribute{
			{name: "right", value: offset.of(&a.Right), doc: "The shoulder offset: how far the arm's root is to the right of the subject's centre."},
			{name: "up", value: offset.of(&a.Up), doc: "How far the root is above that centre."},
			{name: "recenterDelay", value: delay.of(&a.RecenterDelay), doc: "The wait after the user's last turn, before the view turns to be behind a moving subject."},
			{name: "recenterRate", value: rate.of(&a.RecenterRate), doc: "The speed of that turn; 0 is off."},
			{name: "crosshair", value: toggle{&a.Crosshair}, doc: "Keeps the middle of the view on the same point when a wall or a change of shoulder moves the eye."},
		},
	}
}
