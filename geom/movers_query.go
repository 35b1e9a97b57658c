package geom

// Cast implements [Obstacles].
func (m *Movers) Cast(from, to Vec, filter Filter) (Hit, bool) { return m.Sweep(from, to, 0, filter) }

// Sweep implements [Obstacles]. A sphere slides from one mesh onto the next as
// it does within a [BVH], and meets a box as [Box.Sweep] says.
func (m *Movers) Sweep(from, to Vec, radius float64, filter Filter) (Hit, bool) {
	var s search
	s.movers, s.filter = m, filter
	ok := s.startPath(from, to, radius)
	switch scenery := m.Scenery.(type) {
	case nil:
	case *BVH:
		s.level = scenery
	default:
		if s.task == casting {
			s.adopt(scenery.Cast(from, to, filter))
		} else {
			s.adopt(scenery.Sweep(from, to, radius, filter))
		}
	}
	if ok {
		s.run()
	}
	return s.hit, s.found
}

// Nearest implements [Obstacles].
func (m *Movers) Nearest(p Vec, reach float64, filter Filter) (Hit, bool) {
	var s search
	s.movers, s.filter = m, filter
	ok := s.startPoint(p, reach)
	switch scenery := m.Scenery.(type) {
	case nil:
	case *BVH:
		s.level = scenery
	default:
		s.adopt(scenery.Nearest(p, reach, filter))
	}
	if ok {
		s.run()
	}
	return s.hit, s.found
}

// adopt starts a search from the answer of a game's own obstacles, unless that is not finite.
func (s *search) adopt(hit Hit, found bool) {
	if found && hit.Point.Add(hit.Normal).Mul(hit.Distance).Finite() {
		s.offerWhole(&hit)
		s.hit.Velocity = Sliding(hit.Velocity).At(Vec{})
	}
}

// offerWhole offers a hit that needs no facet to tell its side.
func (s *search) offerWhole(hit *Hit) {
	score := hit.Distance
	if s.task == measuring {
		score -= skin // as a facet has that is faced squarely
	}
	s.offer(score, hit.Distance, hit.Point, hit.Normal, hit.Behind)
}

// meet searches one mover.
func (s *search) meet(m *mover) {
	s.motion = &m.motion
	if m.piece.mesh != nil {
		if m.surface.Tag == 0 || (Filter{Ignore: s.filter.Ignore}).Takes(m.surface.Tag, 0) {
			s.enter(&m.piece, &unmoved, 0)
		}
	} else if s.task != covering && s.filter.Takes(m.surface.Tag, m.surface.Layers) {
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
	hit, ok := Hit{}, true
	if s.task == measuring {
		hit = b.Nearest(s.path.from)
	} else {
		hit, ok = b.Sweep(s.path.from, s.path.at(s.path.length), s.path.radius)
	}
	if ok && hit.Distance <= s.limit {
		s.offerWhole(&hit)
	}
}
