package profilexml

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// span is a range of numbers, ends included.
type span struct{ min, max float64 }

func (s span) holds(x float64) bool { return s.min <= x && x <= s.max }

// quantity is a kind of number.
type quantity struct {
	unit  string
	valid span
	usual span // what a slider covers
	fine  bool // seldom set, so it has a slider only once it is in the file
	quiet bool // a zero is not written out

	// whenZero is what a zero in the field stands for, where zero is not valid.
	whenZero float64
}

func (q quantity) of(field *float64) number {
	return number{quantity: q, get: func() float64 { return *field }, set: func(x float64) { *field = x }}
}

func (q quantity) ofWhole(field *int) number {
	return number{quantity: q, whole: true, get: func() float64 { return float64(*field) }, set: func(x float64) { *field = int(x) }}
}

// number is a numeric field. An infinity in it means that it is left out.
type number struct {
	quantity
	whole bool
	get   func() float64
	set   func(float64)
}

// present returns the number in force, or false if it is left out.
func (n number) present() (float64, bool) {
	x := n.get()
	if x == 0 && !n.valid.holds(0) {
		return n.whenZero, n.whenZero != 0
	}
	return x, !math.IsInf(x, 0)
}

func (n number) String() string {
	if x, ok := n.present(); ok && !(n.quiet && x == 0) {
		return formatNumber(x)
	}
	return ""
}

func formatNumber(x float64) string {
	if x == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

var (
	plainSigns = strings.NewReplacer("−", "-", "–", "-", "‑", "-", "‐", "-")
	decimal    = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	thousands  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

	errNotNumber  = errors.New("is not a number")
	errOutOfRange = errors.New("is out of range")
)

func (n number) parse(text string) error {
	text = plainSigns.Replace(text)
	if !decimal.MatchString(text) {
		return errNotNumber
	}
	withPoint := strings.Replace(text, ",", ".", 1)
	x, err := strconv.ParseFloat(withPoint, 64)
	if err != nil || !n.valid.holds(x) {
		return errOutOfRange
	}
	if thousands.MatchString(text) && n.valid.holds(1000*x) {
		return fmt.Errorf("could be %s or %s; write one of those", withPoint, strings.Replace(text, ",", "", 1))
	}
	if n.whole && x != math.Trunc(x) {
		return errors.New("is not whole")
	}
	n.set(x)
	return nil
}

func (n number) allowed() string {
	kind := "a number"
	if n.whole {
		kind = "a whole number"
	}
	return kind + " from " + n.valid.String()
}

func (s span) String() string { return formatNumber(s.min) + " to " + formatNumber(s.max) }

func (n number) restriction() (string, []facet) {
	base := "double"
	if n.whole {
		base = "integer"
	}
	return base, []facet{{"minInclusive", formatNumber(n.valid.min)}, {"maxInclusive", formatNumber(n.valid.max)}}
}
