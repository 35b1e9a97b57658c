package profilexml

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"camon/profiles/internal/xmltree"
)

// Slider is one number of an entry, as a panel shows it.
type Slider struct {
	ID       string // for [Set]; it stays the same while only numbers change
	Group    string // the subject or shot that it belongs to; empty for the entry's own
	Label    string
	Unit     string
	Min, Max float64 // the usual range, widened to hold Value
	Step     float64 // what [Set] rounds to
	Value    float64

	attribute string
	source    *xmltree.Element
}

// leastSteps is how finely, at the least, a slider divides its usual range.
const leastSteps = 100

// Sliders lists the numbers of the named entry of a file, in the file's order.
// Weights, tolerances, bounds and the near plane are listed only where written.
func Sliders(fileName string, data []byte, entry string) ([]Slider, error) {
	f, err := Read(fileName, data)
	if err != nil {
		return nil, err
	}
	return f.sliders(entry)
}

func (f *File) sliders(entry string) ([]Slider, error) {
	i := slices.IndexFunc(f.Entries, func(e Entry) bool { return e.Name == entry })
	if i < 0 {
		return nil, f.doc.Start().Errorf("the file has no profile named %q", entry)
	}
	var sliders []Slider
	group := ""
	f.Entries[i].visit(func(e element, source *xmltree.Element, path []int) {
		if len(path) == 1 {
			if group = e.tag; e.tag == "subject" || e.tag == "shot" {
				group = e.attributes[0].value.String()
			}
		}
		for _, a := range e.attributes {
			if s, ok := newSlider(a, source); ok {
				s.ID, s.Group, s.Label = sliderID(path, a.name), group, a.name
				if len(path) > 1 && (len(a.name) <= len("min") || a.value.(number).fine) {
					s.Label = e.tag + " " + a.name // it says nothing on its own
				}
				sliders = append(sliders, s)
			}
		}
	})
	return sliders, nil
}

func sliderID(path []int, attribute string) (id string) {
	for _, i := range path {
		id += strconv.Itoa(i) + "/"
	}
	return id + attribute
}

func newSlider(a attribute, source *xmltree.Element) (Slider, bool) {
	n, numeric := a.value.(number)
	if _, written := source.Attribute(a.name); !numeric || n.fine && !written {
		return Slider{}, false
	}
	x, present := n.present()
	step := math.Pow10(int(math.Floor(math.Log10((n.usual.max - n.usual.min) / leastSteps))))
	if n.whole {
		step = 1
	}
	return Slider{
		Unit: n.unit, Min: min(n.usual.min, x), Max: max(n.usual.max, x), Step: step, Value: x,
		attribute: a.name, source: source,
	}, present
}

// Set returns the file with one slider of one entry moved to a value, rounded
// to its step and held to its range. Comments, layout, encoding and all other
// values stay as they were. The result is a sound file, or there is an error.
func Set(fileName string, data []byte, entry, id string, value float64) ([]byte, error) {
	f, err := Read(fileName, data)
	if err != nil {
		return nil, err
	}
	sliders, err := f.sliders(entry)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(sliders, func(s Slider) bool { return s.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("%s: %q has no slider %q", fileName, entry, id)
	}
	s := sliders[i]
	if f.bare && s.source.Is("profile") {
		if data, err = f.doc.Wrap("profile"); err != nil {
			return nil, err
		}
		return Set(fileName, data, entry, id, value)
	}
	stepsPerUnit := math.Round(1 / s.Step)
	value = min(max(math.Round(value*stepsPerUnit)/stepsPerUnit, s.Min), s.Max)
	if data, err = f.doc.Set(s.source, s.attribute, formatNumber(value)); err != nil {
		return nil, err
	}
	if _, err := Read(fileName, data); err != nil {
		return nil, err
	}
	return data, nil
}
