package director

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"camon/camera"
)

// frame is what one camera has in one slice.
type frame struct {
	*angle
	pose    camera.Pose  // at the slice's first tick, in the camera's own space
	closing *camera.Pose // at its last, which is known apart from that only once it has been rehearsed
	cost    float64      // a second
	flaws   float64      // the part of that which is found only at each look
	blind   bool
}

// operator is a spare camera of a setup, which films one angle after another.
type operator struct {
	*setup
	of    int // the setup that it is a spare of
	angle *angle
	until int // the last slice for which that is wanted
	last  *frame
}

// crew is the operators of an edit.
type crew struct {
	operators []*operator
	filming   map[angle]*operator
}

// book has an angle filmed from a slice until another.
func (c *crew) book(d *Director, a angle, slice, until int) (err error) {
	if c.filming[a] == nil {
		if c.filming[a], err = c.hire(d, a, slice); err != nil {
			return err
		}
	}
	c.filming[a].until = max(c.filming[a].until, until)
	return nil
}

// shoot scouts each angle from a little before it applies until a shot of it could have ended.
func (e *editor) shoot() error {
	const share = 0.3
	c := crew{filming: map[angle]*operator{}}
	return e.play(share, 1, func(d *Director, tick int, in camera.Input) error {
		slice := tick / sliceTicks
		if tick%sliceTicks == 0 {
			e.rules = d
			d.listen(sinceLastSlice(tick), in)
			for _, p := range e.due(slice) {
				if err := c.book(d, p.angle, slice, p.last+e.shortest()); err != nil {
					return err
				}
			}
			e.film(d, &c, slice)
		}
		e.bar(d, slice)
		return nil
	})
}

// due returns the angles that are about to be wanted, and takes their tripods off the list.
func (e *editor) due(slice int) (due []planting) {
	ahead := min(slice+cueLead+2, e.slices-1)
	for wanted := ahead * min(slice, 1); wanted <= ahead; wanted++ {
		for _, a := range e.calls[wanted].angles {
			due = append(due, planting{a, wanted, wanted})
		}
	}
	for ; len(e.tripods) > 0 && e.tripods[0].first <= ahead; e.tripods = e.tripods[1:] {
		due = append(due, e.tripods[0])
	}
	return due
}

// film adds a slice to the footage. A tripod that is among its best stays up, so that no cut is forced on the edit.
func (e *editor) film(d *Director, c *crew, slice int) {
	maps.DeleteFunc(c.filming, func(_ angle, o *operator) bool { return o.until < slice })
	frames := make([]*frame, len(c.operators))
	for i, o := range c.operators {
		if o.until >= slice {
			frames[i] = e.scout(d, o, slice, i)
		}
	}
	for _, i := range cheapest(frames) {
		if o := c.operators[i]; o.angle.tripod.Stands() && e.applies(o.angle, slice) {
			o.until = max(o.until, slice+e.shortest())
		}
	}
	for _, o := range c.operators[len(e.cameras):] {
		e.cameras = append(e.cameras, o.Covers)
	}
	e.footage = append(e.footage, frames)
}

// cheapest returns the indices of a slice's best few frames.
func cheapest(frames []*frame) (indices []int) {
	const few = 4
	for i, f := range frames {
		if f != nil {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(frames[a].cost, frames[b].cost) })
	return indices[:min(few, len(indices))]
}

// bar forbids a slice of each tripod that something now touches. That is an edit's promise of no clipping.
func (e *editor) bar(d *Director, slice int) {
	for _, f := range e.footage[slice] {
		if f != nil && f.tripod.Stands() && d.touches(f.pose, 0, e.bodies) {
			f.cost = math.Inf(1)
		}
	}
}

// hire gives an angle to an operator who has been idle for a slice, or else to a new one.
func (c *crew) hire(d *Director, a angle, slice int) (*operator, error) {
	idle := slices.IndexFunc(c.operators, func(o *operator) bool { return o.of == a.setup && o.until < slice-1 })
	if idle < 0 {
		s, err := d.spare(a.setup)
		if err != nil {
			return nil, err
		}
		idle, c.operators = len(c.operators), append(c.operators, &operator{setup: s, of: a.setup})
	}
	o := c.operators[idle]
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
			if f.pose.Look = f.pose.Look.Add(step); !o.angle.tripod.Stands() {
				f.pose.Eye = f.pose.Eye.Add(step)
			}
		}
		carried = f.pose
	}
	looks := o.last == nil || (slice+turn)%stride == 0
	if looks {
		f.pose = d.preview(o.setup, o.angle, e.actorsOf(o.angle, slice))
	}
	f.closing = &f.pose
	e.judge(d, o.setup, slice, f, f.pose, looks)
	if o.last != nil && f.pose.Eye.Dist(carried.Eye) > leap*e.sizes[0] {
		f.cost += leapCost
	}
	o.last = f
	return f
}

func (e *editor) actorsOf(a *angle, slice int) actors {
	return e.actorsAt(slice, e.person(a.of.Pair[0]), e.person(a.of.Pair[1]))
}
