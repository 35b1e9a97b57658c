package game

import (
	"camon/geom"
)

// Input is all that the user does in one step. It is what a recording holds,
// so the JSON names are part of that format. The zero value does nothing.
type Input struct {
	Walk float64 `json:"walk,omitzero"` // from −1, back, to 1, forward
	Turn float64 `json:"turn,omitzero"` // from −1, right, to 1, left
	Run  bool    `json:"run,omitzero"`

	Camera   CameraInput `json:"camera,omitzero"`
	Commands []Command   `json:"commands,omitempty"` // carried out in order, before anything moves
}

// CameraInput is how far the user moves the camera in one step: amounts, not rates.
type CameraInput struct {
	OrbitRight float64 `json:"orbitRight,omitzero"` // degrees that the eye goes round, towards its own right
	OrbitUp    float64 `json:"orbitUp,omitzero"`    // degrees
	AimRight   float64 `json:"aimRight,omitzero"`   // degrees that the view turns
	AimUp      float64 `json:"aimUp,omitzero"`      // degrees
	Dolly      float64 `json:"dolly,omitzero"`      // metres forward

	// The rest move the free camera only.
	SlideRight float64 `json:"slideRight,omitzero"` // metres
	SlideUp    float64 `json:"slideUp,omitzero"`    // metres
	Roll       float64 `json:"roll,omitzero"`       // degrees clockwise
	Zoom       float64 `json:"zoom,omitzero"`       // degrees taken off the field of view
}

// Action is the kind of a [Command].
type Action string

// The actions, each with the fields of [Command] that it reads.
const (
	SetMode        Action = "mode"        // Mode: a rig or ModeIntro. ModeFixed again goes to the next fixed view
	CycleMode      Action = "cycle"       // the next of the six rigs
	PressKey       Action = "key"         // Number: the digit, 0 to 9, of a profile on the present page
	PickProfile    Action = "profile"     // Name: a profile, rig or sequence, on any page
	TurnPage       Action = "page"        // Number: −1 or 1
	NextTarget     Action = "target"      // the next subject becomes @target
	TogglePause    Action = "pause"       // stops or starts the world; the camera stays alive
	StepOnce       Action = "step"        // pauses, and moves the world by one step
	Respawn        Action = "respawn"     // puts the hero back where it started
	ToggleStop     Action = "stop"        // Point, and Value: removes the stop within Value metres of it, or adds one
	ClearStops     Action = "clear-stops" // forgets the picked stops
	StartTour      Action = "tour"        // plans a tour, and starts it when the plan is ready
	SetAspect      Action = "aspect"      // Value: the picture's width over its height
	SetSetting     Action = "set"         // Name and Value: one of [Game.Settings]
	ReloadProfiles Action = "reload"      // reads the profile files again
	OpenLevel      Action = "open-level"  // Name: the path of a glTF file
	OpenHero       Action = "open-hero"   // Name: the path of a glTF file
	tourReady      Action = "tour-ready"  // the plan arrived in this step
)

// Command is something that happens once, such as the press of a key.
type Command struct {
	Do     Action   `json:"do"`
	Mode   Mode     `json:"mode,omitzero"`
	Name   string   `json:"name,omitzero"`
	Number int      `json:"number,omitzero"`
	Value  float64  `json:"value,omitzero"`
	Point  geom.Vec `json:"point,omitzero"`
}

// Mode is what drives the camera. Its text is the mode column of a track.
type Mode string

// The six rigs, and the other drivers.
const (
	ModeChase       Mode = "chase"
	ModeFixed       Mode = "fixed"
	ModeFirstPerson Mode = "first-person"
	ModePursuit     Mode = "pursuit"
	ModeFollow      Mode = "follow"
	ModeFree        Mode = "free"
	ModeAPF         Mode = "apf"
	ModeIntro       Mode = "intro"
	ModeTour        Mode = "tour"
)

// Rigs returns the classic cameras in the order of their keys, F1 to F6.
func Rigs() []Mode {
	return []Mode{ModeChase, ModeFixed, ModeFirstPerson, ModePursuit, ModeFollow, ModeFree}
}
