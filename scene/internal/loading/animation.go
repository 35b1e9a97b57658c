package loading

import (
	"errors"
	"fmt"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
	"camon/scene/internal/model"
)

// skin returns nil for one that cannot be used.
func (l *loader) skin(index int) *model.Skin {
	if s, ok := l.skins[index]; ok {
		return s
	}
	l.skins[index] = nil
	source, s := l.Skins[index], &model.Skin{}
	var matrices []float32
	if source.InverseBindMatrices != nil {
		matrices = l.floats(*source.InverseBindMatrices)
	}
	for i, joint := range source.Joints {
		if l.places[joint] == 0 {
			l.warnf("skins[%d] is ignored: its joint, node %d, is not in the scene", index, joint)
			return nil
		}
		inverse := geom.Identity()
		if matrices != nil {
			inverse = graphics.AffineAt(matrices, i)
		}
		s.Joints, s.InverseBind = append(s.Joints, l.places[joint]), append(s.InverseBind, inverse)
	}
	l.skins[index] = s
	return s
}

// paths are the file's names of the properties, in their order.
var paths = []gltf.Path{gltf.Translation, gltf.Rotation, gltf.Scale, gltf.Weights, gltf.Visible, gltf.YFov, gltf.ZNear, gltf.AspectRatio, gltf.XMag, gltf.YMag}

func (l *loader) findBlinks() {
	l.blinks = map[int]bool{}
	for _, source := range l.Animations {
		for _, c := range source.Channels {
			if driven := c.Target.Property(); driven.Path == gltf.Visible {
				l.blinks[driven.Object] = true
			}
		}
	}
}

func (l *loader) loadClips() {
	carriers := map[int][]int{} // the model's nodes that have each of the file's cameras
	for i, index := range l.sources[1:] {
		if lens := l.Nodes[index].Camera; lens != nil {
			carriers[*lens] = append(carriers[*lens], i+1)
		}
	}
	for i, source := range l.Animations {
		clip, ignored := &model.Clip{Name: source.Name}, 0
		for _, c := range source.Channels {
			driven := c.Target.Property()
			p, nodes := slices.Index(paths, driven.Path), []int{0}
			switch {
			case p == none:
				l.lengthen(clip, source.Samplers[c.Sampler])
				ignored++
				continue
			case !driven.Path.OfCamera():
				nodes[0] = l.places[driven.Object]
			case carriers[driven.Object] != nil:
				nodes = carriers[driven.Object]
			}
			for _, node := range nodes {
				if err := l.loadChannel(clip, source.Samplers[c.Sampler], node, model.Property(p)); err != nil {
					l.fail(fmt.Errorf("animations[%d]: sampler %d: %w", i, c.Sampler, err))
				}
			}
		}
		if ignored > 0 {
			l.warnf("animations[%d] %q: channels that drive neither a node nor a lens are not played (%d)", i, clip.Name, ignored)
		}
		l.model.Clips = append(l.model.Clips, clip)
	}
}

// lengthen makes a clip last as long as a channel that is not played: an export still has it.
func (l *loader) lengthen(clip *model.Clip, sampler gltf.AnimationSampler) {
	if times := l.floats(sampler.Input); len(times) > 0 {
		clip.Duration = max(clip.Duration, float64(times[len(times)-1]))
	}
}

func (l *loader) loadChannel(clip *model.Clip, sampler gltf.AnimationSampler, node int, p model.Property) error {
	times, values := l.floats(sampler.Input), l.floats(sampler.Output)
	if !l.afford(len(times)) {
		return nil
	}
	if !slices.IsSorted(times) {
		return errors.New("its times go backwards")
	}
	clip.Duration = max(clip.Duration, float64(times[len(times)-1]))
	c, targets := model.NewCurve(times, values, sampler.Interpolation), len(l.model.Nodes[node].Weights)
	if p == model.Invisibility {
		c = c.Negated()
	}
	switch {
	case node == 0 || p == model.Morph && targets == 0: // not in the scene, or with nothing to morph
	case p == model.Morph && c.Width != targets:
		return fmt.Errorf("it has %d weights a key, for a mesh with %d morph targets", c.Width, targets)
	default:
		clip.Channels = append(clip.Channels, model.Channel{Curve: c, Node: node, Property: p})
	}
	return nil
}
