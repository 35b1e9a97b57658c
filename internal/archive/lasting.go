package archive

import "camon/geom"

// Users have stored the kinds and the types of this file. To change one takes a new version, with a migration.

// Kind says what a state is of.
type Kind uint8

// The kinds of state.
const (
	KindRig Kind = iota
	KindMixer
	KindSequence
	KindDirector
	KindEffects
	KindShake
	KindImpulse
	KindProfile
	KindFixed
	KindFree
	KindNavigator
	KindStack
)

// Picture is a pose and its lens.
type Picture struct {
	Shown         bool // the camera has had a pose
	Eye, Look, Up geom.Vec
	Lens          Lens
}

// Lens is a picture's optics, in degrees, metres and shares of the frame.
type Lens struct {
	FOV, Height, Near float64
	Shift             [2]float64
	Roll              float64
}

// Rig is what lasts of one camera.
type Rig struct {
	Picture
	Player
	Magnified     float64  // the logarithm of the user's zoom on an orthographic lens
	Zenith        geom.Vec // its up, or zero in glTF's space
	Mirrored      bool
	Seconds       float64  // since it started
	ScriptSeconds float64  // into its changes
	Shifted       geom.Vec // how far its world has been
}

// Player is what the user has done to a camera.
type Player struct {
	Orbit          geom.Orbit // their bearing and zoom
	Turned, Zoomed float64    // seconds until the shot has taken each back
	Zoom           float64    // e-folds by which an arm stays longer
	Swapped        bool       // they have changed shoulders
}

// Free is what lasts of a free camera.
type Free struct {
	Picture
	Reach float64 // m to the point looked at
	Zoom  float64 // degrees off the field of view
}

// Navigator is what lasts of a viewer or a strategy camera.
type Navigator struct {
	Started bool
	Pivot   geom.Vec
	Orbit   geom.Orbit
	Span    float64  // m; the radius of what it was fitted to
	Shifted geom.Vec // how far its world has been
}

// Mixer is what lasts of a mixer.
type Mixer struct {
	Picture
	Blending bool     // it is on its way to the driver on air
	Shifted  geom.Vec // how far its world has been
}

// Edit is what lasts of a director. Its times are in seconds since its start.
type Edit struct {
	Time, Opened, Held float64
	Length             float64 // seconds after which the shot on air is stale
	Shots              uint32
	Reason             uint8
	Side               float64 // of the line through the pair
}
