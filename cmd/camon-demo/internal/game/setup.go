package game

import (
	"cmp"
	"os"
	"path/filepath"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/camon-demo/internal/game/edit"
	"camon/cmd/camon-demo/internal/game/planner"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/internal/alias"
	"camon/scene"
)

// Options say how a game starts. The zero value is the demo as it ships.
type Options struct {
	Level    string // the path of a glTF file
	Hero     string // the path of a glTF file, or the name of one of the level's nodes
	Profiles string // a file or a folder of the user's own
	Camera   string // the mode, profile or level's camera to start in
	NoIntro  bool
	Aspect   float64 // of the picture at the start, with no hero; zero means the default

	// These are as in [scene.Options].
	NoCollide, NoOcclude, Hide, Up, Front []string
	Scale                                 float64

	// WaitForPlans makes each tour start in the step after it was asked for,
	// however long that takes, so that a run without a user is the same each time.
	WaitForPlans bool
}

// Setup is all that decides how a game starts. Its JSON names are part of a recording's format.
type Setup struct {
	Level       string         `json:"level,omitzero"`
	LevelDigest string         `json:"levelSha256"`
	Hero        string         `json:"hero,omitzero"`
	HeroDigest  string         `json:"heroSha256,omitzero"` // only for a file
	NoCollide   []string       `json:"noCollide,omitempty"`
	NoOcclude   []string       `json:"noOcclude,omitempty"`
	Hide        []string       `json:"hide,omitempty"`
	Up          []string       `json:"up,omitempty"`
	Front       []string       `json:"front,omitempty"`
	Scale       float64        `json:"scale,omitzero"`
	Converted   bool           `json:"converted,omitzero"` // see [world.Source]
	Version1    bool           `json:"version1,omitzero"`  // see [world.Source]
	Camera      string         `json:"camera,omitzero"`
	NoIntro     bool           `json:"noIntro,omitzero"`
	Aspect      float64        `json:"aspect,omitzero"`
	Playground  bool           `json:"playground,omitzero"` // the demo's level has its door, lift, ledges and cloud
	Dojo        bool           `json:"dojo,omitzero"`       // and its low cover, crawl and pillared hall
	UnderSky    bool           `json:"underSky,omitzero"`   // see [world.Source]
	Profiles    []catalog.File `json:"profiles"`
}

// New starts a game.
func New(o Options) (*Game, error) {
	files, err := catalog.Read(o.profilePaths()...)
	if err != nil {
		return nil, err
	}
	return Start(Setup{
		Level: o.Level, Hero: o.Hero, NoCollide: o.NoCollide, NoOcclude: o.NoOcclude, Hide: o.Hide, Up: o.Up, Front: o.Front,
		Camera: o.Camera, NoIntro: o.NoIntro, Aspect: o.Aspect, Playground: true, Dojo: true, UnderSky: true,
		Scale: o.Scale, Converted: true, Profiles: append(catalog.Shipped(), files...),
	}, o)
}

// Start starts a game from a setup. Of the options it takes only WaitForPlans,
// and Profiles as the place to reload from and save to.
func Start(setup Setup, o Options) (*Game, error) {
	g := &Game{
		waitForPlans: o.WaitForPlans, profilePaths: o.profilePaths(), saveFolder: o.saveFolder(),
		catalog: &catalog.Catalog{}, aspect: cmp.Or(setup.Aspect, camera.DefaultAspect),
	}
	warnings, err := g.catalog.Fill(setup.Profiles)
	if err != nil {
		return nil, err
	}
	g.notices.add(warnings...)
	source := world.Source{
		Level: setup.Level, Hero: setup.Hero, Playground: setup.Playground, Dojo: setup.Dojo,
		Options:  scene.Options{NoCollide: setup.NoCollide, NoOcclude: setup.NoOcclude, Hide: setup.Hide, Up: setup.Up, Front: setup.Front},
		Version1: setup.Version1, UnderSky: setup.UnderSky, Scale: setup.Scale, Converted: setup.Converted,
	}
	w, err := world.Load(source)
	if err != nil {
		return nil, err
	}
	g.enter(source, w)
	if setup.LevelDigest, err = world.Digest(setup.Level); err == nil && world.IsFile(setup.Hero) {
		setup.HeroDigest, err = world.Digest(setup.Hero)
	}
	if err = cmp.Or(err, g.firstCamera(setup)); err != nil {
		return nil, err
	}
	g.setup = setup
	g.update(0, camera.Input{})
	g.pose.Cut = false
	g.before = g.pose
	return g, nil
}

// Setup returns how the game started.
func (g *Game) Setup() Setup { return g.setup }

func (g *Game) firstCamera(setup Setup) error {
	switch {
	case setup.Camera == string(ModeTour):
		g.queued = append(g.queued, Command{Do: StartTour})
	case setup.Camera != "":
		return g.pick(setup.Camera)
	case g.world.Spectated():
		return g.spectate()
	case !setup.NoIntro && g.canFilm(string(ModeIntro)) == nil:
		return g.pick(string(ModeIntro))
	}
	return g.pick(string(ModeChase))
}

// enter replaces the world. It leaves no camera running.
func (g *Game) enter(source world.Source, w *world.World) {
	if g.planner != nil {
		g.planner.Close()
	}
	g.source, g.world, g.planner, g.stops, g.touring = source, w, planner.New(w), nil, touring{}
	g.director, g.chosen = camera.NewDirector(w.Scene), choice{}
	g.player, g.rival = player{}, rival{}
	g.notices.add(w.Notes()...)
	w.Scene.Alias(alias.Hero, w.Star())
	edit.Cue(w.Scene, nil, world.Line{})
	if w.Spectated() {
		g.setTarget(w.Star())
		return
	}
	if g.filmView() > 0 {
		g.notices.add("The scene holds a film: F2 shows its cameras, and --hero none plays it as it was shot")
	}
	cast := w.Characters()
	g.setTarget(cast[min(1, len(cast)-1)].Name)
}

func (o Options) profilePaths() []string {
	if o.Profiles == "" {
		return nil
	}
	return []string{o.Profiles}
}

// saveFolder returns the folder of the user's profiles, or else the working one.
func (o Options) saveFolder() string {
	if info, err := os.Stat(o.Profiles); err == nil && info.IsDir() {
		return o.Profiles
	}
	return filepath.Dir(o.Profiles)
}
