package camera

import (
	"hash/fnv"

	"camon/geom"
	"camon/internal/archive"
)

// This file has what a cast remembers, from one camera or one game to the next.

func (c *cast) reset() {
	clear(c.tracks)
	clear(c.targets)
	clear(c.subjects)
	c.rank()
}

func (c *cast) shift(offset geom.Vec) {
	for i := range c.tracks {
		c.tracks[i].Shift(offset)
	}
	c.describe()
}

func (c *cast) bequeath(h *handover) {
	for i := range h.Tracks {
		if h.Tracks[i].Name = 0; i < len(c.tracks) {
			h.Tracks[i].Name, h.Tracks[i].Track = c.names[i], c.tracks[i]
		}
	}
}

func (c *cast) inherit(h *handover) {
	for i, name := range c.names {
		for j := range h.Tracks {
			if h.Tracks[j].Name == name {
				c.tracks[i].Inherit(&h.Tracks[j].Track)
				break
			}
		}
	}
}

func hash(name string) uint32 {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(name)) // a hash never fails
	return sum.Sum32()
}

func (c *cast) keep(a *archive.Archive) {
	for i := range c.tracks {
		archive.Value(a, &c.tracks[i])
		archive.Value(a, &c.targets[i])
	}
	if a.Reading() {
		c.rank()
		c.describe()
	}
}
