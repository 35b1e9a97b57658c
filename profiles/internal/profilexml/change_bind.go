package profilexml

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/profiles/internal/xmltree"
)

// Bind returns the entry's changes, bound to its own numbers, for a shot of some seconds or
// with zero one that has no end. It leaves those numbers as they are at the start.
func (e *Entry) Bind(seconds float64) (bound []camera.Change, err error) {
	settings := e.settings()
	changesOf := make([][]*Change, len(settings))
	for i := range e.Script.Changes {
		c := &e.Script.Changes[i]
		found, err := c.find(settings)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			changesOf[s] = append(changesOf[s], c)
		}
	}
	for s, changes := range changesOf {
		if first := slices.IndexFunc(changes, func(c *Change) bool { return c.ofShot }); first >= 0 {
			changes = changes[first:]
		}
		own, err := settings[s].bind(changes, seconds)
		if err != nil {
			return nil, err
		}
		bound = append(bound, own...)
	}
	return bound, checkCompany(settings, changesOf)
}

// checkCompany refuses a change that another number would make idle, or fight.
func checkCompany(settings []setting, changesOf [][]*Change) error {
	for i, changes := range changesOf {
		if len(changes) == 0 {
			continue
		}
		place, name := placeOf(changes[0].source, "of"), settings[i].name
		for _, other := range settings {
			switch _, present := other.present(); {
			case other.name == settings[i].needs && !present:
				return place.Errorf("%s does nothing without %s", name, other.name)
			case slices.Contains(other.excludes, name) && present:
				return place.Errorf("the shot gives %s as %s; change that", name, other.name)
			}
		}
	}
	return nil
}

// bind returns the changes of one number, in the order of time.
func (s *setting) bind(changes []*Change, shotSeconds float64) (bound []camera.Change, err error) {
	slices.SortStableFunc(changes, func(a, b *Change) int { return cmp.Compare(a.Start, b.Start) })
	value, present := s.present()
	for i, c := range changes {
		if !math.IsInf(c.From, 0) {
			value = c.From
		} else if !present {
			return nil, c.source.Place.Errorf("<change> needs the attribute from, since the shot gives %s no value", s.name)
		}
		if !s.valid.holds(value) {
			return nil, s.outOfRange(c, "from", value)
		}
		if !s.valid.holds(c.To) {
			return nil, s.outOfRange(c, "to", c.To)
		}
		end := shotSeconds
		if end <= c.Start {
			end = c.Start + LoneSeconds
		}
		if i+1 < len(changes) {
			if end = changes[i+1].Start; c.Start+max(c.Seconds, duration.valid.min) > end+rounding {
				return nil, changes[i+1].source.Place.Errorf("this change of %s starts before the one at %s has ended", s.name, c.source.Place)
			}
		}
		bound = append(bound, camera.Change{Set: s.set, From: value, To: c.To, Start: c.Start, Seconds: cmp.Or(c.Seconds, end-c.Start), Easing: c.Easing})
		value, present = c.To, true
	}
	if len(bound) > 0 {
		s.set(bound[0].From)
	}
	return bound, nil
}

// rounding is by how many seconds a sum of two written times may be off.
const rounding = 1e-9

func (s *setting) outOfRange(c *Change, end string, value float64) error {
	return placeOf(c.source, end).Errorf("%s=%q is out of range; %s must be %s", end, formatNumber(value), s.name, s.allowed())
}

// CheckChanges makes sure that each change of the entry, as a shot plays it, names
// a number, and that the numbers agree with each other whenever one arrives.
func (e *Entry) CheckChanges(shot Shot) error {
	if len(e.Script.Changes)+len(shot.Script.Changes) == 0 {
		return nil
	}
	played := e.In(shot)
	bound, err := played.Bind(shot.Seconds)
	if err != nil {
		return err
	}
	times := []float64{0}
	for _, c := range bound {
		times = append(times, c.Start+c.Seconds)
	}
	slices.Sort(times)
	var checks []func() error
	entryElement(played).each("", func(held element, _ string) {
		if held.check != nil {
			checks = append(checks, held.check)
		}
	})
	for _, now := range slices.Compact(times) {
		for _, c := range bound {
			if c.Start <= now {
				c.Set(c.At(now))
			}
		}
		for _, check := range checks {
			if err := check(); err != nil {
				return played.Script.Changes[0].source.Place.Errorf("after %s s of these changes, %w", formatNumber(now), err)
			}
		}
	}
	return nil
}

// placeChanges tells each change of an entry that was read where it is written, and what kind of number it names.
func (e *Entry) placeChanges() {
	e.Script.place(e.source)
	for i := range e.Shots {
		e.Shots[i].Script.place(e.source.Children[i])
	}
	if len(e.Script.Changes) == 0 {
		return
	}
	settings := e.settings()
	for i := range e.Script.Changes {
		if found, err := e.Script.Changes[i].find(settings); err == nil {
			e.Script.Changes[i].changed = settings[found[0]].quantity
		}
	}
}

func (s *Script) place(source *xmltree.Element) {
	changes := s.Changes
	for _, child := range source.Children {
		if child.Is("change") {
			changes[0].source, changes = child, changes[1:]
		}
	}
}
