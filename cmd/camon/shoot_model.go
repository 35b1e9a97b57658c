package main

import (
	"slices"

	"github.com/spf13/cobra"

	"camon/profiles"
	"camon/scene"
)

// isModel tells a thing to look at from a place, and from a story: in one of
// those a node is called Hero, or what moves leaves the rest behind.
func isModel(world *scene.Scene) bool {
	if _, named := world.Subject("Hero"); named || !world.IsModel() {
		return false
	}
	return staysPut(world, scene.Whole) && staysPut(world, obviousHero(world, world.Subjects()))
}

// staysPut reports whether the animation keeps a subject within a few times its size. It leaves the world at its start.
func staysPut(world *scene.Scene, subject string) bool {
	const moments, mostReach = 8, 6
	rest, _ := world.Subject(subject)
	stays := true
	for moment := moments; moment >= 0 && world.Duration() > 0; moment-- {
		world.Play(world.Duration() * float64(moment) / moments)
		world.Update(0)
		now, _ := world.Subject(subject)
		stays = stays && now.Box.Half.Len()+now.Box.Center.Dist(rest.Box.Center) <= mostReach*rest.Box.Half.Len()
	}
	return stays
}

// heroOf returns what @hero means, given the node that the user has chosen, if any. In
// a model that is the whole, or the node as a part of it, which the other parts do not hide.
func heroOf(world *scene.Scene, chosen string) string {
	switch model := isModel(world); {
	case model && chosen == "":
		return scene.Whole
	case chosen == "":
		return obviousHero(world, world.Subjects())
	case model:
		node, _ := world.Subject(chosen)
		if part, ok := world.Subject(scene.Whole + "/" + chosen); ok && part.Box == node.Box {
			return scene.Whole + "/" + chosen
		}
	}
	return chosen
}

// offItsGround opens a set again without its ground plane, if what stands on that is a model.
func (f *shootFlags) offItsGround(cmd *cobra.Command, whole set) (set, error) {
	plane, found := whole.world.GroundPlane()
	if !found || len(charactersOf(whole.world)) > 0 {
		return whole, nil
	}
	bare := *f
	bare.options.Hide = append(slices.Clone(f.options.Hide), plane)
	thing, err := bare.open(cmd, whole.path)
	if err != nil || !isModel(thing.world) {
		return whole, err
	}
	warnf(cmd, "%s: node %s is taken for a ground plane, and is no part of the model", whole.path, plane)
	f.options = bare.options
	return thing, nil
}

// leavesHeroOpen reports whether a shoot is of @hero alone, and nothing says who that is.
func (f *shootFlags) leavesHeroOpen(filmed []string, world *scene.Scene) bool {
	isOther := func(name string) bool { return name != "@hero" }
	return f.hero == "" && f.target == "" && f.cues == "" && !slices.ContainsFunc(filmed, isOther) && obviousHero(world, world.Subjects()) == ""
}

// suitedTo returns the entry that stands in for a shipped one where the scene is a model, if there is such a one.
func suitedTo(world *scene.Scene, library *profiles.Library, name string) string {
	asked, _ := library.Entry(name) // it has been chosen, so it is there
	if twin, err := library.Entry(name + "-model"); err == nil && asked.File.Shipped && isModel(world) {
		return twin.Name
	}
	return name
}
