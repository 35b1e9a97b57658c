package calc

import "math"

// Exp returns e to the power of x, to within two units in the last place. The standard
// library's is in assembly on some processors, and so differs between them in its last bit.
func Exp(x float64) float64 {
	const (
		overflow, underflow = 710, -746
		ln2High             = 0x1.62e42feep-1 // has few bits, so that its multiples are exact
		ln2Low              = math.Ln2 - ln2High
	)
	switch {
	case x > overflow:
		return math.Inf(1)
	case x < underflow:
		return 0
	case math.IsNaN(x):
		return x
	}
	halvings := math.Round(x / math.Ln2)
	r := x - halvings*ln2High - halvings*ln2Low
	// Taylor's series, whose next term is under 2⁻⁵⁶ for what is left.
	sum := 1.0
	for _, inverse := range [...]float64{1. / 13, 1. / 12, 1. / 11, 1. / 10, 1. / 9, 1. / 8, 1. / 7, 1. / 6, 1. / 5, 1. / 4, 1. / 3, 1. / 2, 1} {
		sum = 1 + r*inverse*sum
	}
	return math.Ldexp(sum, int(halvings))
}

// Hypot returns the length of (x, y), for numbers whose squares are finite. See [Exp] for why.
func Hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Tanh returns the hyperbolic tangent of x, to within 10⁻¹⁵. The standard library's calls its own Exp.
func Tanh(x float64) float64 { return 1 - 2/(Exp(2*x)+1) }

// Power returns x to a small whole power. The standard library's Pow can call its own Exp.
func Power(x float64, n uint) float64 {
	product := 1.0
	for range n {
		product *= x
	}
	return product
}
