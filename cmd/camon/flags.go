package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"camon/geom"
)

// pointFlag is a flag that takes x,y,z. It is declared with Flags().Var.
type pointFlag struct {
	point geom.Vec
	given bool
}

func (f *pointFlag) Set(text string) (err error) {
	f.point, err = parsePoint(text)
	f.given = err == nil
	return err
}

func (f *pointFlag) String() string {
	if !f.given {
		return ""
	}
	return fmt.Sprintf("%g,%g,%g", f.point.X, f.point.Y, f.point.Z)
}

func (f *pointFlag) Type() string { return "x,y,z" }

// parsePoint reads x,y,z, also with the spaces, brackets and Unicode minus
// signs that come with a point pasted from another program.
func parsePoint(text string) (geom.Vec, error) {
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
