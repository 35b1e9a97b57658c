package geom_test

import (
	"math"
	"testing"

	"camon/geom"
)

var wall = geom.Surface{Layers: geom.Solid | geom.Opaque}

// thing is a mover, and a world that holds nothing else.
type thing struct {
	id    geom.MoverID
	at    geom.Vec
	alone geom.Movers
}

// put makes the thing a random box or piece, in both worlds.
func (it *thing) put(d dice, all *geom.Movers, mesh *geom.BVH) {
	motion := geom.Turning(d.within(9), d.within(1))
	if it.alone = (geom.Movers{}); d.IntN(2) == 0 {
		boxes := []geom.Box{d.box(it.at), d.box(it.at)}
		it.id = all.PutBoxes(it.id, wall, motion, boxes...)
		it.alone.PutBoxes(0, wall, motion, boxes...)
		return
	}
	piece := geom.Piece{Mesh: mesh, Place: d.place(it.at, 0)}
	it.id = all.PutPiece(it.id, piece, 0, motion)
	it.alone.PutPiece(0, piece, 0, motion)
}

// orNearer takes each of b's hits that comes before a's.
func (a answers) orNearer(b answers) answers {
	for i, hit := range b {
		if hit != (geom.Hit{}) && (a[i] == geom.Hit{} || hit.Distance < a[i].Distance) {
			a[i] = hit
		}
	}
	return a
}

func TestMoversAreFoundAsTheyComeMoveAndGo(t *testing.T) {
	const reach = 25
	d, around := newDice(1), geom.V(1e5, 0, -1e5)
	mesh, scenery := geom.NewBVH(d.soup(20, geom.Vec{}, 0.5)), geom.NewBVH(d.soup(200, around, reach))
	all, things, hits := geom.Movers{Scenery: scenery}, make([]thing, 200), 0
	for round := range 60 {
		leaving := []float64{0.1, 0.1, 0.1, 0.6, 0.97, 1}[round%6]
		for i := range things {
			switch it := &things[i]; {
			case d.Float64() < leaving:
				all.Remove(it.id)
				*it = thing{}
			case it.id == 0 || d.IntN(9) == 0:
				it.at = around.Add(d.within(reach))
				fallthrough
			default:
				it.put(d, &all, mesh)
			}
		}
		for range 40 {
			from, radius := around.Add(d.within(reach)), d.between(0.1, 0.8)
			to := from.Add(d.within(9))
			want := ask(scenery, from, to, radius, everything)
			for i := range things {
				want = want.orNearer(ask(&things[i].alone, from, to, radius, everything))
			}
			if got := ask(&all, from, to, radius, everything); !got.agree(want) {
				t.Fatalf("round %d, %v to %v:\n got %+v\nwant %+v", round, from, to, got, want)
			}
			hits += want.hits()
		}
	}
	if hits < 1000 {
		t.Errorf("only %d queries hit", hits)
	}
}

func TestMoversMeetABoxAsItsOwnQueriesDo(t *testing.T) {
	d := newDice(2)
	for range 2000 {
		var m geom.Movers
		box, from, to, radius := d.box(geom.Vec{}), d.within(4), d.within(4), d.between(0.05, 0.5)
		m.PutBoxes(0, wall, geom.Motion{}, box)
		var want answers
		want[0], _ = box.Cast(from, to)
		want[1], _ = box.Sweep(from, to, radius)
		if hit := box.Nearest(from); hit.Distance <= 4*radius {
			want[2] = hit
		}
		if got := ask(&m, from, to, radius, everything); !got.agree(want) {
			t.Fatalf("%v, %v to %v:\n got %+v\nwant %+v", box, from, to, got, want)
		}
	}
}

// throng is people who walk straight on in a square, 4 m apart on average.
type throng struct {
	geom.Movers
	side       float64
	feet, ways []geom.Vec
	ids        []geom.MoverID
}

func newThrong(count int) *throng {
	d, c := newDice(3), &throng{side: 4 * math.Sqrt(float64(count)), ids: make([]geom.MoverID, count)}
	for range count {
		c.feet, c.ways = append(c.feet, d.within(c.side/2).Flat()), append(c.ways, geom.Heading(d.between(0, 7)).Mul(1.5))
	}
	c.walk(0)
	return c
}

func (c *throng) walk(seconds float64) {
	for i, way := range c.ways {
		next := c.feet[i].AddScaled(way, seconds)
		c.feet[i] = geom.V(math.Remainder(next.X, c.side), 0, math.Remainder(next.Z, c.side))
		c.ids[i] = c.PutBoxes(c.ids[i], wall, geom.Sliding(way), geom.Box{Center: c.feet[i], Half: geom.V(0.3, 0.9, 0.2)})
	}
}

func TestAThrongStaysSortedAndAllocatesNothing(t *testing.T) {
	const people, mostNodes = 1000, 10
	c, nodes := newThrong(people), 0
	for _, id := range c.ids { // one bad frame must leave no trace
		c.PutBoxes(id, wall, geom.Motion{}, geom.Box{Half: geom.V(1e9, 1e9, 1e9)})
	}
	if allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			c.walk(0.5)
			ask(&c.Movers, c.feet[0], c.feet[1], 0.3, everything)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	for _, feet := range c.feet {
		nodes += c.NodesAt(feet)
	}
	if nodes > mostNodes*people {
		t.Errorf("a person is within %.1f nodes on average", float64(nodes)/people)
	}
}

func TestSphereSlidesFromOnePieceOntoTheNext(t *testing.T) {
	const radius = 0.2
	chunk := geom.NewBVH(tiles(1, geom.Identity()))
	level := geom.Movers{Scenery: chunk}
	for _, x := range []float64{2, 4} {
		level.PutPiece(0, geom.Piece{Mesh: chunk, Place: geom.TRS(geom.V(x, 0, 0), geom.Quat{}, geom.V(1, 1, 3))}, 0, geom.Motion{})
	}
	for _, x := range []float64{0.3, 2.3} {
		if hit, ok := level.Sweep(geom.V(x, radius/2, 0.1), geom.V(x+2, radius/2, 0.1), radius, everything); ok {
			t.Errorf("from x = %v it caught on %+v", x, hit)
		}
	}
}

func TestMotions(t *testing.T) {
	const dt = 1e-7
	pivot, one, p := geom.V(5, 0, 0), geom.V(1, 1, 1), geom.V(7, 1, 0)
	still, turned := geom.TRS(pivot, geom.Quat{}, one), geom.TRS(pivot, geom.YawRotation(3*dt), one)
	for name, c := range map[string]struct {
		motion geom.Motion
		want   geom.Vec
	}{
		"rest":     {},
		"a lift":   {geom.Sliding(geom.Up()), geom.Up()},
		"a door":   {geom.Turning(pivot, geom.V(0, 3, 0)), geom.V(0, 0, -6)},
		"measured": {geom.MotionBetween(still, turned, dt), geom.V(0, 0, -6)},
		"growing":  {geom.MotionBetween(still, geom.TRS(pivot, geom.Quat{}, geom.V(1, 1+dt, 1)), dt), geom.Up()},
		"teleport": {motion: geom.MotionBetween(geom.Identity(), still, 0)},
		"NaN":      {motion: geom.Sliding(geom.V(math.NaN(), 0, 0))},
		"absurd":   {motion: geom.Turning(pivot, geom.V(0, 1e200, 0))},
	} {
		if got := c.motion.At(p); !(got.Dist(c.want) < 1e-5) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
