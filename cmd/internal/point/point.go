// Package point reads a point as people type it.
package point

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"camon/geom"
)

// Parse reads x,y,z, also with the spaces, brackets and Unicode minus
// signs that come with a point pasted from another program.
func Parse(text string) (geom.Vec, error) {
	fields := strings.Split(strings.ReplaceAll(strings.Trim(text, " ()[]"), "−", "-"), ",")
	var n [3]float64
	if len(fields) != len(n) {
		return geom.Vec{}, errors.New("a point is three numbers with commas between, such as 0,1.7,-4")
	}
	for i, field := range fields {
		var err error
		if n[i], err = strconv.ParseFloat(strings.TrimSpace(field), 64); err != nil || !(geom.Vec{X: n[i]}).Finite() {
			return geom.Vec{}, fmt.Errorf("%q is not a finite number", field)
		}
	}
	return geom.V(n[0], n[1], n[2]), nil
}
