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
	Subjects []Subject // what the shot is of
	Speaker  string    // who has the floor, if anyone
	Actors   []string  // who takes part in the action, if there is any
}

// Film sums up what a film shows. The zero value has seen nothing.
type Film struct {
	Speakers []Speaker // in the order of their first lines
	Actions  []Action
	Faults   []Fault // in the order of their starts

	picture  Picture
	taken    Moment // of the picture
	names    map[geom.Tag]string
	begun    bool
	glimpses []int   // of the latest tick's subjects
	before   float64 // the time of the latest tick

	// What the picture shows, which stands until the next.
	sights     []Sight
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

// Add takes the next tick, with the scene as it then is. It looks anew at a cut, when
// what matters or a subject's box has changed, and after an [Interval].
func (f *Film) Add(world *scene.Scene, m Moment) {
	const rounding = 1e-6 // s
	if !f.glance(world, m) || !f.begun || m.Pose.Cut || m.Time+rounding >= f.taken.Time+Interval || m.Speaker != f.taken.Speaker || !slices.Equal(m.Actors, f.taken.Actors) {
		f.look(world, m)
	}
	f.begun = true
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
	f.taken, f.faults, f.actorsShow = m, f.faults[:0], true
	f.picture.Take(world, m.Pose, m.Aspect)
	var showing []geom.TagRange // whoever passes as a speaker or in action is in sight too
	if speaker, _ := world.Subject(m.Speaker); m.Speaker != "" && f.lookAtFace(world, m.Speaker) {
		showing = append(showing, speaker.Tags)
	}
	for _, name := range m.Actors {
		body, _ := world.Subject(name)
		if actor, _ := f.picture.Subject(body); actor.Shows() {
			showing = append(showing, body.Tags)
		} else {
			f.actorsShow = false
		}
	}
	var featured []geom.Body
	f.sights = f.sights[:0]
	for i, s := range m.Subjects {
		sight := f.picture.sight(s, m.Pose)
		sight.Seen, sight.glimpse = sight.Seen || slices.Contains(showing, s.Tags), f.glimpses[i]
		if f.sights = append(f.sights, sight); s.Featured {
			featured = append(featured, s.Body)
		}
		if s.Featured && !sight.Seen {
			f.faults = append(f.faults, Fault{Flaw: Unseen, Who: f.nameOf(world, s.Tags.First)})
		}
	}
	if f.picture.plainFrame(featured...) {
		return
	}
	frame := f.picture.Frame(featured...)
	switch flaw := frame.flaw(); flaw {
	case Flawless:
	case Blocked:
		f.faults = append(f.faults, Fault{Flaw: flaw, By: f.nameOf(world, frame.Hider)})
	default:
		f.faults = append(f.faults, Fault{Flaw: flaw})
	}
}

// lookAtFace reports whether a speaker's face shows.
func (f *Film) lookAtFace(world *scene.Scene, speaker string) bool {
	face, _ := f.picture.Face(speaker)
	f.faceFault = face.flaw()
	fault := Fault{Flaw: f.faceFault, Who: speaker}
	switch {
	case fault.Flaw == Flawless:
		return true
	case fault.Flaw == Hidden && face.byItself:
		fault.By = "their own hat, hand or prop"
	case fault.Flaw == Hidden:
		fault.By = f.nameOf(world, face.Hider)
	}
	f.faults = append(f.faults, fault)
	return false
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
		if open := &f.Faults[i]; open.Flaw == fault.Flaw && open.Who == fault.Who {
			if open.End < f.before {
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
