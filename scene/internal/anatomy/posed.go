package anatomy

import (
	"camon/geom"
	"camon/scene/internal/model"
)

// Posed is one instance of a model, whose subjects' boxes follow its pose.
type Posed struct {
	anatomy *Anatomy
	pose    *model.Pose
	Figures []Figure // of the characters
}

// Track returns the boxes of a pose, which it keeps. Each change to that is to be passed to [Posed.Follow].
func (a *Anatomy) Track(p *model.Pose) Posed {
	figures := make([]Figure, len(a.characters))
	for i := range figures {
		figures[i].character = &a.characters[i]
	}
	return Posed{a, p, figures}
}

// Follow takes in the pose, given the layers that it was blended from, and whether a joint has been set by hand since.
func (p *Posed) Follow(layers []model.Layer, byHand bool) {
	for i := range p.Figures {
		p.Figures[i].blend(layers, p.anatomy, i)
		p.Figures[i].follow(p.pose, byHand)
	}
}

// Box returns the box of a node's subject.
func (p *Posed) Box(index int) geom.Box {
	a := p.anatomy
	s := a.shape(index)
	own := p.pose.World[a.Nodes[index].Bone].Mul(s.frame)
	switch {
	case s.isHead:
		if box, ok := p.Figures[s.lead].part(p.pose, "head", false); ok {
			return box
		}
	case s.soleCharacter() != none:
		return relabelled(p.Figures[s.lead].Box, s.turn)
	case s.lead != none:
		return relabelled(s.boxIn(p.Figures[s.lead].Transform, own, p.pose, p.Figures...), s.turn)
	}
	return relabelled(s.boxIn(own, own, p.pose, p.Figures...), s.turn)
}

// AppendLimbs appends where the limbs of a node's characters are, and its other parts that move.
func (p *Posed) AppendLimbs(places []geom.Vec, index int) []geom.Vec {
	s := p.anatomy.shape(index)
	for _, character := range s.characters {
		for _, limb := range p.Figures[character].Limbs {
			places = append(places, limb.Center)
		}
	}
	for _, bone := range s.moving {
		places = append(places, p.pose.BoundsOf(bone.Outline(), geom.Identity()).Center())
	}
	return places
}
