package director

import (
	"cmp"
	"slices"

	"camon/camera"
)

// planting is an angle, and the slices from the first to the last for which it is wanted.
type planting struct {
	angle
	first, last int
}

func (p *planting) middle() int { return (p.first + p.last) / 2 }

// block finds tripods for the shots of people. A scout goes by the moment and by a line
// of sight. A tripod is placed for a whole line or a few blows, and by the whole picture.
func (e *editor) block() error {
	const share = 0.25
	wanted, scouts := e.wantedTripods(), map[int]*setup{}
	slices.SortStableFunc(wanted, func(a, b planting) int { return cmp.Compare(a.middle(), b.middle()) })
	err := e.play(share, sliceTicks, func(d *Director, tick int, in camera.Input) (err error) {
		d.listen(sinceLastSlice(tick), in)
		for ; len(wanted) > 0 && wanted[0].middle() == tick/sliceTicks; wanted = wanted[1:] {
			p := wanted[0]
			if scouts[p.setup] == nil {
				if scouts[p.setup], err = d.spare(p.setup); err != nil {
					return err
				}
			}
			for _, p.tripod = range e.placeTripods(d, scouts[p.setup], p) {
				e.tripods = append(e.tripods, e.overlapped(p))
			}
		}
		return nil
	})
	slices.SortStableFunc(e.tripods, func(a, b planting) int { return cmp.Compare(a.first, b.first) })
	return err
}

// wantedTripods lists each stretch in which an angle applies and the same thing goes on, in parts of about a shot's length.
func (e *editor) wantedTripods() (wanted []planting) {
	var open []planting
	for slice := range e.slices + 1 {
		goesOn := slice > 0 && slice < e.slices && e.beats[slice].turn == e.beats[slice-1].turn && e.beats[slice].action == e.beats[slice-1].action
		open = slices.DeleteFunc(open, func(p planting) bool {
			ends := !goesOn || !slices.Contains(e.calls[slice].angles, p.angle)
			if p.last = slice - 1; ends {
				wanted = append(wanted, slices.DeleteFunc(p.split(inSlices(e.pace(e.rules.setups[p.setup].Covers))), e.needless)...)
			}
			return ends
		})
		if slice == e.slices {
			break
		}
		for _, a := range e.calls[slice].angles {
			s := e.rules.setups[a.setup]
			if s.Covers != Leads && s.fov > 0 && !s.widened && a.side == 1 && a.clear == 0 && !slices.ContainsFunc(open, func(p planting) bool { return p.angle == a }) {
				open = append(open, planting{angle: a, first: slice})
			}
		}
	}
	return wanted
}

// needless reports whether a stretch is of a master shot, and the story has no use for one then.
func (e *editor) needless(p planting) bool {
	wanted := func(b beat) bool { return b.master || b.speaker == nobody }
	return e.rules.setups[p.setup].Covers == Group && !slices.ContainsFunc(e.beats[p.first:p.last+1], wanted)
}

// split divides a stretch evenly, into parts of about some slices.
func (p planting) split(about int) (parts []planting) {
	length := p.last + 1 - p.first
	count := max((length+about/2)/about, 1)
	for i := range count {
		parts = append(parts, planting{p.angle, p.first + length*i/count, p.first + length*(i+1)/count - 1})
	}
	return parts
}

// overlapped lets a tripod start early and go on while its angle applies, so that the cuts are free to move.
func (e *editor) overlapped(p planting) planting {
	for earliest := max(p.first-e.shortest(), 0); p.first > earliest && slices.Contains(e.calls[p.first-1].angles, p.free()); {
		p.first--
	}
	for latest := min(p.last+e.shortest(), e.slices-1); p.last < latest && slices.Contains(e.calls[p.last+1].angles, p.free()); {
		p.last++
	}
	return p
}
