package main

import (
	"fmt"
	"strconv"
	"strings"

	"camon/internal/lensrange"
)

// aspectFlag is a frame's width ÷ height. It is declared with Flags().Var, and is zero until given.
type aspectFlag float64

// Set reads 16:9, 16/9, 1920x1080, 2.39 or 2,39:1.
func (f *aspectFlag) Set(text string) error {
	plain := strings.NewReplacer("/", ":", "x", ":", "X", ":", "×", ":", ",", ".").Replace(text)
	left, right, paired := strings.Cut(plain, ":")
	if !paired {
		right = "1"
	}
	width, _ := strconv.ParseFloat(strings.TrimSpace(left), 64) // zero, if it is no number
	height, _ := strconv.ParseFloat(strings.TrimSpace(right), 64)
	if ratio := width / height; !(width > 0 && lensrange.MinAspect <= ratio && ratio <= lensrange.MaxAspect) {
		return fmt.Errorf("give the width and the height, as 16:9, 1080x1920 or 2.39, in a ratio from %g to %g", lensrange.MinAspect, lensrange.MaxAspect)
	}
	*f = aspectFlag(width / height)
	return nil
}

func (f *aspectFlag) String() string {
	if *f == 0 {
		return ""
	}
	return fmt.Sprint(float64(*f))
}

func (f *aspectFlag) Type() string { return "W:H" }
