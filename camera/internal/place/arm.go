package place

import (
	"camon/camera/internal/cost"
	"camon/camera/internal/hand"
	"camon/camera/internal/route"
	"camon/camera/internal/shot"
	"camon/camera/internal/vantage"
	"camon/geom"
	"camon/internal/calc"
)

// arm is free in its length, and perhaps to swing. The view's bearing is the hand's, and walls compress it.
type arm struct {
	Rigid   bool // the wish asks for it; otherwise the user has gripped a camera that seeks
	Boom    route.Arm
	Swing   swing
	Stretch float64 // the logarithm of its length ÷ the wished one
}

func (a *arm) Mount() shot.Mount { return shot.Mount{Boom: true, Rigid: a.Rigid, Enters: a.Rigid} }

func (a *arm) Start(b *Brief) {
	if *a = (arm{Rigid: a.Rigid}); b.Effort == Tracking {
		a.Boom.Shorten(b.View.Eye.Dist(b.Wish.Pivot), b.Wish.Orbit.Distance)
	}
}

func (a *arm) Goal(b *Brief) shot.Goal {
	w, h, lead := &b.Wish, &b.Hand, b.Lead
	if b.Effort == Solving {
		a.Start(b)
	}
	goal := b.GoalOn(h.Orbit)
	if a.Rigid && b.Effort == Tracking {
		goal.Spin, goal.Nod = turn(b)
	}
	goal.Orbit.Yaw, goal.Orbit.Pitch = h.Orbit.Yaw+goal.Spin*calc.Tick, h.Orbit.Pitch+goal.Nod*calc.Tick
	goal.Root = w.Pivot.Add(h.Shoulder(w.Arm.Shoulder, goal.Orbit.Yaw))
	if goal.Orbit.Distance = a.length(b, goal.Root, geom.Direction(goal.Orbit.Yaw, goal.Orbit.Pitch)); h.Stopped > 0 {
		a.Boom.Shorten(h.Stopped, goal.Orbit.Distance)
	}
	place := goal.Root.Add(goal.Orbit.Offset())
	switch {
	case w.Occlusion >= 1:
	case b.Watched > 1 && !a.Rigid:
		// The whole shot shrinks towards the lead, who so keeps his place in the frame.
		slide := b.SlideToLead(place)
		place = a.Boom.Step(b.Level, lead, lead.Box.Center, place.Add(slide).Sub(lead.Box.Center), 0)
		goal.Root = goal.Root.Add(slide).Lerp(lead.Box.Center, a.Boom.Compression)
	case a.Rigid && w.Arm.Swing > 0:
		fan := route.NewFan(b.ViewAlong(goal.Orbit), b.Head(), place, calc.Mix(w.Arm.Swing, min(w.Arm.Swing, 1), h.Circle.Share()))
		if (a.Boom.Pressed || a.Swing.Turns != [2]float64{}) && b.Tick%swingPeriod == 1 || h.Stopped > 0 || b.Effort != Tracking {
			a.Swing.step(b, &fan)
		}
		place = a.Boom.Step(b.Level, lead, fan.Origin, fan.Offset(a.Swing.Turns), h.Spin)
		if b.Effort == Tracking {
			place = a.Boom.Within(b.Level, b.View.Eye.AddScaled(b.Level.Platform, calc.Tick), fan.Origin, place, fan.Length)
		}
	default:
		goal.Root = b.Shoulder(goal.Root)
		place = a.Boom.Step(b.Level, lead, goal.Root, goal.Orbit.Offset(), h.Spin)
	}
	if !a.Rigid {
		place = hand.Over(lead.Whole, place, b.Level.Clearance())
	}
	goal.Place, goal.Range, goal.Steered = w.Confine(place), goal.Orbit.Distance*(1-a.Boom.Compression), !a.Rigid || h.Dolly > 0
	return goal
}

// length returns the one of least cost along a unit vector, before walls. The user's zoom outranks that.
func (a *arm) length(b *Brief, root, outward geom.Vec) float64 {
	const busy, idle, step, farthest = 3, 15, 0.1, 24 // ticks between looks, off the wish and on it; e-folds; steps from the wish
	w, due := &b.Wish, b.Tick%idle == 0 || a.Stretch != 0 && b.Tick%busy == 0
	length := func(stretch float64) float64 { return w.Distances.Clamp(w.Orbit.Distance * calc.Exp(stretch)) }
	if b.Judge == nil || b.Hand.Dolly > 0 || b.Hand.Zoom != 0 || !due && b.Effort == Tracking {
		return length(a.Stretch)
	}
	potential := func(stretch float64) float64 {
		return cost.InTheOpen(b.Snapshot, root.AddScaled(outward, length(stretch))).Total()
	}
	wished := potential(0)
	lowest := wished
	for steps := 0; wished > vantage.Margin && (steps == 0 || b.Effort == Solving && steps < farthest); steps++ {
		a.Stretch, lowest = vantage.Descend(potential, a.Stretch, step, geom.Around(0, farthest*step))
	}
	if !(lowest < wished-vantage.Margin) {
		a.Stretch = 0
	}
	return length(a.Stretch)
}

// turn returns the rates at which the wish turns the bearing.
func turn(b *Brief) (spin, nod float64) {
	w, h := &b.Wish, &b.Hand
	most, free := w.Limits.Orbit*geom.Degree, 1-h.Circle.Share()
	toward := func(err float64) float64 { return free * calc.Clamp(shot.DefaultRate*w.Pace*err, -most, most) }
	if w.Loose.Yaw {
		spin = h.Recenter(b.Lead.Velocity.Sub(b.Level.Platform), w.Arm.RecenterDelay, w.Arm.RecenterRate)
	} else {
		spin = toward(geom.WrapAngle(w.Orbit.Yaw-h.Orbit.Yaw)) + free*w.Spin
	}
	return spin, toward(w.Orbit.Pitch - h.Orbit.Pitch)
}
