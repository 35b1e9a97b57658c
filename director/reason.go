package director

// Reason says why a shot was opened.
type Reason uint8

// The reasons.
const (
	NoCut    Reason = iota // no shot has opened yet
	Opening                // it is the first
	Cue                    // the floor has passed to someone else
	Zone                   // the hero has come into a zone, or left one
	Speed                  // the hero has sped up or slowed down
	Sight                  // the shot before was about to lose sight, or had lost it
	Framing                // the shot before could no longer be held as composed
	Stale                  // the shot before had had its time
	Forced                 // the camera jumped, as it does after a teleport or to get out of a wall
	OnAction               // action has begun, or ended
	Regroup                // an edit shows where everyone is
	Listener               // or, in a long line, how it is taken
)

var reasons = [...]string{
	NoCut: "", Opening: "opening wide", Cue: "on a cue", Zone: "at the edge of a zone", Speed: "on a change of speed",
	Sight: "before sight was lost", Framing: "for a better frame", Stale: "for the pace", Forced: "forced to jump", OnAction: "on action",
	Regroup: "to show where everyone is", Listener: "for the listener's reaction",
}

// String completes "cut to the close-up". It allocates nothing.
func (r Reason) String() string {
	if int(r) >= len(reasons) {
		return ""
	}
	return reasons[r]
}

// Cut tells how the shot on air was opened.
type Cut struct {
	Number int    // of the shot, from 1; a game that polls sees a new cut by it
	Shot   string // the candidate's name, and after a colon its own target, if it has one
	Reason Reason
	Age    float64 // seconds since
}

// LastCut tells of the shot on air, or is zero before the first. It allocates nothing.
func (d *Director) LastCut() Cut {
	if d.mem.Live < 0 {
		return Cut{}
	}
	return Cut{Number: int(d.mem.Shots), Shot: d.live().label, Reason: d.mem.Reason, Age: d.age()}
}

// ShotInUse implements [camera.ShotReporter].
func (d *Director) ShotInUse() (name string, age float64) {
	cut := d.LastCut()
	return cut.Shot, cut.Age
}
