package main

import (
	"fmt"

	"camon/cmd/internal/point"
	"camon/geom"
)

// pointFlag is a flag that takes x,y,z. It is declared with Flags().Var.
type pointFlag struct {
	point geom.Vec
	given bool
}

func (f *pointFlag) Set(text string) (err error) {
	f.point, err = point.Parse(text)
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
