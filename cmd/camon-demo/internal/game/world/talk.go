package world

import (
	"errors"
	"math"

	"camon/cmd/camon-demo/internal/game/walker"
)

const (
	talkReach   = 4.0  // m within which the hero can address a robot
	talkLevel   = 0.5  // m by which their floors may differ
	talkGap     = 1.6  // m at which they stand
	greeting    = 2.0  // s in which they take their places, before the first line
	lineSeconds = 1.4  // that any line takes,
	letterTime  = 0.05 // and these more for each letter
)

// scripts are what is said, in turn. The hero speaks first, and then they alternate.
var scripts = [][]string{{
	"Good evening. I have come about the bells.",
	"There are no bells. I have counted them twice, and all eight are not there.",
	"Then you will not mind if I take them.",
	"I am ordered to report any ninja that I see.",
	"Could you see one, if he were any good?",
	"No. So you are not a ninja. Carry on.",
}, {
	"Who is filming us?",
	"Nobody. The camera goes where the potential is lowest, as we all do.",
	"And who tells it when to cut?",
	"You just did. It cuts to whoever has the floor.",
}}

// Line is what is being said. It is zero unless the hero is in a talk.
type Line struct {
	Robot         string // whom he is talking to
	Speaker, Text string // empty before the first line
}

// talk is the hero's conversation with a robot.
type talk struct {
	with   *guard // nil between talks
	number int    // of talks so far
	line   int    // of the script, or −1 before the first
	left   float64
	rested bool // the user has let go of the stick since it began
}

// Listener returns the name of the robot that the hero could address now, or "".
func (w *World) Listener() string {
	if g := w.listener(); g != nil {
		return g.name()
	}
	return ""
}

func (w *World) listener() (nearest *guard) {
	if !w.Hero.Grounded() || w.Hero.Riding() {
		return nil
	}
	reach := talkReach
	for _, g := range w.guards {
		if way := g.robot.Feet().Sub(w.Hero.Feet()); way.Len() < reach && math.Abs(way.Y) < talkLevel && w.inSight(g) {
			nearest, reach = g, way.Len()
		}
	}
	return nearest
}

// ToggleTalk has the hero address the nearest robot, or break off.
func (w *World) ToggleTalk() error {
	if w.talk.with != nil {
		w.endTalk()
		return nil
	}
	g := w.listener()
	if g == nil {
		return errors.New("no robot is near enough to talk to: walk up to one")
	}
	w.talk = talk{with: g, number: w.talk.number + 1, line: -1, left: greeting}
	return nil
}

func (w *World) endTalk() {
	if t := &w.talk; t.with != nil {
		t.with.robot.Dismiss()
		t.with = nil
	}
}

func (t *talk) script() []string { return scripts[(t.number-1)%len(scripts)] }

// Line returns what is being said.
func (w *World) Line() (line Line) {
	t := &w.talk
	if t.with == nil {
		return line
	}
	if line.Robot = t.with.name(); t.line >= 0 {
		line.Speaker, line.Text = [...]string{w.Hero.Name, line.Robot}[t.line%2], t.script()[t.line]
	}
	return line
}

// converse moves any talk on, and returns what the hero does in place of the user's intent.
// A new move of the user's ends it; one that is still held from walking up does not.
func (w *World) converse(dt float64, intent walker.Intent) walker.Intent {
	t := &w.talk
	if t.with == nil {
		return intent
	}
	moves := intent != walker.Intent{Face: intent.Face, Run: intent.Run}
	if t.left -= dt; t.left <= 0 {
		t.line++
	}
	if t.rested = t.rested || !moves; t.rested && moves || t.line == len(t.script()) || !w.Hero.Grounded() {
		w.endTalk()
		return intent
	}
	if t.left <= 0 {
		t.left = lineSeconds + letterTime*float64(len(t.script()[t.line]))
	}
	way := t.with.robot.Feet().Sub(w.Hero.Feet()).Flat()
	t.with.robot.Attend(way.Mul(-1).Yaw())
	intent = walker.Intent{Face: way.Unit()}
	const stroll, nearEnough = 0.45, 0.1 // of a run; m
	if off := way.Len() - talkGap; t.line < 0 && math.Abs(off) > nearEnough {
		intent.Move = way.Unit().Mul(min(max(off, -stroll), stroll))
	}
	return intent
}
