package profilexml

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
)

// navigation is the settings that a viewer and a strategy camera both have.
type navigation struct {
	target                         *string
	lens                           *camera.Lens
	yaw, pitch, minPitch, maxPitch *float64
	panSpeed, inertia              *float64
}

func (n navigation) attributes(focal *Focal, pitches quantity, own ...attribute) []attribute {
	bearing := quantity{unit: "°", valid: span{-360, 360}, usual: span{-180, 180}}
	speed := quantity{unit: "frames/s", valid: span{0, 100}, usual: span{0, 3}}
	seconds := quantity{unit: "s", valid: span{0, 10}, usual: span{0, 1}}
	return slices.Concat(
		[]attribute{{name: "target", value: name{field: n.target, cast: true}, doc: "The subject to start on. It need not be in the scene, and is not followed."}},
		lensAttributes(n.lens, focal),
		[]attribute{
			{name: "yaw", value: bearing.of(n.yaw), doc: "The eye's starting angle round the pivot. 0 is on the +Z side, and 90 on the +X side."},
			{name: "pitch", value: pitches.of(n.pitch), doc: "Its starting angle above the pivot."},
			{name: "minPitch", value: pitches.of(n.minPitch), doc: "The lowest pitch that the user can reach."},
			{name: "maxPitch", value: pitches.of(n.maxPitch), doc: "The highest."},
			{name: "panSpeed", value: speed.of(n.panSpeed), doc: "The speed of a pan that is not a drag, in heights of the frame a second."},
			{name: "inertia", value: seconds.of(n.inertia), doc: "How long the view coasts after a drag: the time in which its speed falls to 37%. 0 is off."},
		}, own)
}

func (n navigation) check(focal *Focal, minDistance, maxDistance float64) error {
	return cmp.Or(focal.check(), inOrder("minPitch", *n.minPitch, "maxPitch", *n.maxPitch),
		inOrder("minDistance", minDistance, "maxDistance", cmp.Or(maxDistance, math.Inf(1))))
}

func viewerElement(s *camera.ViewerSettings, focal *Focal) element {
	shared := navigation{&s.Target, &s.Lens, &s.Yaw, &s.Pitch, &s.MinPitch, &s.MaxPitch, &s.PanSpeed, &s.Inertia}
	limit := quantity{unit: "m", valid: span{1e-6, farthest}, usual: span{0.01, 100}, fine: true}
	margin := quantity{valid: span{0, 0.9}, usual: span{0, 0.5}}
	return element{
		tag: "viewer", doc: "Starts fitted to a model. The user orbits it, pans it and zooms to the pointer.",
		attributes: shared.attributes(focal, pitch,
			attribute{name: "margin", value: margin.of(&s.Margin), doc: "The share of the frame that a fit leaves empty."},
			attribute{name: "minDistance", value: limit.of(&s.MinDistance), doc: "The nearest that the eye comes to the pivot; if left out, a ten-thousandth of the model's radius."},
			attribute{name: "maxDistance", value: limit.of(&s.MaxDistance), doc: "The farthest; if left out, a hundred times that radius."}),
		check:    func() error { return shared.check(focal, s.MinDistance, s.MaxDistance) },
		children: []child{extent("fitBox", "What a viewer is fitted to, in place of its target.", &s.Box, "XYZ")},
	}
}

func strategyElement(s *camera.StrategySettings, focal *Focal) element {
	shared := navigation{&s.Target, &s.Lens, &s.Yaw, &s.Pitch, &s.MinPitch, &s.MaxPitch, &s.PanSpeed, &s.Inertia}
	distance := quantity{unit: "m", valid: span{0.001, farthest}, usual: span{1, 300}}
	edge := quantity{valid: span{0, 0.5}, usual: span{0, 0.2}}
	damping := quantity{unit: "s", valid: span{0, 60}, usual: span{0, 2}}
	return element{
		tag: "strategy", doc: "Looks down on a map, and follows its terrain. The user pans it, turns it and zooms to the pointer.",
		attributes: shared.attributes(focal, quantity{unit: "°", valid: span{10, 90}, usual: span{10, 90}},
			attribute{name: "distance", value: distance.of(&s.Distance), doc: "The starting distance from the ground in the middle of the picture."},
			attribute{name: "minDistance", value: distance.of(&s.MinDistance), doc: "The nearest that the user can zoom."},
			attribute{name: "maxDistance", value: distance.of(&s.MaxDistance), doc: "The farthest."},
			attribute{name: "edgeWidth", value: edge.of(&s.EdgeWidth), doc: "The width of the border in which the pointer scrolls the map, as a share of the frame's height; 0 is off."},
			attribute{name: "heightDamping", value: damping.of(&s.HeightDamping), doc: "The damping time with which its height follows the terrain's."}),
		check:    func() error { return shared.check(focal, s.MinDistance, s.MaxDistance) },
		children: []child{extent("mapBounds", "The area that the middle of a strategy camera's picture must stay in.", &s.Bounds, "XZ")},
	}
}

// extent is the child for bounds that are zero when the tag is absent, along some axes.
func extent(tag, doc string, b *geom.Bounds, axes string) child {
	ends := map[rune][2]*float64{'X': {&b.Min.X, &b.Max.X}, 'Y': {&b.Min.Y, &b.Max.Y}, 'Z': {&b.Min.Z, &b.Max.Z}}
	described := element{tag: tag, doc: doc, check: func() (err error) {
		for _, axis := range axes {
			err = cmp.Or(err, inOrder("min"+string(axis), *ends[axis][0], "max"+string(axis), *ends[axis][1]))
		}
		return err
	}}
	for _, axis := range axes {
		described.attributes = append(described.attributes,
			attribute{name: "min" + string(axis), value: coordinate.of(ends[axis][0]), required: true, doc: "Its low side."},
			attribute{name: "max" + string(axis), value: coordinate.of(ends[axis][1]), required: true, doc: "Its high side."})
	}
	return child{
		tag: tag, most: 1,
		held: func() []element {
			if *b == (geom.Bounds{}) {
				return nil
			}
			return []element{described}
		},
		add: func() element { return described },
	}
}
