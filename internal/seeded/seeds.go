// Package seeded gives tests their seeds, and judges what varies from one seed to the next.
//
// An invariant is asserted on each take. Anything else is a mean or a rate over many takes, and
// is compared with a figure that was measured on several sets of seeds. Any set must pass:
//
//	go test ./internal/cases -seeds 3
//
// With -v the tests log their figures.
package seeded

import (
	"flag"
	"math/rand/v2"
	"testing"
)

var set = flag.Uint64("seeds", 0, "which set of seeds the tests draw on")

const (
	setSize     = 1000 // seeds
	shortFactor = 5    // how many times fewer takes -short makes
)

// First returns the first seed of the set, for a test that needs one.
func First() uint64 { return *set*setSize + 1 }

// Seeds returns the first seeds of the set: as many as asked for, or a fifth of that under -short.
func Seeds(count int) []uint64 {
	if testing.Short() {
		count = (count + shortFactor - 1) / shortFactor
	}
	seeds := make([]uint64, count)
	for i := range seeds {
		seeds[i] = First() + uint64(i)
	}
	return seeds
}

// Rand returns the random numbers of a seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
