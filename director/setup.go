package director

import (
	"errors"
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
	carrier      *camera.Carrier
	followsFocus bool
	standing
}

// standing is how a setup stood when it was last weighed.
type standing struct {
	Seen    float64 // the director's time when its camera last looked at the world
	Pose    camera.Pose
	Record  record
	Cost    float64 // infinite with nobody to film
	Blind   float64 // the part of that which is for sight and room
	Fit     bool    // it sees its subject now, and a cut to it would keep the rules
	Bar     Reason  // the condition that does not hold, if any
	Summons Reason  // the one that has come to hold during the shot on air, if any
	Wear    float64 // how much it has lately been used
}

func newSetup(candidate *Candidate, whole *cast) (*setup, error) {
	s := &setup{Candidate: candidate, label: candidate.Name, cast: whole.within(candidate.Hero, candidate.Target)}
	if candidate.Target != "" {
		s.label += ":" + candidate.Target
	}
	var err error
	if s.rig, err = candidate.Rig(s.cast); err != nil {
		return nil, err
	}
	if s.carrier = carrierOf(s.rig); s.carrier == nil {
		return nil, errors.New("its rig has no carrier, and so cannot scout")
	}
	s.followsFocus = s.cast.casts(s.carrier.Roles(), Focus)
	return s, nil
}

// carrierOf returns the carrier of a rig, with or without effects, or nil.
func carrierOf(driver camera.Driver) *camera.Carrier {
	switch d := driver.(type) {
	case *camera.Carrier:
		return d
	case interface{ Carrier() *camera.Carrier }:
		return d.Carrier()
	}
	return nil
}

// scout brings a camera that is off air to its vantage, and weighs it.
func (d *Director) scout(s *setup) {
	if s.followsFocus && s.cast.focus != d.cast.focus {
		s.cast.focus, s.standing = d.cast.focus, standing{Seen: s.Seen, Bar: Cue}
		s.rig.Reset()
	}
	d.review(s)
	s.carrier.KeepTo(d.forCandidates())
	s.Pose, s.Seen = s.carrier.Scout(d.mem.Time-s.Seen, d.aspect), d.mem.Time
	if s.Fit = false; s.Bar == NoCut {
		d.weigh(s)
		s.Fit = s.Fit && (d.mem.Live < 0 || d.mem.Actors.continuous(d.mem.Shown, s.Pose))
	}
}

// weigh finds the cost of a setup's shot, leaving aside the cut to it.
func (d *Director) weigh(s *setup) {
	const (
		foresight = 1.0 // s
		blind     = 10  // a potential at which something reaches into the line of sight
	)
	now, ahead, ok := s.carrier.Outlook(foresight)
	if s.Fit = ok && now.Hidden+now.Room < blind; !ok {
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
