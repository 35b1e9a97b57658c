package main

import (
	"slices"

	"camon/assets/internal/model"
	"camon/geom"
)

const (
	keyRate  = 60  // keys a second
	topSpeed = 4.0 // m/s
	gather   = 0.8 // s to reach that
	turnRate = 10  // 1/s at which an actor comes to face where it goes
)

// actor stands at the start of a route, and at some time runs along it.
type actor struct {
	name      string
	character model.Character
	gait      string   // the clip that it runs with
	gaitSpeed float64  // m/s at which that clip's feet do not slip
	faces     geom.Vec // while it stands
	route     []geom.Vec
	leaves    float64 // seconds
}

func (a actor) perform() model.Performance {
	p := model.Performance{Name: a.name, Character: a.character, Clip: model.Clip{Seconds: seconds}}
	route, yaw, gone := rounded(a.route), a.faces.Sub(a.route[0]).Yaw(), 0.0
	for key := range seconds*keyRate + 1 {
		time := float64(key) / keyRate
		running := model.Ease(a.leaves, a.leaves+gather, time)
		gone += running * topSpeed / keyRate
		at, way := along(route, gone)
		if running > 0 {
			yaw += geom.WrapAngle(way.Yaw()-yaw) * turnRate / keyRate
		}
		pose := a.talking(time).Blend(a.clip(a.gait).At(gone/a.gaitSpeed), running)
		p.Clip.Poses, p.Places, p.Yaws = append(p.Clip.Poses, pose), append(p.Places, at), append(p.Yaws, yaw)
	}
	return p
}

// talking returns the idle pose with the head towards the other, nodding and gesturing while the actor has the floor.
func (a actor) talking(time float64) model.Pose {
	const onset = 0.3 // s
	speaking := 0.0
	for i, line := range lines {
		if line.speaker == a.name {
			speaking += model.Ease(line.from, line.from+onset, time) - model.Ease(lines[i+1].from-onset, lines[i+1].from, time)
		}
	}
	pose := a.clip("idle").At(time)
	turn := func(joint string, pitch, roll float64) {
		pose.Turns[slices.IndexFunc(a.character.Joints, func(j model.Joint) bool { return j.Name == joint })] = model.Rotation(pitch, 0, roll)
	}
	turn("Neck", 0, 0)
	turn("Head", speaking*4*model.Wave(1.7*time), speaking*3*model.Wave(0.4*time))
	turn("Forearm.R", -30-speaking*(55+20*model.Wave(0.85*time)), 0)
	return pose
}

func (a actor) clip(name string) model.Clip {
	return a.character.Clips[slices.IndexFunc(a.character.Clips, func(c model.Clip) bool { return c.Name == name })]
}

// rounded cuts a route's corners, by Chaikin's rule.
func rounded(route []geom.Vec) []geom.Vec {
	const rounds = 5
	for range rounds {
		cut := []geom.Vec{route[0]}
		for i := 1; i < len(route); i++ {
			cut = append(cut, route[i-1].Lerp(route[i], 0.25), route[i-1].Lerp(route[i], 0.75))
		}
		cut = append(cut, route[len(route)-1])
		route = cut
	}
	return route
}

// along returns the place some metres along a route, and the way there.
func along(route []geom.Vec, metres float64) (at, way geom.Vec) {
	for i := 1; i < len(route); i++ {
		if way = route[i].Sub(route[i-1]); metres < way.Len() {
			return route[i-1].AddScaled(way.Unit(), metres), way
		}
		metres -= way.Len()
	}
	return route[len(route)-1], way
}
