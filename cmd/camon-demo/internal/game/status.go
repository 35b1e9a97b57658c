package game

import (
	"time"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/scene"
)

// Status is what the overlay shows.
type Status struct {
	Mode    Mode
	Profile string // the name of the profile, rig, sequence or level's camera
	Source  string // the file that it is written in
	Unsaved bool   // sliders have changed that file
	Caption string // what the intro's present shot shows

	Hero, Target string
	Time         float64 // seconds since the start, pauses included
	Paused       bool
	Planning     bool // a tour was asked for, and has not started

	InPlayersHands bool   // the camera is one of the player's, or the spring arm in its place
	Zone           string // the camera that a zone has put in the place of the player's
	SpringArm      bool   // the spring arm is filming
	Ours, Arm      Tally  // in the player's hands

	Solvable bool     // the camera is a profile that the paper's solver can film
	Paper    bool     // that solver is filming
	Ignored  []string // the profile's elements and attributes that it takes no heed of

	Aim Aim // under [AimProfile]

	Cuts     []edit.Cut // a director's latest, the oldest first
	Line     world.Line // of a talk
	Listener string     // the robot that the hero could talk to

	BellsTaken, Bells int

	Sightings int // times that a robot has seen the hero
	Watching  int // robots that see him now

	Page, Pages int   // of profiles; Page counts from 0
	Keys        []Key // on this page, from 1 to 9 and then 0

	CameraTime time.Duration // that the camera took in the last step
}

// Key is a digit and the profile that it chooses.
type Key struct {
	Digit  int
	Name   string
	Active bool
}

// Character is someone in the world.
type Character = world.Character

// Status returns how things stand after the last step.
func (g *Game) Status() Status {
	s := Status{
		Mode: g.chosen.mode, Profile: g.chosen.name, Hero: g.world.Star(), Target: g.target,
		Time: float64(g.steps) / Rate, Paused: g.paused, Planning: g.planner.Busy(),
		Sightings: g.world.Sightings, Page: g.page, Pages: g.catalog.Pages(), CameraTime: g.cameraTime,
		InPlayersHands: g.InPlayersHands(), SpringArm: g.rival.arm != nil, Ours: g.rival.ours.tally(), Arm: g.rival.theirs.tally(),
	}
	if g.chosen.rig != nil {
		entry, _ := g.catalog.Entry(g.chosen.name) // a rig is left when its entry goes
		s.Source, s.Unsaved = entry.File.Name, g.catalog.Edited(entry.File)
		if s.Mode == ModeIntro && entry.File.Shipped {
			s.Caption = g.caption()
		}
	}
	if s.Solvable = g.chosen.profile() != nil; g.rival.paper != nil {
		s.Paper, s.Ignored = true, g.rival.paper.ignored
	}
	s.Aim, s.Cuts, s.Line, s.Listener = g.aim(), g.chosen.log.Cuts, g.world.Line(), g.world.Listener()
	s.Zone = g.zone()
	s.BellsTaken, s.Bells = g.world.Bells()
	for _, c := range g.world.Characters() {
		if c.Alert {
			s.Watching++
		}
	}
	for _, digit := range catalog.Digits {
		if name, ok := g.catalog.Page(g.page)[digit]; ok {
			s.Keys = append(s.Keys, Key{digit, name, g.chosen.rig != nil && name == g.chosen.name})
		}
	}
	return s
}

// caption says what the shipped intro's present shot shows.
func (g *Game) caption() string {
	if controller := g.Controller(); controller != nil {
		switch controller.Profile().Name {
		case "intro-temple", "intro-guards":
			return "A temple, and the robots that guard it"
		case "intro-patrol":
			return "Some are on patrol"
		case "intro-sentry":
			return "Some keep watch"
		}
	}
	return "This is you. Find the bells, and stay out of sight"
}

// Controller returns our potential field camera if it is filming, or else nil.
func (g *Game) Controller() *apf.Controller {
	controller, _ := g.playing().(*apf.Controller)
	return controller
}

// CameraStatus explains the last pose.
func (g *Game) CameraStatus() camera.Status {
	if g.rival.paper != nil {
		return g.rival.paper.Status()
	}
	return g.director.Status()
}

// Characters lists the hero, the robots and, during a tour, the guide.
func (g *Game) Characters() []Character { return g.world.Characters() }

// HeroActor returns the hero in the scene. It is hidden while the eye is
// inside it; to draw it from elsewhere, show it and then hide it again.
func (g *Game) HeroActor() *scene.Instance { return g.world.Scene.Actor(g.world.Hero.Name) }
