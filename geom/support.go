package geom

// maxSupports is enough for a floor, a ceiling and two walls.
const maxSupports = 4

// supports are the planes of the touches along which a sphere slides, or which
// it leaves. A facet that lies flush with one, or behind it, does not stop the
// sphere, which so passes over the seams of a surface.
type supports struct {
	count  int
	planes [maxSupports]support
}

type support struct {
	normal Vec     // unit, towards the sphere's centre
	depth  float64 // from the centre at the start
}

func (u *supports) add(touch Hit) {
	u.planes[u.count] = support{touch.Normal, touch.Distance}
	u.count++
}

func (u *supports) cover(f *facet, from Vec) bool {
	corner := f.corner.Sub(from)
	for i := range u.count {
		normal := u.planes[i].normal
		height := corner.Dot(normal) + u.planes[i].depth
		if height <= skin && height+f.ab.Dot(normal) <= skin && height+f.ac.Dot(normal) <= skin {
			return true
		}
	}
	return false
}

// slide searches the way of a sphere that starts in touch. It takes the deepest
// touch that no support covers, again and again: each is either a new support,
// or stops the sphere at once.
func (s *search) slide() {
	var held supports
	for held.count < maxSupports {
		var deepest search
		deepest.level, deepest.movers, deepest.filter, deepest.supports = s.level, s.movers, s.filter, &held
		if deepest.around(s.path.from, s.path.radius+skin, pressing); !deepest.found {
			break
		}
		touch := &deepest.hit
		if _, state := s.path.advance(0, touch.Normal.Mul(touch.Distance)); state == touching {
			s.found, s.hit = true, *touch
			s.hit.Distance = 0
			return
		}
		held.add(*touch)
	}
	var rest search
	rest.level, rest.movers, rest.filter, rest.supports = s.level, s.movers, s.filter, &held
	rest.task, rest.path = sliding, s.path
	rest.setRange(s.path.length)
	rest.run()
	s.found, s.hit = rest.found, rest.hit
}

// press offers a touch by its depth. Within a skin, a face goes before the rim
// of its neighbour, whose plane would lean, and a front before a back.
func (s *search) press(f *facet) {
	away := f.away(s.path.from.Sub(f.corner))
	distance := away.Len()
	if distance > s.limit || distance == 0 {
		return
	}
	score, behind := distance, away.Dot(f.normal) < -skin
	if aslant := away.Cross(f.normal); aslant.Dot(aslant) >= skin*skin {
		score += skin
	}
	if behind {
		score += skin / 2
	}
	s.offer(score, distance, s.path.from.Sub(away), away.Mul(1/distance), behind)
}
