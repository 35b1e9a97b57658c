package archive

import "camon/geom"

// Version 1 is a dump of memory, with a tag before each value. This file reads what lasts out of it.

const tagSize = 4

// migration reads a state of version 1, and writes it in the present version with no exact part.
type migration struct{ from, to Archive }

func fromVersion1(kind Kind, body []byte) ([]byte, error) {
	m := migration{from: Archive{data: body, reading: true}}
	switch kind {
	case KindRig:
		m.rig()
	case KindMixer:
		Same(&m.to, 0) // the slot of a driver that it does not own
		m.mixer()
	case KindSequence:
		m.sequence()
	case KindDirector:
		m.director()
	case KindEffects:
		m.copyRest()
	case KindShake:
		m.copy(9, 24)
	case KindImpulse:
		m.copy(9, 256)
	case KindFixed:
		m.copy(48)
	case KindProfile:
		m.skip(8)
		m.to.block(nil)
	case KindFree:
		m.free()
	}
	return m.to.data, m.from.finish()
}

// value reads a tagged value.
func (m *migration) value(into any) {
	m.from.take(tagSize)
	m.from.code(into)
}

// skip passes tagged values of some sizes.
func (m *migration) skip(sizes ...int64) {
	for _, size := range sizes {
		m.from.take(tagSize + size)
	}
}

// copy carries over tagged values of some sizes.
func (m *migration) copy(sizes ...int64) {
	for _, size := range sizes {
		m.from.take(tagSize)
		m.to.data = append(m.to.data, m.from.take(size)...)
	}
}

// copyRest carries over the parts that end a state. Each is migrated when its owner restores it.
func (m *migration) copyRest() {
	m.to.data = append(m.to.data, m.from.take(int64(len(m.from.data)))...)
}

// lastPart returns the part that may end a state. A behavior that embeds its rig saved a bare checksum.
func (m *migration) lastPart() (state []byte) {
	if len(m.from.data) > 0 {
		state = m.from.block(nil)
	}
	if string(state) == "\x00\x00\x00\x00" {
		return nil
	}
	return state
}

func (m *migration) count() int64 {
	var count uint32
	m.from.code(&count)
	return int64(count)
}

// skipSlices passes slices whose elements have some sizes.
func (m *migration) skipSlices(sizes ...int64) {
	for _, size := range sizes {
		m.from.take(m.count() * size)
	}
}

type lens1 struct {
	FOV, Near float64
	Shift     [2]float64
	Roll      float64
}

func (l lens1) lens() Lens { return Lens{FOV: l.FOV, Near: l.Near, Shift: l.Shift, Roll: l.Roll} }

type pose1 struct {
	Eye, Look, Up geom.Vec
	Lens          lens1
	Cut           bool
}

func (p pose1) picture(shown bool) Picture { return Picture{shown, p.Eye, p.Look, p.Up, p.Lens.lens()} }

// tick1 is a rig at one tick.
type tick1 struct {
	Eye, Angle, Pivot geom.Vec
	Tilt              geom.Quat
	Lens              lens1
}

// picture returns the camera a share of the way back to the tick before.
func (t tick1) picture(before tick1, back float64) Picture {
	eye, angle := t.Eye.Lerp(before.Eye, back), t.Angle.Lerp(before.Angle, back)
	view := geom.NewFrame(eye, angle.X, angle.Y, [2]float64{})
	view.Lean(angle.Z)
	reach := max(eye.Dist(t.Pivot.Lerp(before.Pivot, back)), t.Lens.Near)
	return Picture{Eye: eye, Look: eye.AddScaled(t.Tilt.Rotate(view.Forward), reach), Up: t.Tilt.Rotate(view.Up), Lens: t.Lens.lens()}
}

