package scene

import (
	"camon/geom"
	"camon/internal/calc"
)

// figure is a character of an instance, as it is now.
type figure struct {
	*character
	posture posture
	frame   geom.Affine // the body's own, in the world
	box     geom.Box    // calm, round all of it
	limbs   []geom.Box  // near its true shape

	id, limbsID geom.MoverID
}

// follow takes in the pose of an instance, of which it is that character.
func (f *figure) follow(in *Instance, index int) {
	f.blend(in.layers, in.model, index)
	stand := f.character.frame(&in.pose)
	hips := undo(stand).Mul(f.hips.frame(&in.pose))
	if in.handled {
		f.posture[headingAt] = unlessFar(f.posture[headingAt], headingOf(hips))
	}
	f.frame = stand.Mul(f.posture.place(f.character, hips.Origin))
	f.limbs = f.limbs[:0]
	for _, l := range f.character.limbs {
		f.limbs = append(f.limbs, l.bounds.Box(in.pose.world[l.bone]))
	}
	if in.handled {
		f.keepNear(&in.pose)
	}
	if f.box = f.posture.bounds(wholeBody).Box(f.frame); len(f.outline) == 0 {
		f.box = markerBox(f.frame)
	}
}

// blend weighs the layers' postures as a pose does their channels. A layer that
// leaves the hips alone, as a wave does, has no say in where the body is.
func (f *figure) blend(layers []Layer, m *Model, index int) {
	f.posture = posture{}
	for _, entries := range [...][2]int{{hipsAt, headAt}, {headAt, signals}} {
		first, end, total := entries[0], entries[1], 0.0
		for _, layer := range layers {
			if layer.channels(m) == nil {
				continue
			}
			if c := layer.Clip.courses()[index]; c != nil && (c.carries || first != hipsAt) {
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
func (f *figure) keepNear(p *pose) {
	const from, to = 0.2, 0.4 // of the body's size
	toBody, ok := f.frame.Inverse()
	if !ok || len(f.limbs) == 0 {
		return
	}
	if f.head.node != none {
		f.posture[crownAt] = unlessFar(f.posture[crownAt], toBody.Vector(f.head.frame(p).Y).Unit())
	}
	now := geom.EmptyBounds()
	for _, l := range f.character.limbs {
		now = now.Union(l.bounds.Placed(toBody.Mul(p.world[l.bone])))
	}
	calm := f.posture.bounds(wholeBody)
	misfit := max(longest(calm.Min.Sub(now.Min)), longest(now.Max.Sub(calm.Max)), calm.Size().Y-now.Size().Y)
	yield := calc.Ramp(misfit, from*f.size, to*f.size)
	f.posture.setBounds(wholeBody, geom.Bounds{Min: calm.Min.Lerp(now.Min, yield), Max: calm.Max.Lerp(now.Max, yield)})
}

// put tells the obstacles of it. A camera keeps clear of its calm box, and sees past its limbs.
func (f *figure) put(in *Instance, motion geom.Motion, obstacles *geom.Movers) {
	tag := in.tag + geom.Tag(f.first)
	if len(f.parts) == 0 || f.veiled(&in.pose) {
		f.remove(obstacles)
		return
	}
	if f.solid {
		f.id = obstacles.PutBoxes(f.id, geom.Surface{Tag: tag, Layers: geom.Solid}, motion, f.box)
	}
	f.limbsID = obstacles.PutBoxes(f.limbsID, geom.Surface{Tag: tag, Layers: geom.Opaque}, motion, f.limbs...)
}

func (f *figure) veiled(p *pose) bool {
	for _, part := range f.parts {
		if !p.veiled[part.bone] {
			return false
		}
	}
	return true
}

func (f *figure) remove(obstacles *geom.Movers) {
	obstacles.Remove(f.id)
	obstacles.Remove(f.limbsID)
	f.id, f.limbsID = 0, 0
}
