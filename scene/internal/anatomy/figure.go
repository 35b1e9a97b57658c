package anatomy

import (
	"camon/geom"
	"camon/internal/calc"
	"camon/scene/internal/model"
	"camon/scene/internal/spatial"
)

// Figure is a character of an instance, as it is now.
type Figure struct {
	*character
	posture   posture
	Transform geom.Affine // the body's own, in the world
	Box       geom.Box    // calm, round all of it
	Limbs     []geom.Box  // near its true shape
}

// follow takes in the pose, once its posture is blended.
func (f *Figure) follow(p *model.Pose, byHand bool) {
	stand := f.frame(p)
	hips := spatial.Undo(stand).Mul(f.hips.frame(p))
	if byHand {
		f.posture[headingAt] = unlessFar(f.posture[headingAt], headingOf(hips))
	}
	f.Transform = stand.Mul(f.posture.place(f.character, hips.Origin))
	f.Limbs = f.Limbs[:0]
	for _, l := range f.limbs {
		f.Limbs = append(f.Limbs, l.bounds.Box(p.World[l.bone]))
	}
	if byHand {
		f.keepNear(p)
	}
	if f.Box = f.posture.bounds(wholeBody).Box(f.Transform); len(f.outline) == 0 {
		f.Box = markerBox(f.Transform)
	}
}

// blend weighs the layers' postures as a pose does their channels. A layer that
// leaves the hips alone, as a wave does, has no say in where the body is.
func (f *Figure) blend(layers []model.Layer, a *Anatomy, index int) {
	f.posture = posture{}
	for _, entries := range [...][2]int{{hipsAt, headAt}, {headAt, signals}} {
		first, end, total := entries[0], entries[1], 0.0
		for _, layer := range layers {
			if layer.Active(a.Model) == nil {
				continue
			}
			if c := a.coursesOf(layer.Clip)[index]; c != nil && (c.carries || first != hipsAt) {
				c.addTo(&f.posture, first, end, layer.Time, layer.Weight)
				total += layer.Weight
			}
		}
		for k := first; k < end; k++ {
			f.posture[k] = f.posture[k].AddScaled(f.rest[k], max(1-total, 0)).Mul(1 / max(total, 1))
		}
	}
}

// keepNear is for a pose that no clip foretold. The box gives way to the limbs'
// own bounds as they stick out of it, or as they cease to be as tall.
func (f *Figure) keepNear(p *model.Pose) {
	const from, to = 0.2, 0.4 // of the body's size
	toBody, ok := f.Transform.Inverse()
	if !ok || len(f.Limbs) == 0 {
		return
	}
	if f.head.node != none {
		f.posture[crownAt] = unlessFar(f.posture[crownAt], toBody.Vector(f.head.frame(p).Y).Unit())
	}
	now := geom.EmptyBounds()
	for _, l := range f.limbs {
		now = now.Union(l.bounds.Placed(toBody.Mul(p.World[l.bone])))
	}
	calm := f.posture.bounds(wholeBody)
	misfit := max(spatial.Longest(calm.Min.Sub(now.Min)), spatial.Longest(now.Max.Sub(calm.Max)), calm.Size().Y-now.Size().Y)
	yield := calc.Ramp(misfit, from*f.size, to*f.size)
	f.posture.setBounds(wholeBody, geom.Bounds{Min: calm.Min.Lerp(now.Min, yield), Max: calm.Max.Lerp(now.Max, yield)})
}

// Invisible reports whether nothing of it is drawn.
func (f *Figure) Invisible(p *model.Pose) bool {
	for _, part := range f.Parts {
		if !p.Invisible[part.Bone] {
			return false
		}
	}
	return true
}
