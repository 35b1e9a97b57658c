package director

import (
	"slices"

	"camon/camera"
)

// angle is a shot that an edit may use: a setup, whom it is of, and from which side of their line.
type angle struct {
	setup int
	of    company
	focus string // for a setup that follows it
	side  float64
	clear float64 // how far it keeps from that line, in metres for a person

	tripod camera.Tripod // if it stands on one, which then settles its side
}

// free returns the angle as it is on no tripod, if it stands on one.
func (a angle) free() angle {
	if a.tripod.Stands() {
		a.tripod, a.side = camera.Tripod{}, 1
	}
	return a
}

// wellClear is far enough from a pair's line that neither of two who fight hides the other, in metres for a person.
const wellClear = 1.3

// call is what the live director's conditions ask for in a slice.
type call struct {
	angles []angle  // that apply
	bars   []Reason // by setup
	pair   [2]int   // the people through whom the line runs
}

// breakDown finds the angles that apply in each slice.
func (e *editor) breakDown() error {
	const share = 0.03
	return e.play(share, sliceTicks, func(d *Director, tick int, in camera.Input) error {
		b, c := &e.beats[tick/sliceTicks], call{bars: make([]Reason, len(d.setups))}
		if in.Action = (pair{}); tick == 0 {
			d.SetCast(e.names...)
		}
		d.listen(sinceLastSlice(tick), in)
		// Whoever speaks during an action may be shown instead of it.
		if b.deed == nothing || b.speaker != nobody {
			e.note(d, &c)
		}
		if talk := c.pair; b.deed != nothing {
			in.Action = e.acting(b)
			d.listen(0, in)
			if e.note(d, &c); !b.grips() {
				c.pair = talk
			}
		}
		if len(e.calls) > 0 && c.same(&e.calls[len(e.calls)-1]) {
			c = e.calls[len(e.calls)-1] // which shares its memory
		}
		e.calls = append(e.calls, c)
		return nil
	})
}

// acting names who takes part in a beat's action, as [Director.Act] takes them.
func (e *editor) acting(b *beat) pair {
	if b.at == b.of {
		return pair{e.names[b.of]}
	}
	return pair{e.names[b.of], e.names[b.at]}
}

func (c *call) same(other *call) bool {
	return c.pair == other.pair && slices.Equal(c.angles, other.angles) && slices.Equal(c.bars, other.bars)
}

// note adds the angles that apply as a director now stands. If none does, any is better than none.
func (e *editor) note(d *Director, c *call) {
	var barred []angle
	for i, s := range d.setups {
		if i > 0 && s.Candidate == d.setups[i-1].Candidate && s.widened == d.setups[i-1].widened {
			continue // the twin of one that follows the focus
		}
		d.refresh(s)
		a := angle{setup: i, of: s.cast.company}
		if s.followsFocus {
			a.focus = d.cast.Focus
		}
		c.bars[i] = s.Bar
		for _, stand := range [...][2]float64{{1, 0}, {-1, 0}, {1, wellClear}, {-1, wellClear}} {
			switch a.side, a.clear = stand[0], stand[1]; {
			case a.clear > 0 && (s.Covers != Action || a.of.Pair[0] == a.of.Pair[1]):
			case s.Bar != NoCut || d.waits(s) || e.cued && s.When.Cue != "" && d.focus == "":
				barred = append(barred, a)
			case !slices.Contains(c.angles, a):
				c.angles = append(c.angles, a)
			}
		}
	}
	if len(c.angles) == 0 {
		c.angles = barred
	}
	now := d.pairNow()
	c.pair = [2]int{e.person(now[0]), e.person(now[1])}
}

func (e *editor) person(name string) int {
	if person, known := e.persons[name]; known {
		return person
	}
	return nobody
}

// applies reports whether an angle does in a slice, or is about to.
func (e *editor) applies(a *angle, slice int) bool {
	return slices.Contains(e.calls[slice].angles, a.free()) || slices.Contains(e.calls[min(slice+cueLead, e.slices-1)].angles, a.free())
}
