package director

import (
	"maps"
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
}

// wellClear is far enough from a pair's line that neither of two who fight hides the other, in metres for a person.
const wellClear = 1.3

// call is what the live director's conditions ask for in a slice.
type call struct {
	angles []angle  // that apply
	bars   []Reason // by setup
	pair   [2]int   // the people through whom the line runs
}

// frame is what one camera has in one slice.
type frame struct {
	*angle
	pose    camera.Pose  // at the slice's first tick, in the camera's own space
	closing *camera.Pose // at its last, which is known apart from that only once it has been rehearsed
	cost    float64      // a second
	blind   bool
}

// breakDown finds the angles that apply in each slice.
func (e *editor) breakDown() error {
	const share = 0.03
	return e.play(share, sliceTicks, func(d *Director, tick int, in camera.Input) error {
		b, c := &e.beats[tick/sliceTicks], call{bars: make([]Reason, len(d.setups))}
		if in.Action = (pair{}); tick == 0 {
			d.SetCast(e.names...)
		}
		d.listen(sliceTime*float64(min(tick, 1)), in)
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
			case s.Bar != NoCut || d.waits(s):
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
	return slices.Contains(e.calls[slice].angles, *a) || slices.Contains(e.calls[min(slice+cueLead, e.slices-1)].angles, *a)
}

// operator is a spare camera of a setup, which films one angle after another.
type operator struct {
	*setup
	of    int // the setup that it is a spare of
	angle *angle
	until int // the last slice for which that is wanted
	last  *frame
}

// shoot scouts each angle from a little before it applies until a shot of it could have ended.
func (e *editor) shoot() error {
	const share = 0.5
	var crew []*operator
	filming := map[angle]*operator{}
	return e.play(share, 1, func(d *Director, tick int, in camera.Input) error {
		slice := tick / sliceTicks
		if tick%sliceTicks != 0 {
			return nil
		}
		e.rules = d
		d.listen(sliceTime*float64(min(tick, 1)), in)
		ahead := min(slice+cueLead+2, e.slices-1)
		for wanted := ahead * min(slice, 1); wanted <= ahead; wanted++ {
			for _, a := range e.calls[wanted].angles {
				if filming[a] == nil {
					o, err := hire(d, &crew, a, slice)
					if err != nil {
						return err
					}
					filming[a] = o
				}
				filming[a].until = wanted + e.shortest()
			}
		}
		maps.DeleteFunc(filming, func(_ angle, o *operator) bool { return o.until < slice })
		frames := make([]*frame, len(crew))
		for i, o := range crew {
			if o.until >= slice {
				frames[i] = e.scout(d, o, slice, i)
			}
		}
		e.footage, e.cameras = append(e.footage, frames), len(crew)
		return nil
	})
}

// hire gives an angle to an operator who has been idle for a slice, or else to a new one.
func hire(d *Director, crew *[]*operator, a angle, slice int) (*operator, error) {
	idle := slices.IndexFunc(*crew, func(o *operator) bool { return o.of == a.setup && o.until < slice-1 })
	if idle < 0 {
		s, err := d.spare(a.setup)
		if err != nil {
			return nil, err
		}
		idle, *crew = len(*crew), append(*crew, &operator{setup: s, of: a.setup})
	}
	o := (*crew)[idle]
	o.angle, o.last = &a, nil
	d.assign(o.setup, &a)
	return o, nil
}

// scout returns an operator's frame. The operators take turns to look, and between looks the view goes along with its subject.
func (e *editor) scout(d *Director, o *operator, slice, turn int) *frame {
	const (
		stride   = 3   // slices between looks
		leap     = 1.5 // m between looks, for a person, which a camera on air could not make
		leapCost = 5.0
	)
	f := &frame{angle: o.angle}
	carried := f.pose
	if o.last != nil {
		*f = *o.last
		if lead := e.person(o.angle.of.Pair[0]); lead != nobody {
			step := e.figures[slice][lead].Velocity.Mul(sliceTime)
			f.pose.Eye, f.pose.Look = f.pose.Eye.Add(step), f.pose.Look.Add(step)
		}
		carried = f.pose
	}
	if o.last == nil || (slice+turn)%stride == 0 {
		f.pose = d.preview(o.setup, o.angle, e.actorsOf(o.angle, slice))
	}
	f.closing = &f.pose
	e.judge(d, o.setup, slice, f, f.pose)
	if o.last != nil && f.pose.Eye.Dist(carried.Eye) > leap*e.sizes[0] {
		f.cost += leapCost
	}
	o.last = f
	return f
}

func (e *editor) actorsOf(a *angle, slice int) actors {
	return e.actorsAt(slice, e.person(a.of.Pair[0]), e.person(a.of.Pair[1]))
}
