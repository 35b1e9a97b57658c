package model

import (
	"cmp"
	"fmt"

	"camon/geom"
	"camon/scene/internal/spatial"
)

// StatedAxes is what the user says of a subject's axes. Either can be empty.
type StatedAxes struct{ Up, Front spatial.Axis }

// Or fills an empty axis in from another's.
func (t StatedAxes) Or(other StatedAxes) StatedAxes {
	return StatedAxes{cmp.Or(t.Up, other.Up), cmp.Or(t.Front, other.Front)}
}

// Set states the up axis, or else the front.
func (t *StatedAxes) Set(up bool, axis spatial.Axis) {
	if up {
		t.Up = axis
	} else {
		t.Front = axis
	}
}

// Turned returns the same directions by other axes.
func (t StatedAxes) Turned(turn geom.Quat) StatedAxes {
	for _, axis := range [...]*spatial.Axis{&t.Up, &t.Front} {
		if *axis != "" {
			*axis = spatial.NearestAxis(turn.Rotate(axis.Direction()))
		}
	}
	return t
}

// Check refuses a front that is up or down.
func (t StatedAxes) Check() error {
	if up := cmp.Or(t.Up, "+y"); t.Front != "" && t.Front.Direction().Dot(up.Direction()) != 0 {
		return fmt.Errorf("the front cannot be %s while up is %s", t.Front, up)
	}
	return nil
}
