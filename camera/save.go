package camera

import (
	"math"

	"camon/camera/internal/hand"
	"camon/internal/archive"
)

// Saver is a driver or a behavior that can be taken back to an earlier moment,
// for rollback and for saved games. Every rig of this module is one.
type Saver interface {
	// Save returns all that has been remembered, but not the settings.
	Save() []byte

	// Restore takes a state that was saved by this one, or by one made in the
	// same way. Given the same world and input, the same poses follow, bit for bit.
	// A later release of the library restores the pose and the lens, the player's
	// bearing and zoom, and the shot on air with its clock. On an error nothing changes.
	Restore(state []byte) error
}

// Save implements [Saver]. It includes the behavior, if that is one too.
func (c *Carrier) Save() []byte {
	if c.keeping {
		return nil // the behavior embeds its carrier, and so has this very method
	}
	return archive.Save(archive.KindRig, c.keep)
}

// Restore implements [Saver].
func (c *Carrier) Restore(state []byte) error {
	err := archive.Restore(archive.KindRig, state, c.keep)
	c.script.fitRail()
	c.cast.rank()
	c.cast.describe()
	c.level.Subjects, c.cut = c.cast.tags, false
	return err
}

func (c *Carrier) keep(a *archive.Archive) {
	c.keeping = true
	defer func() { c.keeping = false }()

	archive.Same(a, len(c.cast.tracks))
	lasting := c.lasting()
	if archive.Value(a, &lasting); archive.Exact(a, c.keepExact) {
		c.recall(lasting)
	}
	archive.Part(a, c.behavior)
}

func (c *Carrier) lasting() archive.Rig {
	m, ahead := &c.mem, max(c.mem.Clock.Ahead, 0)
	return archive.Rig{
		Picture:  c.pose().picture(m.Start.Stage != unstarted),
		Player:   archive.Player{Orbit: m.Hand.Orbit, Turned: float64(m.Hand.Circle), Zoomed: float64(m.Hand.Dolly), Swapped: m.Hand.Swapped},
		Mirrored: c.situation.Mirrored, Seconds: float64(m.Clock.Ticks)*Tick - ahead, ScriptSeconds: c.scriptTime() - ahead,
	}
}

// recall starts the camera at rest from the part of a state that lasts.
func (c *Carrier) recall(saved archive.Rig) {
	m := &c.mem
	if c.Reset(); saved.Shown {
		c.Resume(Motion{Pose: poseOf(saved.Picture)})
		m.Hand = hand.Hand{Orbit: saved.Orbit, Circle: hand.Grip(saved.Turned), Dolly: hand.Grip(saved.Zoomed), Swapped: saved.Swapped}
		m.Start.Recalled = saved.Orbit.Distance > 0
	}
	c.side, c.situation.Mirrored = Side{}, saved.Mirrored
	m.Clock.Ticks = int64(math.Round(saved.Seconds / Tick))
	m.Script.Origin += saved.ScriptSeconds - c.scriptTime()
}

func (p Pose) picture(shown bool) archive.Picture {
	return archive.Picture{Shown: shown, Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: archive.Lens(p.Lens)}
}

func poseOf(p archive.Picture) Pose {
	return Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: Lens(p.Lens)}
}

func (c *Carrier) keepExact(a *archive.Archive) {
	for i := range c.cast.tracks {
		archive.Value(a, &c.cast.tracks[i])
		archive.Value(a, &c.cast.targets[i])
	}
	archive.Value(a, &c.mem)
	archive.Value(a, &c.side)
	archive.Value(a, &c.situation.Mirrored)
	archive.Value(a, &c.mover.Eye)
	archive.Value(a, &c.level.Memory)
	archive.Slice(a, &c.script.points)
	c.router.Keep(a)
}
