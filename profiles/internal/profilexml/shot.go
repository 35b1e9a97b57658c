package profilexml

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"camon/camera"
	"camon/internal/alias"
)

const target = alias.Target

// Shot is one step of a sequence.
type Shot struct {
	Entry       string // the name of a profile, a rig or a director
	Seconds     float64
	Transition  camera.Transition
	MoveSeconds float64

	Hero, Target string // whom those two stand for in the entry, if not themselves
	Script       Script
}

func shotElement(s *Shot) element {
	return element{
		tag: "shot", doc: "One step of a sequence. Each element in it replaces its profile's element of that kind, and a change replaces the changes of the same number.",
		attributes: []attribute{
			{name: "profile", value: name{field: &s.Entry}, required: true,
				doc: "The name of a profile, a rig, a director or a stack: in this file, in one loaded with it, or shipped."},
			{name: "seconds", value: duration.of(&s.Seconds), required: true, doc: "How long it lasts, the way there included."},
			transition(&s.Transition),
			{name: "moveSeconds", value: duration.of(&s.MoveSeconds), doc: "How long the move here takes, however far it is. If left out, the camera takes its own time."},
			{name: "hero", value: name{field: &s.Hero}, doc: "Whom @hero means in this shot's profile."},
			{name: "target", value: name{field: &s.Target}, doc: "Whom @target means there."},
			lockAttribute(&s.Script),
		},
		children: scriptChildren(&s.Script),
		check: func() error {
			if s.MoveSeconds > 0 && s.Transition == camera.Cut {
				return errors.New("a cut takes no time; keep moveSeconds or transition")
			}
			return cmp.Or(inOrder("moveSeconds", s.MoveSeconds, "seconds", s.Seconds), s.checkStarts(), s.Script.check())
		},
	}
}

func (s *Shot) checkStarts() error {
	for _, c := range s.Script.Changes {
		if c.Start >= s.Seconds {
			return fmt.Errorf("the change of %.40s starts after %s s, when the shot is over", c.Of, formatNumber(c.Start))
		}
	}
	for _, i := range s.Script.Impulses {
		if i.Start >= s.Seconds {
			return fmt.Errorf("an impulse starts after %s s, when the shot is over", formatNumber(i.Start))
		}
	}
	return nil
}

// Plain reports whether the shot plays its entry as that is written.
func (s *Shot) Plain() bool { return s.Hero == "" && s.Target == "" && s.Script.Empty() }

// Recast returns whom a name in the shot's entry means. A part of a subject, such as @hero/Head, goes with the whole.
func (s *Shot) Recast(subject string) string {
	return alias.Cast{Hero: s.Hero, Target: s.Target}.Recast(subject)
}

// In returns the entry as a shot plays it. It shares nothing with the entry or the shot.
func (e *Entry) In(shot Shot) *Entry {
	merged, own := *e, &shot.Script
	s := &merged.Script
	s.Lock, s.Rail, s.Volume = cmp.Or(own.Lock, s.Lock), cmp.Or(own.Rail, s.Rail), cmp.Or(own.Volume, s.Volume)
	s.Shake, s.Handheld = cmp.Or(own.Shake, s.Shake), cmp.Or(own.Handheld, s.Handheld)
	s.Changes = slices.Concat(s.Changes, own.Changes)
	if own.Impulses != nil {
		s.Impulses = own.Impulses
	}
	played := blankEntry(e.Kind)
	copyElement(entryElement(&played), entryElement(&merged), shot.Recast)
	if e.Kind.Mixes() || e.Kind.Navigates() { // whose own element holds no script
		copyElement(element{children: scriptChildren(&played.Script)}, element{children: scriptChildren(s)}, shot.Recast)
	}
	played.Name, played.Profile.Name, played.source = e.Name, e.Name, e.source
	played.Direction.Hero, played.Direction.Target = shot.Recast(cmp.Or(e.Direction.Hero, Hero)), shot.Recast(cmp.Or(e.Direction.Target, target))
	played.Stacking.Hero, played.Stacking.Target = shot.Recast(cmp.Or(e.Stacking.Hero, Hero)), shot.Recast(cmp.Or(e.Stacking.Target, target))
	for i, c := range s.Changes {
		played.Script.Changes[i].source, played.Script.Changes[i].ofShot = c.source, i >= len(e.Script.Changes)
	}
	return &played
}

// copyElement gives a blank element all that another has, with the subjects renamed.
func copyElement(to, from element, recast func(string) string) {
	for i, a := range from.attributes {
		switch value := a.value.(type) {
		case name:
			if *to.attributes[i].value.(name).field = *value.field; value.subject || value.cast {
				*to.attributes[i].value.(name).field = recast(*value.field)
			}
		default:
			if text := value.String(); text != "" {
				_ = to.attributes[i].value.parse(text) // what is written reads again
			}
		}
	}
	for i, c := range from.children {
		for _, held := range c.held() {
			copyElement(to.children[i].add(), held, recast)
		}
	}
}
