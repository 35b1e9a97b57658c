package judge

import (
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

// Interval is the longest time between two pictures of a film, in seconds.
const Interval = 0.25

// Moment is one tick of a film, and what matters in it.
type Moment struct {
	Time     float64 // seconds
	Pose     camera.Pose
	Aspect   float64
	Subjects []geom.Body // what the shot is of
	Speaker  string      // who has the floor, if anyone
	Actors   []string    // who takes part in the action, if there is any
}

// Film sums up what a film shows. The zero value has seen nothing.
type Film struct {
	Speakers []Speaker // in the order of their first lines
	Actions  []Action
	Faults   []Fault // in the order of their starts

	picture Picture
	taken   Moment // of the picture
	names   map[geom.Tag]string
	ticks   int
	blank   float64 // summed over the ticks
	before  float64 // the time of the latest tick

	// What the picture shows, which stands until the next.
	frame      Frame
	faults     []Fault
	faceFault  Flaw
	actors     []string // by their own names
	actorsShow bool
}

// Speaker counts the ticks of someone's lines, by what was wrong with the face.
type Speaker struct {
	Name  string
	Ticks int
	With  map[Flaw]int // the face shows in those with [Flawless]
}

// Action is a stretch in which the same people act.
type Action struct {
	Actors       []string
	Start, End   float64 // seconds
	Ticks, Shown int     // in all, and with every one of them showing
}

// Blank returns the mean share of the frame that is blank wall or nothing.
func (f *Film) Blank() float64 { return f.blank / float64(max(f.ticks, 1)) }

// Add takes the next tick, with the scene as it then is. It looks anew at a cut, when
// what matters has changed, and after an [Interval].
func (f *Film) Add(world *scene.Scene, m Moment) {
	const rounding = 1e-6 // s
	if f.ticks == 0 || m.Pose.Cut || m.Time+rounding >= f.taken.Time+Interval || m.Speaker != f.taken.Speaker || !slices.Equal(m.Actors, f.taken.Actors) {
		f.look(world, m)
	}
	f.ticks, f.blank = f.ticks+1, f.blank+f.frame.Blank()
	if m.Speaker != "" {
		f.countLine(m.Speaker)
	}
	if len(m.Actors) > 0 {
		f.countAction(m)
	}
	for _, fault := range f.faults {
		f.extend(fault, m.Time)
	}
	f.before = m.Time
}

func (f *Film) look(world *scene.Scene, m Moment) {
	if !slices.Equal(m.Actors, f.taken.Actors) {
		f.actors = nil
		for _, name := range m.Actors {
			f.actors = append(f.actors, ownName(world, name))
		}
	}
	f.taken, f.faults, f.faceFault = m, f.faults[:0], OutOfFrame
	f.picture.Take(world, m.Pose, m.Aspect)
	if m.Speaker != "" {
		face, _ := f.picture.Face(m.Speaker)
		if f.faceFault = face.flaw(); f.faceFault == Hidden && face.byItself {
			f.faults = append(f.faults, Fault{Flaw: Hidden, Speaker: m.Speaker, By: "their own hat, hand or prop"})
		} else if f.faceFault == Hidden {
			f.faults = append(f.faults, Fault{Flaw: Hidden, Speaker: m.Speaker, By: f.nameOf(world, face.Hider)})
		} else if f.faceFault != Flawless {
			f.faults = append(f.faults, Fault{Flaw: f.faceFault, Speaker: m.Speaker})
		}
	}
	f.frame = f.picture.Frame(m.Subjects...)
	switch flaw := f.frame.flaw(); flaw {
	case Flawless:
	case Blocked:
		f.faults = append(f.faults, Fault{Flaw: flaw, By: f.nameOf(world, f.frame.Hider)})
	default:
		f.faults = append(f.faults, Fault{Flaw: flaw})
	}
	f.actorsShow = !slices.ContainsFunc(m.Actors, func(name string) bool {
		body, _ := world.Subject(name)
		showing, _ := f.picture.Subject(body)
		return !showing.Shows()
	})
}

func (f *Film) countLine(name string) {
	i := slices.IndexFunc(f.Speakers, func(s Speaker) bool { return s.Name == name })
	if i < 0 {
		i, f.Speakers = len(f.Speakers), append(f.Speakers, Speaker{Name: name, With: map[Flaw]int{}})
	}
	f.Speakers[i].Ticks++
	f.Speakers[i].With[f.faceFault]++
}

func (f *Film) countAction(m Moment) {
	if n := len(f.Actions); n == 0 || f.Actions[n-1].End != f.before || !slices.Equal(f.Actions[n-1].Actors, f.actors) {
		f.Actions = append(f.Actions, Action{Actors: f.actors, Start: m.Time})
	}
	a := &f.Actions[len(f.Actions)-1]
	if a.End, a.Ticks = m.Time, a.Ticks+1; f.actorsShow {
		a.Shown++
	}
}

// extend carries a fault of the tick before on to a time, or starts one.
func (f *Film) extend(fault Fault, time float64) {
	for i := range slices.Backward(f.Faults) {
		if open := &f.Faults[i]; open.Flaw == fault.Flaw && open.Speaker == fault.Speaker {
			if open.End != f.before {
				break
			}
			open.End = time
			return
		}
	}
	fault.Start, fault.End = time, time
	f.Faults = append(f.Faults, fault)
}

// nameOf asks the scene only once for each surface, since that goes through all its nodes.
func (f *Film) nameOf(world *scene.Scene, tag geom.Tag) string {
	if f.names == nil {
		f.names = map[geom.Tag]string{}
	}
	if _, known := f.names[tag]; !known {
		f.names[tag] = nameOf(world, tag)
	}
	return f.names[tag]
}
