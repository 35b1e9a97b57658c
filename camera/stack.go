package camera

import (
	"cmp"
	"slices"

	"camon/geom"
	"camon/internal/alias"
	"camon/internal/archive"
	"camon/internal/calc"
)

// Stack is a [Mixer] that blends to the active camera of the highest priority. Zones and the game's
// states make cameras active. With none active it keeps the one on air, or else takes the first.
// A blend may interrupt another, and a teleport into a zone cuts. It is a [Rig] and a [Saver].
type Stack struct {
	mixed
	settings StackSettings
	slots    []int // of each camera
	standing []stackStanding
	live     int // the camera on air, or −1
	mem      stacking
}

// stackStanding is what a stack remembers of one camera.
type stackStanding struct {
	Priority       float64
	Set            bool // its state is
	InZone, InArea bool
}

type stacking struct {
	Age  float64  // s since the camera on air was chosen
	Hero geom.Vec // his centre, less every shift
	Seen bool     // that is from the latest update
}

// NewStack returns a stack that opens on whichever camera its first update finds highest.
func NewStack(world World, settings StackSettings) *Stack {
	settings.Cameras, settings.Blends = slices.Clone(settings.Cameras), slices.Clone(settings.Blends)
	s := &Stack{mixed: mixed{NewMixer(world)}, settings: settings, live: -1}
	for _, c := range settings.Cameras {
		s.slots, s.standing = append(s.slots, s.mixer.Add(c.Driver)), append(s.standing, stackStanding{Priority: c.Priority})
	}
	return s
}

// SetState sets or clears one of the game's states, and reports whether any camera waits for it.
func (s *Stack) SetState(state string, on bool) (known bool) {
	for i := range s.standing {
		if state != "" && s.settings.Cameras[i].State == state {
			s.standing[i].Set, known = on, true
		}
	}
	return known
}

// SetPriority gives the cameras of a name another priority, and reports whether there are any.
func (s *Stack) SetPriority(name string, priority float64) (known bool) {
	for i := range s.standing {
		if s.settings.Cameras[i].Name == name {
			s.standing[i].Priority, known = priority, true
		}
	}
	return known
}

// Update advances by dt seconds and returns the pose.
func (s *Stack) Update(dt float64, in Input) Pose {
	s.mem.Age += calc.Elapsed(dt)
	teleported := s.locate(calc.Elapsed(dt))
	if next := s.highest(); next != s.live {
		s.goTo(next, teleported)
	}
	return s.mixer.Update(dt, in)
}

// locate finds which zones the hero is in, and reports whether he has teleported. While he is missing, all stay as they were.
func (s *Stack) locate(dt float64) (teleported bool) {
	world := s.mixer.world
	hero, found := world.Subject(cmp.Or(s.settings.Hero, alias.Hero))
	centre, before := hero.Box.Center, s.mem
	if s.mem.Seen = found && sane(centre); !s.mem.Seen {
		return false
	}
	s.mem.Hero = centre.Sub(world.WayIn(s.mixer.shifted))
	for i := range s.standing {
		c, at := &s.settings.Cameras[i], &s.standing[i]
		if c.Zone != "" {
			zone, found := world.Subject(c.Zone)
			at.InZone = found && c.holds(zone.Box, centre, at.InZone)
		}
		at.InArea = c.Area.Half != geom.Vec{} && c.holds(c.Area, s.mem.Hero, at.InArea)
	}
	return before.Seen && calc.Teleports(s.mem.Hero.Dist(before.Hero), dt, 1)
}

// holds reports whether a place counts as in a box. One that was in it has the margin too.
func (c *StackCamera) holds(box geom.Box, place geom.Vec, was bool) bool {
	const rounding = 1e-6 // m
	outside := box.Dist(place)
	return outside <= rounding || was && outside <= cmp.Or(c.Margin, DefaultZoneMargin)
}

func (s *Stack) highest() int {
	best := -1
	for i, at := range s.standing {
		c := &s.settings.Cameras[i]
		active := (c.State == "" || at.Set) && (c.Zone == "" || at.InZone) && (c.Area.Half == geom.Vec{} || at.InArea)
		if active && (best < 0 || cmp.Compare(at.Priority, s.standing[best].Priority) >= 0) {
			best = i
		}
	}
	if best < 0 {
		return max(s.live, min(len(s.standing)-1, 0))
	}
	return best
}

func (s *Stack) goTo(next int, cut bool) {
	was, slot := s.live, s.slots[next]
	if s.live = next; slot == s.mixer.onAir {
		return
	}
	if s.mem.Age = 0; was < 0 {
		s.mixer.Switch(slot, Move)
		return
	}
	if !s.mixer.mem.Shown { // it has been reset, and has had no pose since
		s.mixer.Take(slot)
		s.mixer.Reset()
		return
	}
	way := s.settings.blend(s.settings.Cameras[was].Name, s.settings.Cameras[next].Name)
	if cut || way.Transition == Cut {
		s.mixer.Switch(slot, Cut)
		return
	}
	s.mixer.MoveTo(slot, way.Seconds)
	s.mixer.blend.Easing = uint8(way.Easing)
}

// reopen puts the highest camera on air with no blend, as if the hero had been nowhere before.
func (s *Stack) reopen() {
	for i := range s.standing {
		s.standing[i].InZone, s.standing[i].InArea = false, false
	}
	s.mixer.world.Refresh()
	s.locate(0)
	if s.live, s.mem = -1, (stacking{}); len(s.slots) > 0 {
		s.live = s.highest()
		s.mixer.Take(s.slots[s.live])
	}
}

// Place starts the highest camera at rest from a pose.
func (s *Stack) Place(pose Pose) { s.reopen(); s.mixer.Place(pose) }

// Resume has the highest camera take over a moving one.
func (s *Stack) Resume(from Motion) { s.reopen(); s.mixer.Resume(from) }

// Reset starts the highest camera afresh. States and priorities stay as the game has set them.
func (s *Stack) Reset() { s.reopen(); s.mixer.Reset() }

// ShotInUse is as for a [ShotReporter]. Where the driver on air is one too, it has the say.
func (s *Stack) ShotInUse() (name string, age float64) {
	if s.live < 0 {
		return "", 0
	}
	return s.shotInUse(s.settings.Cameras[s.live].Name, s.mem.Age)
}

// Save implements [Saver]. It includes the states and the priorities.
func (s *Stack) Save() []byte { return archive.Save(archive.KindStack, s.keep) }

// Restore implements [Saver].
func (s *Stack) Restore(state []byte) error {
	s.mixer.world.Refresh()
	return archive.Restore(archive.KindStack, state, s.keep)
}

func (s *Stack) keep(a *archive.Archive) {
	archive.Same(a, len(s.standing))
	archive.Index(a, &s.live, len(s.standing))
	archive.Value(a, &s.mem)
	for i := range s.standing {
		archive.Value(a, &s.standing[i])
	}
	onAir := -1
	if s.live >= 0 {
		onAir = s.slots[s.live]
	}
	s.mixer.keepWith(a, onAir)
}
