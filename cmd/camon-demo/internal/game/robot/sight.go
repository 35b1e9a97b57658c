package robot

import (
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
)

const (
	sightRange = 8.0              // m
	sightAngle = 40 * geom.Degree // from straight ahead to the edge of the cone
	eyeHeight  = 1.6              // m
	memory     = 1.0              // s for which it stays alert, so that a post between them is not a second sighting
	alarmRise  = 0.15             // s for the alarm to show in full
	alarmFade  = 0.6              // s
)

// lookout is what a robot knows of the hero.
type lookout struct {
	alertFor float64 // s
	alarm    float64
}

// Alert reports whether it sees the hero, or did a moment ago.
func (l *lookout) Alert() bool { return l.alertFor > 0 }

// Alarm returns how much of its alertness shows, from 0 to 1.
func (l *lookout) Alarm() float64 { return l.alarm }

// Watch looks for the hero for dt seconds, and reports whether this is a new
// sighting. The filter picks what can hide the hero.
func (r *Robot) Watch(dt float64, hero walker.Pillar, obstacles geom.Obstacles, filter geom.Filter) (sighted bool) {
	r.alertFor = max(r.alertFor-dt, 0)
	if r.sees(hero, obstacles, filter) {
		sighted = !r.Alert()
		r.alertFor = memory
	}
	if r.Alert() {
		r.alarm = min(r.alarm+dt/alarmRise, 1)
	} else {
		r.alarm = max(r.alarm-dt/alarmFade, 0)
	}
	return sighted
}

// sees reports whether the hero's head or waist is in the cone, with nothing in the way.
func (r *Robot) sees(hero walker.Pillar, obstacles geom.Obstacles, filter geom.Filter) bool {
	eye := r.feet.Add(geom.Vec{Y: eyeHeight})
	for _, share := range [...]float64{0.9, 0.5} {
		point := hero.Feet.Add(geom.Vec{Y: share * hero.Height})
		line := point.Sub(eye)
		if line.Len() > sightRange || line.Angle(geom.Heading(r.yaw)) > sightAngle {
			continue
		}
		if _, hidden := obstacles.Cast(eye, point, filter); !hidden {
			return true
		}
	}
	return false
}
