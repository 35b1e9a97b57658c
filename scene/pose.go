package scene

import (
	"camon/geom"
)

// Layer is a clip's share in a pose.
type Layer struct {
	Clip   *Clip   // a nil clip, or one of another model, is passed over
	Time   float64 // seconds; outside the clip, its first or last pose holds
	Weight float64
}

// pose is the state of a model's bones.
type pose struct {
	model   *Model
	local   []trs
	world   []geom.Affine
	weights []float32
	dials   []dials
	veiled  []bool
	shares  [][properties]float64 // scratch for blend
}

func newPose(m *Model) pose {
	count := len(m.bones)
	p := pose{model: m, local: make([]trs, count), world: make([]geom.Affine, count), shares: make([][properties]float64, count)}
	p.dials, p.veiled = make([]dials, count), make([]bool, count)
	for _, b := range m.bones {
		n := &m.nodes[b.node]
		p.local[n.bone], p.dials[n.bone], p.weights = n.rest, n.dials, append(p.weights, n.weights...)
	}
	p.settle()
	return p
}

// blend sets the bones from first up to end, which must be all that the layers
// drive, to their weighted mean. Where the weights come to less than 1, the
// rest pose fills in.
func (p *pose) blend(layers []Layer, first, end int) {
	m := p.model
	copy(p.local[first:end], m.rest.local[first:end])
	copy(p.dials[first:end], m.rest.dials[first:end])
	copy(p.weights, m.rest.weights)
	for i := first; i < end; i++ {
		p.shares[i] = [properties]float64{1, 1, 1, 1, 1, 1, 1, 1}
	}
	for _, layer := range layers {
		for i, channels := 0, layer.channels(m); i < len(channels); i++ {
			share := &p.shares[m.nodes[channels[i].node].bone][channels[i].property]
			*share = max(*share-layer.Weight, 0)
		}
	}
	for _, layer := range layers {
		for i, channels := 0, layer.channels(m); i < len(channels); i++ {
			p.mix(&channels[i], layer)
		}
	}
}

func (l Layer) channels(m *Model) []channel {
	if l.Clip == nil || l.Clip.model != m || !(l.Weight > 0) || l.Weight*0 != 0 {
		return nil
	}
	return l.Clip.channels
}

// mix adds one channel to the running mean.
func (p *pose) mix(c *channel, layer Layer) {
	n := &p.model.nodes[c.node]
	total, local := &p.shares[n.bone][c.property], &p.local[n.bone]
	*total += layer.Weight
	share := layer.Weight / *total
	key, s := c.locate(layer.Time)
	switch c.property {
	case translation:
		local.translation = c.vec(key, s).Lerp(local.translation, 1-share)
	case scale:
		local.scale = c.vec(key, s).Lerp(local.scale, 1-share)
	case rotation:
		q := c.quat(key, s)
		if share < 1 {
			q = local.rotation.Slerp(q, share)
		}
		local.rotation = q
	case invisibility, fieldOfView, nearPlane, aspectRatio:
		was := p.dials[n.bone].get(c.property)
		p.dials[n.bone].set(c.property, was+share*(c.number(key, s, 0)-was))
	default:
		weights := p.weightsOf(n)
		for k := range weights {
			weights[k] += float32(share * (c.number(key, s, k) - float64(weights[k])))
		}
	}
}

// settle works out the world transforms from the local ones.
func (p *pose) settle() {
	p.world[0] = p.local[0].affine()
	p.settleBones(1, len(p.world))
}

func (p *pose) settleBones(first, end int) {
	for i := first; i < end; i++ {
		b, local := &p.model.bones[i], p.local[i].affine()
		if b.between != nil {
			local = b.between.Mul(local)
		}
		p.world[i] = p.world[b.parent].Mul(local)
		p.settleVeil(i)
	}
}

func (p *pose) frame(n *node) geom.Affine { return p.world[n.bone].Mul(n.offset) }

func (p *pose) weightsOf(n *node) []float32 {
	if b := &p.model.bones[n.bone]; &p.model.nodes[b.node] == n {
		return p.weights[b.weights:][:len(n.weights)]
	}
	return n.weights
}
