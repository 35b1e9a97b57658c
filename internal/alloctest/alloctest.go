// Package alloctest counts allocations for tests.
package alloctest

import "testing"

// Least returns the fewest allocations that a run makes in some tries. Go's runtime
// fills the cache of each type assertion once, at a random call, which may spoil
// any one try; a mean of many would round a rare allocation of the run's own away.
func Least(run func()) float64 {
	const tries = 5
	least := testing.AllocsPerRun(1, run)
	for try := 1; try < tries && least > 0; try++ {
		least = min(least, testing.AllocsPerRun(1, run))
	}
	return least
}
