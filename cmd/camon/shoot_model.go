package main

import "camon/scene"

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
