package model

import (
	"camon/geom"
	"camon/scene/internal/spatial"
)

// Layer is a clip's share in a pose.
type Layer struct {
	Clip   *Clip   // a nil clip, or one of another model, is passed over
	Time   float64 // seconds; outside the clip, its first or last pose holds
	Weight float64
}

// Pose is the state of a model's bones.
type Pose struct {
	Model     *Model
	Local     []spatial.TRS
	World     []geom.Affine
	weights   []float32
	scalars   []Scalars
	Invisible []bool
	shares    [][properties]float64 // scratch for blend
}

// NewPose returns a model's rest pose.
func NewPose(m *Model) Pose {
	count := len(m.Bones)
	p := Pose{Model: m, Local: make([]spatial.TRS, count), World: make([]geom.Affine, count), shares: make([][properties]float64, count)}
	p.scalars, p.Invisible = make([]Scalars, count), make([]bool, count)
	for _, b := range m.Bones {
		n := &m.Nodes[b.Node]
		p.Local[n.Bone], p.scalars[n.Bone], p.weights = n.Rest, n.Scalars, append(p.weights, n.Weights...)
	}
	p.Settle()
	return p
}

// Blend sets the bones from first up to end, which must be all that the layers
// drive, to their weighted mean. Where the weights come to less than 1, the
// rest pose fills in.
func (p *Pose) Blend(layers []Layer, first, end int) {
	m := p.Model
	copy(p.Local[first:end], m.Rest.Local[first:end])
	copy(p.scalars[first:end], m.Rest.scalars[first:end])
	copy(p.weights, m.Rest.weights)
	for i := first; i < end; i++ {
		p.shares[i] = [properties]float64{1, 1, 1, 1, 1, 1, 1, 1}
	}
	for _, layer := range layers {
		for i, channels := 0, layer.Active(m); i < len(channels); i++ {
			share := &p.shares[m.Nodes[channels[i].Node].Bone][channels[i].Property]
			*share = max(*share-layer.Weight, 0)
		}
	}
	for _, layer := range layers {
		for i, channels := 0, layer.Active(m); i < len(channels); i++ {
			p.mix(&channels[i], layer)
		}
	}
}

// Active returns the channels that a layer plays in a model: none, if it is passed over.
func (l Layer) Active(m *Model) []Channel {
	if l.Clip == nil || l.Clip.Model != m || !(l.Weight > 0) || l.Weight*0 != 0 {
		return nil
	}
	return l.Clip.Channels
}

// mix adds one channel to the running mean.
func (p *Pose) mix(c *Channel, layer Layer) {
	n := &p.Model.Nodes[c.Node]
	total, local := &p.shares[n.Bone][c.Property], &p.Local[n.Bone]
	*total += layer.Weight
	share := layer.Weight / *total
	key, s := c.Locate(layer.Time)
	switch c.Property {
	case Translation:
		local.Translation = c.Vec(key, s).Lerp(local.Translation, 1-share)
	case Scale:
		local.Scale = c.Vec(key, s).Lerp(local.Scale, 1-share)
	case Rotation:
		q := c.Quat(key, s)
		if share < 1 {
			q = local.Rotation.Slerp(q, share)
		}
		local.Rotation = q
	case Invisibility, FieldOfView, NearPlane, AspectRatio, HalfWidth, HalfHeight:
		was := p.scalars[n.Bone].Get(c.Property)
		p.scalars[n.Bone].Set(c.Property, was+share*(c.number(key, s, 0)-was))
	default:
		weights := p.WeightsOf(n)
		for k := range weights {
			weights[k] += float32(share * (c.number(key, s, k) - float64(weights[k])))
		}
	}
}

// Settle works out the world transforms from the local ones.
func (p *Pose) Settle() {
	p.World[0] = p.Local[0].Affine()
	p.SettleBones(1, len(p.World))
}

// SettleBones is [Pose.Settle] for the bones from first up to end.
func (p *Pose) SettleBones(first, end int) {
	for i := first; i < end; i++ {
		b, local := &p.Model.Bones[i], p.Local[i].Affine()
		if b.between != nil {
			local = b.between.Mul(local)
		}
		p.World[i].SetProduct(&p.World[b.Parent], &local)
		p.settleVisibility(i)
	}
}

// Transform returns the transform from a node's frame to the world.
func (p *Pose) Transform(n *Node) geom.Affine { return p.World[n.Bone].Mul(n.Offset) }

// WeightsOf returns the weights of a node's morph targets.
func (p *Pose) WeightsOf(n *Node) []float32 {
	if b := &p.Model.Bones[n.Bone]; &p.Model.Nodes[b.Node] == n {
		return p.weights[b.weights:][:len(n.Weights)]
	}
	return n.Weights
}

// Joint returns the transform from the mesh's frame to the world, by one joint of its skin.
func (p *Part) Joint(pose *Pose, i int) geom.Affine {
	return pose.World[pose.Model.Nodes[p.Skin.Joints[i]].Bone].Mul(p.Skin.InverseBind[i])
}

// Bounds returns bounds in the world that hold the part.
func (p *Part) Bounds(pose *Pose) geom.Bounds {
	if p.Skin == nil {
		return p.Mesh.Bounds.Placed(pose.World[p.Bone].Mul(p.Placement))
	}
	bounds := geom.EmptyBounds()
	for i, moved := range p.Mesh.JointBounds {
		bounds = bounds.Union(moved.Placed(p.Joint(pose, i)))
	}
	return bounds
}
