package bench

import (
	"math"

	"camon/geom"
	"camon/internal/scenario"
)

// Obedience is how a camera's yaw answered a player's mouse, in one or more takes.
type Obedience struct {
	Flicks  int
	Unasked float64 // degrees beyond or against what was asked, at any time

	asked, delivered float64 // degrees, by the last frame of each flick
	owed             float64 // degree-seconds, during each flick and the rest after it
}

// Delivered returns the share of the flicks' turn that was made by their last frames.
func (o Obedience) Delivered() float64 {
	return o.delivered / math.Max(o.asked, math.SmallestNonzeroFloat64)
}

// Lag returns the mean seconds for which a degree of a flick was owed. One that never
// came counts until the mouse moves again.
func (o Obedience) Lag() float64 { return o.owed / math.Max(o.asked, math.SmallestNonzeroFloat64) }

func (o *Obedience) merge(other Obedience) {
	o.Flicks += other.Flicks
	o.Unasked += other.Unasked
	o.asked += other.asked
	o.delivered += other.delivered
	o.owed += other.owed
}

// turn is the degrees to the right that were asked of the view in one frame, and that it made.
type turn struct{ asked, made float64 }

// addFlick takes a flick's turns from those of every frame.
func (o *Obedience) addFlick(flick scenario.Flick, turns []turn) {
	way := math.Copysign(1, flick.Right)
	var asked, made float64
	for i, t := range turns[flick.First:][:flick.Frames+scenario.FlickWatch] {
		asked, made = asked+way*t.asked, made+way*t.made
		o.owed += max(asked-made, 0) * frameTime
		if i == flick.Frames-1 {
			o.Flicks, o.asked, o.delivered = o.Flicks+1, o.asked+asked, o.delivered+min(made, asked)
		}
	}
}

// Obedience measures a played scenario, once it is over.
func (p *Play) Obedience() Obedience {
	o := Obedience{Unasked: p.hand.Unasked}
	for _, flick := range p.Scenario.Flicks() {
		o.addFlick(flick, p.turns)
	}
	return o
}

// rightwards returns the degrees to the right from one line of sight to another.
func rightwards(from, to geom.Vec) float64 { return geom.WrapAngle(from.Yaw()-to.Yaw()) / geom.Degree }
