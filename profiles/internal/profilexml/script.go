package profilexml

import (
	"errors"
	"math"
	"slices"

	"camon/camera"
	"camon/profiles/internal/xmltree"
)

const (
	maxChanges  = 64
	maxNodes    = 256
	maxImpulses = 64
)

// Script is what a profile, a rig or a shot lays down beside its own numbers.
type Script struct {
	Lock            camera.Lock
	Changes         []Change
	Rail            *camera.Rail // its At is infinite if it is left out
	Volume          *[]camera.Node
	Shake, Handheld *camera.Shake
	Impulses        []camera.Impulse
}

// Empty reports whether the script lays down nothing.
func (s *Script) Empty() bool { return !s.Steers() && len(s.Effects()) == 0 }

// Steers reports whether the script has more than effects, which can lie over any camera.
func (s *Script) Steers() bool {
	return s.Lock != camera.Unlocked || s.Rail != nil || s.Volume != nil || len(s.Changes) > 0
}

func (s *Script) check() error {
	if s.Lock != camera.Unlocked && s.Rail != nil && slices.ContainsFunc(s.Changes, func(c Change) bool { return xmltree.SameName(c.Of, "at") }) {
		return errors.New("a locked eye cannot travel along its rail; keep lock or the change of at")
	}
	return nil
}

// Effects returns the script's own effects, which keep state: a camera needs a script to itself.
func (s *Script) Effects() (effects []camera.Effect) {
	for _, shake := range []*camera.Shake{s.Handheld, s.Shake} {
		if shake != nil {
			effects = append(effects, shake)
		}
	}
	for i := range s.Impulses {
		effects = append(effects, &s.Impulses[i])
	}
	return effects
}

var (
	moment     = quantity{unit: "s", valid: span{0, longestShot}, usual: span{0, 15}, quiet: true, fine: true}
	duration   = quantity{unit: "s", valid: span{0.01, longestShot}, usual: span{0.5, 15}}
	coordinate = quantity{unit: "m", valid: span{-1e9, 1e9}, usual: span{-50, 50}}
)

const longestShot = 86400 // seconds

func lockAttribute(s *Script) attribute {
	return attribute{name: "lock", value: oneOf(&s.Lock, "", "eye", "all"),
		doc: "Locks the camera off once its shot is found: the eye, or the aim as well. Free if left out."}
}

func scriptChildren(s *Script) []child {
	impulse := camera.DefaultImpulse()
	impulse.Push.Y = -1
	return []child{
		repeated(&s.Changes, Change{From: math.Inf(1)}, 0, maxChanges, changeElement),
		optional(&s.Rail, camera.Rail{At: math.Inf(1)}, railElement),
		optional(&s.Volume, nil, confineElement),
		optional(&s.Handheld, camera.Handheld(), shakeElement("handheld", "The slow sway of a camera that someone holds.")),
		optional(&s.Shake, camera.DefaultShake(), shakeElement("shake", "A rattle, as of a vehicle.")),
		repeated(&s.Impulses, impulse, 0, maxImpulses, impulseElement),
	}
}

func railElement(r *camera.Rail) element {
	place := quantity{valid: span{-1000, 1000}, usual: span{0, 1}}
	return element{
		tag: "rail", doc: "Keeps the eye on a smooth curve through its nodes.",
		attributes: []attribute{
			{name: "at", value: place.of(&r.At), doc: "The eye's place, as a share of the length: 0 is the first node. If left out, the place that best serves the shot."},
			{name: "closed", value: toggle{&r.Closed}, doc: "Goes on from the last node to the first."},
		},
		children: []child{repeated(&r.Nodes, camera.Node{}, 2, maxNodes, nodeElement)},
	}
}

func confineElement(nodes *[]camera.Node) element {
	return element{
		tag: "confine", doc: "Keeps the eye in a box: that of one node, or the box round the places of several, along the axes of the first.",
		children: []child{repeated(nodes, camera.Node{}, 1, maxNodes, nodeElement)},
		check: func() error {
			if len(*nodes) == 1 && (*nodes)[0].Name == "" {
				return errors.New("one point makes no box; name a node that has a size, or add the opposite corner")
			}
			return nil
		},
	}
}

func nodeElement(n *camera.Node) element {
	offset := coordinate
	offset.quiet, offset.fine = true, true
	return element{tag: "node", doc: "A place, as it is when the shot opens.", attributes: []attribute{
		{name: "name", value: name{field: &n.Name, subject: true}, doc: "A node of the scene, whose middle the place is measured from; the origin if left out."},
		{name: "x", value: offset.of(&n.Offset.X), doc: "From there, along the world's axes; 0 if left out."},
		{name: "y", value: offset.of(&n.Offset.Y), doc: "Likewise; +Y is up."},
		{name: "z", value: offset.of(&n.Offset.Z), doc: "Likewise."},
	}}
}

func swingAttributes(reach, angle, frequency *float64) []attribute {
	return []attribute{
		{name: "reach", value: quantity{unit: "m", valid: span{0, 1000}, usual: span{0, 0.5}}.of(reach), doc: "The most that the eye moves in any one direction. Walls stop it short."},
		{name: "angle", value: quantity{unit: "°", valid: span{0, 45}, usual: span{0, 5}}.of(angle), doc: "The most that the view turns about any one axis."},
		{name: "frequency", value: quantity{unit: "Hz", valid: span{0.01, 30}, usual: span{0.1, 15}}.of(frequency), doc: "How fast it swings."},
	}
}

func shakeElement(tag, doc string) func(*camera.Shake) element {
	seed := quantity{valid: span{0, 1e9}, usual: span{0, 100}, fine: true}
	return func(s *camera.Shake) element {
		return element{tag: tag, doc: doc, attributes: append(swingAttributes(&s.Reach, &s.Angle, &s.Frequency),
			attribute{name: "seed", value: seed.ofWhole(&s.Seed), doc: "The same seed gives the same sway, at any frame rate."})}
	}
}

func impulseElement(i *camera.Impulse) element {
	push := quantity{valid: span{-1, 1}, usual: span{-1, 1}}
	return element{tag: "impulse", doc: "A knock, after which the camera swings to rest.", attributes: append(swingAttributes(&i.Reach, &i.Angle, &i.Frequency),
		attribute{name: "start", value: moment.of(&i.Start), doc: "When it comes, since the shot opened; at once if left out."},
		attribute{name: "seconds", value: duration.of(&i.Seconds), doc: "How long the camera takes to come to rest."},
		attribute{name: "x", value: push.of(&i.Push.X), doc: "The direction of the push, along the world's axes."},
		attribute{name: "y", value: push.of(&i.Push.Y), doc: "Likewise; +Y is up."},
		attribute{name: "z", value: push.of(&i.Push.Z), doc: "Likewise."},
	)}
}
