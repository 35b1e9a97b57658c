package geom

// Cast implements [Obstacles].
func (m *Movers) Cast(from, to Vec, filter Filter) (Hit, bool) { return m.Sweep(from, to, 0, filter) }

// Sweep implements [Obstacles]. A sphere slides from one mesh onto the next as
// it does within a [BVH], and meets a box as [Box.Sweep] says.
func (m *Movers) Sweep(from, to Vec, radius float64, filter Filter) (Hit, bool) {
	var s search
	foreign := s.within(m, filter)
	s.along(from, to, radius)
	if foreign && s.task == casting {
		s.adopt(m.Scenery.Cast(from, to, filter))
	} else if foreign {
		s.adopt(m.Scenery.Sweep(from, to, radius, filter))
	}
	return s.hit, s.found
}

// Nearest implements [Obstacles].
func (m *Movers) Nearest(p Vec, reach float64, filter Filter) (Hit, bool) {
	var s search
	foreign := s.within(m, filter)
	s.around(p, reach, measuring)
	if foreign {
		s.adopt(m.Scenery.Nearest(p, reach, filter))
	}
	return s.hit, s.found
}

// within reports whether the scenery is a game's own, which has to be asked apart.
func (s *search) within(m *Movers, filter Filter) (foreign bool) {
	level, ours := m.Scenery.(*BVH)
	s.level, s.movers, s.filter = level, m, filter
	return !ours && m.Scenery != nil
}

// adopt takes the answer of a game's own obstacles, if it is finite and no farther.
func (s *search) adopt(hit Hit, found bool) {
	if found && hit.Point.Add(hit.Normal).Mul(hit.Distance).Finite() && (!s.found || hit.Distance <= s.hit.Distance) {
		s.hit, s.found = hit, true
		s.hit.Velocity = Sliding(hit.Velocity).At(Vec{})
	}
}

// meet searches one mover.
func (s *search) meet(child ref) {
	m := &s.movers.movers[child.index()]
	if s.mover = child; m.piece.mesh != nil {
		if m.surface.Tag == 0 || (Filter{Ignore: s.filter.Ignore}).Takes(m.surface.Tag, 0) {
			s.enter(&m.piece, &unmoved, 0)
		}
	} else if s.task != pressing && s.filter.Takes(m.surface.Tag, m.surface.Layers) {
		s.tag = m.surface.Tag
		for i := range m.boxes {
			s.meetBox(&m.boxes[i])
		}
	}
}

func (s *search) meetBox(b *solid) {
	off, reach := b.Center.Sub(s.path.from), b.radius+skin
	if s.task == measuring {
		reach += s.limit
	} else {
		off, reach = off.AddScaled(s.path.direction, -min(max(off.Dot(s.path.direction), 0), s.limit)), reach+s.path.radius
	}
	if off.Dot(off) > reach*reach {
		return
	}
	var hit Hit
	ok := true
	if s.task == measuring {
		hit = b.Nearest(s.path.from)
	} else {
		hit, ok = b.Sweep(s.path.from, s.path.at(s.path.length), s.path.radius)
	}
	if ok && hit.Distance <= s.limit {
		score := hit.Distance
		if s.task == measuring {
			score -= skin // as a facet has that is faced squarely
		}
		s.offer(score, hit.Distance, hit.Point, hit.Normal, hit.Behind)
	}
}
