package scene

import (
	"errors"
	"fmt"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
)

// skin returns nil for one that cannot be used.
func (l *loader) skin(index int) *skin {
	if s, ok := l.skins[index]; ok {
		return s
	}
	l.skins[index] = nil
	source, s := l.Skins[index], &skin{}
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
			inverse = affineAt(matrices, i)
		}
		s.joints, s.inverseBind = append(s.joints, l.places[joint]), append(s.inverseBind, inverse)
	}
	l.skins[index] = s
	return s
}

func (l *loader) loadClips() {
	for i, source := range l.Animations {
		clip, ignored := &Clip{Name: source.Name}, 0
		for _, c := range source.Channels {
			p := slices.Index([]gltf.Path{gltf.Translation, gltf.Rotation, gltf.Scale, gltf.Weights}, c.Target.Path)
			if p == none || c.Target.Node == nil {
				ignored++
			} else if err := l.loadChannel(clip, source.Samplers[c.Sampler], l.places[*c.Target.Node], property(p)); err != nil {
				l.fail(fmt.Errorf("animations[%d]: sampler %d: %w", i, c.Sampler, err))
			}
		}
		if ignored > 0 {
			l.warnf("animations[%d] %q: %d channels that move no node are ignored", i, clip.Name, ignored)
		}
		l.model.clips = append(l.model.clips, clip)
	}
}

func (l *loader) loadChannel(clip *Clip, sampler gltf.AnimationSampler, node int, p property) error {
	times, values := l.floats(sampler.Input), l.floats(sampler.Output)
	if !l.afford(len(times)) {
		return nil
	}
	if !slices.IsSorted(times) {
		return errors.New("its times go backwards")
	}
	clip.Duration = max(clip.Duration, float64(times[len(times)-1]))
	c, targets := newCurve(times, values, sampler.Interpolation), len(l.model.nodes[node].weights)
	switch {
	case node == 0 || p == morph && targets == 0: // not in the scene, or with nothing to morph
	case p == morph && c.width != targets:
		return fmt.Errorf("it has %d weights a key, for a mesh with %d morph targets", c.width, targets)
	default:
		clip.channels = append(clip.channels, channel{c, node, p})
	}
	return nil
}
