package scene

import (
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/scene/internal/model"
)

// Scene is levels and actors together. The zero value is an empty scene.
type Scene struct {
	instances []*Instance
	actors    map[string]*Instance
	aliases   map[string]string
	tags      geom.Tag // the last one given out
	revision  int

	static    *geom.BVH
	obstacles geom.Movers // the static ones, and the movers that are not hidden
}

var _ camera.World = (*Scene)(nil)

// AddLevel adds a model as scenery. Its named nodes are subjects, and what no
// clip can move joins the static obstacles.
func (s *Scene) AddLevel(m *Model) *Instance {
	var clips []*Clip
	for _, clip := range m.anatomy.Animation() {
		clips = append(clips, m.clipOf(clip))
	}
	in := s.add(&Instance{source: m}, clips)
	s.buildStatic()
	return in
}

// AddActor adds a model that moves as a whole, and is one subject by the given
// name. It replaces any actor of that name, and starts at the origin.
func (s *Scene) AddActor(name string, m *Model) *Instance {
	s.Remove(s.actors[name])
	idle, walk, run := m.Gaits()
	in := s.add(&Instance{source: m, name: name, actor: true}, []*Clip{idle, walk, run})
	if s.actors == nil {
		s.actors = map[string]*Instance{}
	}
	s.actors[name] = in
	return in
}

func (s *Scene) add(in *Instance, clips []*Clip) *Instance {
	in.model, in.tag = in.source.anatomy, s.tags+1
	in.pose = model.NewPose(in.model.Model)
	in.boxes = in.model.Track(&in.pose)
	s.tags += geom.Tag(len(in.model.Nodes))
	in.listParts()
	in.listMovers()
	in.SetClips(clips...)
	in.update(0)
	in.fresh = true
	s.instances = append(s.instances, in)
	s.revision++
	s.putMovers(in)
	return in
}

// Remove takes an instance out of the scene, if it is there.
func (s *Scene) Remove(in *Instance) {
	i := slices.Index(s.instances, in)
	if i == none {
		return
	}
	s.instances = slices.Delete(s.instances, i, i+1)
	s.revision++
	s.removeMovers(in)
	if in.actor {
		delete(s.actors, in.name)
	} else {
		s.buildStatic()
	}
}

// Instances returns the levels and actors, in the order in which they were
// added. The slice is the scene's own.
func (s *Scene) Instances() []*Instance { return s.instances }

// Actor returns the actor of that name, or nil.
func (s *Scene) Actor(name string) *Instance { return s.actors[name] }

// Revision changes when an instance is added or removed, and when a level is
// placed or hidden: whenever something kept of the static parts is out of date.
func (s *Scene) Revision() int { return s.revision }

// Play poses every level at a time in its animation; see [Instance.SetClips].
// After the end, the last pose holds.
func (s *Scene) Play(seconds float64) {
	for _, in := range s.instances {
		if !in.actor {
			in.played = seconds
			for i := range in.playing {
				in.playing[i].Time = in.model.OutsideCuts(seconds)
			}
			in.Pose(in.playing...)
		}
	}
}

// Duration returns the length of the levels' animation, in seconds.
func (s *Scene) Duration() (seconds float64) {
	for _, in := range s.instances {
		for _, layer := range in.playing {
			if !in.actor {
				seconds = max(seconds, layer.Clip.Duration)
			}
		}
	}
	return seconds
}

// Update makes all placing, posing and hiding since the last one take effect.
// Surfaces get the velocity of that change over dt seconds; with a dt of 0, as
// for a teleport, they get none.
func (s *Scene) Update(dt float64) {
	stale := false
	for _, in := range s.instances {
		stale = stale || in.replaced && !in.actor
		in.update(dt)
		s.putMovers(in)
	}
	if stale {
		s.revision++
		s.buildStatic()
	}
}

// Bounds returns the bounds of the levels, in their rest pose.
func (s *Scene) Bounds() geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, in := range s.instances {
		if !in.actor {
			bounds = bounds.Union(in.model.Bounds().Placed(in.pose.World[0]))
		}
	}
	return bounds
}
