package director

import (
	"camon/camera"
	"camon/geom"
)

// start is the camera that a director has been handed, if any.
type start struct {
	From          camera.Motion
	Given, AtRest bool
	Waited        bool // a pose has been shown while there was nobody to film
}

// Reset forgets the past, but for who has the floor. The next pose is the opening shot.
func (d *Director) Reset() {
	d.mem = memory{Live: -1, Shown: d.mem.Shown}
	for _, s := range d.setups {
		s.standing = standing{Bar: Opening}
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
	d.mem.Start, d.mem.Shown = start{From: from, Given: true}, from.Pose
}

// Place is [Director.Resume] from rest, or from the nearest clear place if that is in a wall or a subject.
func (d *Director) Place(pose camera.Pose) {
	d.Resume(camera.Motion{Pose: pose})
	d.mem.Start.AtRest = true
}

// begin opens the first shot. Until there is someone to film, it holds the last pose.
func (d *Director) begin() camera.Pose {
	m := &d.mem
	if m.Start.Given {
		m.Sides.follow(&m.Actors, m.Shown)
	}
	first := d.opener()
	if first == nil {
		m.Start.Waited = true
		if m.Shown.Cut = false; m.Shown.Eye == m.Shown.Look {
			return d.setups[0].Pose
		}
		return m.Shown
	}
	if m.Start.AtRest {
		first.rig.Place(m.Start.From.Pose)
	} else if m.Start.Given {
		first.rig.Resume(m.Start.From)
	}
	d.open(first, Opening)
	pose := first.rig.Update(0, camera.Input{Aspect: d.aspect})
	pose.Cut = pose.Cut || m.Start.Waited && !m.Start.Given
	return pose
}

// Shift tells the camera that its subjects, or the whole world, have been moved by an offset. An Area is not moved.
func (d *Director) Shift(offset geom.Vec) {
	if !amounts(offset.Len()) {
		return
	}
	m := &d.mem
	m.Actors.shift(offset)
	for _, pose := range [...]*camera.Pose{&m.Shown, &m.Start.From.Pose} {
		pose.Eye, pose.Look = pose.Eye.Add(offset), pose.Look.Add(offset)
	}
	for _, s := range d.setups {
		s.rig.Shift(offset)
	}
}
