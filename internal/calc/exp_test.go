package calc_test

import (
	"math"
	"testing"

	"camon/internal/calc"
)

func TestExpAgreesWithTheStandardLibrary(t *testing.T) {
	for x := -700.0; x < 700; x += 0.0137 {
		if got, want := calc.Exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-15 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	for x, want := range map[float64]float64{0: 1, math.Inf(-1): 0, -1e9: 0, 1e9: math.Inf(1)} {
		if got := calc.Exp(x); got != want {
			t.Errorf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	if got := calc.Exp(math.NaN()); !math.IsNaN(got) {
		t.Errorf("Exp(NaN) = %v", got)
	}
}

func TestTanhAndPowerAgreeWithTheStandardLibrary(t *testing.T) {
	for x := -400.0; x < 400; x += 0.0137 {
		if got, want := calc.Tanh(x), math.Tanh(x); !(math.Abs(got-want) < 1e-15) {
			t.Fatalf("Tanh(%v) = %v, want %v", x, got, want)
		}
		for n := range uint(4) {
			if got, want := calc.Power(x, n), math.Pow(x, float64(n)); got != want {
				t.Fatalf("Power(%v, %d) = %v, want %v", x, n, got, want)
			}
		}
	}
}
