package archive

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
