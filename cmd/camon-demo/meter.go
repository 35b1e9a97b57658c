package main

// meterPeriod is how often the overlay's figures change, in seconds: slowly enough to read.
const meterPeriod = 0.5

// meter is the mean of a time, over the last whole period.
type meter struct {
	mean float64 // seconds; 0 until the first period is over

	count          int
	total, elapsed float64
}

// add takes a sample, dt seconds after the last.
func (m *meter) add(dt, seconds float64) {
	m.count, m.total, m.elapsed = m.count+1, m.total+seconds, m.elapsed+dt
	if m.elapsed >= meterPeriod {
		*m = meter{mean: m.total / float64(m.count)}
	}
}
