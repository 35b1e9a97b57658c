package game

import (
	"fmt"
	"path/filepath"

	"camon/cmd/camon-demo/internal/game/world"
	"camon/scene"
)

// loaded is the world that an OpenLevel or an OpenHero leads to.
type loaded struct {
	source world.Source
	world  *world.World
	digest string // of the opened file
}

// Loader returns a function that does the slow part of an OpenLevel or an OpenHero,
// on any goroutine, while the game goes on. The command that it returns plays at once.
func (g *Game) Loader() func(Command) (Command, error) {
	source := g.source
	return func(c Command) (_ Command, err error) {
		c.loaded, err = load(c, c.applied(source))
		return c, err
	}
}

// Scene returns what a command from a [Game.Loader] is about to open.
func (c *Command) Scene() *scene.Scene { return c.loaded.world.Scene }

// applied returns a source with the command's file in it.
func (c *Command) applied(source world.Source) world.Source {
	if c.Do == OpenHero {
		source.Hero = c.Name
	} else if source.Level = c.Name; !world.IsFile(source.Hero) && source.Hero != world.NoHero {
		source.Hero = "" // a node of the old level
	}
	return source
}

func load(c Command, source world.Source) (*loaded, error) {
	if !world.IsFile(c.Name) {
		return nil, fmt.Errorf("%s: only a .glb or .gltf file can be opened", c.Name)
	}
	digest, err := world.Digest(c.Name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Name, err)
	}
	w, err := world.Load(source)
	return &loaded{source, w, digest}, err
}

// open swaps the level or the hero for a file, and keeps the camera if it can film there.
func (g *Game) open(c *Command) (err error) {
	next, source, last := c.loaded, c.applied(g.source), g.chosen
	if next == nil || next.source.Level != source.Level || next.source.Hero != source.Hero {
		if next, err = load(*c, source); err != nil {
			return err
		}
	}
	c.Digest, c.loaded = next.digest, nil // a recording keeps the command, and must not keep the world
	g.enter(source, next.world)
	g.notices.add("Opened " + filepath.Base(c.Name))
	if g.world.Spectated() {
		return g.spectate()
	}
	if last.mode == ModeIntro || last.rig == nil || g.pick(last.name) != nil {
		g.attempt(g.pick(g.home))
	}
	return nil
}
