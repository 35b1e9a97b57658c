package geom

import "math"

// rank is the bits of a float32 that is not negative, which order as their
// numbers do: the least distance at which a path can meet a child, or the least
// squared distance from a point. The lowest bits are spent on the child's lane.
type rank uint32

func rankOf(x float32, lane int) rank { return rank(math.Float32bits(x))&^(width-1) | rank(lane) }

// limitRank returns a rank that no rank of x or less exceeds.
func limitRank(x float64) rank {
	const largestFinite = 0x7f7fffff
	return min(rankOf(float32(x), width-1), largestFinite)
}

func (r rank) value() float32 { return math.Float32frombits(uint32(r)) }

// rankForPath clips the path to each child's bounds. Most are ruled out along the first axes.
func (n *node) rankForPath(p *probe, limit float32, into *row) (count int) {
	x, y, z := p.enterSide[0]/laneBytes&1, p.enterSide[1]/laneBytes&1, p.enterSide[2]/laneBytes&1
	enterX, enterY, enterZ := &n.planes[0][x], &n.planes[1][y], &n.planes[2][z]
	leaveX, leaveY, leaveZ := &n.planes[0][x^1], &n.planes[1][y^1], &n.planes[2][z^1]
	for i := 0; i < width && n.children[i] != none; i++ {
		inX, outX := enterX[i]*p.pace[0]-p.ahead[0], leaveX[i]*p.pace[0]-p.behind[0]
		if inX > limit || outX < 0 {
			continue
		}
		inZ, outZ := enterZ[i]*p.pace[2]-p.ahead[2], leaveZ[i]*p.pace[2]-p.behind[2]
		if inZ > limit || outZ < 0 {
			continue
		}
		inY, outY := enterY[i]*p.pace[1]-p.ahead[1], leaveY[i]*p.pace[1]-p.behind[1]
		enter := greater(inX, greater(inZ, greater(inY, 0)))
		if !(enter <= limit && enter <= outX && enter <= outY && enter <= outZ) {
			continue
		}
		if p.small > 0 {
			if p.fenceCount > 0 && n.isFenced(p, i) {
				continue
			}
			if enter = n.approach(p, i, enter); enter > limit {
				continue
			}
		}
		count = into.list(count, rankOf(enter, i))
	}
	return count
}

func (n *node) rankForPoint(p *probe, limit float32, into *row) (count int) {
	for i := 0; i < width && n.children[i] != none; i++ {
		sum := n.squaredGap(p, 0, i)
		if sum > limit {
			continue
		}
		if sum += n.squaredGap(p, 2, i); sum > limit {
			continue
		}
		if sum += n.squaredGap(p, 1, i); sum <= limit && (p.fenceCount == 0 || !n.isFenced(p, i)) {
			count = into.list(count, rankOf(sum, i))
		}
	}
	return count
}

// squaredGap returns how far a point is outside a child along an axis, squared.
func (n *node) squaredGap(p *probe, axis, lane int) float32 {
	gap := n.planes[axis][0][lane] - p.ahead[axis]
	if gap <= 0 {
		if gap = p.behind[axis] - n.planes[axis][1][lane]; gap <= 0 {
			return 0
		}
	}
	gap *= p.stretch[axis]
	return gap * gap
}

// rankForPath clips the path to the slab round each facet's plane. Of the
// edges it asks only whether the path stays outside one.
func (l *leaf) rankForPath(p *probe, limit float32, into *row) (count int) {
	for i := 0; i < width && l.children[i] != none; i++ {
		height, climb := l.face.along(i, &p.from)-l.face.offset[i], l.face.along(i, &p.direction)
		if height < 0 {
			height, climb = -height, -climb
		}
		var enter float32
		if gap := height - p.margin[anyAxis]; gap > 0 {
			if gap > -climb*limit {
				continue
			}
			enter = gap / -climb
		}
		if p.small > 0 && l.discs.radius[i] < p.small {
			if enter = l.approach(p, i, enter); enter > limit {
				continue
			}
		}
		leave := limit
		if climb < 0 {
			leave = lesser(limit, (height+p.margin[anyAxis])/-climb)
		}
		if !l.edges[0].bars(p, i, enter, leave) && !l.edges[1].bars(p, i, enter, leave) && !l.edges[2].bars(p, i, enter, leave) {
			count = into.list(count, rankOf(enter, i))
		}
	}
	return count
}

// bars reports whether a path is outside a plane all the way between two distances.
func (e *plane) bars(p *probe, lane int, enter, leave float32) bool {
	outside, climb := e.along(lane, &p.from)-e.offset[lane]-p.margin[anyAxis], e.along(lane, &p.direction)
	return outside+climb*enter > 0 && outside+climb*leave > 0
}

// rankForPoint measures across each facet's plane, and past its disc or the edge that the point is farthest outside.
func (l *leaf) rankForPoint(p *probe, limit float32, into *row) (count int) {
	for i := 0; i < width && l.children[i] != none; i++ {
		height := l.face.along(i, &p.from) - l.face.offset[i]
		across := greater(greater(height, -height)-p.margin[anyAxis], 0) * p.stretch[anyAxis]
		if across*across > limit {
			continue
		}
		disc := l.discs.ball(p, i)
		beyond := l.flatLength(i, disc.x, disc.y, disc.z, 1-4*rounding) - disc.radius
		a, b, c := &l.edges[0], &l.edges[1], &l.edges[2]
		past := greater(a.along(i, &p.from)-a.offset[i], greater(b.along(i, &p.from)-b.offset[i], c.along(i, &p.from)-c.offset[i]))
		past = greater(greater(beyond, past)-p.margin[anyAxis], 0) * p.stretch[anyAxis]
		if sum := across*across + past*past; sum <= limit {
			count = into.list(count, rankOf(sum, i))
		}
	}
	return count
}
