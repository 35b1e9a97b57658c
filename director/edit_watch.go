package director

import (
	"cmp"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/person"
)

// Articulated is a [camera.World] that knows where its subjects' limbs are, so that [Edit] can see a blow.
type Articulated interface {
	// AppendLimbs appends a place on each limb of a subject, always in the same order.
	AppendLimbs(places []geom.Vec, subject string) []geom.Vec
}

// meet lists the people, and who has the floor in each slice.
func (e *editor) meet() error {
	const share = 0.02
	e.persons = map[string]int{"": nobody}
	return e.play(share, sliceTicks, func(d *Director, tick int, in camera.Input) error {
		if tick == 0 {
			e.enrol(d, Hero)
			if d.paired {
				e.enrol(d, Target)
			}
			if d.covers[Group] || d.covers[Action] {
				e.enrol(d, d.people.cast...)
			}
		}
		speaker := cmp.Or(in.Focus, d.told)
		e.enrol(d, speaker, in.Action[0], in.Action[1])
		e.speakers, e.cued = append(e.speakers, e.persons[speaker]), e.cued || speaker != ""
		return nil
	})
}

// enrol gives each name its person, who may already have another name.
func (e *editor) enrol(d *Director, names ...string) {
	for _, name := range names {
		if _, known := e.persons[name]; known {
			continue
		}
		if e.persons[name] = slices.IndexFunc(e.names, func(other string) bool { return d.cast.same(name, other) }); e.persons[name] == nobody {
			e.persons[name], e.names = len(e.names), append(e.names, name)
		}
	}
}

// watch follows everyone through the take, and tells the story.
func (e *editor) watch() error {
	const share = 0.03
	e.sizes = make([]float64, len(e.names))
	tracks, told := make([]track, len(e.names)), make([]action, e.slices)
	err := e.play(share, sliceTicks, func(d *Director, tick int, in camera.Input) error {
		e.rules = d
		d.listen(0, camera.Input{Up: in.Up})
		people := make([]figure, len(e.names))
		for person, name := range e.names {
			if people[person] = tracks[person].follow(d, name); people[person].Present {
				e.sizes[person] = max(e.sizes[person], tracks[person].size())
				people[person].Speaking = e.speakers[tick/sliceTicks] == person
				if tags := people[person].Tags; !slices.Contains(e.bodies, tags) {
					e.bodies = append(e.bodies, tags)
				}
			}
		}
		if one, other := e.persons[cmp.Or(in.Action[0], in.Action[1])], e.persons[cmp.Or(in.Action[1], in.Action[0])]; one != nobody {
			told[tick/sliceTicks] = action{fighting, one, other}
		}
		e.figures = append(e.figures, people)
		return nil
	})
	if err == nil {
		e.tell(e.speakers, told, e.shortest())
	}
	return err
}

// shortest returns the fewest slices that a shot may last.
func (e *editor) shortest() int {
	const rounding = 1e-6
	return int(min(math.Floor(e.rules.settings.Shortest/sliceTime+rounding)+1, float64(e.slices)))
}

// track is one person as he was in the last slice.
type track struct {
	actors
	limbs, spare []geom.Vec // in his own frame
}

// follow returns a person as he is a slice later.
func (t *track) follow(d *Director, name string) figure {
	was := t.Present
	teleported := t.observe(d.world, pair{name}, false, sliceTime)
	if !t.Present {
		return figure{}
	}
	f := figure{Present: true, Whole: t.Hero.Box, Velocity: t.Velocity, Tags: t.Hero.Tags}
	var known bool
	if f.Head, known = d.world.Part(name, "head", true); !known {
		half := person.Head * f.Whole.Half.Y
		f.Head = geom.Box{Center: f.Whole.Point(geom.Vec{Y: 1 - person.Head}), Half: f.Whole.Half.Min(geom.V(half, half, half)), Rotation: f.Whole.Rotation}
	}
	f.Trunk = f.Whole
	if legs, known := d.world.Part(name, "legs", false); known {
		drop := min(f.Head.Half.Y, f.Whole.Half.Y)
		f.Trunk = legs
		f.Trunk.Center.Y, f.Trunk.Half.Y = f.Whole.Center.Y-drop, f.Whole.Half.Y-drop
	}
	if d.limbs == nil {
		return f
	}
	before := t.limbs
	t.limbs, t.spare = d.limbs.AppendLimbs(t.spare[:0], d.cast.Recast(d.cast.Roles, name)), before
	for i, place := range t.limbs {
		if t.limbs[i] = f.Whole.Local(d.world.In(place)); was && !teleported && len(before) == len(t.limbs) {
			f.Limb = max(f.Limb, t.limbs[i].Dist(before[i])/sliceTime)
		}
	}
	return f
}
