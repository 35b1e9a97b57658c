package model

import (
	"math"

	"camon/geom"
	"camon/internal/gltf"
)

// Performance is a character's part in a play: its poses, and for each where it stands and which way it faces.
type Performance struct {
	Name      string
	Character Character
	Clip      Clip
	Places    []geom.Vec
	Yaws      []float64 // radians
}

// Play returns the set as a file with characters in it, who perform in one animation.
func (s Set) Play(name string, performances ...Performance) *gltf.Builder {
	e, animation := s.export(), gltf.Animation{Name: name}
	for _, p := range performances {
		root := e.AddRoot(gltf.Node{Name: p.Name, Translation: p.Places[0].Mgl()})
		first := e.addCharacter(p.Character, func(node gltf.Node) int { return e.AddChild(root, node) })
		e.addClip(&animation, p.Clip, p.Character.Joints, first)
		var places, turns []float32
		for key, at := range p.Places {
			place := floats(at)
			places, turns = append(places, place[:]...), appendTurn(turns, geom.YawRotation(p.Yaws[key]))
		}
		e.AddChannel(&animation, root, gltf.Translation, gltf.Linear, p.Clip.times(), places)
		e.AddChannel(&animation, root, gltf.Rotation, gltf.Linear, p.Clip.times(), turns)
	}
	e.Animations = append(e.Animations, animation)
	return e.Builder
}

// At returns the pose of a looping clip after some seconds.
func (c Clip) At(seconds float64) Pose {
	key, share := math.Modf(math.Mod(seconds/c.Seconds, 1) * float64(len(c.Poses)-1))
	return c.Poses[int(key)].Blend(c.Poses[int(key)+1], share)
}

// Blend returns the pose a share of the way to another.
func (p Pose) Blend(to Pose, share float64) Pose {
	blended := Pose{Shift: p.Shift.Lerp(to.Shift, share)}
	for joint, turn := range p.Turns {
		blended.Turns = append(blended.Turns, turn.Unit().Slerp(to.Turns[joint].Unit(), share))
	}
	return blended
}
