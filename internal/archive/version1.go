package archive

// Version 1 is a dump of memory, with a tag before each value. A migration reads what lasts out of it.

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
