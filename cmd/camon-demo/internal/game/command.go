package game

import (
	"errors"
	"fmt"
	"slices"

	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/internal/itinerary"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/lensrange"
)

// Action is the kind of a [Command].
type Action string

// Actions on the camera, each with the fields of [Command] that it reads.
const (
	SetMode        Action = "mode"          // Mode: a rig, the intro, or a tour under way. ModeFixed again goes to the next fixed view
	CycleMode      Action = "cycle"         // the next of the six rigs
	PressKey       Action = "key"           // Number: the digit, 0 to 9, of a profile on the present page
	PickProfile    Action = "profile"       // Name: a profile, rig or sequence on any page, or one of the level's cameras
	TurnPage       Action = "page"          // Number: −1 or 1
	NextTarget     Action = "target"        // the next subject becomes @target
	LockOn         Action = "lock-on"       // locks the player's camera on to a robot, or lets go
	SwapArm        Action = "spring-arm"    // swaps the player's camera for a plain spring arm, or back
	SwapRival      Action = "rival"         // under a profile, swaps our solver for the paper's, or back. Under the player's cameras and all others it is SwapArm
	SetAspect      Action = "aspect"        // Value: the picture's width over its height
	SetSetting     Action = "set"           // Name and Value: one of [Game.Settings]
	ReloadProfiles Action = "reload"        // reads the profile files again
	OpenProfiles   Action = "open-profiles" // Name: a file or folder, in place of Options.Profiles; played as ReloadProfiles
)

// Actions on the world.
const (
	TogglePause Action = "pause"       // stops or starts the world; the camera stays alive
	StepOnce    Action = "step"        // pauses, and moves the world by one step
	Seek        Action = "seek"        // Value: pauses at that second of [Game.Timeline]
	Respawn     Action = "respawn"     // puts the hero back where it started
	Talk        Action = "talk"        // addresses the nearest robot, or breaks off. With Mode set to ModeDirector, the camera films it
	ToggleStop  Action = "stop"        // Point and Value: removes the stop within Value metres of it, or adds one
	ClearStops  Action = "clear-stops" // forgets the picked stops
	StartTour   Action = "tour"        // plans a tour, and starts it when the plan is ready. Tour, or else Name: empty or [Walkthrough]
	OpenLevel   Action = "open-level"  // Name: the path of a glTF file
	OpenHero    Action = "open-hero"   // Name: the path of a glTF file

	// TourReady is sent by the game itself, in the step in which a plan
	// arrives. With Mode set to ModeTour, the camera joins the tour.
	TourReady Action = "tour-ready"
)

// Command is something that happens once, such as the press of a key.
type Command struct {
	Do     Action   `json:"do"`
	Mode   Mode     `json:"mode,omitzero"`
	Name   string   `json:"name,omitzero"`
	Number int      `json:"number,omitzero"`
	Value  float64  `json:"value,omitzero"`
	Point  geom.Vec `json:"point,omitzero"`

	Tour *itinerary.Words `json:"tour,omitzero"` // as on a command line

	// The game fills these in with what it read, so that a replay reads the same.
	Profiles []catalog.File `json:"profiles,omitzero"` // for ReloadProfiles
	Digest   string         `json:"sha256,omitzero"`   // for OpenLevel and OpenHero

	loaded *loaded // from [Game.Loader]
}

// TalkCommand is what the user's key for a talk asks.
var TalkCommand = Command{Do: Talk, Mode: ModeDirector}

// OnCamera reports whether an action affects the camera and nothing in the world.
func (a Action) OnCamera() bool {
	return slices.Contains([]Action{
		SetMode, CycleMode, PressKey, PickProfile, TurnPage, NextTarget, LockOn, SwapArm, SwapRival,
		SetAspect, SetSetting, ReloadProfiles, OpenProfiles,
	}, a)
}

// Known reports whether a is one of the actions above.
func (a Action) Known() bool {
	return a.OnCamera() || slices.Contains([]Action{
		TogglePause, StepOnce, Seek, Respawn, Talk, ToggleStop, ClearStops, StartTour, OpenLevel, OpenHero, TourReady,
	}, a)
}

// endsIntro tells the user's controls from what merely happens meanwhile.
func (a Action) endsIntro() bool {
	return !slices.Contains([]Action{SetAspect, ReloadProfiles, SetSetting, TogglePause, StepOnce, TourReady}, a)
}

// do carries out a command, and fills in what it read. An error means that nothing was done.
func (g *Game) do(c *Command) error {
	if !c.Point.Finite() || !geom.V(c.Value, 0, 0).Finite() {
		return errors.New("a command holds a number that is not finite")
	}
	if c.Do.OnCamera() {
		return g.doOnCamera(c)
	}
	switch c.Do {
	case TogglePause:
		g.paused = !g.paused
	case StepOnce:
		g.paused, g.stepOnce = true, true
	case Seek:
		return g.scrub(c.Value)
	case Respawn:
		if g.world.Spectated() {
			g.seek(0)
			return nil
		}
		g.world.Respawn()
	case Talk:
		return g.toggleTalk(c.Mode == ModeDirector)
	case ToggleStop:
		return g.toggleStop(c.Point, c.Value)
	case ClearStops:
		g.stops = nil
	case StartTour:
		return g.planTour(c)
	case TourReady:
		g.beginTour(c.Mode == ModeTour)
	case OpenLevel, OpenHero:
		return g.open(c)
	default:
		return fmt.Errorf("unknown action %q", c.Do)
	}
	return nil
}

func (g *Game) doOnCamera(c *Command) error {
	switch c.Do {
	case SetMode:
		return g.setMode(c.Mode)
	case CycleMode:
		rigs := Rigs()
		return g.pick(string(rigs[(slices.Index(rigs, g.chosen.mode)+1)%len(rigs)]))
	case PressKey:
		if name, ok := g.catalog.Page(g.page)[c.Number]; ok {
			return g.pick(name)
		}
	case PickProfile:
		return g.pick(c.Name)
	case TurnPage:
		pages := g.catalog.Pages()
		g.page = (g.page + c.Number%pages + pages) % pages
	case NextTarget:
		targets := g.world.Targets()
		g.setTarget(targets[(slices.Index(targets, g.target)+1)%len(targets)])
	case LockOn:
		return g.toggleLock()
	case SwapArm:
		return g.swapArm()
	case SwapRival:
		return g.swapRival()
	case SetAspect:
		g.aspect = calc.Clamp(c.Value, lensrange.MinAspect, lensrange.MaxAspect)
	case SetSetting:
		return g.set(c.Name, c.Value)
	case ReloadProfiles:
		return g.reload(c)
	case OpenProfiles:
		return g.openProfiles(c)
	}
	return nil
}
