package flat

import (
	"fmt"
	"math"
)

// Error is why a call was refused.
type Error struct {
	Code  int32 // such as [BadHandle]
	Cause string
}

func (e *Error) Error() string { return e.Cause }

// Refuse ends a call with an error.
func Refuse(code int32, format string, args ...any) {
	panic(&Error{code, fmt.Sprintf(format, args...)})
}

// Caught returns the error for what was recovered from a call.
func Caught(recovered any) *Error {
	if refusal, ok := recovered.(*Error); ok {
		return refusal
	}
	return &Error{Internal, fmt.Sprint("internal error: ", recovered)}
}

func refuseIf(err error, code int32) {
	if err != nil {
		Refuse(code, "%v", err)
	}
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func checkNumber(what string, x float64) {
	if !finite(x) {
		Refuse(BadNumber, "%s is %v", what, x)
	}
}

func checkSeconds(what string, x float64) {
	if checkNumber(what, x); x < 0 {
		Refuse(BadNumber, "%s is %v, which is under 0", what, x)
	}
}

// whole returns a number that must be an integer from 0 to most.
func whole(what string, x float64, most int32) int32 {
	if !(x >= 0 && x <= float64(most)) || x != math.Trunc(x) {
		Refuse(BadNumber, "%s is %v, and must be a whole number from 0 to %d", what, x, most)
	}
	return int32(x)
}

func checkLength(what string, length, want int) {
	if length != want {
		Refuse(BadLength, "%s has %d numbers, and must have %d", what, length, want)
	}
}

func checkMultiple(what string, length, of int) {
	if length%of != 0 {
		Refuse(BadLength, "%s has %d numbers, which is no multiple of %d", what, length, of)
	}
}

// checkBlock makes sure that a block has its length, and is finite.
func checkBlock(what string, block []float64, want int) {
	checkLength(what, len(block), want)
	for i, x := range block {
		if !finite(x) {
			Refuse(BadNumber, "%s[%d] is %v", what, i, x)
		}
	}
}
