package game

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"camon/camera"
	"camon/scene"
)

// longestLeadIn bounds how much of a film is played again to find the camera
// at some time, in seconds. Within it of a cut, the picture is the one that
// playing from the start would give.
const longestLeadIn = 10.0

// Timeline is a film that can be scrubbed. One of no length is none.
type Timeline struct {
	Time, Length float64 // seconds
	Openings     []scene.Opening
	Aspect       float64 // of the frame, if a camera of the level fixes it
}

// Timeline returns that of the level's animation, if there is no hero, and of any sequence that was chosen.
func (g *Game) Timeline() Timeline {
	t := Timeline{Time: g.filmTime(), Length: g.filmLength()}
	if sequence := g.sequence(); sequence != nil {
		start := 0.0
		for i, shot := range sequence.Shots() {
			t.Openings = append(t.Openings, scene.Opening{Shot: shot.Name, Start: start, Cut: i > 0 && shot.Transition == camera.Cut})
			start += shot.Seconds
		}
	} else if view, ok := g.director.Driver().(scene.View); ok {
		t.Openings = view.Openings()
		if g.world.Spectated() {
			t.Aspect = view.Aspect()
		}
	} else {
		t.Openings = g.chosen.openings
	}
	return t
}

// sequence returns the chosen one, or nil. The intro is not for scrubbing, unless there is no hero to hand over to.
func (g *Game) sequence() *camera.Sequence {
	if sequence, ok := g.chosen.rig.(*camera.Sequence); ok && (g.chosen.mode != ModeIntro || g.world.Spectated()) {
		return sequence
	}
	return nil
}

func (g *Game) filmTime() float64 {
	if sequence := g.sequence(); sequence != nil && !g.world.Spectated() {
		return min(sequence.Time(), sequence.Duration())
	}
	return g.world.Time()
}

func (g *Game) filmLength() (seconds float64) {
	if g.world.Spectated() {
		seconds = g.world.Scene.Duration()
	}
	if sequence := g.sequence(); sequence != nil {
		seconds = max(seconds, sequence.Duration())
	}
	return seconds
}

// shotInUse names the shot of the last pose, and gives its age in seconds.
func (g *Game) shotInUse() (string, float64) {
	name, age := camera.ShotInUse(g.director.Driver())
	return cmp.Or(name, g.chosen.name, string(g.chosen.mode)), age
}

// scrub pauses at a time on the timeline.
func (g *Game) scrub(seconds float64) error {
	length := g.filmLength()
	if length == 0 && !g.redoing {
		return errors.New("only a sequence, a replay, or an animated scene with --hero none has a timeline")
	}
	g.paused = true // as it did when recorded, even if the viewer's camera has no timeline
	if length > 0 {
		g.seek(min(max(seconds, 0), length))
	}
	return nil
}

// seek cuts to the picture of some time. A camera depends on its past, so it films a lead-in first.
func (g *Game) seek(seconds float64) {
	const rounding = 1e-6 // of a step
	last := int(math.Ceil(seconds*Rate - rounding))
	first := last
	if _, free := g.chosen.rig.(*camera.Free); g.chosen.rig != nil && !free && !g.chosen.mode.Navigates() {
		first = int(math.Ceil(g.leadIn(seconds)*Rate - rounding))
		g.director.Switch(g.chosen.rig, camera.Cut)
	}
	g.chosen.openings = slices.DeleteFunc(g.chosen.openings, func(o scene.Opening) bool { return o.Start >= float64(first)/Rate })
	if g.world.Spectated() {
		g.world.SetTime(float64(first) / Rate)
	}
	if sequence := g.sequence(); sequence != nil {
		sequence.Seek(float64(first) / Rate)
	}
	if g.update(0, camera.Input{}); g.rival.paper != nil {
		g.rival.paper = nil // its particles start afresh too, from our shot
		g.attempt(g.briefPaper())
	}
	for range last - first {
		if g.world.Spectated() {
			g.world.StepScenery(Tick)
		}
		g.update(Tick, camera.Input{})
	}
	g.jumped = true
}

// leadIn returns the time from which to film up to another.
func (g *Game) leadIn(seconds float64) float64 {
	from := max(seconds-longestLeadIn, 0)
	for _, o := range g.Timeline().Openings {
		if g.sequence() != nil && o.Cut && o.Start <= seconds {
			from = max(from, o.Start)
		}
	}
	return from
}

// keepTime comes before the camera's step, and returns its length in seconds.
// With no hero, a sequence keeps to the level's clock, and both start again at
// the end. A sequence on the timeline stands still while the world does.
func (g *Game) keepTime() (dt float64) {
	sequence, dt := g.sequence(), Tick
	if (sequence != nil || g.chosen.view > 0) && g.world.Held() {
		dt = 0
	}
	if !g.world.Spectated() {
		return dt
	}
	now, length := g.world.Time(), g.filmLength()
	if now > length+Tick/2 && !g.world.Held() {
		now = 0
		g.world.SetTime(now)
		g.chosen.openings, g.jumped = nil, g.chosen.view > 0 && length > 0
	}
	if sequence != nil && math.Abs(sequence.Time()+dt-now) > Tick/2 {
		g.seek(now)
		return 0
	}
	return dt
}

// noteOpening marks the cuts of a camera that cannot tell them beforehand.
func (g *Game) noteOpening() {
	name, age := g.shotInUse()
	if g.world.Spectated() && g.filmLength() > 0 && g.sequence() == nil && !g.world.Held() {
		known := g.chosen.openings
		if g.pose.Cut || len(known) == 0 || name != known[len(known)-1].Shot {
			g.chosen.openings = append(g.chosen.openings, scene.Opening{Shot: name, Start: max(g.world.Time()-age, 0), Cut: g.pose.Cut && len(known) > 0})
		}
	}
}

// CameraCommands returns those that give another game of the same world this one's choice of camera.
func (g *Game) CameraCommands() []Command {
	commands := []Command{{Do: SetAspect, Value: g.aspect}}
	if g.chosen.name != "" {
		commands = append(commands, Command{Do: PickProfile, Name: g.chosen.name})
	}
	return commands
}

// spectate starts on the latest film that the level holds, or on its first camera, or else on all of it.
func (g *Game) spectate() error {
	views := g.world.Scene.Views()
	if len(views) > 0 {
		g.showView(max(g.filmView(), 1))
		return nil
	}
	if entry, err := g.catalog.Entry(string(ModeViewer)); err == nil && Mode(entry.Mode) == ModeViewer {
		return g.pick(entry.Name)
	}
	// A recording brings its own profiles, which may have no viewer.
	if err := g.pick(string(ModeFree)); err != nil {
		return err
	}
	g.director = camera.NewDirector(g.world.Scene) // whose first driver runs as it is
	g.director.Switch(g.chosen.rig, camera.Cut)
	g.chosen.rig.Place(g.world.Overview(g.aspect))
	return nil
}

// filmView returns the number, from 1, of the last of the level's cameras that CamOn exported, or 0.
func (g *Game) filmView() int {
	for i, view := range slices.Backward(g.world.Scene.Views()) {
		if len(view.Openings()) > 0 {
			return i + 1
		}
	}
	return 0
}