func (m *migration) rig() {
	const tick, searching = 1.0 / 60, 1
	var memory struct {
		Stage         uint8
		_             [28]byte
		Ahead, _      float64
		Ticks         int64
		Lens          lens1
		_             [169]byte
		Pivot         geom.Vec
		_             [293]byte
		Orbit         geom.Orbit
		Circle, Dolly float64
		_             [24]byte
		Swapped       bool
		_             [255]byte
		Angle, _      geom.Vec
		Tilt          geom.Quat
		_             [88]byte
		Origin        float64
		_             [227]byte
		Before        tick1
	}
	var eye struct {
		At geom.Vec
		_  [145]byte
	}
	var router struct {
		State uint8
		_     [484]byte
	}
	var mirrored bool
	roles := m.count()
	m.from.take(roles * (2*tagSize + 663 + 208))
	m.value(&memory)
	m.skip(48)
	m.value(&mirrored)
	m.value(&eye)
	m.skip(529)
	m.skipSlices(24)
	m.value(&router)
	if m.skipSlices(24); router.State == searching {
		m.skip(40)
		m.skipSlices(31, 8)
	}

	ahead := max(memory.Ahead, 0)
	rig := Rig{
		Picture: tick1{eye.At, memory.Angle, memory.Pivot, memory.Tilt, memory.Lens}.picture(memory.Before, ahead/tick),
		Player:  Player{Orbit: memory.Orbit, Turned: memory.Circle, Zoomed: memory.Dolly, Swapped: memory.Swapped}, Mirrored: mirrored, Seconds: float64(memory.Ticks)*tick - ahead,
	}
	rig.Shown, rig.ScriptSeconds = memory.Stage != 0, memory.Origin+rig.Seconds
	Same(&m.to, int(roles))
	m.to.code(&rig)
	m.to.block(nil)
	m.to.block(m.lastPart())
}

func (m *migration) free() {
	var flown struct {
		Pose        pose1
		Started     bool
		_           [3]geom.Vec
		Reach, Zoom float64
	}
	m.value(&flown)
	m.to.code(&Free{flown.Pose.picture(flown.Started), flown.Reach, flown.Zoom})
	m.to.block(nil)
}

func (m *migration) mixer() {
	var shown, flying bool
	var motion struct {
		Pose pose1
		_    [48]byte
	}
	var glide struct {
		Stage uint8
		_     [2007]byte
	}
	m.value(&shown)
	m.skip(1)
	m.value(&flying)
	m.value(&motion)
	m.skip(146)
	m.value(&glide)
	m.skipSlices(24, 1)
	writeMixer(&m.to, Mixer{Picture: motion.Pose.picture(shown), Blending: flying || glide.Stage != 0}, m.lastPart())
}

// writeMixer writes a mixer with only the driver on air. The others start afresh when they go on.
func writeMixer(a *Archive, mixer Mixer, onAir []byte) {
	a.code(&mixer)
	a.block(nil)
	a.block(onAir)
	a.code(new(false))
}

func (m *migration) sequence() {
	Same(&m.to, int(m.count()))
	m.copy(4, 8, 1) // the shot, its seconds, and whether it has yet to open
	m.mixer()
}

func (m *migration) director() {
	var memory struct {
		Time                 float64
		_                    [226]byte
		Side, _              float64
		Shown                pose1
		_                    [164]byte
		Live                 int32
		Shots                uint32
		Reason               uint8
		Opened, Length, Held float64
		_                    [13]byte
	}
	setups := m.count()
	m.value(&memory)
	Same(&m.to, int(setups))
	m.to.code(&memory.Live)
	m.to.code(&Edit{memory.Time, memory.Opened, memory.Held, memory.Length, memory.Shots, memory.Reason, memory.Side})
	floor := m.from.block(nil)
	m.from.block(nil)
	m.to.block(floor)
	m.to.block(floor)
	var onAir []byte
	for i := int64(0); i < setups && m.from.err == nil; i++ {
		m.skip(164)
		m.to.block(m.from.block(nil)) // whom it films
		if rig := m.from.block(nil); i == int64(memory.Live) {
			onAir = rig
		}
	}
	m.to.code(new(bool)) // it has nothing more of its people
	m.to.block(Save(KindMixer, func(a *Archive) {
		a.code(&memory.Live)
		writeMixer(a, Mixer{Picture: memory.Shown.picture(memory.Live >= 0)}, onAir)
	}))
	m.to.block(nil)
}
