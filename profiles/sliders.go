package profiles

import "camon/profiles/internal/profilexml"

// Slider is one number of an entry, as a tuning panel shows it.
type Slider struct {
	ID       string // for [File.Tuned]; it stays the same while only numbers change
	Group    string // the subject or shot that it belongs to; empty for the entry's own
	Label    string
	Unit     string
	Min, Max float64 // the usual range, widened to hold Value
	Step     float64 // what [File.Tuned] rounds to
	Value    float64
}

// Sliders lists the numbers of the named entry, in the file's order. Weights,
// tolerances, bounds and the near plane are listed only where written.
func (f File) Sliders(entry string) ([]Slider, error) {
	found, err := profilexml.Sliders(f.Name, f.Data, entry)
	sliders := make([]Slider, len(found))
	for i, s := range found {
		sliders[i] = Slider{ID: s.ID, Group: s.Group, Label: s.Label, Unit: s.Unit, Min: s.Min, Max: s.Max, Step: s.Step, Value: s.Value}
	}
	return sliders, err
}

// Tuned returns the file's text with one slider of one entry moved to a value.
// Comments, layout, encoding and all other values stay as they were.
func (f File) Tuned(entry, slider string, value float64) ([]byte, error) {
	return profilexml.Set(f.Name, f.Data, entry, slider, value)
}
