package camera

import (
	"math"

	"camon/camera/internal/hand"
	"camon/geom"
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
	// It is an error if the camera had a driver that is no Saver.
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
	c.world.Refresh()
	c.cut = false
	return archive.Restore(archive.KindRig, state, c.keep)
}

func (c *Carrier) keep(a *archive.Archive) {
	c.keeping = true
	defer func() { c.keeping = false }()

	h, seconds := &c.hand, c.clock.seconds()-max(c.clock.Ahead, 0)
	lasting := archive.Rig{
		Picture:   c.pose().out(c.world).picture(c.mem.Start.Stage != unstarted),
		Player:    archive.Player{Orbit: h.Orbit, Turned: float64(h.Circle), Zoomed: float64(h.Dolly), Swapped: h.Swapped, Zoom: h.Zoom},
		Magnified: c.optics.Magnified, Mirrored: c.mem.Mirrored, Seconds: seconds, ScriptSeconds: c.script.Origin + seconds, Shifted: c.script.shifted,
	}
	if !c.world.Plain() {
		lasting.Zenith = c.world.Up()
	}
	archive.Same(a, len(c.cast.tracks))
	if archive.Value(a, &lasting); archive.Exact(a, c.keepExact) {
		c.recall(lasting)
	}
	c.script.shifted = lasting.Shifted
	archive.Part(a, c.behavior)
}

func (c *Carrier) keepExact(a *archive.Archive) {
	for _, value := range [...]any{&c.mem, &c.clock, &c.level.Memory, &c.optics, &c.hand, &c.head, &c.inWay} {
		archive.Value(a, value)
	}
	c.world.Keep(a)
	c.level.World = c.world.Obstacles()
	c.cast.keep(a)
	c.script.keep(a)
	c.holds.Keep(a)
	c.eye.Keep(a)
}

// recall starts the camera at rest from the part of a state that lasts.
func (c *Carrier) recall(saved archive.Rig) {
	if c.Resume(Motion{Pose: poseOf(saved.Picture), Up: saved.Zenith}); !saved.Shown {
		c.Reset()
	}
	c.hand = hand.Hand{Orbit: saved.Orbit, Circle: hand.Grip(saved.Turned), Dolly: hand.Grip(saved.Zoomed), Swapped: saved.Swapped, Zoom: saved.Zoom}
	c.mem.Start.Recalled, c.mem.Mirrored = saved.Orbit.Distance > 0 && saved.Zenith == geom.Vec{}, saved.Mirrored
	c.optics.Magnified = saved.Magnified
	c.clock.Ticks = int64(math.Round(saved.Seconds / Tick))
	c.script.Origin = saved.ScriptSeconds - c.clock.seconds()
}

func (p Pose) picture(shown bool) archive.Picture {
	return archive.Picture{Shown: shown, Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: archive.Lens(p.Lens)}
}

func poseOf(p archive.Picture) Pose {
	return Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: Lens(p.Lens)}
}
