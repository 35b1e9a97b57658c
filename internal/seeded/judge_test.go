package seeded_test

import (
	"math"
	"slices"
	"testing"

	"camon/internal/seeded"
)

// verdict stands in for a test that is expected to fail.
type verdict struct {
	testing.TB
	failed bool
}

func (*verdict) Helper()                 {}
func (*verdict) Logf(string, ...any)     {}
func (v *verdict) Errorf(string, ...any) { v.failed = true }

func TestAMeanFailsFourStandardErrorsToTheWorse(t *testing.T) {
	known := seeded.Norm{Mean: 10, Deviation: 5} // a standard error of 1, in 25 takes
	for _, c := range []struct {
		mean      float64
		high, low bool
	}{{13.9, false, false}, {14.1, true, false}, {6.1, false, false}, {5.9, false, true}, {math.NaN(), true, true}} {
		var high, low verdict
		sample := slices.Repeat(seeded.Sample{c.mean}, 25)
		sample.AtMost(&high, "", known)
		sample.AtLeast(&low, "", known)
		if high.failed != c.high || low.failed != c.low {
			t.Errorf("a mean of %v is too high: %v, and too low: %v", c.mean, high.failed, low.failed)
		}
	}
}

func TestFaultsFailPastTheBinomialsTail(t *testing.T) {
	for _, c := range []struct {
		takes, most int
		share       float64
	}{{30, 0, 0}, {10, 9, 0.5}, {100, 5, 0.01}} {
		for _, faulty := range []int{c.most, c.most + 1} {
			var faults seeded.Faults
			for i := range c.takes {
				faults.Add(uint64(i), i < faulty)
			}
			var v verdict
			if faults.AtMost(&v, "", c.share); v.failed != (faulty > c.most) {
				t.Errorf("%d of %d at a share of %v fails: %v", faulty, c.takes, c.share, v.failed)
			}
		}
	}
}
