package world

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"camon/assets"
	"camon/cmd/camon-demo/internal/game/figure"
	"camon/cmd/camon-demo/internal/game/walker"
	"camon/geom"
	"camon/internal/person"
	"camon/internal/suggest"
	"camon/scene"
)

// A hero's size is the greater of its height and its length, in metres.
const (
	smallestHero = 0.5
	usualHero    = person.Height
	largestHero  = 2.6
)

const (
	leastRadius, greatestRadius = 0.3, 0.45 // m, so that any hero fits a door
	stepHeight                  = 0.35      // m

	// A user's walk and run are taken to cover the ground at these speeds, in m/s.
	usualWalk, usualRun = 1.6, walker.RunSpeed
)

// ninjaShape is how the ninja meets walls. Recordings depend on it, so it does not follow his model.
var ninjaShape = walker.Shape{Radius: 0.3, Height: 1.8049932861328126, Step: stepHeight}

// role is a hero that has yet to be put in the scene.
type role struct {
	name   string
	model  *scene.Model
	speeds figure.Speeds
	ninja  bool
	place  *walker.Place // where the level had it, if it is one of its nodes
}

// castHero finds the hero's model, and returns what is left of the level.
func (w *World) castHero(source Source, level *scene.Model) (r role, rest *scene.Model, err error) {
	r = role{name: source.Hero, speeds: figure.Speeds{Walk: usualWalk, Run: usualRun, Sneak: usualWalk}}
	switch {
	case source.Hero == "":
		r.name, r.ninja, r.speeds = "Ninja", true, figure.Speeds{Walk: assets.NinjaWalkSpeed, Run: assets.NinjaRunSpeed, Sneak: assets.NinjaSneakSpeed}
	case IsFile(source.Hero):
		r.name = strings.TrimSuffix(filepath.Base(source.Hero), filepath.Ext(source.Hero))
	default:
		split, ok := level.Split(source.Hero)
		if !ok {
			return r, nil, unknownHero(source, level)
		}
		var whole scene.Scene
		whole.AddLevel(level)
		w.noteOrientation(&whole, source.Hero)
		r.model, r.place = split.Actor, &walker.Place{Feet: split.Position, Yaw: split.Yaw * geom.Degree}
		return r, split.Level, nil
	}
	r.model, err = w.model(source.Hero, ninjaFile, source.Options)
	return r, level, err
}

func unknownHero(source Source, level *scene.Model) error {
	var s scene.Scene
	s.AddLevel(level)
	var names []string
	for _, subject := range s.Subjects() {
		if subject.Kind != scene.Marker {
			names = append(names, subject.Name)
		}
	}
	hint := suggest.Hint("; the nearest name is %q", source.Hero, names)
	return fmt.Errorf("%s: the hero %q is neither one of its nodes nor a .glb or .gltf file%s",
		cmp.Or(source.Level, "the demo's level"), source.Hero, hint)
}

func (w *World) addHero(r role) error {
	upright := w.uprighting(r)
	size := r.model.Bounds().Placed(geom.TRS(geom.Vec{}, upright, geom.V(1, 1, 1))).Size()
	length := max(size.Y, size.Z)
	if r.model.Triangles() == 0 || length <= 0 {
		return fmt.Errorf("%s has no mesh with a height, so it cannot be the hero", r.name)
	}
	if r.name == "" || w.Scene.Actor(r.name) != nil || r.name == GuideName {
		r.name = "Hero"
	}
	actor := w.addActor(r.name, r.model)
	if length < smallestHero || length > largestHero {
		actor.SetScale(usualHero / length)
		size = size.Mul(usualHero / length)
		w.note("%s measures %.3g m, and was scaled to %.3g m", r.name, length, usualHero)
	}
	if _, walk, run := r.model.Gaits(); walk == nil && run == nil {
		w.note("%s has no clip named walk or run, so it glides", r.name)
	}
	actor.Place(geom.Vec{}, upright)
	w.Scene.Update(0)
	body, _ := w.Scene.Subject(r.name)
	w.Hero = &Hero{
		Name:   r.name,
		shape:  walker.Shape{Radius: min(max(size.Z/4, leastRadius), greatestRadius), Height: size.Y, Step: stepHeight},
		figure: figure.New(actor, r.speeds, originOffset(body.Box), 0),
	}
	w.Hero.figure.SetUpright(upright)
	if r.ninja {
		w.Hero.shape = ninjaShape
	}
	w.placeHero(r.place)
	return nil
}

// uprighting returns the rotation that has the hero's model stand up and face +Z.
func (w *World) uprighting(r role) geom.Quat {
	if r.ninja || w.version1 {
		return geom.Quat{W: 1}
	}
	var alone scene.Scene
	alone.AddActor(r.name, r.model)
	if r.place == nil { // of a node, the level has told already
		w.noteOrientation(&alone, r.name)
	}
	body, _ := alone.Subject(r.name)
	return body.Box.Rotation.Inverse()
}

func (w *World) noteOrientation(s *scene.Scene, name string) {
	if found, _ := s.Orientation(name); found.Notice(name) != "" {
		w.note("%s; --front and --up overrule that", found.Notice(name))
	}
}

// originOffset returns the way from a model's feet to its origin. An origin
// that is near enough to be meant as the feet is trusted over the box.
func originOffset(box geom.Box) (offset geom.Vec) {
	const near = 0.2 // of half the height
	if sole := box.Center.Y - box.Half.Y; math.Abs(sole) > near*box.Half.Y {
		offset.Y = -sole
	}
	if math.Abs(box.Center.X) > box.Half.X/2 || math.Abs(box.Center.Z) > box.Half.Z/2 {
		offset.X, offset.Z = -box.Center.X, -box.Center.Z
	}
	return offset
}
