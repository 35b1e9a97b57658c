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
		tag: "limits", doc: "Bounds on the camera's own moves, in the frame of its subject. They never slow the user's.",
		attributes: []attribute{
			limit("speed", "m/s", &l.Speed, defaults.Speed, "Of the eye, besides its subject's."),
			limit("acceleration", "m/s²", &l.Acceleration, defaults.Acceleration, "Likewise. Near its shot the eye uses 0.6 of it, unless it is on an arm. Past 60 it jolts."),
			limit("orbit", "°/s", &l.Orbit, defaults.Orbit, "Of the eye round the subject; if left out, less round a group and more round a sprinter."),
			limit("turn", "°/s", &l.Turn, defaults.Turn, "Of the view; if left out, up to twice this rather than lose a subject."),
			limit("patience", "s", &l.Patience, defaults.Patience, "Without sight or progress, before the camera cuts."),
			limit("slip", "m/s", &l.Slip, defaults.Slip, "The largest sudden change in the subject's velocity that is smoothed. A larger one passes to the eye."),
		},
	}
}

func armElement(a *apf.Arm) element {
	offset := quantity{unit: "m", valid: span{-100, 100}, usual: span{-1.5, 1.5}}
	delay := quantity{unit: "s", valid: span{0, 600}, usual: span{0, 5}}
	rate := quantity{unit: "°/s", valid: span{0, 360}, usual: span{0, 180}}
	return element{
		tag: "arm",
		doc: "Holds the eye on a bearing from the subject, looking along it. With no view angle the bearing is the user's. The arm swings aside for a wall, or shortens, and never turns the view.",
		attributes: []attribute{
			{name: "right", value: offset.of(&a.Right), doc: "From the subject's centre to the arm's root, for a view over a shoulder."},
			{name: "up", value: offset.of(&a.Up), doc: "Likewise."},
			{name: "recenterDelay", value: delay.of(&a.RecenterDelay), doc: "After the user's last turn, before the view turns to behind a subject that travels."},
			{name: "recenterRate", value: rate.of(&a.RecenterRate), doc: "Of that turn; 0 is off."},
			{name: "crosshair", value: toggle{&a.Crosshair}, doc: "Keeps the middle of the view on the same point when a wall or a change of shoulder moves the eye."},
		},
	}
}
