package profilexml

import (
	"errors"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/suggest"
	"camon/profiles/internal/xmltree"
)

const maxStacked, maxBlends = 64, 256

// Stacking is what a stack is told.
type Stacking struct {
	Hero, Target string
	Cameras      []Stacked
	Blends       []camera.StackBlend
}

// Stacked is one of a stack's cameras. Its Name is that of an entry, and it has no Driver or Area.
type Stacked struct {
	camera.StackCamera
	Place *Area
}

// Area is an upright box.
type Area struct{ Center, Size geom.Vec }

// Box returns the area, or a box of no size for none.
func (a *Area) Box() geom.Box {
	if a == nil {
		return geom.Box{}
	}
	return geom.Box{Center: a.Center, Half: a.Size.Mul(0.5), Rotation: geom.YawRotation(0)}
}

func stackElement(s *Stacking) element {
	return element{
		tag: "stack", doc: "Blends to the active camera of the highest priority.",
		attributes: []attribute{
			{name: "hero", value: name{field: &s.Hero}, doc: "Whom @hero means in its cameras, and so who enters its zones."},
			{name: "target", value: name{field: &s.Target}, doc: "Whom @target means."},
		},
		children: []child{
			repeated(&s.Cameras, Stacked{}, 1, maxStacked, stackedElement),
			repeated(&s.Blends, camera.StackBlend{}, 0, maxBlends, blendElement),
		},
	}
}

func stackedElement(c *Stacked) element {
	priority := quantity{valid: span{-1000, 1000}, usual: span{-2, 10}}
	margin := quantity{unit: "m", valid: span{0.001, farthest}, usual: span{0.1, 3}, whenZero: camera.DefaultZoneMargin, fine: true}
	return element{
		tag: "camera", doc: "One of a stack's cameras. It is active while all its conditions hold. List it again for another zone or state.",
		attributes: []attribute{
			{name: "profile", value: name{field: &c.Name}, required: true, doc: "The name of a profile, a rig, a director or a sequence."},
			{name: "priority", value: priority.of(&c.Priority), doc: "The highest is on air. Of equals, the last listed is."},
			{name: "state", value: name{field: &c.State}, doc: "A state that the game must have set."},
			{name: "zone", value: name{field: &c.Zone, subject: true}, doc: "A node in whose box the hero's centre must be."},
			{name: "margin", value: margin.of(&c.Margin), doc: "How far he must go out of the zone or the area to have left it."},
		},
		children: []child{optional(&c.Place, Area{}, areaElement)},
	}
}

func areaElement(a *Area) element {
	at := quantity{unit: "m", valid: span{-farthest, farthest}, usual: span{-50, 50}}
	size := quantity{unit: "m", valid: span{0.001, farthest}, usual: span{1, 50}}
	return element{
		tag: "area", doc: "A box that the hero's centre must be in, for a level that has no node there.",
		attributes: []attribute{
			{name: "x", value: at.of(&a.Center.X), doc: "Of its centre."},
			{name: "y", value: at.of(&a.Center.Y), doc: "Likewise, upwards."},
			{name: "z", value: at.of(&a.Center.Z), doc: "Likewise."},
			{name: "width", value: size.of(&a.Size.X), required: true, doc: "Along X."},
			{name: "height", value: size.of(&a.Size.Y), required: true, doc: "Along Y."},
			{name: "depth", value: size.of(&a.Size.Z), required: true, doc: "Along Z."},
		},
	}
}

func blendElement(b *camera.StackBlend) element {
	return element{
		tag: "blend", doc: "A custom blend between two of a stack's cameras. One that names both takes precedence, then one that names `to`, then `from`, then neither.",
		attributes: []attribute{
			{name: "from", value: name{field: &b.From}, doc: "A camera's profile; any, if left out."},
			{name: "to", value: name{field: &b.To}, doc: "Likewise."},
			transition(&b.Transition),
			{name: "seconds", value: duration.of(&b.Seconds), doc: "How long a move takes; " + formatNumber(camera.DefaultBlendSeconds) + " if left out."},
			easing(&b.Easing),
		},
		check: func() error {
			if b.Seconds > 0 && b.Transition == camera.Cut {
				return errors.New("a cut takes no time; keep seconds or transition")
			}
			return nil
		},
	}
}

// named returns what an attribute names, in each of a stack's children of one tag.
func (e *Entry) named(tag, attribute string) (mentions []Mention) {
	for _, source := range e.source.Children {
		if written, _ := source.Attribute(attribute); e.Kind == Stack && source.Is(tag) && written.Value != "" {
			mentions = append(mentions, Mention{written.Value, written.ValuePlace})
		}
	}
	return mentions
}

// Stacked returns the entries that a stack's cameras name.
func (e *Entry) Stacked() []Mention { return e.named("camera", "profile") }

// checkBlends makes sure that a stack's blends are between its own cameras.
func (e *Entry) checkBlends(faults *xmltree.Faults) {
	var names []string
	for _, c := range e.Stacked() {
		names = append(names, c.Name)
	}
	for _, end := range append(e.named("blend", "from"), e.named("blend", "to")...) {
		if !slices.Contains(names, end.Name) && !faults.Full() {
			faults.Addf(end.Place, "%.60q is not a camera of this stack%s", end.Name, suggest.Hint("; the nearest is %q", end.Name, names))
		}
	}
}
