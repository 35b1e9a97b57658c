package seeded

import (
	"math"
	"testing"
)

const (
	// margin is in standard errors. The tests compare many means, and some are skewed, so three would fail by chance.
	margin = 4

	// chance is how often, at most, faults that come at their known rate may fail a test.
	chance = 0.001
)

// Norm is how a measure is known to vary from take to take: its mean and its standard deviation.
// The margin comes from this deviation, so that a camera cannot earn a wider one by being erratic.
type Norm struct{ Mean, Deviation float64 }

// Sample is one measure of each take.
type Sample []float64

// Norm returns the sample's own mean and deviation.
func (s Sample) Norm() Norm {
	var mean, squares float64
	for _, x := range s {
		mean += x
	}
	mean /= float64(len(s))
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return Norm{mean, math.Sqrt(squares / float64(max(len(s)-1, 1)))}
}

// AtMost fails a test if the sample's mean is clearly above the norm's.
func (s Sample) AtMost(t testing.TB, what string, known Norm) {
	t.Helper()
	s.compare(t, what, known, 1)
}

// AtLeast fails a test if the sample's mean is clearly below the norm's.
func (s Sample) AtLeast(t testing.TB, what string, known Norm) {
	t.Helper()
	s.compare(t, what, known, -1)
}

// compare takes the sign of a change for the worse.
func (s Sample) compare(t testing.TB, what string, known Norm, worse float64) {
	t.Helper()
	got, limit := s.Norm(), known.Mean+worse*margin*known.Deviation/math.Sqrt(float64(len(s)))
	report := t.Logf
	if !(worse*got.Mean <= worse*limit) {
		report = t.Errorf
	}
	report("%s: mean %.4g, deviation %.3g in %d takes; the norm is %.4g, and the limit %.4g", what, got.Mean, got.Deviation, len(s), known.Mean, limit)
}

// Faults counts the takes that have a fault which the camera is known to show now and then.
type Faults struct {
	takes  int
	faulty []uint64 // the seeds or numbers of those with the fault
}

// Add counts one take, which its seed or its number names.
func (f *Faults) Add(take uint64, faulty bool) {
	if f.takes++; faulty {
		f.faulty = append(f.faulty, take)
	}
}

// AtMost fails a test if clearly more than a share of takes have the fault. A share of 0 allows none.
func (f *Faults) AtMost(t testing.TB, what string, share float64) {
	t.Helper()
	limit, report := mostByChance(f.takes, share), t.Logf
	if len(f.faulty) > limit || f.takes == 0 {
		report = t.Errorf
	}
	report("%s: %d of %d takes, namely %v; the limit is %d", what, len(f.faulty), f.takes, f.faulty, limit)
}

// mostByChance returns the count that a binomial distribution exceeds no more often than by chance.
func mostByChance(takes int, share float64) (count int) {
	exactly := math.Pow(1-share, float64(takes))
	for more := 1 - exactly; more > chance && count < takes; more -= exactly {
		count++
		exactly *= float64(takes-count+1) / float64(count) * share / (1 - share)
	}
	return count
}
