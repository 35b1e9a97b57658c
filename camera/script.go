package camera

import (
	"cmp"
	"slices"

	"camon/geom"
)

// Script is what an author lays down for a shot, over what its behavior wishes.
// Its time starts when the rig is reset, placed or resumed. The zero value lays down nothing.
type Script struct {
	Changes []Change
	Lock    Lock
	Rail    *Rail // its At may be changed while it runs

	// Volume keeps the eye in a box: that of one node, or the box round the
	// places of several, along the axes of the first. It is read when the shot starts.
	Volume []Node
}

// Rail is a smooth curve that the eye stays on. The eye leaves it only for what is in
// the way, and the user cannot move it. The behavior still aims.
type Rail struct {
	Nodes  []Node // that it passes through, as they are when the shot starts
	Closed bool   // it goes on from the last to the first

	// At is the eye's place, as a share of the rail's length; a [Change] to it lets
	// time pick the place. With Seeks the eye goes where the potential is lowest instead.
	At    float64
	Seeks bool
}

// Lock says what of a camera never moves, once its shot has started. The user cannot move it either.
type Lock int

// What a lock holds. A locked eye still gives way to what would run into it, and then goes back.
const (
	Unlocked Lock = iota
	LockEye
	LockEyeAndAim
)

// Node is a place in the world: the middle of a named subject, or with no name the origin, plus an offset.
type Node struct {
	Name   string
	Offset geom.Vec
}

// Empty reports whether the script lays down nothing.
func (s Script) Empty() bool {
	return len(s.Changes) == 0 && s.Lock == Unlocked && s.Rail == nil && len(s.Volume) == 0
}

// Seconds returns when the last change ends.
func (s Script) Seconds() (end float64) {
	for i := range s.Changes {
		end = max(end, s.Changes[i].end())
	}
	return end
}

// SetScript lays down a script in place of the last, and resets the rig.
func (c *Carrier) SetScript(s Script) {
	s.Changes = slices.DeleteFunc(slices.Clone(s.Changes), func(one Change) bool {
		return one.Set == nil || !sane(geom.V(one.From, one.To, 0), geom.V(one.Start, one.Seconds, 0))
	})
	slices.SortStableFunc(s.Changes, func(a, b Change) int { return cmp.Compare(a.Start, b.Start) })
	s.Volume = slices.Clone(s.Volume)
	if c.script = (script{Script: s, shifted: c.script.shifted}); s.Rail != nil {
		c.script.points = make([]geom.Vec, 0, len(s.Rail.Nodes))
		c.script.curve.Reserve(len(s.Rail.Nodes))
	}
	c.Reset()
}

// Script returns the script in use. Its slices are not to be changed.
func (c *Carrier) Script() Script { return c.script.Script }
