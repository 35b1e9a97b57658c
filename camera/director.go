package camera

// Director is a [Mixer] that is switched by hand.
type Director struct{ mixed }

// guest is the slot of a driver that a director does not own.
const guest = 0

// NewDirector returns a director with no driver on air. It owns those that it is given here: it
// shifts and saves them even while they are off air, and a restore puts the right one back on.
func NewDirector(world World, drivers ...Driver) *Director {
	d := &Director{mixed{NewMixer(world)}}
	d.mixer.Take(d.mixer.Add(nil))
	for _, driver := range drivers {
		d.mixer.Add(driver)
	}
	return d
}

// Switch hands the camera to a driver, as [Mixer.Switch] does.
func (d *Director) Switch(to Driver, how Transition) { d.mixer.Switch(d.slotOf(to), how) }

// MoveTo hands the camera to a driver by a blend that takes some seconds, as [Mixer.MoveTo] does.
func (d *Director) MoveTo(to Driver, seconds float64) { d.mixer.MoveTo(d.slotOf(to), seconds) }

func (d *Director) slotOf(driver Driver) int {
	m := d.mixer
	m.slots[guest] = slot{shifted: m.shifted}
	if owned := m.find(driver); owned >= 0 {
		return owned
	}
	m.slots[guest].driver = driver
	return guest
}

// Update advances by dt seconds and returns the pose.
func (d *Director) Update(dt float64, in Input) Pose { return d.mixer.Update(dt, in) }

// Place starts the present driver at rest from a pose.
func (d *Director) Place(pose Pose) { d.mixer.Place(pose) }

// Resume has the present driver, or else the first, take over a moving camera.
func (d *Director) Resume(from Motion) { d.mixer.Resume(from) }

// Reset starts the present driver afresh.
func (d *Director) Reset() { d.mixer.Reset() }

// Save implements [Saver].
func (d *Director) Save() []byte { return d.mixer.Save() }

// Restore implements [Saver]. If the driver that was running then is not one that it owns, switch to that first.
func (d *Director) Restore(state []byte) error { return d.mixer.Restore(state) }
