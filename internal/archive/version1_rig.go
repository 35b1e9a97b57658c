package archive

import "camon/geom"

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
