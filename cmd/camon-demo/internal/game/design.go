package game

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"camon/apf"
	"camon/camera"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/internal/alias"
	"camon/profiles"
)

var errNoSettings = errors.New("this camera has no settings")

// Setting is one number of the chosen profile, rig or sequence.
type Setting struct {
	Name     string // for SetSetting
	Label    string
	Unit     string
	Min, Max float64
	Step     float64
	Value    float64
}

// Settings lists what sliders can change.
func (g *Game) Settings() (settings []Setting) {
	if g.chosen.rig == nil {
		return nil
	}
	for _, s := range g.catalog.Sliders(g.chosen.name) {
		label := strings.TrimSpace(s.Group + " " + s.Label)
		settings = append(settings, Setting{s.ID, label, s.Unit, s.Min, s.Max, s.Step, s.Value})
	}
	return settings
}

func (g *Game) set(setting string, value float64) error {
	if g.chosen.rig == nil {
		return errNoSettings
	}
	return g.retuning(func() error { return g.catalog.Set(g.chosen.name, setting, value) })
}

// reload reads the user's files again, unless the command holds their text.
// While one is broken the last good ones stay, and so does the error.
func (g *Game) reload(c *Command) error {
	var warnings []string
	err := g.retuning(func() (err error) {
		if c.Profiles == nil {
			if c.Profiles, err = catalog.Read(g.ProfilePaths()...); err != nil {
				return err
			}
		}
		warnings, err = g.catalog.Refill(c.Profiles)
		return err
	})
	if err != nil {
		g.notices.broken = &Notice{Text: err.Error(), Error: true}
		return err
	}
	g.notices.broken, g.page = nil, min(g.page, g.catalog.Pages()-1)
	g.notices.add(append(warnings, "Profiles reloaded")...)
	return nil
}

// openProfiles turns to other files. It keeps to them even if one is broken, so
// that mending it takes effect.
func (g *Game) openProfiles(c *Command) error {
	if _, err := os.Stat(c.Name); err != nil {
		return err
	}
	o := Options{Profiles: c.Name}
	g.profilePaths, g.saveFolder, g.saved = o.profilePaths(), o.saveFolder(), nil
	*c = Command{Do: ReloadProfiles}
	return g.reload(c)
}

// retuning changes the profiles, and then gives the running camera its new
// settings: with no jump if it can take them, and else by moving to a new one.
func (g *Game) retuning(change func() error) error {
	name := g.chosen.name
	before, _ := g.catalog.XML(name)
	if err := change(); err != nil || g.chosen.rig == nil {
		return err
	}
	after, err := g.catalog.XML(name)
	if _, sequence := g.chosen.rig.(*camera.Sequence); err == nil && sequence && bytes.Equal(before, after) {
		return nil // starting it again for the sake of another entry would be a nuisance
	}
	switch {
	case err != nil:
		g.notices.add("The profile " + name + " is gone")
		g.attempt(g.pick(string(ModeChase)))
	case !g.attempt(g.canFilm(name)):
	case g.retune() != nil:
		g.attempt(g.pick(name))
	}
	return nil
}

func (g *Game) retune() error {
	if err := g.catalog.Retune(g.chosen.name, g.chosen.rig); err != nil {
		return err
	}
	g.suitToLevel()
	if g.placeFixed(); g.rival.paper != nil {
		return g.briefPaper()
	}
	return nil
}

// SaveSettings writes what the sliders have changed, and says where.
func (g *Game) SaveSettings() {
	if g.chosen.rig == nil {
		g.attempt(errNoSettings)
	} else if path, err := g.catalog.Save(g.chosen.name, g.saveFolder); g.attempt(err) {
		g.adopt(path)
	}
}

// Capture writes the present view as a new profile, and goes to it. Its subject
// is the hero or the target, whichever is nearer the middle of the picture.
func (g *Game) Capture() {
	_, _, forward := g.pose.Axes()
	offCentre := func(name string) float64 {
		body, _ := g.world.Scene.Subject(name)
		return body.Box.Center.Sub(g.pose.Eye).Angle(forward)
	}
	subject := alias.Hero
	if g.world.Hero.Hidden() || offCentre(alias.Target) < offCentre(alias.Hero) {
		subject = alias.Target
	}
	body, _ := g.world.Scene.Subject(subject)
	profile, err := apf.Capture(g.pose, g.aspect, subject, body.Box)
	if !g.attempt(err) {
		return
	}
	profile.Name = "capture"
	if path, err := profiles.Save(g.saveFolder, profile); g.attempt(err) {
		g.adopt(path)
		g.queued = append(g.queued, Command{Do: PickProfile, Name: strings.TrimSuffix(filepath.Base(path), ".xml")})
	}
}

// adopt loads a file that was just saved, in the next step.
func (g *Game) adopt(path string) {
	if !slices.Contains(g.saved, path) && !slices.Contains(g.profilePaths, path) && !slices.Contains(g.profilePaths, g.saveFolder) {
		g.saved = append(g.saved, path)
	}
	g.queued = append(g.queued, Command{Do: ReloadProfiles})
	g.notices.add("Saved " + path)
}

// ProfilePaths returns the user's files and folders, which are worth watching.
// A file that the game saves elsewhere joins them, for as long as it exists.
func (g *Game) ProfilePaths() []string {
	g.saved = slices.DeleteFunc(g.saved, func(path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist)
	})
	return slices.Concat(g.profilePaths, g.saved)
}
