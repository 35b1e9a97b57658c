package director

import (
	"math"

	"camon/camera"
	"camon/internal/calc"
)

// setup is a candidate with its camera. A candidate that films @focus has two,
// so that one can find the next speaker while the other is on air.
type setup struct {
	*Candidate
	label        string
	cast         *cast
	rig          camera.Rig
	slot         int // in the mixer, and among the setups
	followsFocus bool
	standing
}

// standing is how a setup stood when it was last weighed.
type standing struct {
	Seen    float64 // the director's time when its camera last looked at the world
	Breadth float64 // half the height of its picture at what it looks at, in metres
	Record  record
	Cost    float64 // infinite with nobody to film
	Blind   float64 // the part of that which is for sight and room
	Fit     bool    // it sees its subject now, and a cut to it would keep the rules
	Bar     Reason  // the condition that does not hold, if any
	Summons Reason  // the one that has come to hold during the shot on air, if any
	Wear    float64 // how much it has lately been used
}

// foresight is how many seconds ahead a shot is judged.
const foresight = 1.0

// scout brings a camera that is off air to its vantage, and weighs it.
func (d *Director) scout(s *setup) {
	if s.followsFocus && s.cast.Focus != d.cast.Focus {
		s.cast.Focus, s.standing = d.cast.Focus, standing{Seen: s.Seen, Bar: Cue}
		s.rig.Reset()
	}
	d.review(s)
	brief, opening := d.brief(d.forCandidates()), d.mem.Live < 0
	if s.Bar == NoCut || opening {
		brief.Foresight = foresight
	}
	pose, forecast := d.mixer.Preview(s.slot, d.mem.Time-s.Seen, camera.Input{Aspect: d.aspect, Up: d.up}, brief)
	pose = d.local(pose)
	if s.Seen, s.Breadth, s.Fit = d.mem.Time, breadth(pose, pose.Look), false; brief.Foresight > 0 {
		d.weigh(s, forecast)
		s.Fit = s.Fit && (opening || d.mem.Actors.continuous(d.shown, pose))
	}
}

// weigh finds the cost of a setup's shot, leaving aside the cut to it.
func (d *Director) weigh(s *setup, forecast camera.Forecast) {
	const blind = 10 // a potential at which something reaches into the line of sight
	now, ahead := forecast.Now, forecast.Ahead
	if s.Fit = forecast.Filming && now.Hidden+now.Room < blind; !forecast.Filming {
		s.Cost, s.Blind = math.Inf(1), math.Inf(1)
		return
	}
	potential := (now.Total() + ahead.Total()) / 2
	s.Blind = (now.Hidden + now.Room + ahead.Hidden + ahead.Room) / 2
	s.Record.add(d.mem.Time, min(potential, blind))
	// A shot must have been good for a while to be cut to, and badly framed for a while to be cut from.
	if d.mem.Live >= 0 && s == d.live() {
		potential = min(potential, s.Record.Mean+s.Blind)
	} else {
		potential = max(potential, s.Record.Mean)
	}
	s.Cost = potential - s.Priority
}

// record is a shot's potential of late.
type record struct {
	Mean float64
	Time float64 // the director's, when it was last added to
}

func (r *record) add(time, potential float64) {
	const lag = 1.0 // s
	dt := time - r.Time
	r.Mean, r.Time = calc.Mix(r.Mean, potential, dt/(lag+dt)), time
}
