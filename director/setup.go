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
	widened      bool // its lens is the candidate's widest
	cast         *cast
	rig          camera.Rig
	slot         int // in the mixer, and among the setups
	followsFocus bool
	subjects     []string // whom it films, in the director's names
	fov          float64  // degrees, of its own lens if it may stand on a tripod, and otherwise 0
	standing
}

// standing is how a setup stood when it was last weighed.
type standing struct {
	Seen    float64 // the director's time when its camera last looked at the world
	Breadth float64 // half the height of its picture at what it looks at, in metres
	Record  record
	Cost    float64 // infinite with nobody to film
	Blind   float64 // the part of that which is for sight and room
	Face    float64 // and the part for a face that does not read
	Fit     bool    // it sees its subject now, and a cut to it would keep the rules
	Bar     Reason  // the condition that does not hold, if any
	Summons Reason  // the one that has come to hold during the shot on air, if any
	Waiting bool    // for a cue, while nobody speaks
	Dormant bool    // its camera has lost track, and starts afresh at its next look
	Wear    float64 // how much it has lately been used
}

// foresight is how many seconds ahead a shot is judged.
const foresight = 1.0

// refresh gives a setup that is off air the people of the moment, and notes whether it applies.
func (d *Director) refresh(s *setup) {
	if d.outdated(s) {
		d.recast(s, d.companyFor(s.Covers))
		s.cast.Focus, s.standing = d.cast.Focus, standing{Bar: s.call(), Dormant: true}
	}
	d.review(s)
}

// scout brings a camera that is off air to its vantage, and weighs it.
func (d *Director) scout(s *setup) {
	if d.refresh(s); s.Dormant {
		s.Seen, s.Record, s.Dormant = d.mem.Time, record{}, false
		s.rig.Reset()
	}
	brief, opening := d.brief(d.forCandidates()), d.mem.Live < 0
	if s.Bar == NoCut || opening {
		brief.Foresight = foresight
	}
	pose, forecast := d.updateOffAir(s, d.mem.Time-s.Seen, brief)
	if s.Seen, s.Breadth, s.Fit = d.mem.Time, breadth(pose, pose.Look), false; brief.Foresight > 0 {
		s.Face = d.faceCost(s, pose)
		d.weigh(s, forecast)
		s.Fit = s.Fit && (opening || d.continuous(s, d.shown, pose))
	}
}

// updateOffAir previews a setup dt seconds after its last look. The pose is in the camera's own space.
func (d *Director) updateOffAir(s *setup, dt float64, brief camera.Brief) (camera.Pose, camera.Forecast) {
	pose, forecast := d.mixer.Preview(s.slot, dt, camera.Input{Aspect: d.aspect, Up: d.up}, brief)
	return d.local(pose), forecast
}

// weigh finds the cost of a setup's shot, leaving aside the cut to it.
func (d *Director) weigh(s *setup, forecast camera.Forecast) {
	const blind = 10 // a potential at which something reaches into the line of sight
	now, ahead := forecast.Now, forecast.Ahead
	if s.Fit = forecast.Filming && now.Hidden+now.Room < blind; !forecast.Filming {
		s.Cost, s.Blind = math.Inf(1), math.Inf(1)
		return
	}
	potential := (now.Total()+ahead.Total())/2 + s.Face
	s.Blind = (now.Hidden + now.Room + ahead.Hidden + ahead.Room) / 2
	s.Record.add(d.mem.Time, min(potential, blind))
	// A shot must have been good for a while to be cut to, and badly framed for a while to be cut from.
	if d.mem.Live >= 0 && s == d.live() {
		potential = min(potential, s.Record.Mean+s.Blind)
	} else {
		potential = max(potential, s.Record.Mean)
	}
	if s.Cost = potential - s.Priority; d.waits(s) {
		s.Cost += max(s.Priority, 0)
	}
	if s.widened {
		s.Cost += widenedCost
	}
	if s.Spare {
		s.Cost += spareCost
	}
}

// call returns the reason for a cut to a setup that has new people to film.
func (s *setup) call() Reason {
	if s.Covers == Action {
		return OnAction
	}
	return Cue
}

// lensCost returns what a field of view costs, from a setup's own up to its widest.
func (s *setup) lensCost(fov float64) float64 {
	if fov <= s.fov {
		return 0
	}
	return widenedCost * (fov - s.fov) / (s.Widest - s.fov)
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
