package profiles

import (
	"slices"
	"strings"

	"camon/camera"
	"camon/internal/alias"
	"camon/profiles/internal/profilexml"
	"camon/profiles/internal/xmltree"
)

func (l *Library) stack(written *profilexml.Stacking, world camera.World) (camera.Rig, error) {
	world = camera.WithCast(world, written.Hero, written.Target)
	settings, made := camera.StackSettings{Blends: written.Blends}, map[string]camera.Rig{}
	for _, c := range written.Cameras {
		if made[c.Name] == nil {
			var err error
			if made[c.Name], err = l.Driver(c.Name, world); err != nil {
				return nil, err
			}
		}
		c.Driver, c.Area = made[c.Name], c.Place.Box()
		settings.Cameras = append(settings.Cameras, c.StackCamera)
	}
	return camera.NewStack(world, settings), nil
}

// stacked returns the subjects that a stack needs, in the names of whatever plays it.
func (l *Library) stacked(it *item) (mentions []profilexml.Mention) {
	for _, c := range it.Stacked() {
		filmed, _ := l.mentions(c.Name)
		mentions = append(mentions, filmed...)
	}
	if slices.ContainsFunc(it.Stacking.Cameras, func(c profilexml.Stacked) bool { return c.Zone != "" || c.Place != nil }) {
		mentions = append(mentions, profilexml.Mention{Name: alias.Hero, Place: it.PlaceOf("hero")})
	}
	return it.cast(append(mentions, it.Subjects()...), it.Stacking.Hero, it.Stacking.Target)
}

// cast gives some mentions the meanings of an entry's hero and target attributes, and their places.
func (it *item) cast(mentions []profilexml.Mention, hero, target string) []profilexml.Mention {
	for i, m := range mentions {
		if meant := recast(m.Name, hero, target); meant != m.Name {
			role, _ := alias.Cast{}.Split(m.Name)
			mentions[i] = profilexml.Mention{Name: meant, Place: it.PlaceOf(strings.TrimPrefix(role, "@"))}
		}
	}
	return mentions
}

// checkStacks makes sure that each stack's cameras are known, and that none leads back to a stack.
func (l *Library) checkStacks(faults *xmltree.Faults) {
	playsStack := func(shot profilexml.Shot) bool {
		i, known := l.index[shot.Entry]
		return known && l.items[i].Kind == profilexml.Stack
	}
	for _, it := range l.items {
		for _, c := range it.Stacked() {
			if faults.Full() {
				return
			}
			if named, err := l.find(c.Name); err != nil {
				faults.Addf(c.Place, "%w", err)
			} else if named.Kind == profilexml.Stack || slices.ContainsFunc(named.Shots, playsStack) {
				faults.Addf(c.Place, "%q is a stack, or plays one; a stack cannot hold another", c.Name)
			}
		}
	}
}
