package profilexml

import (
	"cmp"
	"fmt"
	"slices"

	"camon/camera"
	"camon/internal/suggest"
	"camon/profiles/internal/xmltree"
)

// LoneSeconds is how long a change takes that gives no seconds, in a shot that has no end.
const LoneSeconds = 8.0

// Change is a number in time, as it is written.
type Change struct {
	Of, Subject    string
	From, To       float64 // From is infinite if it is left out
	Start, Seconds float64 // Seconds is zero if it is left out
	Easing         camera.Easing

	source  *xmltree.Element
	changed quantity // of the number that it names, once that is known
	ofShot  bool     // it is a shot's, and replaces its profile's changes to the same number
}

func changeElement(c *Change) element {
	value := quantity{unit: c.changed.unit, valid: coordinate.valid, usual: cmp.Or(c.changed.usual, coordinate.usual)}
	return element{tag: "change", doc: "Animates a number from one value to another. Damping does not delay it.", attributes: []attribute{
		{name: "of", value: name{field: &c.Of}, required: true, doc: "The attribute that holds the number, such as fov or size, or with its element, such as height.min."},
		{name: "subject", value: name{field: &c.Subject, cast: true}, doc: "The subject whose number it is; all that have one if left out."},
		{name: "from", value: value.of(&c.From), doc: "In that number's unit and range; if left out, the value that it has by then."},
		{name: "to", value: value.of(&c.To), required: true, doc: "The value that it ends on."},
		{name: "start", value: moment.of(&c.Start), doc: "When it starts, counted from the shot's start; at once if left out."},
		{name: "seconds", value: duration.of(&c.Seconds), doc: fmt.Sprintf(
			"How long it takes. If left out, until the number's next change or the shot's end, or %g s if there is neither.", LoneSeconds)},
		easing(&c.Easing),
	}}
}

// setting is a number of an entry that a change can name.
type setting struct {
	number
	tag, name, subject string
	own                bool     // it is an attribute of the entry itself
	needs              string   // as for an attribute
	excludes           []string // likewise
}

func (s *setting) fullName() string { return s.tag + "." + s.name }

// each visits an element and all that it holds, with the name of the subject that holds each.
func (e element) each(subject string, visit func(e element, subject string)) {
	if e.tag == "subject" {
		subject = e.attributes[0].value.String()
	}
	visit(e, subject)
	for _, c := range e.children {
		for _, held := range c.held() {
			held.each(subject, visit)
		}
	}
}

func (e *Entry) settings() (settings []setting) {
	root := entryElement(e)
	root.each("", func(held element, subject string) {
		for _, a := range held.attributes {
			if n, ok := a.value.(number); ok && held.tag != "change" && held.tag != "node" {
				settings = append(settings, setting{n, held.tag, a.name, subject, held.tag == root.tag, a.needs, a.excludes})
			}
		}
	})
	return settings
}

// find returns the indices of the settings that a change names. The entry's own comes before any other of its name.
func (c *Change) find(settings []setting) (found []int, err error) {
	var known, meant []string
	for i, s := range settings {
		if c.Subject != "" && c.Subject != s.subject {
			continue
		}
		if known = append(known, s.name, s.fullName()); !xmltree.SameName(c.Of, s.name) && !xmltree.SameName(c.Of, s.fullName()) {
			continue
		}
		if s.own {
			return []int{i}, nil
		}
		if found = append(found, i); !slices.Contains(meant, s.fullName()) {
			meant = append(meant, s.fullName())
		}
	}
	switch place := placeOf(c.source, "of"); {
	case len(known) == 0:
		return nil, placeOf(c.source, "subject").Errorf("%.60q is not a subject of the profile", c.Subject)
	case len(found) == 0:
		return nil, place.Errorf("the shot has no number %.40q%s", c.Of,
			cmp.Or(suggest.Hint("; the nearest is %s", c.Of, known), "; the element that holds it must be written"))
	case len(meant) > 1:
		return nil, place.Errorf("%s could be %s; write one of those", c.Of, list(meant, "or"))
	}
	return found, nil
}

func easing(field *camera.Easing) attribute {
	return attribute{name: "easing", value: oneOf(field, "smooth", "linear", "in", "out"), doc: "Ease in and out; constant speed; ease in only; or ease out only."}
}
