package model

import (
	"math"
	"math/rand/v2"

	"camon/geom"
	"camon/internal/calc"
)

// Wave is a cosine of period 1.
func Wave(phase float64) float64 { return math.Cos(2 * math.Pi * phase) }

// Mottle is a smooth pattern between −1 and 1, with patches a few units wide.
func Mottle(p geom.Vec) float64 {
	return (math.Sin(p.X*0.83+p.Z*0.41+p.Y*1.3) + math.Sin(p.Z*1.07-p.X*0.53+1) + math.Sin(p.X*1.9+p.Z*2.3-p.Y*2.1+2)) / 3
}

// Dice give the same irregularities on every run.
type Dice struct{ source *rand.Rand }

// NewDice returns the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, seed))} }

// Between returns a number from low to high.
func (d Dice) Between(low, high float64) float64 { return calc.Mix(low, high, d.source.Float64()) }

// Vary returns a factor within spread of 1.
func (d Dice) Vary(spread float64) float64 { return d.Between(1-spread, 1+spread) }
