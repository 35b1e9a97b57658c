package replay

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/catalog"
	"camon/cmd/camon-demo/internal/game/world"
)

// Open loads a recording, and starts its game.
//
// The options' Level and Hero say where the recorded files are now, if they
// have moved; other files are refused. Camera is what to watch through in place
// of the recorded one, and Profiles are then used in place of the recorded ones.
func Open(path string, o game.Options) (*Playback, error) {
	r, err := load(path)
	if err != nil {
		return nil, err
	}
	setup, err := r.setupFor(o)
	if err = cmp.Or(err, r.checkOpenedFiles()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	g, err := game.Start(setup, o)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Playback{
		game: g, files: r.files(), origin: origin{setup, o, r.runs}, runs: r.runs, steps: r.Steps,
		ownCamera: o.Camera != "", joinsTours: o.Camera == string(game.ModeTour),
	}, nil
}

func load(path string) (*recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: over a recording's limit of %d MiB", path, MaxBytes>>20)
	}
	r, err := read(path, file)
	if err != nil {
		return nil, err
	}
	return r.withPaths(func(file string) string {
		if file = filepath.FromSlash(file); filepath.IsAbs(file) {
			return file
		}
		return filepath.Join(filepath.Dir(path), file)
	}), nil
}

func (r *recording) setupFor(o game.Options) (game.Setup, error) {
	s := r.Setup
	s.Version1 = s.Version1 || r.Version == 1
	differs := func(given, recorded []string) bool { return len(given) > 0 && !slices.Equal(given, recorded) }
	if differs(o.NoCollide, s.NoCollide) || differs(o.NoOcclude, s.NoOcclude) || differs(o.Hide, s.Hide) {
		return s, errors.New("recorded with other nodes hidden or left out of collision or occlusion, which a replay cannot change")
	}
	if differs(o.Up, s.Up) || differs(o.Front, s.Front) || o.Scale != 0 && o.Scale != s.Scale {
		return s, errors.New("recorded with another --up, --front or --scale, which a replay cannot change")
	}
	s.Level = cmp.Or(o.Level, s.Level)
	if err := checkFile(s.Level, r.Setup.Level, s.LevelDigest); err != nil {
		return s, err
	}
	s.Hero = cmp.Or(o.Hero, s.Hero)
	if world.IsFile(s.Hero) && world.IsFile(r.Setup.Hero) {
		if err := checkFile(s.Hero, r.Setup.Hero, s.HeroDigest); err != nil {
			return s, err
		}
	} else if s.Hero != r.Setup.Hero {
		return s, fmt.Errorf("recorded with %s as the hero, not %s", cmp.Or(r.Setup.Hero, "the ninja"), s.Hero)
	}
	if o.Camera == "" {
		return s, nil
	}
	s.Camera = o.Camera
	if o.Profiles == "" {
		return s, nil
	}
	own, err := catalog.Read(o.Profiles)
	s.Profiles = append(catalog.Shipped(), own...)
	return s, err
}
