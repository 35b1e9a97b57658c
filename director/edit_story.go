package director

import (
	"cmp"
	"slices"

	"camon/geom"
)

// nobody stands for no person.
const nobody = -1

// beat is what matters in a slice.
type beat struct {
	action
	speaker  int     // who has the floor
	turn     int     // counts the times that it has passed
	line     float64 // the seconds since the floor passed
	master   bool    // it is time to show where everyone is
	reaction bool    // or the listener
}

// grips reports whether there is action, and it matters more than any talk.
func (b *beat) grips() bool { return b.deed >= falling || b.deed != nothing && b.speaker == nobody }

// story is what happens in a film.
type story struct {
	troupe
	beats []beat
}

// A cut on a line may come this many slices before it.
const cueLead = 3

// tell fills in the beats, given who has the floor in each slice, any action that is known already, and the slices of the shortest shot.
func (s *story) tell(speakers []int, told []action, shortest int) {
	s.beats = make([]beat, len(speakers))
	turn, since := 0, 0
	for slice, found := range s.findActions() {
		if slice > 0 && speakers[slice] != speakers[slice-1] {
			turn, since = turn+1, slice
		}
		s.beats[slice] = beat{action: cmp.Or(told[slice], found), speaker: speakers[slice], turn: turn, line: float64(slice-since) * sliceTime}
	}
	s.callMasters(shortest)
	s.callReactions(shortest)
}

// callReactions asks for some slices of the listener now and then in a long line, if there is time to come back to the speaker.
func (s *story) callReactions(held int) {
	const first, every = 8.0, 14.0 // s
	for slice := range s.beats {
		b := &s.beats[slice]
		if b.speaker == nobody || inSlices(b.line)%inSlices(every) != inSlices(first) || slice+2*held >= len(s.beats) || s.beats[slice+2*held].turn != b.turn {
			continue
		}
		for i := range held {
			s.beats[slice+i].reaction = true
		}
	}
}

// callMasters asks for a master shot at the start, and whenever people have come to rest in new places. Each is held
// for some slices. It waits until the talk can spare them, unless the film opens in silence or
// is of two people, whose faces it shows well enough.
func (s *story) callMasters(held int) {
	const moved = 1.2 // m, for a person
	var shown []figure
	for slice := range s.beats {
		changed := shown == nil
		for person := range shown {
			was, now := &shown[person], &s.figures[slice][person]
			changed = changed || was.Present != now.Present || now.Present && was.Whole.Center.Dist(now.Whole.Center) > moved*s.sizes[person]
		}
		if !changed || slice > 0 && s.beats[slice].deed != nothing {
			continue
		}
		next := s.beats[slice:min(slice+held, len(s.beats))]
		if opens := slice == 0 && (next[0].speaker == nobody || len(s.sizes) == 2); !opens && !s.spares(slice, held) {
			continue
		}
		for i := range next {
			next[i].master = true
		}
		shown = s.figures[slice]
	}
}

// spares reports whether the talk can do without some slices: they leave a speaker as many before them, and either as many or none after.
func (s *story) spares(slice, held int) bool {
	if slices.ContainsFunc(s.beats[slice:min(slice+held, len(s.beats))], func(b beat) bool { return b.speaker != nobody && b.line < float64(held)*sliceTime }) {
		return false
	}
	last := s.at(slice + held - 1)
	return last.speaker == nobody || s.at(slice+held).turn != last.turn || s.at(slice+2*held-1).turn == last.turn
}

// at returns a slice's beat, or the nearest that there is.
func (s *story) at(slice int) *beat { return &s.beats[min(max(slice, 0), len(s.beats)-1)] }

// company returns those who are with the crowd, which is round whoever has the most people near.
func (s *story) company(slice int) (most []int) {
	const earshot = 6.0 // m, for a person
	people := s.figures[slice]
	for i := range people {
		var near []int
		for j := range people {
			if people[i].Present && people[j].Present && people[i].Whole.Center.Dist(people[j].Whole.Center) < earshot*s.sizes[i] {
				near = append(near, j)
			}
		}
		if len(near) > len(most) {
			most = near
		}
	}
	return most
}

// actorsAt returns two people as the rules of continuity take them. Either may be nobody.
func (s *story) actorsAt(slice, hero, target int) actors {
	if hero == nobody {
		return actors{}
	}
	h := &s.figures[slice][hero]
	a := actors{Hero: geom.Body{Box: h.Whole}, Present: h.Present, Velocity: h.Velocity, Travel: s.figures[max(slice-1, 0)][hero].Velocity}
	if target != nobody && target != hero {
		t := &s.figures[slice][target]
		a.Target.Box, a.Paired = t.Whole, h.Present && t.Present && t.Whole.Center.Sub(h.Whole.Center).Flat().Len() > 0
	}
	return a
}

// motive returns what in the story calls for a cut as a slice begins, or [NoCut].
func (s *story) motive(slice int) Reason {
	now, before := s.at(slice), s.at(slice-1)
	for lead := range cueLead + 1 {
		if b := s.at(slice + lead); b.speaker != nobody && b.speaker != s.at(slice+lead-1).speaker {
			return Cue
		}
	}
	switch {
	case now.deed != nothing && now.action != before.action, now.deed == fighting && s.fights(slice, now.of, now.at) && !s.fights(slice-1, now.of, now.at):
		return OnAction
	case now.master && !before.master:
		return Regroup
	case now.reaction && !before.reaction:
		return Listener
	case now.speaker != before.speaker, now.speaker != nobody && before.master && !now.master:
		return Cue
	}
	return NoCut
}
