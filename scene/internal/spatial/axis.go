package spatial

import (
	"fmt"
	"slices"
	"strings"

	"camon/geom"
)

// Axis is one of +x, -x, +y, -y, +z and -z.
type Axis string

var (
	axes       = []Axis{"+z", "-z", "+x", "-x", "+y", "-y"}
	directions = []geom.Vec{{Z: 1}, {Z: -1}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
)

// ParseAxis also takes "Z", and a typeset minus.
func ParseAxis(text string) (Axis, error) {
	plain := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "−", "-"))
	for _, axis := range axes {
		if string(axis) == plain || string(axis) == "+"+plain {
			return axis, nil
		}
	}
	return "", fmt.Errorf("%q is not one of +x, -x, +y, -y, +z and -z", text)
}

// Direction returns the unit vector along a valid axis.
func (a Axis) Direction() geom.Vec { return directions[slices.Index(axes, a)] }

// NearestAxis returns the axis that a vector points most along.
func NearestAxis(v geom.Vec) Axis {
	nearest := 0
	for i, d := range directions {
		if d.Dot(v) > directions[nearest].Dot(v) {
			nearest = i
		}
	}
	return axes[nearest]
}
