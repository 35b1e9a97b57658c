package film

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// Approximations are the functions of package math that round their answers and are the
// same in every build, each as a function of two numbers. On amd64 Exp and Hypot are in
// assembly, and differ; so do Pow, Sinh, Cosh, Tanh, Erf and Gamma, which call Exp.
//
// Log is in assembly too, but takes the same steps as the Go. It parts from that only below
// 2⁻¹⁰²² and at 2³¹·√2 exactly, which no ratio of two lengths in a shot comes near.
var Approximations = map[string]func(x, y float64) float64{
	"Sin": unary(math.Sin), "Cos": unary(math.Cos), "Tan": unary(math.Tan), "Atan": unary(math.Atan), "Atan2": math.Atan2,
	"Asin": unary(math.Asin), "Acos": unary(math.Acos), "Exp2": unary(math.Exp2), "Erfinv": unary(math.Erfinv),
	"Log": unary(math.Log), "Log2": unary(math.Log2), "Log10": unary(math.Log10), "Log1p": unary(math.Log1p),
	"Expm1": unary(math.Expm1), "Cbrt": unary(math.Cbrt),
	"Sincos": func(x, y float64) float64 {
		sin, cos := math.Sincos(x)
		return sin + y*cos
	},
}

func unary(f func(float64) float64) func(x, y float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

// functionLines returns the answers of the approximations for numbers of many sizes.
func functionLines() (lines []string) {
	random := rand.New(rand.NewPCG(seed, 2))
	for _, name := range slices.Sorted(maps.Keys(Approximations)) {
		for range 1000 {
			x, y := math.Ldexp(within(random, 1), random.IntN(12)-4), within(random, 1)
			lines = append(lines, fmt.Sprint("math.", name, " ", x, y, Approximations[name](x, y)))
		}
	}
	return lines
}
