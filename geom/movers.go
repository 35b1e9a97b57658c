package geom

import "math"

// Movers is scenery together with things that come, move and go in it, as
// [Obstacles]: meshes in any place, and solid boxes. Hits on them carry their
// velocity. The zero value is empty space.
//
// A change rebuilds nothing and, but for a new mover, allocates nothing. A small
// move takes constant time; any other change, and a query, takes time in the
// logarithm of the number of movers. Any number of goroutines can query while
// nothing changes.
//
// A box or a piece that is not finite, or that reaches beyond about 10¹⁴ m, is
// in nobody's way until it is put somewhere sensible again.
type Movers struct {
	// Scenery is what stays where it is, or nil.
	Scenery Obstacles

	grove
	movers []mover
	vacant []MoverID
}

// MoverID names one of the [Movers]. The zero value names none.
type MoverID int32

type mover struct {
	inUse   bool
	surface Surface // of the boxes; a piece has only the tag
	boxes   []solid
	piece   piece
	motion  Motion
}

// solid is a box, and the radius of a sphere round it.
type solid struct {
	Box
	radius float64
}

// PutBoxes makes a mover a set of solid boxes, such as a character's limbs. It
// adds one if the id names none, and returns the id to use from then on.
func (m *Movers) PutBoxes(id MoverID, surface Surface, motion Motion, boxes ...Box) MoverID {
	id, it := m.claim(id)
	it.surface, it.motion, it.piece.mesh = surface, motion, nil
	all := EmptyBounds()
	for _, box := range boxes {
		box = box.regular()
		x, y, z := box.Rotation.Axes()
		if bounds := boundsAround(box.Center, box.Half, x, y, z); bounds.sane() {
			it.boxes, all = append(it.boxes, solid{box, box.Half.Len()}), all.Union(bounds)
		}
	}
	m.place(int(id-1), all, len(it.boxes) > 0)
	return id
}

// PutPiece is like [Movers.PutBoxes] for a mesh. A filter that ignores whole,
// unless that is 0, passes over the piece whatever tags its surfaces have.
func (m *Movers) PutPiece(id MoverID, piece Piece, whole Tag, motion Motion) MoverID {
	id, it := m.claim(id)
	it.surface, it.motion = Surface{Tag: whole}, motion
	bounds, ok := it.piece.set(&piece)
	m.place(int(id-1), bounds, ok)
	return id
}

// Remove takes a mover away, if the id names one. A later mover may get its id.
func (m *Movers) Remove(id MoverID) {
	if m.knows(id) {
		m.place(int(id-1), Bounds{}, false)
		m.movers[id-1], m.vacant = mover{boxes: m.movers[id-1].boxes}, append(m.vacant, id)
	}
}

func (m *Movers) knows(id MoverID) bool {
	return id > 0 && int(id) <= len(m.movers) && m.movers[id-1].inUse
}

// claim returns the mover of an id, or a new one, without its boxes.
func (m *Movers) claim(id MoverID) (MoverID, *mover) {
	switch last := len(m.vacant) - 1; {
	case m.knows(id):
	case last >= 0:
		id, m.vacant = m.vacant[last], m.vacant[:last]
	default:
		m.movers = append(m.movers, mover{})
		m.makeRoom()
		id = MoverID(len(m.movers))
	}
	it := &m.movers[id-1]
	it.inUse, it.boxes = true, it.boxes[:0]
	return id, it
}

// regular returns the box with sizes that are not negative, and a rotation that does not scale.
func (b Box) regular() Box {
	const tolerance = 1e-9
	if b.Half = b.Half.abs(); math.Abs(b.Rotation.Dot(b.Rotation)-1) > tolerance {
		b.Rotation = b.Rotation.Unit()
	}
	return b
}
