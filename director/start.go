package director

import (
	"camon/camera"
	"camon/geom"
)

// start is how a director has been handed a camera, if it has. The mixer has the pose.
type start struct {
	Given, AtRest bool
	Waited        bool // a pose has been shown while there was nobody to film
}

// Reset forgets the past, but for who talks and acts. The next pose is the opening shot.
func (d *Director) Reset() {
	d.mem = memory{Live: -1}
	d.mixer.Take(-1)
	d.mixer.Reset()
	for _, s := range d.setups {
		s.standing, s.cast.Focus = standing{Bar: Opening}, ""
	}
	d.resetOffAir()
}

func (d *Director) resetOffAir() {
	for i, s := range d.setups {
		if i != int(d.mem.Live) {
			s.Fit = false
			s.rig.Reset()
		}
	}
}

// Resume takes over a moving camera, and travels to the opening shot on the side of the line where it is.
func (d *Director) Resume(from camera.Motion) {
	d.Reset()
	d.mixer.Resume(from)
	d.mem.Start.Given = true
}

// Place is [Director.Resume] from rest, or from the nearest clear place if that is in a wall or a subject.
func (d *Director) Place(pose camera.Pose) {
	d.Resume(camera.Motion{Pose: pose})
	d.mem.Start.AtRest = true
}

// begin opens the first shot. Until there is someone to film, it holds the last pose.
func (d *Director) begin(in camera.Input) camera.Pose {
	m, held := &d.mem, d.mixer.Update(0, in)
	if m.Start.Given {
		m.Sides.follow(&m.Pair, d.local(held))
	}
	first := d.opener()
	if first == nil {
		m.Start.Waited = true
		return held
	}
	brief := d.brief(d.forCandidates())
	first.rig.Reset() // it has only had a quick look, and on air it looks everywhere
	return d.launch(first, held, in, brief)
}

// launch puts the first shot on air, from the pose that has been held until then.
func (d *Director) launch(first *setup, held camera.Pose, in camera.Input, brief camera.Brief) camera.Pose {
	m := &d.mem
	if d.open(first, Opening); m.Start.Given {
		d.mixer.Switch(first.slot, camera.Move)
	} else {
		d.mixer.Take(first.slot)
	}
	if m.Start.AtRest {
		d.mixer.Place(held)
	}
	pose, _ := d.mixer.Air(0, in, brief)
	m.Shown = d.local(pose)
	pose.Cut = pose.Cut || m.Start.Waited && !m.Start.Given
	return pose
}

// Shift tells the camera that its subjects, or the whole world, have been moved by an offset. An Area is not moved.
func (d *Director) Shift(offset geom.Vec) {
	if local := d.world.WayIn(offset); amounts(local.Len()) {
		d.mem.Actors.shift(local)
		d.mem.Pair.shift(local)
		d.mem.Shown.Eye, d.mem.Shown.Look = d.mem.Shown.Eye.Add(local), d.mem.Shown.Look.Add(local)
		d.mixer.Shift(offset)
	}
}
