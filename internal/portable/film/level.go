package film

import (
	"math"
	"math/rand/v2"

	"camon/camera"
	"camon/geom"
)

const ring = 7.0 // m, the radius of the way that the cast keeps to

func onRing(angle float64) geom.Vec { return geom.Heading(angle).Mul(ring) }

// within returns a number between ±limit.
func within(random *rand.Rand, limit float64) float64 { return limit * (2*random.Float64() - 1) }

// newLevel returns a yard with pillars and walls on both sides of the ring.
func newLevel(random *rand.Rand) []geom.Triangle {
	triangles := geom.StandingBox(geom.Vec{Y: -1}, geom.V(4*ring, 1, 4*ring), 0).Triangles()
	for range 30 {
		aside := math.Copysign(2+3*random.Float64(), within(random, 1))
		feet := geom.Heading(within(random, math.Pi)).Mul(ring + aside)
		size := geom.V(1.5+within(random, 1), 3+within(random, 2), 0.4)
		triangles = append(triangles, geom.StandingBox(feet, size, within(random, math.Pi)).Triangles()...)
	}
	return triangles
}

// cast puts the subjects of the shipped profiles where they are at some second. The hero hops as he goes.
func cast(stage *camera.Stage, now float64) {
	put := func(name string, start, speed, height float64) {
		angle := start + speed*now/ring
		yaw := angle + math.Pi/2
		stage.Put(name, geom.StandingBox(onRing(angle).Add(geom.Vec{Y: height}), geom.V(0.6, 1.8, 0.4), yaw), geom.Heading(yaw).Mul(speed))
	}
	air := math.Mod(now, 4)
	put("@hero", 0, 3, max(5*air*(1-air), 0))
	put("@target", 0.5, 2.9, 0)
	put("WalkingRobot1", 3, 1.5, 0)
	put("WalkingRobot2", 3.3, 1.7, 0)
}
