package main

import "time"

// meterPeriod is how often the overlay's figures change, in seconds: slowly enough to read.
const meterPeriod = 0.5

// meters averages the frame rate and the camera's time.
type meters struct {
	frameRate  float64
	cameraTime time.Duration

	frames  int
	seconds float64
	spent   time.Duration
}

func (m *meters) add(dt float64, cameraTime time.Duration) {
	if m.frameRate == 0 {
		m.cameraTime = cameraTime
	}
	m.frames, m.seconds, m.spent = m.frames+1, m.seconds+dt, m.spent+cameraTime
	if m.seconds >= meterPeriod {
		*m = meters{frameRate: float64(m.frames) / m.seconds, cameraTime: m.spent / time.Duration(m.frames)}
	}
}
