package apf

import (
	"camon/camera"
	"camon/geom"
	"camon/internal/calc"
)

// guessHeight is [behavior.guessDistance] for an orthographic lens. The sizes and the fit
// set the lens's height, and the distance only keeps the near plane out of things.
func (b *behavior) guessHeight(wish *camera.Wish, outward geom.Vec) geom.Frame {
	s := b.situation
	if b.distance == 0 || b.height == 0 {
		b.distance, b.height = max(s.Orbit.Distance, s.Lead.Box.Half.Len()), b.profile.Lens.Height
	}
	ideal := b.aimedFrom(b.pivot.AddScaled(outward, b.distance))
	ideal.Projection = ideal.Orthographic(b.height, b.distance)
	later := 0.0
	if b.group && !s.Fresh {
		foreseen := b.foresee(&ideal)
		later, _ = b.excess(&foreseen)
	}
	b.outline(&ideal)
	excess, _ := b.excess(&ideal)
	wanted := b.profile.Lens.Height
	if oversize, _, sized := b.oversize(&ideal); sized {
		wanted = b.height * calc.Exp(oversize)
	}
	b.height = calc.Clamp(max(wanted, b.height*max(excess, later)), camera.MinHeight, camera.MaxHeight)
	ideal.Projection = ideal.Orthographic(b.height, b.distance)
	b.outline(&ideal)

	nearest := b.beforeAll()
	standOff := max(ideal.StandOff(outward.Pitch()), unsizedShot*nearest)
	allowed := b.limitDistance(&ideal, standOff, nearest)
	b.distance = allowed.Clamp(standOff)
	wish.Lens.Height, wish.Orbit.Distance, wish.Distances = b.height, b.distance, allowed
	return ideal
}
